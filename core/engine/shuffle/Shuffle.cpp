#include "core/engine/shuffle/Shuffle.h"

#include "core/engine/Context.h"

namespace rddlab::engine {

trace::ShuffleId Shuffle::attach(Context& context, const Rdd& parent, trace::RddId child, std::int32_t side) {
    context.trace().shuffles.push_back({parent.id(), child, side, m_aggregator.has_value(), m_sorts});
    context.watch(shared_from_this());
    m_child = child;
    m_id = lastIdOf(context.trace().shuffles);
    return m_id;
}

std::vector<std::int32_t> Shuffle::missingPartitions(const Rdd& parent) const {
    std::vector<std::int32_t> missing;
    for (std::int32_t partition = 0; partition < parent.partitionCount(); ++partition) {
        if (m_outputs.empty() || !m_outputs[partition])
            missing.push_back(partition);
    }
    return missing;
}

void Shuffle::commit(const Rdd& parent, std::int32_t mapPartition, MapOutput output, RecordShift shift) {
    for (ShuffleBlock& block : output.blocks)
        shift.apply(block.followed);
    m_outputs.resize(parent.partitionCount());
    m_outputs[mapPartition] = std::move(output);
    ++m_outputCount;
    if (!isComplete(parent))
        return;
    m_blocksByTarget.assign(m_partitioner->partitionCount(), {});
    for (const std::optional<MapOutput>& written : m_outputs) {
        for (const ShuffleBlock& block : written->blocks)
            m_blocksByTarget[block.target].push_back(&block);
    }
}

void Shuffle::dropOutputOf(std::int32_t executor, std::vector<trace::BlockId>& dropped) {
    for (std::int32_t partition = 0; partition < std::ssize(m_outputs); ++partition) {
        if (m_outputs[partition] && m_outputs[partition]->executor == executor) {
            m_outputs[partition].reset();
            m_blocksByTarget.clear();
            --m_outputCount;
            dropped.push_back({m_id, partition});
        }
    }
}

std::span<const ShuffleBlock* const> Shuffle::blocksFor(std::int32_t target) const {
    if (m_blocksByTarget.empty())
        return {};
    return m_blocksByTarget[target];
}

Dependency placedBy(const RddPtr& parent, const Ref<Partitioner>& partitioner) {
    if (areSame(parent->partitioner(), partitioner))
        return {.parent = parent, .reason = trace::ShuffleReason::SamePartitioner};
    return shuffledBy(parent, std::make_shared<Shuffle>(partitioner));
}

Dependency shuffledBy(const RddPtr& parent, std::shared_ptr<Shuffle> shuffle) {
    return {parent, std::move(shuffle),
            parent->partitioner() ? trace::ShuffleReason::OtherPartitioner : trace::ShuffleReason::NoPartitioner,
            "org.apache.spark.ShuffleDependency"};
}

} // namespace rddlab::engine
