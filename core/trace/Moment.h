#pragma once

#include "core/trace/Replay.h"

#include <algorithm>

namespace rddlab::trace {

enum class Phase : std::uint8_t { Waiting, Running, Ended };

/// What is known of one partition at a moment: the fullest pass over it so far, and of equal ones the latest.
struct PartitionState {
    /// `none` if no task has begun to compute it.
    TaskId task = none;
    /// The followed elements produced so far.
    std::span<const RecordId> records{};
    /// Exact once the task has ended; until then, the elements seen so far.
    std::int64_t count = 0;
    /// Whether `count` is the size of the whole partition.
    bool isWhole = false;
    bool isCached = false;
};

/// The state of a run at one step. It is cheap to make, since it copies nothing and replays nothing.
/// With `together`, all tasks of the current wave have come equally far, so "has happened" is not simply "is earlier":
/// always ask `has`.
class Moment {
public:
    Moment(const Replay& replay, Step step, bool together = false);

    const Replay& replay() const { return *m_replay; }
    const Trace& trace() const { return m_replay->trace(); }
    Step step() const { return m_step; }

    /// Whether the event of that step has happened.
    bool has(Step step) const;
    bool hasRdd(RddId rdd) const { return has(m_replay->timeline().stepOfRdd(rdd)); }
    bool hasRecord(RecordId record) const { return has(m_replay->timeline().stepOfRecord(record)); }
    /// The steps of the events that have just happened: one, or one for each task that plays together; none at step 0.
    const std::vector<Step>& current() const { return m_current; }
    bool isCurrent(Step step) const { return std::ranges::find(m_current, step) != m_current.end(); }

    /// The last job or stage to have started, even if it has ended; else `none`.
    JobId job() const { return m_replay->timeline().latestJob(m_step); }
    StageId stage() const { return m_replay->timeline().latestStage(m_step); }
    /// One task, those of a wave, or none.
    std::vector<TaskId> runningTasks() const;
    Phase phaseOf(Span span) const;
    Phase jobPhase(JobId job) const { return phaseOf(m_replay->timeline().jobSpan(job)); }
    Phase stagePhase(StageId stage) const { return phaseOf(m_replay->timeline().stageSpan(stage)); }
    Phase taskPhase(TaskId task) const { return phaseOf(m_replay->timeline().taskSpan(task)); }

    PartitionState partition(RddId rdd, std::int32_t partition) const;
    bool isCached(RddId rdd, std::int32_t partition) const;
    /// Whether the shuffle files of that map task exist.
    bool hasMapOutput(ShuffleId shuffle, std::int32_t partition) const;

private:
    void advanceTogether(const Wave& wave);
    const Event* latestOf(std::span<const Step> steps) const;

    const Replay* m_replay;
    Step m_step;
    /// Set while tasks play together, with the step that each has reached.
    const Wave* m_wave = nullptr;
    std::vector<Step> m_reached;
    std::vector<Step> m_current;
};

} // namespace rddlab::trace
