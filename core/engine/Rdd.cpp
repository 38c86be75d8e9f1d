#include "core/engine/Rdd.h"

#include "core/base/Phrase.h"
#include "core/engine/Context.h"
#include "core/engine/Failures.h"
#include "core/engine/Task.h"
#include "core/engine/operations/Blocks.h"
#include "core/engine/shuffle/Shuffle.h"
#include "core/value/Text.h"

#include <algorithm>

namespace rddlab::engine {

Ref<Iterator> Computation::open(ParentPartition input) const {
    return task.open(*rdd.parent(input.dependency), input.partition, probe, input.dependency);
}

Ref<Function> Computation::copyOf(const Ref<Function>& function) const {
    return function ? Ref<Function>(&task.copy(function).as<Function>()) : nullptr;
}

RddPtr Rdd::create(Context& context, Recipe recipe) {
    RddPtr rdd = RddPtr::adopt(new Rdd(context, std::move(recipe)));
    rdd->describeInTrace();
    return rdd;
}

Rdd::Rdd(Context& context, Recipe recipe)
    : m_context(context), m_recipe(std::move(recipe)), m_id(static_cast<trace::RddId>(context.trace().rdds.size())),
      m_number(m_id - context.firstRdd()), m_className("org.apache.spark.rdd." + std::string(m_recipe.className)),
      m_creationSite(context.callSite()) {}

Rdd::~Rdd() = default;

void Rdd::describeInTrace() {
    trace::Trace& trace = m_context.trace();
    trace::Rdd description{.kind = m_recipe.kind,
                           .className = std::string(m_recipe.className),
                           .operation = std::string(m_recipe.operation),
                           .scope = m_context.scopeForNewRdd(m_id),
                           .function = m_recipe.function};
    if (partitioner() && m_context.recorder().isDetailed())
        description.partitioner = partitioner()->description();
    bool areParentsCounted = true;
    for (const Dependency& dependency : dependencies()) {
        const auto side = static_cast<std::int32_t>(description.dependencies.size());
        description.dependencies.push_back({.parent = dependency.parent->id(), .reason = dependency.reason});
        if (dependency.shuffle)
            description.dependencies.back().shuffle =
                dependency.shuffle->attach(m_context, *dependency.parent, m_id, side);
        else if (dependency.parent->m_partitionCount == trace::none)
            areParentsCounted = false;
    }
    trace.rdds.push_back(std::move(description));
    m_context.recorder().emit({.kind = trace::EventKind::RddCreated, .rdd = m_id});

    // The lineage shows partitions before any action runs, but must not read a file or fail any sooner than Spark does.
    if (areParentsCounted && !dependencies().empty()) {
        try {
            partitionCount();
        } catch (const Thrown&) {
            // It is thrown again when the partitions are really needed.
        }
    }
}

std::int32_t Rdd::partitionCount() const {
    if (m_partitionCount != trace::none)
        return m_partitionCount;
    checkStack();
    std::int64_t count = 0;
    if (m_recipe.countPartitions)
        count = m_recipe.countPartitions(*this);
    else
        count = dependencies().front().shuffle ? partitioner()->partitionCount() : parent()->partitionCount();
    if (count < 0)
        throwJava("java.lang.NegativeArraySizeException", std::to_string(count));
    checkPartitionCount(count);
    m_partitionCount = static_cast<std::int32_t>(count);
    m_blocks.resize(m_storageLevel.isStored() ? m_partitionCount : 0);
    describePartitionsInTrace();
    return m_partitionCount;
}

void Rdd::describePartitionsInTrace() const {
    trace::Rdd& description = m_context.trace().rdds[m_id];
    description.partitionCount = m_partitionCount;
    description.recordCounts.assign(m_partitionCount, trace::none);
    if (!m_recipe.parentPartitions || !m_context.recorder().isDetailed())
        return;
    for (std::int32_t partition = 0; partition < m_partitionCount; ++partition) {
        for (const ParentPartition input : parentPartitions(partition)) {
            trace::Dependency& dependency = description.dependencies[input.dependency];
            if (dependency.parentPartitions.empty())
                dependency.firstReader = partition;
            dependency.parentPartitions.resize(partition - dependency.firstReader + 1);
            dependency.parentPartitions.back().push_back(input.partition);
        }
    }
    // A parent that nothing reads must not look one-to-one.
    for (trace::Dependency& dependency : description.dependencies) {
        if (dependency.parentPartitions.empty() && m_partitionCount > 0)
            dependency.parentPartitions.emplace_back();
    }
}

std::vector<ParentPartition> Rdd::parentPartitions(std::int32_t partition) const {
    if (m_recipe.parentPartitions)
        return m_recipe.parentPartitions(*this, partition);
    std::vector<ParentPartition> inputs;
    for (std::size_t index = 0; index < dependencies().size(); ++index) {
        if (!dependencies()[index].shuffle)
            inputs.push_back({index, partition});
    }
    return inputs;
}

void Rdd::setName(Value name) {
    m_name = std::move(name);
    m_context.trace().rdds[m_id].name = m_name.isNull() ? "" : toUtf8(m_name.text());
}

void Rdd::persist(StorageLevel level) {
    if (m_checkpoint == Checkpoint::Local) {
        level.usesDisk = true;
    } else if (m_storageLevel.isStored() && level != m_storageLevel) {
        throwJava(sparkUnsupportedOperation,
                  "Cannot change storage level of an RDD after it was already assigned a level",
                  translate("Engine", "Call unpersist() before choosing another level."));
    }
    setStorageLevel(level);
}

void Rdd::setStorageLevel(StorageLevel level) {
    if (std::exchange(m_storageLevel, level) == level || !level.isStored())
        return;
    m_blocks.resize(std::max(m_partitionCount, 0));
    m_context.persistentRdds().emplace(m_id, RddPtr(this));
    m_context.trace().rdds[m_id].storageLevel = level.name();
    m_context.recorder().emit({.kind = trace::EventKind::Persisted, .rdd = m_id});
}

void Rdd::unpersist() {
    if (!std::exchange(m_storageLevel, {}).isStored())
        return;
    m_blocks.clear();
    m_cachedCount = 0;
    m_context.recorder().emit({.kind = trace::EventKind::Unpersisted, .rdd = m_id});
    m_context.persistentRdds().erase(m_id);
}

void Rdd::setBlock(std::int32_t partition, std::shared_ptr<const StoredBlock> block) {
    if (!m_storageLevel.isStored())
        return;
    m_cachedCount += static_cast<int>(block != nullptr) - static_cast<int>(m_blocks[partition] != nullptr);
    m_blocks[partition] = std::move(block);
}

void Rdd::appendTo(std::string& out) const {
    if (!m_name.isNull())
        out.append(m_name.text()).append(" ");
    out.append(m_recipe.className).append("[").append(std::to_string(m_number)).append("] at ").append(m_creationSite);
}

Ref<Iterator> iterateOver(std::shared_ptr<const StoredBlock> block, Probe* probe, bool copies) {
    if (!probe && !copies)
        return blocksOf({block, &block->elements});
    return makeIterator([block = std::move(block), probe, copies, position = std::int64_t{0},
                         nextFollowed = std::size_t{0}](Value& element) mutable {
        if (position == std::ssize(block->elements))
            return false;
        if (probe) {
            const bool isFollowed =
                nextFollowed < block->followed.size() && block->followed[nextFollowed].position == position;
            probe->setInput(isFollowed ? block->followed[nextFollowed++].record : trace::none);
        }
        const Value& stored = block->elements[position++];
        element = copies ? Copier().copy(stored) : stored;
        return true;
    });
}

} // namespace rddlab::engine
