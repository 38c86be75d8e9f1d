#include "core/engine/Failures.h"
#include "core/engine/Scheduler.h"
#include "core/engine/operations/Actions.h"
#include "core/engine/operations/PairTransformations.h"
#include "core/engine/operations/Random.h"
#include "core/engine/operations/Sampling.h"
#include "core/engine/operations/Transformations.h"
#include "core/engine/shuffle/ReduceSide.h"
#include "core/engine/shuffle/Sorting.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>
#include <cmath>

namespace rddlab::engine {
namespace {

/// Scala's `byteswap32`.
std::int32_t swappedSeed(std::uint32_t number) {
    constexpr std::uint32_t golden = 0x9e3775cdU;
    return static_cast<std::int32_t>(__builtin_bswap32(number * golden) * golden);
}

/// Sampled keys, each with the number of records that it stands for.
struct Candidates {
    std::vector<Value> keys;
    std::vector<float> weights;

    void add(std::span<const Value> sample, double weight) {
        keys.insert(keys.end(), sample.begin(), sample.end());
        weights.resize(keys.size(), static_cast<float>(weight));
    }
};

/// For each partition, (its size, a reservoir sample of its keys).
std::vector<Value> sketch(const RddPtr& keys, std::size_t reservoirSize) {
    const auto shift = static_cast<std::uint32_t>(keys->number()) << 16U;
    return collect(summarizePartitions(
        keys, "keys => (keys.size, sample(keys))", [=](const Computation& computation, Iterator& input) {
            XorShiftRandom random(swappedSeed(static_cast<std::uint32_t>(computation.partition) ^ shift));
            std::vector<Value> reservoir;
            std::int64_t size = 0;
            for (Value key; input.pull(key);) {
                ++size;
                if (reservoir.size() < reservoirSize) {
                    reservoir.push_back(key);
                } else if (const auto slot = static_cast<std::size_t>(random.nextDouble() * static_cast<double>(size));
                           slot < reservoirSize) {
                    reservoir[slot] = key;
                }
            }
            return makePair(size, makeArray(std::move(reservoir), {}));
        }));
}

Candidates sampleKeys(const RddPtr& pairs, std::int32_t partitionCount) {
    const double sampleSize = std::min(20.0 * partitionCount, 1e6);
    const double reservoirSize = std::ceil(3 * sampleSize / std::max(pairs->partitionCount(), 1));
    const std::vector<Value> sketches = sketch(keys(pairs), static_cast<std::size_t>(reservoirSize));
    double total = 0;
    for (const Value& ofPartition : sketches)
        total += asPair(ofPartition).field(0).toDouble();
    const double fraction = std::min(sampleSize / std::max(total, 1.0), 1.0);

    Candidates candidates;
    std::vector<std::int32_t> skewed;
    for (std::int32_t partition = 0; partition < std::ssize(sketches); ++partition) {
        const double size = asPair(sketches[partition]).field(0).toDouble();
        const std::span<const Value> reservoir = asPair(sketches[partition]).field(1).as<Sequence>().elements();
        if (fraction * size > reservoirSize)
            skewed.push_back(partition);
        else if (!reservoir.empty())
            candidates.add(reservoir, size / static_cast<double>(reservoir.size()));
    }
    if (!skewed.empty()) {
        const std::int32_t seed = swappedSeed(static_cast<std::uint32_t>(-pairs->number() - 1));
        candidates.add(collect(sample(prunePartitions(keys(pairs), skewed), Replacement::Without, fraction, seed)),
                       1 / fraction);
    }
    return candidates;
}

std::vector<Value> boundsOf(const Candidates& candidates, std::size_t partitionCount, const Comparator& comparator) {
    const std::vector<RankedIndex> order = sortedIndexes(candidates.keys, comparator);
    partitionCount = std::min(partitionCount, order.size());
    double total = 0;
    for (const RankedIndex& candidate : order)
        total += candidates.weights[candidate.index];
    const double step = total / static_cast<double>(partitionCount);
    std::vector<Value> bounds;
    double sum = 0;
    double target = step;
    for (const RankedIndex& candidate : order) {
        if (bounds.size() + 1 >= partitionCount)
            break;
        const Value& key = candidates.keys[candidate.index];
        sum += candidates.weights[candidate.index];
        if (sum >= target && (bounds.empty() || comparator.compare(key, bounds.back()) > 0)) {
            bounds.push_back(key);
            target += step;
        }
    }
    return bounds;
}

} // namespace

Ref<Partitioner> sampleRangePartitioner(const RddPtr& pairs, std::int32_t partitionCount, const Value& ordering,
                                        bool isAscending) {
    require(partitionCount >= 0,
            "Number of partitions cannot be negative but found " + std::to_string(partitionCount) + ".");
    const Comparator comparator(ordering);
    std::vector<Value> bounds;
    if (partitionCount > 1)
        bounds = boundsOf(sampleKeys(pairs, partitionCount), partitionCount, comparator);
    return make<RangePartitioner>(std::move(bounds), comparator, isAscending);
}

RddPtr sortByKey(const RddPtr& rdd, const Value& ordering, bool isAscending, std::int32_t partitionCount) {
    return shuffled(rdd, sampleRangePartitioner(rdd, partitionCount, ordering, isAscending), "sortByKey",
                    isAscending ? ordering : reversedOrdering(ordering));
}

RddPtr repartitionAndSort(const RddPtr& rdd, const Ref<Partitioner>& partitioner, const Value& ordering) {
    constexpr std::string_view operation = "repartitionAndSortWithinPartitions";
    if (!areSame(rdd->partitioner(), partitioner))
        return shuffled(rdd, partitioner, operation, ordering);
    return Rdd::create(rdd->context(), {.kind = trace::RddKind::Move,
                                        .operation = operation,
                                        .dependencies = {placedBy(rdd, partitioner)},
                                        .partitioner = partitioner,
                                        .compute = [ordering](const Computation& computation) {
                                            return sortedByKey(computation, ordering);
                                        }});
}

RddPtr filterByRange(const RddPtr& rdd, const Value& lower, const Value& upper, const Value& ordering) {
    RddPtr candidates = rdd;
    if (const auto* const ranges = Value(rdd->partitioner()).tryAs<RangePartitioner>()) {
        const auto [first, last] = std::minmax({ranges->partitionOf(lower), ranges->partitionOf(upper)});
        candidates = prunePartitions(rdd, partitionsBetween(first, last + 1));
    }
    const BoundBody isInRange = [](const Value& ends, const Value& order, const Value* pair) -> Value {
        const Comparator comparator(order);
        const Value& key = asPair(*pair).field(0);
        return comparator.compare(key, asPair(ends).field(0)) >= 0 &&
               comparator.compare(key, asPair(ends).field(1)) <= 0;
    };
    return filter(candidates,
                  {bindFunction(1, makePair(lower, upper), ordering, isInRange), "lower <= key && key <= upper"});
}

} // namespace rddlab::engine
