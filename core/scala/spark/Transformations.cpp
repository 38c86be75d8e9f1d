#include "core/scala/spark/SparkLibrary.h"

#include "core/engine/operations/PairTransformations.h"
#include "core/engine/operations/Sampling.h"
#include "core/engine/operations/Transformations.h"
#include "core/scala/library/collections/Collections.h"
#include "core/scala/spark/SparkCall.h"

#include <cstdint>

namespace rddlab::scala {

namespace {

engine::Placement placementOf(const Value& preservesPartitioning) {
    return preservesPartitioning.asBoolean() ? engine::Placement::Kept : engine::Placement::Lost;
}

Value mapEachPartition(Call& call) {
    const SparkCall spark(call);
    return spark.result(engine::mapPartitions(spark.rdd(), spark.closure(0), placementOf(call[1])));
}

Value collectWhereDefined(Call& call) {
    const SparkCall spark(call);
    const engine::Closure function = spark.closure(0);
    const engine::BoundBody isDefined = [](const Value& partial, const Value&, const Value* element) -> Value {
        return partial.as<Function>().isDefinedAt(*element);
    };
    const engine::RddPtr defined = engine::filter(
        spark.rdd(), {engine::bindFunction(1, function.function, {}, isDefined), function.text + ".isDefinedAt"});
    spark.describe(defined, spark.elementType().text());
    return spark.result(engine::map(defined, function));
}

Value uniteRdds(Call& call) {
    const SparkCall spark(call);
    return spark.result(engine::unionOf(spark.context(), {spark.rdd(), spark.rdd(0)}));
}

Value zipEachPartition(Call& call) {
    const SparkCall spark(call);
    const Value& flag = call[call.size() - 2];
    return spark.result(engine::zipPartitions(spark.rdds(), spark.closure(call.size() - 1),
                                              placementOf(flag.kind() == Kind::Boolean ? flag : Value(false))));
}

Value dropDuplicates(Call& call) {
    const SparkCall spark(call);
    const std::int32_t count = call.size() > 0 ? call[0].asInt() : spark.rdd()->partitionCount();
    if (!spark.rdd()->partitioner() || count != spark.rdd()->partitionCount())
        refuseArrayKeys(spark.elementType(), nullptr, true);
    return spark.result(engine::distinct(spark.rdd(), count));
}

/// Pairs each record with its key, for an operator that goes on by key.
engine::RddPtr keyedBy(const SparkCall& spark, const Call& call) {
    engine::RddPtr keyed = engine::keyBy(spark.rdd(), spark.closure(0));
    spark.describe(keyed, "(" + call.site().typeArguments[0]->text() + ", " + spark.elementType().text() + ")");
    return keyed;
}

void defineNarrow(BuiltinType& rdd) {
    rdd.def("map[U](f: T => U): RDD[U]",
            "Turns each record into one other. The partitioner is forgotten, since keys may change.",
            [](Call& call) {
                const SparkCall spark(call);
                return spark.result(engine::map(spark.rdd(), spark.closure(0)));
            })
        .def("filter(f: T => Boolean): RDD[T]", "Keeps the records that pass. The partitioner is kept.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::filter(spark.rdd(), spark.closure(0)));
             })
        .def("flatMap[U](f: T => IterableOnce[U]): RDD[U]", "Turns each record into any number of others.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::flatMap(spark.rdd(), spark.closure(0)));
             })
        .def("collect[U](f: PartialFunction[T, U]): RDD[U]",
             "Keeps the records that a case matches, and maps them. Not an action.", collectWhereDefined)
        .def("mapPartitions[U](f: Iterator[T] => Iterator[U], preservesPartitioning: Boolean = false): RDD[U]",
             "Turns each partition's iterator into another.", mapEachPartition)
        .def(
            "mapPartitionsWithIndex[U](f: (Int, Iterator[T]) => Iterator[U], preservesPartitioning: Boolean = false): RDD[U]",
            "As mapPartitions, and also passes the partition's number.", mapEachPartition)
        .def("glom(): RDD[Array[T]]", "Turns each partition into one Array.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::glom(spark.rdd(), elementClassOf(spark.elementType())));
             })
        .def("keyBy[K](f: T => K): RDD[(K, T)]", "Pairs each record with a key computed from it.",
             [](Call& call) -> Value { return keyedBy(SparkCall(call), call); })
        .def("zipWithIndex(): RDD[(T, Long)]",
             "Numbers the records in order. Runs a job first, to count the partitions.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::zipWithIndex(spark.rdd()));
             })
        .def("zipWithUniqueId(): RDD[(T, Long)]", "Gives each record a number of its own, with gaps but without a job.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::zipWithUniqueId(spark.rdd()));
             })
        .def("sample(withReplacement: Boolean, fraction: Double, seed: Long = scala.util.Random.nextLong()): RDD[T]",
             "Keeps each record with this probability.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::sample(spark.rdd(), engine::Replacement{call[0].asBoolean()},
                                                    call[1].asDouble(), call[2].asLong()));
             })
        .def("randomSplit(weights: Array[Double], seed: Long = scala.util.Random.nextLong()): Array[RDD[T]]",
             "Deals the records among several RDDs, by weight.", [](Call& call) {
                 const SparkCall spark(call);
                 std::vector<double> weights;
                 for (const Value& weight : drain(*iterate(call[0])))
                     weights.push_back(weight.toDouble());
                 std::vector<Value> splits;
                 for (const engine::RddPtr& split : engine::randomSplit(spark.rdd(), weights, call[1].asLong()))
                     splits.push_back(spark.describe(split, spark.elementType().text()));
                 return spark.array(std::move(splits));
             });
}

void defineCombining(BuiltinType& rdd) {
    rdd.def("union(other: RDD[T]): RDD[T]",
            "The partitions of both, one after the other. Duplicates stay and nothing is shuffled.", uniteRdds)
        .def("++(other: RDD[T]): RDD[T]", "The same as union.", uniteRdds)
        .def("cartesian[U](other: RDD[U]): RDD[(T, U)]", "Every record paired with every record of the other.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::cartesian(spark.rdd(), spark.rdd(0)));
             })
        .def("zip[U](other: RDD[U]): RDD[(T, U)]", "Pairs records by position. Both need the same partition sizes.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::zip(spark.rdd(), spark.rdd(0)));
             });
    std::string types;
    std::string rdds;
    std::string iterators = "Iterator[T]";
    for (const std::string n : {"2", "3", "4"}) {
        types += "U" + n + ", ";
        rdds += (rdds.empty() ? "rdd" : ", rdd") + n + ": RDD[U" + n + "]";
        iterators += ", Iterator[U" + n + "]";
        for (const char* flag : {"", ", preservesPartitioning: Boolean"})
            rdd.def("zipPartitions[" + types + "V](" + rdds + flag + ")(f: (" + iterators + ") => Iterator[V]): RDD[V]",
                    "Gives a function the same-numbered partition of each RDD.", zipEachPartition);
    }
}

void defineMoving(BuiltinType& rdd) {
    rdd.def("distinct(): RDD[T]", "Removes duplicates, by a reduceByKey on the records.", dropDuplicates)
        .def("distinct(numPartitions: Int): RDD[T]", "Removes duplicates, by a reduceByKey on the records.",
             dropDuplicates)
        .def("repartition(numPartitions: Int): RDD[T]",
             "Deals the records evenly into this many partitions, by a shuffle.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::repartition(spark.rdd(), call[0].asInt()));
             })
        .def("coalesce(numPartitions: Int, shuffle: Boolean = false): RDD[T]",
             "Merges neighbouring partitions into fewer, without a shuffle unless asked.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(
                     (call[1].asBoolean() ? engine::repartition : engine::coalesce)(spark.rdd(), call[0].asInt()));
             })
        .def(
            "sortBy[K](f: T => K, ascending: Boolean = true, numPartitions: Int = getNumPartitions)(implicit ord: Ordering[K]): RDD[T]",
            "Sorts by a key. Runs a job first, to sample the keys.", [](Call& call) {
                const SparkCall spark(call);
                return spark.result(engine::values(
                    engine::sortByKey(keyedBy(spark, call), call[3], call[1].asBoolean(), call[2].asInt())));
            });
    defineWithPartitioning(rdd, "groupBy[K](f: T => K§): RDD[(K, Iterable[T])]",
                           "Gathers the records by a key computed from each. Shuffles them all.", [](Call& call) {
                               const SparkCall spark(call);
                               const Ref<engine::Partitioner> partitioner = spark.partitionerOrDefault(1);
                               const engine::RddPtr keyed = keyedBy(spark, call);
                               refuseArrayKeys(*call.site().typeArguments[0], partitioner, false);
                               return spark.result(engine::groupByKey(keyed, partitioner));
                           });
    defineWithPartitioning(rdd, "subtract(other: RDD[T]§): RDD[T]",
                           "The records that are not in the other RDD. Duplicates stay.", [](Call& call) {
                               const SparkCall spark(call);
                               return spark.result(engine::subtract(spark.rdd(), spark.rdd(0), spark.partitioner(1)));
                           });
}

} // namespace

void defineTransformations(Library& library) {
    BuiltinType& rdd = library.reopen(rddClassName);
    defineNarrow(rdd);
    defineCombining(rdd);
    defineMoving(rdd);
}

} // namespace rddlab::scala
