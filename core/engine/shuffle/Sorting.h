#pragma once

#include "core/value/Ordering.h"

#include <span>
#include <vector>

namespace rddlab::engine {

struct RankedIndex {
    std::uint64_t rank;
    std::uint32_t index;
};

/// Stable, and in linear time.
void sortByRank(std::vector<RankedIndex>& items);

/// The indexes of `keys` in the order of a stable sort. Safe with an ordering that contradicts itself.
std::vector<RankedIndex> sortedIndexes(std::span<const Value> keys, const Comparator& comparator);

/// Stable.
void sortValues(std::vector<Value>& values, const Comparator& comparator);

} // namespace rddlab::engine
