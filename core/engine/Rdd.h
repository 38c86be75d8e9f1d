#pragma once

// An RDD is a recipe, not data: its parents, how many partitions it has, and how to compute one of them as an iterator.
// The few kinds of recipe are in operations/; everything else is composed from them as Spark composes it, so ids,
// lineage and stages come out as Spark's do.

#include "core/engine/Partitioner.h"
#include "core/engine/StorageLevel.h"
#include "core/engine/tracing/Probe.h"

#include <functional>

namespace rddlab::engine {

class Context;
class Rdd;
class Shuffle;
class Task;
using RddPtr = Ref<Rdd>;

struct Dependency {
    RddPtr parent;
    /// Null for a narrow dependency.
    std::shared_ptr<Shuffle> shuffle{};
    trace::ShuffleReason reason = trace::ShuffleReason::NotNeeded;
    std::string_view className = "org.apache.spark.OneToOneDependency";
};

/// A partition of the parent in one of an RDD's dependencies.
struct ParentPartition {
    std::size_t dependency;
    std::int32_t partition;
};

/// One partition being computed in one task.
struct Computation {
    Task& task;
    const Rdd& rdd;
    std::int32_t partition;
    /// Null unless the run is traced.
    Probe* probe;

    Ref<Iterator> open(ParentPartition input) const;
    /// The same-numbered partition of a narrow dependency.
    Ref<Iterator> input(std::size_t dependency = 0) const { return open({dependency, partition}); }
    /// This task's own copy of a function, with all that it captures.
    Ref<Function> copyOf(const Ref<Function>& function) const;
};

struct Recipe {
    trace::RddKind kind = trace::RddKind::Source;
    /// Without the package.
    std::string_view className = "MapPartitionsRDD";
    std::string_view operation;
    /// For the learner to read.
    std::string function{};
    std::vector<Dependency> dependencies{};
    Ref<Partitioner> partitioner{};
    GroupUse groupUse = GroupUse::None;
    /// By default the partitioner's count if there is a shuffle, or else the first parent's.
    std::function<std::int64_t(const Rdd&)> countPartitions{};
    /// By default the same-numbered partition of every narrow dependency.
    std::function<std::vector<ParentPartition>(const Rdd&, std::int32_t)> parentPartitions{};
    std::function<Ref<Iterator>(const Computation&)> compute{};
};

/// A partition that has been computed and kept.
struct StoredBlock {
    std::vector<Value> elements;
    std::vector<FollowedRecord> followed;
    std::int32_t executor = 0;
};

class Rdd final : public Object {
public:
    static RddPtr create(Context& context, Recipe recipe);
    ~Rdd() override;

    Context& context() const { return m_context; }
    /// Its place in the trace.
    trace::RddId id() const { return m_id; }
    /// Spark's id, which starts again from 0 in a second SparkContext.
    std::int32_t number() const { return m_number; }
    const Recipe& recipe() const { return m_recipe; }
    const std::vector<Dependency>& dependencies() const { return m_recipe.dependencies; }
    const RddPtr& parent(std::size_t dependency = 0) const { return dependencies()[dependency].parent; }
    const Ref<Partitioner>& partitioner() const { return m_recipe.partitioner; }
    /// Worked out on the driver when it is first needed, which is when a missing file shows.
    std::int32_t partitionCount() const;
    std::vector<ParentPartition> parentPartitions(std::int32_t partition) const;

    /// A String, or null.
    const Value& name() const { return m_name; }
    void setName(Value name);

    StorageLevel storageLevel() const { return m_storageLevel; }
    void persist(StorageLevel level);
    void unpersist();
    /// Null unless that partition is cached.
    const std::shared_ptr<const StoredBlock>& block(std::int32_t partition) const { return m_blocks[partition]; }
    std::int32_t cachedPartitionCount() const { return m_cachedCount; }
    void setBlock(std::int32_t partition, std::shared_ptr<const StoredBlock> block);

    enum class Checkpoint : std::uint8_t { None, Reliable, Local };
    void requestCheckpoint(Checkpoint checkpoint);
    Checkpoint checkpoint() const { return m_checkpoint; }
    bool isCheckpointed() const { return m_isCheckpointed; }
    /// After a job: takes the checkpoints that were requested here or among the ancestors.
    void takeCheckpoints();

    /// "[name ]Class[id] at op at file:line".
    void appendTo(std::string& out) const override;
    std::string_view className() const override { return m_className; }

private:
    Rdd(Context& context, Recipe recipe);
    void describeInTrace();
    void describePartitionsInTrace() const;
    void setStorageLevel(StorageLevel level);
    void replaceLineageBy(const RddPtr& checkpoint);

    Context& m_context;
    Recipe m_recipe;
    trace::RddId m_id;
    std::int32_t m_number;
    std::string m_className;
    std::string m_creationSite;
    Value m_name = nullptr;
    mutable std::int32_t m_partitionCount = trace::none;
    StorageLevel m_storageLevel;
    mutable std::vector<std::shared_ptr<const StoredBlock>> m_blocks;
    std::int32_t m_cachedCount = 0;
    Checkpoint m_checkpoint = Checkpoint::None;
    bool m_isCheckpointed = false;
    bool m_hasTakenCheckpoints = false;
};

/// Spark's `toDebugString`.
std::string debugStringOf(const Rdd& rdd);

/// Reads a block; with `copies`, each element is a fresh copy, as if it had been stored serialized.
Ref<Iterator> iterateOver(std::shared_ptr<const StoredBlock> block, Probe* probe, bool copies);

} // namespace rddlab::engine
