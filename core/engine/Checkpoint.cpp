#include "core/base/Phrase.h"
#include "core/engine/Context.h"
#include "core/engine/Failures.h"
#include "core/engine/Rdd.h"
#include "core/engine/Scheduler.h"

// A checkpoint is kept in memory, where no lost executor can take it. Nothing is written to the checkpoint folder.

namespace rddlab::engine {
namespace {

using StoredBlocks = std::vector<std::shared_ptr<const StoredBlock>>;

StoredBlocks writeReliableCheckpoint(const RddPtr& rdd) {
    StoredBlocks blocks(rdd->partitionCount());
    runJob(rdd, {.task = [](const Computation&, Iterator& input) { return drain(input); },
                 .merge =
                     [&](std::int32_t partition, std::vector<Value> elements) {
                         blocks[partition] = std::make_shared<StoredBlock>(StoredBlock{std::move(elements), {}});
                     }});
    return blocks;
}

/// An action such as `first` may have cached only some partitions.
StoredBlocks completeLocalCheckpoint(const RddPtr& rdd) {
    std::vector<std::int32_t> missing;
    for (std::int32_t partition = 0; partition < rdd->partitionCount(); ++partition) {
        if (!rdd->block(partition))
            missing.push_back(partition);
    }
    if (!missing.empty())
        runJob(rdd, missing, {.task = [](const Computation&, Iterator&) { return std::vector<Value>(); }});
    StoredBlocks blocks;
    for (std::int32_t partition = 0; partition < rdd->partitionCount(); ++partition)
        blocks.push_back(rdd->block(partition));
    return blocks;
}

RddPtr checkpointRdd(Context& context, std::string_view className, StoredBlocks blocks) {
    std::int64_t records = 0;
    for (const auto& block : blocks)
        records += block ? std::ssize(block->elements) : 0;
    const auto count = static_cast<std::int32_t>(blocks.size());
    const auto compute = [blocks = std::move(blocks), records, count](const Computation& computation) {
        if (computation.probe)
            computation.probe->expect(records, count);
        const auto& block = blocks[computation.partition];
        return block ? iterateOver(block, nullptr, true) : emptyIterator();
    };
    RddPtr rdd = Rdd::create(context, {.kind = trace::RddKind::Source,
                                       .className = className,
                                       .operation = "checkpoint",
                                       .countPartitions = [count](const Rdd&) { return count; },
                                       .compute = compute});
    rdd->partitionCount();
    return rdd;
}

} // namespace

void Rdd::requestCheckpoint(Checkpoint checkpoint) {
    if (checkpoint == Checkpoint::Reliable && !m_context.checkpointFolder) {
        throwJava(sparkException, "Checkpoint directory has not been set in the SparkContext",
                  translate("Engine", "Call sc.setCheckpointDir(\"checkpoints\") first."));
    }
    if (m_isCheckpointed || (checkpoint == Checkpoint::Reliable && m_checkpoint != Checkpoint::None))
        return;
    m_checkpoint = checkpoint;
    if (checkpoint == Checkpoint::Local)
        persist(m_storageLevel.isStored() ? m_storageLevel : StorageLevel::memoryOnly());
}

void Rdd::takeCheckpoints() {
    checkStack();
    if (std::exchange(m_hasTakenCheckpoints, true))
        return;
    const RddPtr self(this);
    if (m_checkpoint == Checkpoint::Reliable) {
        replaceLineageBy(checkpointRdd(m_context, "ReliableCheckpointRDD", writeReliableCheckpoint(self)));
    } else if (m_checkpoint == Checkpoint::Local && m_storageLevel.isStored()) {
        replaceLineageBy(checkpointRdd(m_context, "LocalCheckpointRDD", completeLocalCheckpoint(self)));
    } else {
        for (const Dependency& dependency : dependencies())
            dependency.parent->takeCheckpoints();
    }
}

void Rdd::replaceLineageBy(const RddPtr& checkpoint) {
    m_isCheckpointed = true;
    m_recipe.kind = trace::RddKind::Concatenate;
    m_recipe.groupUse = GroupUse::None;
    m_recipe.dependencies = {{.parent = checkpoint}};
    m_recipe.parentPartitions = nullptr;
    m_recipe.compute = [](const Computation& computation) { return computation.input(); };
    m_context.trace().rdds[m_id].checkpoint = checkpoint->id();
    m_context.recorder().emit({.kind = trace::EventKind::Checkpointed, .rdd = m_id});
}

} // namespace rddlab::engine
