#include "core/scala/spark/SparkLibrary.h"

#include "core/engine/Failures.h"
#include "core/engine/operations/Actions.h"
#include "core/engine/operations/PairTransformations.h"
#include "core/engine/operations/Sampling.h"
#include "core/engine/operations/Transformations.h"
#include "core/scala/spark/SparkCall.h"
#include "core/value/collections/Sequences.h"
#include "core/value/collections/Tables.h"

#include <array>

namespace rddlab::scala {

namespace {

/// The partitioner of a by-key aggregation, which is the argument at `index` if there is one.
Ref<engine::Partitioner> combiningPartitioner(const SparkCall& spark, std::size_t index,
                                              bool combinesOnMapSide = true) {
    Ref<engine::Partitioner> partitioner = spark.partitionerOrDefault(index);
    refuseArrayKeys(spark.keyType(), partitioner, combinesOnMapSide);
    return partitioner;
}

Value reduceEachKey(Call& call) {
    const SparkCall spark(call);
    const std::size_t function = call[0].kind() == Kind::Function ? 0 : 1;
    const Ref<engine::Partitioner> partitioner = combiningPartitioner(spark, 1 - function);
    return spark.result(engine::reduceByKey(spark.rdd(), spark.closure(function), partitioner));
}

/// foldByKey has one function, which serves as both.
Value aggregateEachKey(Call& call) {
    const SparkCall spark(call);
    const Ref<engine::Partitioner> partitioner = combiningPartitioner(spark, 1);
    const std::size_t last = call.size() - 1;
    engine::checkSerializable(call[0]);
    const engine::Closure add = spark.closure(call.site().name == "foldByKey" ? last : last - 1);
    return spark.result(engine::aggregateByKey(spark.rdd(), call[0], add, spark.closure(last), partitioner));
}

Value combineEachKey(Call& call) {
    const SparkCall spark(call);
    const bool combinesOnMapSide = call.size() < 5 || call[4].asBoolean();
    const Ref<engine::Partitioner> partitioner = combiningPartitioner(spark, 3, combinesOnMapSide);
    const std::array functions{spark.closure(0), spark.closure(1), spark.closure(2)};
    const engine::Combining combining{
        .aggregator = {functions[0].function, functions[1].function, functions[2].function},
        .function = functions[0].text + ", " + functions[1].text + ", " + functions[2].text,
        .combinesOnMapSide = combinesOnMapSide};
    return spark.result(engine::combineByKey(spark.rdd(), combining, partitioner));
}

Value countEachKey(const engine::RddPtr& pairs, const Type& key) {
    refuseArrayKeys(key, nullptr, true);
    return engine::countByKey(pairs);
}

void foldInto(Table& table, Iterator& pairs, const Function& merge) {
    for (Value pair, known; pairs.pull(pair);) {
        const Instance& entry = asPair(pair);
        table.put(entry.field(0),
                  table.find(entry.field(0), known) && !known.isNull() ? merge(known, entry.field(1)) : entry.field(1));
    }
}

Value reduceOnDriver(Call& call) {
    const SparkCall spark(call);
    const engine::Closure function = spark.closure(0);
    refuseArrayKeys(spark.keyType(), nullptr, true);
    const engine::RddPtr tables = engine::summarizePartitions(
        spark.rdd(), function.text,
        [merge = function.function](const engine::Computation& computation, Iterator& pairs) -> Value {
            Ref<Table> table = makeTable(CollectionKind::JavaHashMap);
            foldInto(*table, pairs, *computation.copyOf(merge));
            return table;
        });
    const engine::BoundBody mergeTables = [](const Value& merge, const Value&, const Value* both) {
        foldInto(asTable(both[0]), *asTable(both[1]).entries(), merge.as<Function>());
        return both[0];
    };
    const Value merged =
        engine::reduce(tables, {engine::bindFunction(2, function.function, {}, mergeTables), function.text});
    return spark.answer(makeTableView(CollectionKind::WrappedJavaMap, Ref<Table>(&asTable(merged))));
}

void defineByKey(BuiltinType& pairs) {
    const char* const reduceHelp =
        "Merges the values of each key, first within each partition and then after the shuffle.";
    pairs.def("reduceByKey(func: (V, V) => V): RDD[(K, V)]", reduceHelp, reduceEachKey)
        .def("reduceByKey(func: (V, V) => V, numPartitions: Int): RDD[(K, V)]", reduceHelp, reduceEachKey)
        .def("reduceByKey(partitioner: Partitioner, func: (V, V) => V): RDD[(K, V)]", reduceHelp, reduceEachKey);
    defineWithPartitioning(pairs, "foldByKey(zeroValue: V§)(func: (V, V) => V): RDD[(K, V)]",
                           "As reduceByKey; the zero starts each key in each partition.", aggregateEachKey);
    defineWithPartitioning(pairs,
                           "aggregateByKey[U](zeroValue: U§)(seqOp: (U, V) => U, combOp: (U, U) => U): RDD[(K, U)]",
                           "As foldByKey, with a result of another type than the values.", aggregateEachKey);
    const char* const combineHelp =
        "The general by-key aggregation: start from a key's first value, add the others, merge across partitions.";
    defineWithPartitioning(
        pairs,
        "combineByKey[R](createCombiner: V => R, mergeValue: (R, V) => R, mergeCombiners: (R, R) => R§): RDD[(K, R)]",
        combineHelp, combineEachKey);
    pairs.def(
        "combineByKey[R](createCombiner: V => R, mergeValue: (R, V) => R, mergeCombiners: (R, R) => R, partitioner: Partitioner, mapSideCombine: Boolean, serializer: Any = null): RDD[(K, R)]",
        combineHelp, combineEachKey);
    defineWithPartitioning(
        pairs,
        "combineByKeyWithClassTag[R](createCombiner: V => R, mergeValue: (R, V) => R, mergeCombiners: (R, R) => R§): RDD[(K, R)]",
        combineHelp, combineEachKey);
    defineWithPartitioning(pairs, "groupByKey(§): RDD[(K, Iterable[V])]",
                           "Gathers the values of each key. Every record is shuffled.", [](Call& call) {
                               const SparkCall spark(call);
                               return spark.result(
                                   engine::groupByKey(spark.rdd(), combiningPartitioner(spark, 0, false)));
                           });
    defineWithPartitioning(pairs, "subtractByKey[W](other: RDD[(K, W)]§): RDD[(K, V)]",
                           "The pairs whose key is not in the other RDD.", [](Call& call) {
                               const SparkCall spark(call);
                               return spark.result(
                                   engine::subtractByKey(spark.rdd(), spark.rdd(0), spark.partitioner(1)));
                           });
    pairs.def("partitionBy(partitioner: Partitioner): RDD[(K, V)]",
              "Moves each pair to its key's partition, unless it already has this partitioner.", [](Call& call) {
                  const SparkCall spark(call);
                  return spark.result(engine::partitionBy(spark.rdd(), combiningPartitioner(spark, 0, false)));
              });
}

void defineOnValues(BuiltinType& pairs) {
    pairs
        .def("mapValues[U](f: V => U): RDD[(K, U)]",
             "Transforms each value. Keys stay put, so the partitioner is kept.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::mapValues(spark.rdd(), spark.closure(0)));
             })
        .def("flatMapValues[U](f: V => IterableOnce[U]): RDD[(K, U)]",
             "Turns each value into any number of others, under the same key. The partitioner is kept.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::flatMapValues(spark.rdd(), spark.closure(0)));
             })
        .def("keys: RDD[K]", "The key of each pair.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::keys(spark.rdd()));
             })
        .def("values: RDD[V]", "The value of each pair.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::values(spark.rdd()));
             })
        .def(
            "sampleByKey(withReplacement: Boolean, fractions: scala.collection.Map[K, Double], seed: Long = scala.util.Random.nextLong()): RDD[(K, V)]",
            "Keeps each pair with its key's probability.",
            [](Call& call) {
                const SparkCall spark(call);
                return spark.result(engine::sampleByKey(spark.rdd(), engine::Replacement{call[0].asBoolean()}, call[1],
                                                        call[2].asLong()));
            })
        .def(
            "sampleByKeyExact(withReplacement: Boolean, fractions: scala.collection.Map[K, Double], seed: Long = scala.util.Random.nextLong()): RDD[(K, V)]",
            "Keeps exactly its share of each key's pairs. Runs a job first.", [](Call& call) {
                const SparkCall spark(call);
                return spark.result(engine::sampleByKeyExact(spark.rdd(), engine::Replacement{call[0].asBoolean()},
                                                             call[1], call[2].asLong()));
            });
}

void defineOrdered(BuiltinType& pairs) {
    pairs
        .def(
            "sortByKey(ascending: Boolean = true, numPartitions: Int = this.getNumPartitions)(implicit ord: Ordering[K]): RDD[(K, V)]",
            "Sorts by key, across partitions. Runs a job first, to sample the keys.",
            [](Call& call) {
                const SparkCall spark(call);
                return spark.result(engine::sortByKey(spark.rdd(), call[2], call[0].asBoolean(), call[1].asInt()));
            })
        .def("repartitionAndSortWithinPartitions(partitioner: Partitioner)(implicit ord: Ordering[K]): RDD[(K, V)]",
             "As partitionBy, and sorts each partition by key.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::repartitionAndSort(spark.rdd(), spark.partitionerOrDefault(0), call[1]));
             })
        .def("filterByRange(lower: K, upper: K)(implicit ord: Ordering[K]): RDD[(K, V)]",
             "The pairs with keys from lower to upper. After a sort, it reads only their partitions.", [](Call& call) {
                 const SparkCall spark(call);
                 return spark.result(engine::filterByRange(spark.rdd(), call[0], call[1], call[2]));
             });
}

void definePairActions(BuiltinType& pairs) {
    pairs
        .def("countByKey(): scala.collection.Map[K, Long]", "Action: how many pairs each key has.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.answer(countEachKey(spark.rdd(), spark.keyType()));
             })
        .def("collectAsMap(): scala.collection.Map[K, V]",
             "Action: the pairs as a Map on the driver; a key's last value wins.",
             [](Call& call) -> Value {
                 const SparkCall spark(call);
                 const std::vector<Value> all = engine::collect(spark.rdd());
                 Ref<Table> table = makeTable(CollectionKind::MutableMap);
                 table->expect(all.size());
                 for (const Value& pair : all)
                     table->add(pair);
                 return spark.answer(table);
             })
        .def("reduceByKeyLocally(func: (V, V) => V): scala.collection.Map[K, V]",
             "Action: as reduceByKey, but merged on the driver instead of by a shuffle.", reduceOnDriver)
        .def("lookup(key: K): Seq[V]",
             "Action: the values of one key. With a partitioner, only its partition is computed.", [](Call& call) {
                 const SparkCall spark(call);
                 return spark.answer(
                     (spark.rdd()->partitioner() ? makeList : makeArraySeq)(engine::lookup(spark.rdd(), call[0])));
             });
}

} // namespace

void definePairOperations(Library& library) {
    BuiltinType& pairs = library.extension("[K, V]", "RDD[(K, V)]", "an RDD of pairs");
    defineByKey(pairs);
    defineOnValues(pairs);
    defineOrdered(pairs);
    definePairActions(pairs);
    library.reopen(rddClassName)
        .def("countByValue(): scala.collection.Map[T, Long]", "Action: how often each record occurs.", [](Call& call) {
            const SparkCall spark(call);
            return spark.answer(countEachKey(engine::withNullValues(spark.rdd()), spark.elementType()));
        });
}

} // namespace rddlab::scala
