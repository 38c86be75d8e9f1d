#pragma once

// Runs the tasks of one attempt at a stage. They run side by side on real threads, but are committed one by one, so the
// outcome is that of Spark with a single task slot. A task that turns out to depend on an earlier one (it changed
// shared state, or computed a partition which the earlier one has cached) is thrown away and run again.

#include "core/engine/Scheduler.h"
#include "core/engine/Task.h"

namespace rddlab::engine {

class StageRun {
public:
    /// `shuffle` is null for a result stage, which runs `body` instead.
    StageRun(trace::StageId stage, const Rdd& rdd, Shuffle* shuffle, const JobBody& body);

    /// Returns the partitions that it did not get to, because an executor was lost and `hasInputs` no longer holds.
    std::vector<std::int32_t> run(const std::vector<std::int32_t>& partitions, const std::function<bool()>& hasInputs);

private:
    struct Placement {
        std::int32_t partition;
        std::int32_t executor;
    };
    using Batch = std::vector<std::unique_ptr<Task>>;

    std::vector<Placement> place(const std::vector<std::int32_t>& partitions) const;
    /// Whether anything was lost.
    bool loseDueExecutors();
    std::size_t tasksBeforeNextLoss() const;
    /// Starts no further task after one that fails or must run again.
    Batch runBatch(std::span<const Placement> placements, bool isParallel);
    void work(const Computation& computation, Iterator& input) const;
    void commit(Task& task);
    RecordShift describeInTrace(Task& task);
    void mergeAccumulators(const Task& task);
    [[noreturn]] void fail(Task& task, RecordShift shift);

    Context& m_context;
    trace::StageId m_stage;
    const Rdd& m_rdd;
    Shuffle* m_shuffle;
    const JobBody& m_body;
    std::size_t m_taskCount = 0;
    std::size_t m_doneCount = 0;
    std::int64_t m_taskBudget = 0;
};

} // namespace rddlab::engine
