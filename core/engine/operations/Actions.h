#pragma once

#include "core/engine/operations/Step.h"

#include <optional>

// Each action runs the jobs that Spark's does, on the same partitions.

namespace rddlab::engine {

// ---- Actions.cpp

std::vector<Value> collect(const RddPtr& rdd);
std::vector<Value> collect(const RddPtr& rdd, const std::vector<std::int32_t>& partitions);
/// Of the first `partitionCount` partitions.
std::vector<std::int64_t> partitionSizes(const RddPtr& rdd, std::int32_t partitionCount);
std::int64_t count(const RddPtr& rdd);
/// Tries partition 0, and then more partitions at a time.
std::vector<Value> take(const RddPtr& rdd, std::int32_t wanted);
void foreach (const RddPtr& rdd, const Closure& function);
void foreachPartition(const RddPtr& rdd, const Closure& function);
/// What `function` gives for each of `partitions`. It takes `leading`, if that is not null, before the iterator.
std::vector<Value> runOnPartitions(const RddPtr& rdd, const Closure& function, const Value& leading,
                                   const std::vector<std::int32_t>& partitions);
/// A Map from each key to a Long.
Value countByKey(const RddPtr& rdd);
/// The values of a key. With a partitioner, only its partition is computed.
std::vector<Value> lookup(const RddPtr& rdd, const Value& key);

// ---- Aggregations.cpp

/// Throws for an empty RDD.
Value reduce(const RddPtr& rdd, const Closure& function);
/// `zero` starts each partition, and once more the driver's total.
Value aggregate(const RddPtr& rdd, const Value& zero, const Closure& addElement, const Closure& merge);
/// As `aggregate`, but many partial results are first merged by shuffles, in up to `depth` levels.
Value treeAggregate(const RddPtr& rdd, const Value& zero, const Closure& addElement, const Closure& merge,
                    std::int32_t depth);
Value treeReduce(const RddPtr& rdd, const Closure& function, std::int32_t depth);

// ---- Selection.cpp

/// The smallest records, in order.
std::vector<Value> takeOrdered(const RddPtr& rdd, std::int32_t wanted, const Value& ordering);

} // namespace rddlab::engine
