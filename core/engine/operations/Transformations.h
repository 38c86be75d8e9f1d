#pragma once

#include "core/engine/operations/Step.h"
#include "core/value/collections/ElementClass.h"

// Sources, and the transformations of any RDD. Each creates the RDDs that Spark's does, in the same order.

namespace rddlab::engine {

// ---- Sources.cpp

/// `collection` is anything iterable. A range is never stored.
RddPtr parallelize(Context& context, const Value& collection, std::int32_t sliceCount);
RddPtr rangeRdd(Context& context, std::int64_t start, std::int64_t end, std::int64_t step, std::int32_t sliceCount);
RddPtr emptyRdd(Context& context);

// ---- TextFiles.cpp

RddPtr textFile(Context& context, std::string_view path, std::int32_t minPartitions);
RddPtr wholeTextFiles(Context& context, std::string_view path, std::int32_t minPartitions);
void saveAsTextFile(const RddPtr& rdd, std::string_view folder);

// ---- Transformations.cpp

using PartitionBody = std::function<Ref<Iterator>(const Computation&, Ref<Iterator> input)>;
enum class Placement : bool { Lost, Kept };
/// The RDD behind nearly every narrow operator. `recipe` needs only its descriptive fields.
RddPtr derive(const RddPtr& parent, Recipe recipe, Placement placement, PartitionBody body);

RddPtr map(const RddPtr& rdd, const Closure& function, std::string_view operation = "map");
RddPtr filter(const RddPtr& rdd, const Closure& predicate);
RddPtr flatMap(const RddPtr& rdd, const Closure& function);
/// A function of two arguments gets the partition's number first.
RddPtr mapPartitions(const RddPtr& rdd, const Closure& function, Placement placement);
/// One record per partition, which `summarize` makes from its iterator.
RddPtr summarizePartitions(const RddPtr& rdd, std::string description,
                           std::function<Value(const Computation&, Iterator&)> summarize);
RddPtr glom(const RddPtr& rdd, ElementClass elementClass);
RddPtr keyBy(const RddPtr& rdd, const Closure& function);
/// (x, null) for each x.
RddPtr withNullValues(const RddPtr& rdd);
RddPtr keys(const RddPtr& rdd, std::string_view operation = "keys");
RddPtr values(const RddPtr& rdd);
RddPtr mapValues(const RddPtr& rdd, const Closure& function, GroupUse groupUse = GroupUse::None);
RddPtr flatMapValues(const RddPtr& rdd, const Closure& function, GroupUse groupUse = GroupUse::None);
/// Runs a job to count the partitions.
RddPtr zipWithIndex(const RddPtr& rdd);
RddPtr zipWithUniqueId(const RddPtr& rdd);

// ---- Combinations.cpp

RddPtr unionOf(Context& context, std::vector<RddPtr> rdds);
RddPtr coalesce(const RddPtr& rdd, std::int32_t partitionCount);
RddPtr repartition(const RddPtr& rdd, std::int32_t partitionCount);
/// Only the listed partitions, numbered again from 0.
RddPtr prunePartitions(const RddPtr& rdd, std::vector<std::int32_t> kept);
RddPtr cartesian(const RddPtr& left, const RddPtr& right);
RddPtr zip(const RddPtr& left, const RddPtr& right);
RddPtr zipPartitions(const std::vector<RddPtr>& rdds, const Closure& function, Placement placement);

} // namespace rddlab::engine
