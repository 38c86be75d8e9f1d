#pragma once

// Time in a trace. Step 0 is the start, and at step N the first N events have happened, so an event's step is its
// index plus one. Every step can be drawn and narrated; a grain chooses the steps at which the step buttons stop.

#include "core/trace/Trace.h"

#include <array>
#include <limits>
#include <span>

namespace rddlab::trace {

using Step = std::int32_t;
/// The step of something that does not happen.
inline constexpr Step never = std::numeric_limits<Step>::max();

enum class Grain : std::uint8_t { Call, Record, Task, Stage, Job };

/// The steps of a start event and of its end event. A skipped stage begins and ends at one step.
struct Span {
    Step begin = never;
    Step end = never;
};

/// Tasks of one stage that local[N] would run at the same time: at most N, in the order of Stage::tasks.
struct Wave {
    Span span{};
    std::vector<TaskId> tasks{};
    /// The task with the most to show. When tasks play together, its steps are the wave's clock.
    TaskId leader = none;
};

/// Apart from construction and `nextOnLine`, each query takes logarithmic time at most. The trace must outlive it.
class Timeline {
public:
    explicit Timeline(const Trace& trace);

    Step lastStep() const { return static_cast<Step>(m_trace.events.size()); }
    /// The event that has just happened; null at step 0.
    const Event* eventAt(Step step) const;

    /// Ascending, from 0 to the last step. With `together`, each wave takes only the steps of its leader.
    std::span<const Step> stops(Grain grain, bool together = false) const;
    /// The nearest stop after or before `step`, or else the end or the start.
    Step next(Step step, Grain grain, bool together = false) const;
    Step previous(Step step, Grain grain, bool together = false) const;

    Span jobSpan(JobId job) const { return m_jobs[job]; }
    Span stageSpan(StageId stage) const { return m_stages[stage]; }
    Span taskSpan(TaskId task) const { return m_tasks[task]; }
    Step stepOfRdd(RddId rdd) const { return m_rdds[rdd]; }
    Step stepOfRecord(RecordId record) const { return m_records[record]; }
    Step stepOfOutput(Id line) const { return m_output[line]; }

    /// The last job, stage (skipped ones too) or task to have started by `step`, even if it has ended; else `none`.
    JobId latestJob(Step step) const;
    StageId latestStage(Step step) const;
    TaskId latestTask(Step step) const;

    /// In order of time.
    const std::vector<Wave>& waves() const { return m_waves; }
    /// The wave that has begun and not yet ended; null between waves.
    const Wave* waveAt(Step step) const;

    /// The code at work: the operator's call, else the action's, else the statement. Unknown at step 0.
    SourceRange rangeAt(Step step) const;
    /// The first stop after `after`, wrapping round, whose code includes `line`; `never` if there is none.
    Step nextOnLine(std::int32_t line, Step after = 0) const;

private:
    void indexEvents();
    void findStops();
    void findWaves();
    std::vector<Step> stopsTogether(Grain grain) const;

    const Trace& m_trace;
    std::vector<Span> m_jobs;
    std::vector<Span> m_stages;
    std::vector<Span> m_tasks;
    std::vector<Step> m_rdds;
    std::vector<Step> m_records;
    std::vector<Step> m_output;
    std::vector<Step> m_jobStarts;
    std::vector<Step> m_stageStarts;
    std::vector<Step> m_taskStarts;
    std::vector<Step> m_statementStarts;
    std::vector<Wave> m_waves;
    std::array<std::vector<Step>, 5> m_stops;
    std::array<std::vector<Step>, 5> m_stopsTogether;
};

/// Whether an RDD is only wrapping inside one call, so that pictures may pass over it: the mapValues between a join's
/// cogroup and its rows, or the (offset, line) pairs behind textFile.
bool isRewrapping(const Trace& trace, RddId rdd);

} // namespace rddlab::trace
