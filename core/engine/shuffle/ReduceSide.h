#pragma once

#include "core/engine/Rdd.h"

// The ways to compute a partition from pairs that a partitioner has placed. Each reads the dependencies of the RDD
// being computed, which may be shuffles or narrow. All but `fetched` read their whole input before they return.

namespace rddlab::engine {

/// As they arrive.
Ref<Iterator> fetched(const Computation& computation);
/// A stable sort by key.
Ref<Iterator> sortedByKey(const Computation& computation, const Value& ordering);
/// (key, combiner) in table order. `create` may be null, as in Aggregator.
Ref<Iterator> combinedByKey(const Computation& computation, const Ref<Function>& create, const Ref<Function>& merge);
/// In table order: (key, group) for one dependency, and (key, Array of one group per dependency) for more.
Ref<Iterator> groupedByKey(const Computation& computation);
/// The first dependency's pairs whose key the second lacks, in the order of a Java HashMap.
Ref<Iterator> subtractedByKey(const Computation& computation);

} // namespace rddlab::engine
