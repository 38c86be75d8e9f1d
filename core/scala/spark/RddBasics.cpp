#include "core/scala/spark/SparkLibrary.h"

#include "core/engine/Handles.h"
#include "core/engine/operations/PairTransformations.h"
#include "core/engine/shuffle/Shuffle.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/spark/SparkCall.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>

// What an RDD is made of: partitions, dependencies, a partitioner and a storage level.

namespace rddlab::scala {

namespace {

class DependencyObject final : public Object {
public:
    DependencyObject(engine::Rdd& rdd, std::size_t index)
        : child(&rdd), position(index), link(rdd.dependencies()[index]) {}
    std::string_view className() const override { return link.className; }

    engine::RddPtr child;
    std::size_t position;
    engine::Dependency link;
};

class PartitionObject final : public Object {
public:
    PartitionObject(std::string_view rddClass, std::int32_t position) : index(position), m_rddClass(rddClass) {}
    std::string_view className() const override { return "org.apache.spark.Partition"; }
    std::int32_t hashCode() const override { return index; }
    void appendTo(std::string& out) const override {
        const bool keepsSuffix = m_rddClass == "ShuffledRDD" || m_rddClass == "CoalescedRDD";
        std::string own;
        Object::appendTo(own);
        out.append("org.apache.spark.rdd.")
            .append(keepsSuffix ? m_rddClass : m_rddClass.substr(0, m_rddClass.find("RDD")));
        out.append(own, own.rfind('.') + 1);
    }

    std::int32_t index;

private:
    std::string_view m_rddClass;
};

class StorageLevelObject final : public Object {
public:
    explicit StorageLevelObject(engine::StorageLevel value) : level(value) {}
    std::string_view className() const override { return "org.apache.spark.storage.StorageLevel"; }
    void appendTo(std::string& out) const override { out += level.text(); }
    std::int32_t hashCode() const override { return stringHash(level.text()); }
    bool equals(const Value& other) const override {
        return other.tryAs<StorageLevelObject>() && other.as<StorageLevelObject>().level == level;
    }

    engine::StorageLevel level;
};

engine::Rdd& selfRdd(const Call& call) {
    return call.self().as<engine::Rdd>();
}

const engine::StorageLevel& selfLevel(const Call& call) {
    return call.self().as<StorageLevelObject>().level;
}

Value persistRdd(Call& call) {
    SparkCall(call).rdd()->persist(call.size() == 0 ? engine::StorageLevel::memoryOnly()
                                                    : call[0].as<StorageLevelObject>().level);
    return call.self();
}

Value contextOfRdd(Call& call) {
    return SparkCall(call).context().handle();
}

Value parentsOfPartition(Call& call) {
    const auto& dependency = call.self().as<DependencyObject>();
    const engine::OperationScope scope(dependency.child->context(), "getParents");
    const std::int32_t partition = call[0].asInt();
    if (dependency.link.className.ends_with("OneToOneDependency"))
        return makeList({partition});
    std::vector<Value> parents;
    if (partition >= 0 && partition < dependency.child->partitionCount()) {
        for (const engine::ParentPartition& parent : dependency.child->parentPartitions(partition)) {
            if (parent.dependency == dependency.position)
                parents.emplace_back(parent.partition);
        }
    }
    return dependency.child->recipe().className == "CoalescedRDD" ? makeArraySeq(std::move(parents))
                                                                  : makeList(std::move(parents));
}

const engine::Shuffle& selfShuffle(const Call& call) {
    const engine::Shuffle* const shuffle = call.self().as<DependencyObject>().link.shuffle.get();
    if (shuffle == nullptr)
        throwBadCast(call.self(), "org.apache.spark.ShuffleDependency");
    return *shuffle;
}

Value partitionsOfRdd(Call& call) {
    const SparkCall spark(call);
    const engine::Rdd* origin = &selfRdd(call);
    while (origin->recipe().className == "MapPartitionsRDD")
        origin = origin->parent().get();
    std::vector<Value> partitions(static_cast<std::size_t>(spark.rdd()->partitionCount()));
    std::generate(partitions.begin(), partitions.end(),
                  [&, index = 0]() mutable { return make<PartitionObject>(origin->recipe().className, index++); });
    return spark.array(std::move(partitions));
}

void defineRddClass(Library& library) {
    library
        .type("org.apache.spark.rdd", "abstract class RDD[T] extends Serializable",
              "A recipe for a collection that is cut into partitions.")
        .constructor("(context: Any, dependencies: Any = null)", "Only Spark's own operators make RDDs here.",
                     [](Call&) -> Value { throwJava("java.lang.InstantiationError", rddClassName); })
        .def("id: Int", "Its number; every RDD gets the next one.",
             [](Call& call) -> Value { return selfRdd(call).number(); })
        .def("name: String", "What setName set, or null.", [](Call& call) { return selfRdd(call).name(); })
        .def("setName(name: String): this.type", "Names it, for toDebugString.",
             [](Call& call) {
                 SparkCall(call).rdd()->setName(call[0]);
                 return call.self();
             })
        .def("name_=(name: String): Unit = setName(name)", "Names it, for toDebugString.")
        .def("getNumPartitions: Int", "How many partitions it has.",
             [](Call& call) -> Value { return SparkCall(call).rdd()->partitionCount(); })
        .def("partitions: Array[Partition]", "One entry for each partition, with no data in it.", partitionsOfRdd)
        .def("partitioner: Option[Partitioner]", "How its keys are placed, if that is known.",
             [](Call& call) {
                 const Ref<engine::Partitioner>& partitioner = selfRdd(call).partitioner();
                 return partitioner ? makeSome(partitioner->scriptValue()) : none();
             })
        .def("dependencies: Seq[Dependency[_]]", "Its links to the RDDs that it is computed from.",
             [](Call& call) {
                 std::vector<Value> dependencies;
                 for (std::size_t i = 0; i < selfRdd(call).dependencies().size(); ++i)
                     dependencies.emplace_back(make<DependencyObject>(selfRdd(call), i));
                 return makeList(std::move(dependencies));
             })
        .def("toDebugString: String", "Its lineage as text; each indent is a shuffle.",
             [](Call& call) -> Value { return engine::debugStringOf(*SparkCall(call).rdd()); })
        .def("sparkContext: SparkContext", "The SparkContext that made it.", contextOfRdd)
        .def("context: SparkContext", "The SparkContext that made it.", contextOfRdd)
        .def("cache(): this.type", "Keeps each partition in memory once an action has computed it.", persistRdd)
        .def("persist(): this.type", "The same as cache.", persistRdd)
        .def("persist(newLevel: StorageLevel): this.type",
             "Keeps each partition, at this level, once an action has computed it.", persistRdd)
        .def("unpersist(blocking: Boolean = false): this.type", "Forgets the kept partitions.",
             [](Call& call) {
                 SparkCall(call).rdd()->unpersist();
                 return call.self();
             })
        .def("getStorageLevel: StorageLevel", "How it is kept.",
             [](Call& call) -> Value { return make<StorageLevelObject>(selfRdd(call).storageLevel()); })
        .def("checkpoint(): Unit", "After the next action, a job of its own saves it and cuts its lineage.",
             [](Call& call) -> Value {
                 SparkCall(call).rdd()->requestCheckpoint(engine::Rdd::Checkpoint::Reliable);
                 return {};
             })
        .def("localCheckpoint(): this.type", "Caches it, and cuts its lineage after the next action.",
             [](Call& call) {
                 SparkCall(call).rdd()->requestCheckpoint(engine::Rdd::Checkpoint::Local);
                 return call.self();
             })
        .def("isCheckpointed: Boolean", "Whether its lineage has been cut.",
             [](Call& call) -> Value { return selfRdd(call).isCheckpointed(); })
        .def("getCheckpointFile: Option[String]", "Where Spark would have saved it.", [](Call& call) {
            const engine::Rdd& rdd = selfRdd(call);
            const bool isSaved = rdd.isCheckpointed() && rdd.checkpoint() == engine::Rdd::Checkpoint::Reliable;
            return isSaved
                       ? makeSome(rdd.context().checkpointFolder.value_or("") + "/rdd-" + std::to_string(rdd.number()))
                       : none();
        });
    for (const char* name : {"CartesianRDD",
                             "CoGroupedRDD",
                             "CoalescedRDD",
                             "EmptyRDD",
                             "HadoopRDD",
                             "LocalCheckpointRDD",
                             "MapPartitionsRDD",
                             "ParallelCollectionRDD",
                             "PartitionPruningRDD",
                             "PartitionerAwareUnionRDD",
                             "PartitionwiseSampledRDD",
                             "ReliableCheckpointRDD",
                             "ShuffledRDD",
                             "SubtractedRDD",
                             "UnionRDD",
                             "WholeTextFileRDD",
                             "ZippedPartitionsRDD2",
                             "ZippedPartitionsRDD3",
                             "ZippedPartitionsRDD4",
                             "ZippedWithIndexRDD"})
        library.type("org.apache.spark.rdd", std::string("final abstract class ") + name + "[T] extends RDD[T]",
                     "A kind of RDD.");
    library.type("org.apache.spark", "trait Partition extends Serializable", "Stands for one partition.")
        .def("index: Int", "Its number.", [](Call& call) -> Value { return call.self().as<PartitionObject>().index; });

    library
        .type("org.apache.spark", "abstract class Dependency[T] extends Serializable",
              "A link from an RDD to a parent.")
        .def("rdd: RDD[T]", "The parent.",
             [](Call& call) -> Value { return call.self().as<DependencyObject>().link.parent; });
    library
        .type("org.apache.spark", "abstract class NarrowDependency[T] extends Dependency[T]",
              "Each partition reads known partitions of the parent, with no shuffle.")
        .def("getParents(partitionId: Int): Seq[Int]", "The parent's partitions that this partition reads.",
             parentsOfPartition);
    library.type("org.apache.spark", "abstract class OneToOneDependency[T] extends NarrowDependency[T]",
                 "Each partition reads the parent's of the same number.");
    library.type("org.apache.spark", "abstract class RangeDependency[T] extends NarrowDependency[T]",
                 "A run of partitions reads the parent's, as in a union.");
    library.type("org.apache.spark.rdd", "abstract class PruneDependency[T] extends NarrowDependency[T]",
                 "Only some of the parent's partitions are read.");
    library
        .type("org.apache.spark", "abstract class ShuffleDependency[K, V, C] extends Dependency[(K, V)]",
              "Each partition fetches from all of the parent's.")
        .def("partitioner: Partitioner", "Says which partition each key belongs to.",
             [](Call& call) { return selfShuffle(call).partitioner()->scriptValue(); })
        .def("mapSideCombine: Boolean", "Whether values are merged by key before they are written.",
             [](Call& call) -> Value { return selfShuffle(call).combinesOnMapSide(); });
}

void definePartitioners(Library& library) {
    library
        .type("org.apache.spark", "abstract class Partitioner extends Serializable",
              "Says which partition each key belongs to.")
        .def("numPartitions: Int", "How many partitions there are.")
        .def("getPartition(key: Any): Int", "The partition of a key.");
    library.type("org.apache.spark", "object Partitioner", "Chooses partitioners.")
        .def("defaultPartitioner(rdd: RDD[_], others: RDD[_]*): Partitioner", "What a join of these RDDs would use.",
             [](Call& call) {
                 std::vector<engine::RddPtr> rdds;
                 for (const Value& rdd : call.arguments())
                     rdds.emplace_back(&rdd.as<engine::Rdd>());
                 return engine::defaultPartitioner(rdds)->scriptValue();
             });
    BuiltinType& hash = library
                            .type("org.apache.spark", "class HashPartitioner extends Partitioner",
                                  "Places a key by its hashCode, modulo the number of partitions.")
                            .constructor("(partitions: Int)", "With this many partitions.", [](Call& call) -> Value {
                                return make<engine::HashPartitioner>(call[0].asInt());
                            });
    BuiltinType& range =
        library
            .type("org.apache.spark", "class RangePartitioner[K, V] extends Partitioner",
                  "Places keys in sorted ranges of about equal size.")
            .constructor(
                "(partitions: Int, rdd: RDD[(K, V)], ascending: Boolean = true)(implicit ordering: Ordering[K])",
                "Runs a job to sample the keys.", [](Call& call) -> Value {
                    const engine::OperationScope scope(call.environment().context(), "RangePartitioner",
                                                       operatorRangeOf(call));
                    return engine::sampleRangePartitioner(engine::RddPtr(&call[1].as<engine::Rdd>()), call[0].asInt(),
                                                          call[3], call[2].asBoolean());
                });
    for (BuiltinType* type : {&hash, &range})
        type->def("numPartitions: Int", "How many partitions there are.",
                  [](Call& call) -> Value { return call.self().as<engine::Partitioner>().partitionCount(); })
            .def("getPartition(key: Any): Int", "The partition of a key.",
                 [](Call& call) -> Value { return call.self().as<engine::Partitioner>().partitionOf(call[0]); });
}

void defineStorageLevels(Library& library) {
    library
        .type("org.apache.spark.storage", "final abstract class StorageLevel extends Serializable",
              "Where a persisted RDD is kept.")
        .def("useDisk: Boolean", "Whether it may go to disk.",
             [](Call& call) -> Value { return selfLevel(call).usesDisk; })
        .def("useMemory: Boolean", "Whether it is kept in memory.",
             [](Call& call) -> Value { return selfLevel(call).usesMemory; })
        .def("useOffHeap: Boolean", "Whether it is kept outside the JVM's heap.",
             [](Call& call) -> Value { return selfLevel(call).usesOffHeap; })
        .def("deserialized: Boolean", "Whether it is kept as objects rather than bytes.",
             [](Call& call) -> Value { return selfLevel(call).isDeserialized; })
        .def("replication: Int", "How many copies are kept.",
             [](Call& call) -> Value { return selfLevel(call).replication; })
        .def("isValid: Boolean", "Whether anything is kept.",
             [](Call& call) -> Value { return selfLevel(call).isStored(); })
        .def("description: String", "The level in words.",
             [](Call& call) -> Value { return selfLevel(call).description(); });
    BuiltinType& levels =
        library.type("org.apache.spark.storage", "object StorageLevel", "The storage levels.")
            .def(
                "apply(useDisk: Boolean, useMemory: Boolean, deserialized: Boolean, replication: Int = 1): StorageLevel",
                "A level of your own.", [](Call& call) -> Value {
                    return make<StorageLevelObject>(engine::StorageLevel{call[0].asBoolean(), call[1].asBoolean(),
                                                                         false, call[2].asBoolean(), call[3].asInt()});
                });
    const Native levelNamed = [](Call& call) -> Value {
        const std::string_view name = call.size() == 0 ? call.site().name : call[0].text();
        for (const engine::StorageLevel::Named& named : engine::StorageLevel::all()) {
            if (named.name == name)
                return make<StorageLevelObject>(named.level);
        }
        throwIllegalArgument("Invalid StorageLevel: " + std::string(name));
    };
    levels.def("fromString(s: String): StorageLevel", "The level of this name.", levelNamed);
    for (const engine::StorageLevel::Named& named : engine::StorageLevel::all())
        levels.def(std::string(named.name) + ": StorageLevel", "A storage level.", levelNamed);
}

} // namespace

void defineRddBasics(Library& library) {
    defineRddClass(library);
    definePartitioners(library);
    defineStorageLevels(library);
}

} // namespace rddlab::scala
