#pragma once

#include "core/engine/operations/Step.h"

// The transformations that bring equal keys together. The four joins and intersection are a few lines over cogroup, and
// the by-key aggregations are combineByKey, as in Spark.

namespace rddlab::engine {

// ---- PairTransformations.cpp

/// The partitioner of an operation on `rdds` that names none.
Ref<Partitioner> defaultPartitioner(const std::vector<RddPtr>& rdds);

/// A ShuffledRDD, whatever partitioner `rdd` has. With an `ordering`, each partition is sorted by key.
RddPtr shuffled(const RddPtr& rdd, const Ref<Partitioner>& partitioner, std::string_view operation,
                const Value& ordering = nullptr);
RddPtr partitionBy(const RddPtr& rdd, const Ref<Partitioner>& partitioner);

struct Combining {
    Aggregator aggregator;
    std::string_view operation = "combineByKey";
    /// For the learner to read.
    std::string function{};
    bool combinesOnMapSide = true;
};
RddPtr combineByKey(const RddPtr& rdd, const Combining& combining, const Ref<Partitioner>& partitioner);
RddPtr reduceByKey(const RddPtr& rdd, const Closure& function, const Ref<Partitioner>& partitioner);
/// Each key starts from its own copy of `zero`, in each map task.
RddPtr aggregateByKey(const RddPtr& rdd, const Value& zero, const Closure& addValue, const Closure& merge,
                      const Ref<Partitioner>& partitioner);
RddPtr groupByKey(const RddPtr& rdd, const Ref<Partitioner>& partitioner);
RddPtr distinct(const RddPtr& rdd, std::int32_t partitionCount);

/// (key, tuple of one group per RDD).
RddPtr cogroup(const std::vector<RddPtr>& rdds, const Ref<Partitioner>& partitioner);
/// Whether a join keeps the keys that are only on its left, and those that are only on its right.
struct JoinKind {
    bool keepsLeft = false;
    bool keepsRight = false;
};
RddPtr join(const RddPtr& left, const RddPtr& right, JoinKind kind, const Ref<Partitioner>& partitioner);
/// A null `partitioner` means the default one.
RddPtr intersection(const RddPtr& left, const RddPtr& right, const Ref<Partitioner>& partitioner);
/// A null `partitioner` means the left side's, or else a hash of its count.
RddPtr subtractByKey(const RddPtr& left, const RddPtr& right, const Ref<Partitioner>& partitioner);
RddPtr subtract(const RddPtr& left, const RddPtr& right, const Ref<Partitioner>& partitioner);

// ---- OrderedTransformations.cpp

/// Runs a job to sample the keys of `pairs`, unless one partition is asked for.
Ref<Partitioner> sampleRangePartitioner(const RddPtr& pairs, std::int32_t partitionCount, const Value& ordering,
                                        bool isAscending);
RddPtr sortByKey(const RddPtr& rdd, const Value& ordering, bool isAscending, std::int32_t partitionCount);
RddPtr repartitionAndSort(const RddPtr& rdd, const Ref<Partitioner>& partitioner, const Value& ordering);
RddPtr filterByRange(const RddPtr& rdd, const Value& lower, const Value& upper, const Value& ordering);

} // namespace rddlab::engine
