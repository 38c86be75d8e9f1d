#include "core/scala/spark/SparkLibrary.h"

#include "core/engine/Failures.h"
#include "core/engine/operations/Actions.h"
#include "core/engine/operations/Sampling.h"
#include "core/engine/operations/Transformations.h"
#include "core/scala/spark/SparkCall.h"
#include "core/value/Ordering.h"
#include "core/value/collections/Range.h"

namespace rddlab::scala {

namespace {

/// `max` or `min`, either of which keeps the first of equal records.
Value reduceToExtreme(Call& call) {
    const SparkCall spark(call);
    const bool wantsLargest = call.site().name == "max";
    const Value ordering = wantsLargest ? reversedOrdering(call[0]) : call[0];
    const engine::BoundBody least = [](const Value& order, const Value&, const Value* pair) {
        return pair[Comparator(order).less(pair[1], pair[0]) ? 1 : 0];
    };
    const Comparator comparator(ordering);
    const Ref<Function> function =
        comparator.isNatural() || comparator.isReversedNatural()
            ? makeFunction(2,
                           [comparator](const Value* pair) { return pair[comparator.less(pair[1], pair[0]) ? 1 : 0]; })
            : engine::bindFunction(2, ordering, {}, least);
    engine::checkSerializable(function);
    return spark.answer(engine::reduce(spark.rdd(), {function, wantsLargest ? "_ max _" : "_ min _"}));
}

Value takeInOrder(Call& call) {
    const SparkCall spark(call);
    engine::checkSerializable(call[1]);
    return spark.array(engine::takeOrdered(spark.rdd(), call[0].asInt(),
                                           call.site().name == "top" ? reversedOrdering(call[1]) : call[1]));
}

Value iterateLocally(Call& call) {
    const engine::RddPtr rdd = SparkCall(call).rdd();
    const Ref<Function> fetch = makeFunction(1, [rdd, range = operatorRangeOf(call)](const Value* partition) -> Value {
        const engine::OperationScope scope(rdd->context(), "toLocalIterator", range);
        return iterateOver(engine::collect(rdd, {partition->asInt()}));
    });
    return flatMapped(iterate(make<Range>(Kind::Int, 0, rdd->partitionCount(), 1, false)), fetch);
}

} // namespace

void defineActions(Library& library) {
    library.reopen(rddClassName)
        .def("collect(): Array[T]", "Action: brings every record to the driver, in partition order.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.array(engine::collect(spark.rdd()));
             })
        .def("count(): Long", "Action: how many records there are.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.answer(engine::count(spark.rdd()));
             })
        .def("take(num: Int): Array[T]", "Action: the first records, computing only as many partitions as it needs.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.array(engine::take(spark.rdd(), call[0].asInt()));
             })
        .def("first(): T", "Action: the first record.",
             [](Call& call) {
                 const SparkCall spark(call);
                 const std::vector<Value> taken = engine::take(spark.rdd(), 1);
                 if (taken.empty())
                     engine::throwEmptyCollection();
                 return spark.answer(taken[0]);
             })
        .def("isEmpty(): Boolean", "Action: whether there is no record.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.answer(engine::take(spark.rdd(), 1).empty());
             })
        .def("foreach[U](f: T => U): Unit",
             "Action: runs a function on each record, in the tasks and not on the driver.",
             [](Call& call) -> Value {
                 const SparkCall spark(call);
                 engine::foreach (spark.rdd(), spark.closure(0));
                 return {};
             })
        .def("foreachPartition(f: Iterator[T] => Unit): Unit", "Action: runs a function on each partition's iterator.",
             [](Call& call) -> Value {
                 const SparkCall spark(call);
                 engine::foreachPartition(spark.rdd(), spark.closure(0));
                 return {};
             })
        .def("reduce(f: (T, T) => T): T", "Action: merges the records of each partition, then the partitions' results.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.answer(engine::reduce(spark.rdd(), spark.closure(0)));
             })
        .def("fold(zeroValue: T)(op: (T, T) => T): T",
             "Action: as reduce, but the zero starts each partition, and the driver's total too.",
             [](Call& call) {
                 const SparkCall spark(call);
                 const engine::Closure merge = spark.closure(1);
                 engine::checkSerializable(call[0]);
                 return spark.answer(engine::aggregate(spark.rdd(), call[0], merge, merge));
             })
        .def("aggregate[U](zeroValue: U)(seqOp: (U, T) => U, combOp: (U, U) => U): U",
             "Action: as fold, with a result of another type than the records.",
             [](Call& call) {
                 const SparkCall spark(call);
                 engine::checkSerializable(call[0]);
                 return spark.answer(engine::aggregate(spark.rdd(), call[0], spark.closure(1), spark.closure(2)));
             })
        .def("treeReduce(f: (T, T) => T, depth: Int = 2): T",
             "Action: as reduce, but many partitions' results are merged by shuffles first.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.answer(engine::treeReduce(spark.rdd(), spark.closure(0), call[1].asInt()));
             })
        .def("treeAggregate[U](zeroValue: U)(seqOp: (U, T) => U, combOp: (U, U) => U, depth: Int = 2): U",
             "Action: as aggregate, but many partitions' results are merged by shuffles first.",
             [](Call& call) {
                 const SparkCall spark(call);
                 engine::checkSerializable(call[0]);
                 return spark.answer(
                     engine::treeAggregate(spark.rdd(), call[0], spark.closure(1), spark.closure(2), call[3].asInt()));
             })
        .def("max()(implicit ord: Ordering[T]): T", "Action: the largest record.", reduceToExtreme)
        .def("min()(implicit ord: Ordering[T]): T", "Action: the smallest record.", reduceToExtreme)
        .def("takeOrdered(num: Int)(implicit ord: Ordering[T]): Array[T]",
             "Action: the smallest records, in order, without a shuffle.", takeInOrder)
        .def("top(num: Int)(implicit ord: Ordering[T]): Array[T]",
             "Action: the largest records, largest first, without a shuffle.", takeInOrder)
        .def("takeSample(withReplacement: Boolean, num: Int, seed: Long = scala.util.Random.nextLong()): Array[T]",
             "Action: this many records, chosen at random.",
             [](Call& call) {
                 const SparkCall spark(call);
                 return spark.array(engine::takeSample(spark.rdd(), engine::Replacement{call[0].asBoolean()},
                                                       call[1].asInt(), call[2].asLong()));
             })
        .def("toLocalIterator: Iterator[T]",
             "Brings the records to the driver one partition at a time, with a job for each.", iterateLocally)
        .def("saveAsTextFile(path: String): Unit", "Action: writes a new folder with one file for each partition.",
             [](Call& call) -> Value {
                 engine::saveAsTextFile(SparkCall(call).rdd(), call[0].text());
                 return {};
             });
}

} // namespace rddlab::scala
