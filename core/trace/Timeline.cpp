#include "core/trace/Timeline.h"

#include <algorithm>
#include <optional>

namespace rddlab::trace {
namespace {

/// Whether the next event finishes what this step began, so that one step shows both.
bool isContinued(const Trace& trace, Step step) {
    const Event& event = trace.events[step - 1];
    const Event& next = trace.events[step];
    switch (event.kind) {
    case EventKind::RddCreated:
        return (next.kind == EventKind::RddNamed && next.rdd == event.rdd) ||
               (next.kind == EventKind::RddCreated && trace.rdds[next.rdd].scope == trace.rdds[event.rdd].scope);
    case EventKind::Fetched:
        return (next.kind == EventKind::Grouped && next.record == event.record) ||
               (next.kind == EventKind::Combined && next.subject == event.record) ||
               (next.kind == EventKind::Produced && trace.records[next.record].parents == std::vector{event.record});
    case EventKind::Delivered: {
        const bool isCalled = next.kind == EventKind::FunctionCalled && step + 1 < std::ssize(trace.events);
        const Event& effect = isCalled ? trace.events[step + 1] : next;
        return (effect.kind == EventKind::Combined && effect.subject == event.record) ||
               (effect.kind == EventKind::Printed && effect.record == event.record && isCalled && next.rdd == none);
    }
    default: return false;
    }
}

/// The coarsest grain that stops at an event.
std::optional<Grain> coarsestStop(const Trace& trace, const Event& event) {
    switch (event.kind) {
    case EventKind::StatementReached:
    case EventKind::Echoed: return std::nullopt;
    case EventKind::HasNextCalled:
    case EventKind::HasNextAnswered:
    case EventKind::NextCalled:
    case EventKind::FunctionCalled:
    case EventKind::FunctionReturned: return Grain::Call;
    case EventKind::Produced: return isRewrapping(trace, event.rdd) ? Grain::Call : Grain::Record;
    case EventKind::TaskEnded:
    case EventKind::TaskFailed: return Grain::Task;
    case EventKind::JobStarted:
    case EventKind::StageEnded:
    case EventKind::StageSkipped:
    case EventKind::ExecutorLost: return Grain::Stage;
    case EventKind::JobEnded: return Grain::Job;
    default: return Grain::Record;
    }
}

Step latestStart(const std::vector<Step>& starts, Step step) {
    const auto after = std::upper_bound(starts.begin(), starts.end(), step);
    return after == starts.begin() ? 0 : *(after - 1);
}

} // namespace

bool isRewrapping(const Trace& trace, RddId rdd) {
    const Rdd& info = trace.rdds[rdd];
    if (info.scope == none || trace.scopes[info.scope].rdds.empty() || trace.scopes[info.scope].rdds.back() == rdd)
        return false;
    if (info.kind != RddKind::Map || info.dependencies.size() != 1)
        return info.kind == RddKind::Source;
    const Rdd& parent = trace.rdds[info.dependencies.front().parent];
    return parent.kind == RddKind::Group && parent.scope == info.scope;
}

Timeline::Timeline(const Trace& trace)
    : m_trace(trace), m_jobs(trace.jobs.size()), m_stages(trace.stages.size()), m_tasks(trace.tasks.size()),
      m_rdds(trace.rdds.size(), never), m_records(trace.records.size(), never), m_output(trace.output.size(), never) {
    indexEvents();
    findStops();
    findWaves();
    for (std::size_t grain = 0; grain < m_stops.size(); ++grain)
        m_stopsTogether[grain] = stopsTogether(static_cast<Grain>(grain));
}

void Timeline::indexEvents() {
    Step step = 0;
    const auto start = [&step](Span& span, std::vector<Step>& starts) {
        span.begin = step;
        starts.push_back(step);
    };
    for (const Event& event : m_trace.events) {
        ++step;
        switch (event.kind) {
        case EventKind::StatementReached: m_statementStarts.push_back(step); break;
        case EventKind::RddCreated: m_rdds[event.rdd] = step; break;
        case EventKind::JobStarted: start(m_jobs[event.subject], m_jobStarts); break;
        case EventKind::JobEnded: m_jobs[event.subject].end = step; break;
        case EventKind::StageSkipped: m_stages[event.subject].end = step; [[fallthrough]];
        case EventKind::StageStarted: start(m_stages[event.subject], m_stageStarts); break;
        case EventKind::StageEnded: m_stages[event.subject].end = step; break;
        case EventKind::TaskStarted: start(m_tasks[event.task], m_taskStarts); break;
        case EventKind::TaskEnded: m_tasks[event.task].end = step; break;
        case EventKind::Produced:
        case EventKind::Combined: m_records[event.record] = step; break;
        case EventKind::Printed: m_output[event.subject] = step; break;
        default: break;
        }
    }
}

void Timeline::findStops() {
    for (std::vector<Step>& stops : m_stops)
        stops.push_back(0);
    for (Step step = 1; step <= lastStep(); ++step) {
        const Event& event = *eventAt(step);
        const std::optional<Grain> coarsest = step == lastStep() ? Grain::Job : coarsestStop(m_trace, event);
        if (!coarsest || (step < lastStep() && isContinued(m_trace, step)))
            continue;
        for (std::size_t grain = 0; grain <= static_cast<std::size_t>(*coarsest); ++grain)
            m_stops[grain].push_back(step);
    }
}

void Timeline::findWaves() {
    const std::span<const Step> beats = stops(Grain::Record);
    const auto beatsOf = [&](TaskId task) {
        return std::upper_bound(beats.begin(), beats.end(), m_tasks[task].end) -
               std::lower_bound(beats.begin(), beats.end(), m_tasks[task].begin);
    };
    for (const Step start : m_taskStarts) {
        const TaskId task = eventAt(start)->task;
        if (m_waves.empty() || std::ssize(m_waves.back().tasks) >= m_trace.cores ||
            m_trace.tasks[m_waves.back().leader].stage != m_trace.tasks[task].stage)
            m_waves.push_back({.span = m_tasks[task], .leader = task});
        Wave& wave = m_waves.back();
        wave.tasks.push_back(task);
        wave.span.end = m_tasks[task].end;
        if (beatsOf(task) > beatsOf(wave.leader))
            wave.leader = task;
    }
}

std::vector<Step> Timeline::stopsTogether(Grain grain) const {
    std::vector<Step> kept;
    for (const Step step : stops(grain)) {
        const Wave* wave = waveAt(step);
        if (!wave || step == lastStep() || (step >= m_tasks[wave->leader].begin && step < m_tasks[wave->leader].end))
            kept.push_back(step);
    }
    return kept;
}

const Event* Timeline::eventAt(Step step) const {
    return step > 0 && step <= lastStep() ? &m_trace.events[step - 1] : nullptr;
}

std::span<const Step> Timeline::stops(Grain grain, bool together) const {
    return (together ? m_stopsTogether : m_stops)[static_cast<std::size_t>(grain)];
}

Step Timeline::next(Step step, Grain grain, bool together) const {
    const std::span<const Step> all = stops(grain, together);
    const auto after = std::upper_bound(all.begin(), all.end(), step);
    return after == all.end() ? lastStep() : *after;
}

Step Timeline::previous(Step step, Grain grain, bool together) const {
    const std::span<const Step> all = stops(grain, together);
    const auto from = std::lower_bound(all.begin(), all.end(), step);
    return from == all.begin() ? 0 : *(from - 1);
}

JobId Timeline::latestJob(Step step) const {
    const Event* start = eventAt(latestStart(m_jobStarts, step));
    return start ? start->subject : none;
}

StageId Timeline::latestStage(Step step) const {
    const Event* start = eventAt(latestStart(m_stageStarts, step));
    return start ? start->subject : none;
}

TaskId Timeline::latestTask(Step step) const {
    const Event* start = eventAt(latestStart(m_taskStarts, step));
    return start ? start->task : none;
}

const Wave* Timeline::waveAt(Step step) const {
    const auto after = std::partition_point(m_waves.begin(), m_waves.end(),
                                            [step](const Wave& wave) { return wave.span.begin <= step; });
    return after != m_waves.begin() && step < (after - 1)->span.end ? &*(after - 1) : nullptr;
}

SourceRange Timeline::rangeAt(Step step) const {
    const Event* event = eventAt(step);
    if (!event)
        return {};
    // A line printed in a task belongs to the function that has just been called.
    if (event->kind == EventKind::Printed && step > 1 && eventAt(step - 1)->kind == EventKind::FunctionCalled)
        event = eventAt(step - 1);
    const RddId rdd = event->rdd;
    const bool isActions =
        event->kind == EventKind::Delivered ||
        (event->kind == EventKind::Combined && m_trace.records[event->record].role == RecordRole::ActionPartial);
    const bool isOperators =
        event->task != none || event->kind == EventKind::RddCreated || event->kind == EventKind::RddNamed;
    if (rdd != none && isOperators && !isActions && m_trace.rdds[rdd].scope != none) {
        const SourceRange& range = m_trace.scopes[m_trace.rdds[rdd].scope].range;
        if (range.isKnown())
            return range;
    }
    const JobId job = latestJob(step);
    if (job != none && step <= m_jobs[job].end && m_trace.jobs[job].range.isKnown())
        return m_trace.jobs[job].range;
    const Event* statement = eventAt(latestStart(m_statementStarts, step));
    return statement ? m_trace.statements[statement->subject] : SourceRange{};
}

Step Timeline::nextOnLine(std::int32_t line, Step after) const {
    const auto isOnLine = [this, line](Step step) {
        const SourceRange range = rangeAt(step);
        return range.isKnown() && range.begin.line <= line && line <= range.end.line;
    };
    // A line with no stop of its own, such as a plain val, is still reached as a statement.
    for (const std::span<const Step> steps : {stops(Grain::Record), std::span<const Step>(m_statementStarts)}) {
        const auto middle = std::upper_bound(steps.begin(), steps.end(), after);
        if (const auto found = std::find_if(middle, steps.end(), isOnLine); found != steps.end())
            return *found;
        if (const auto found = std::find_if(steps.begin(), middle, isOnLine); found != middle)
            return *found;
    }
    return never;
}

} // namespace rddlab::trace
