#pragma once

#include "core/engine/Rdd.h"
#include "core/engine/shuffle/Packing.h"

#include <optional>

namespace rddlab::engine {

/// combineByKey's three functions.
struct Aggregator {
    /// Null if a key's first value is its combiner.
    Ref<Function> createCombiner;
    Ref<Function> mergeValue;
    Ref<Function> mergeCombiners;
    /// Of the first two, which decides whether their calls can be put off.
    Purity purity = Purity::Impure;
};

/// What one map task wrote for one target partition: keys and values in turn.
struct ShuffleBlock {
    std::int32_t mapPartition;
    std::int32_t target;
    std::int64_t recordCount = 0;
    PackedValues records{};
    std::vector<FollowedRecord> followed{};
};

struct MapOutput {
    std::int32_t executor = 0;
    /// Only those that have records, by target.
    std::vector<ShuffleBlock> blocks{};
};

/// A shuffle dependency with the output of its map tasks, which lasts as long as the lineage does.
class Shuffle : public std::enable_shared_from_this<Shuffle> {
public:
    /// With `mapSideAggregator`, each map task folds its values by key before it writes them.
    explicit Shuffle(Ref<Partitioner> partitioner, std::optional<Aggregator> mapSideAggregator = {}, bool sorts = false)
        : m_partitioner(std::move(partitioner)), m_aggregator(std::move(mapSideAggregator)), m_sorts(sorts) {}

    /// Enters it in the trace, as the `side`th dependency of `child`.
    trace::ShuffleId attach(Context& context, const Rdd& parent, trace::RddId child, std::int32_t side);
    trace::ShuffleId id() const { return m_id; }
    trace::RddId child() const { return m_child; }
    const Ref<Partitioner>& partitioner() const { return m_partitioner; }
    bool combinesOnMapSide() const { return m_aggregator.has_value(); }

    bool isComplete(const Rdd& parent) const { return m_outputCount == parent.partitionCount(); }
    std::vector<std::int32_t> missingPartitions(const Rdd& parent) const;

    /// A map task's work.
    MapOutput write(const Computation& computation, Iterator& input) const;
    void commit(const Rdd& parent, std::int32_t mapPartition, MapOutput output, RecordShift shift);
    void dropOutputOf(std::int32_t executor, std::vector<trace::BlockId>& dropped);

    /// In map partition order. The shuffle must be complete.
    std::span<const ShuffleBlock* const> blocksFor(std::int32_t target) const;

private:
    Ref<Partitioner> m_partitioner;
    std::optional<Aggregator> m_aggregator;
    bool m_sorts;
    trace::ShuffleId m_id = trace::none;
    trace::RddId m_child = trace::none;
    std::vector<std::optional<MapOutput>> m_outputs;
    std::int32_t m_outputCount = 0;
    std::vector<std::vector<const ShuffleBlock*>> m_blocksByTarget;
};

/// Narrow if `parent` already has `partitioner`, and a plain shuffle if not.
Dependency placedBy(const RddPtr& parent, const Ref<Partitioner>& partitioner);
Dependency shuffledBy(const RddPtr& parent, std::shared_ptr<Shuffle> shuffle);

} // namespace rddlab::engine
