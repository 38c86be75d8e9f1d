#include "core/trace/Moment.h"

#include <algorithm>
#include <tuple>

namespace rddlab::trace {

Moment::Moment(const Replay& replay, Step step, bool together)
    : m_replay(&replay), m_step(std::clamp(step, 0, replay.timeline().lastStep())) {
    const Wave* wave = together ? replay.timeline().waveAt(m_step) : nullptr;
    if (wave && wave->tasks.size() > 1)
        advanceTogether(*wave);
    else if (m_step > 0)
        m_current.push_back(m_step);
}

void Moment::advanceTogether(const Wave& wave) {
    const Timeline& timeline = m_replay->timeline();
    const std::span<const Step> beats = timeline.stops(Grain::Record);
    const auto beatOf = [&beats](Step step) {
        return std::upper_bound(beats.begin(), beats.end(), step) - beats.begin() - 1;
    };
    const Span lead = timeline.taskSpan(wave.leader);
    const Step leadStep = std::max(lead.begin, std::min(m_step, lead.end));
    const auto progress = beatOf(leadStep) - beatOf(lead.begin);
    const bool isOnBeat = beats[beatOf(leadStep)] == leadStep;
    m_wave = &wave;
    for (const TaskId task : wave.tasks) {
        const Span span = timeline.taskSpan(task);
        const Step reached =
            task == wave.leader ? leadStep : beats[std::min(beatOf(span.begin) + progress, std::ssize(beats) - 1)];
        m_reached.push_back(std::min(reached, span.end));
        if (task == wave.leader || (isOnBeat && reached <= span.end))
            m_current.push_back(reached);
    }
}

bool Moment::has(Step step) const {
    if (!m_wave)
        return step <= m_step;
    if (step < m_wave->span.begin || step > m_wave->span.end || step == never)
        return step < m_wave->span.begin;
    // What the driver does between two tasks waits for the end of the wave.
    const auto found = std::find(m_wave->tasks.begin(), m_wave->tasks.end(), trace().events[step - 1].task);
    return found != m_wave->tasks.end() && step <= m_reached[found - m_wave->tasks.begin()];
}

Phase Moment::phaseOf(Span span) const {
    return has(span.end) ? Phase::Ended : has(span.begin) ? Phase::Running : Phase::Waiting;
}

std::vector<TaskId> Moment::runningTasks() const {
    std::vector<TaskId> tasks = m_wave ? m_wave->tasks : std::vector{m_replay->timeline().latestTask(m_step)};
    std::erase_if(tasks, [this](TaskId task) { return task == none || taskPhase(task) != Phase::Running; });
    return tasks;
}

PartitionState Moment::partition(RddId rdd, std::int32_t partition) const {
    PartitionState state{.isCached = isCached(rdd, partition)};
    for (const Computation& pass : m_replay->computations(rdd, partition)) {
        const Phase phase = taskPhase(pass.task);
        if (phase == Phase::Waiting)
            break;
        const auto end = std::partition_point(pass.records.begin(), pass.records.end(),
                                              [this](RecordId record) { return hasRecord(record); });
        const std::span<const RecordId> records(pass.records.begin(), end);
        const std::int64_t count = phase == Phase::Ended ? pass.count.records : std::ssize(records);
        const bool isWhole = phase == Phase::Ended && pass.count.isExhausted;
        if (std::tuple(count, isWhole, records.size()) >= std::tuple(state.count, state.isWhole, state.records.size()))
            state = {pass.task, records, count, isWhole, state.isCached};
    }
    return state;
}

const Event* Moment::latestOf(std::span<const Step> steps) const {
    const auto found = std::find_if(steps.rbegin(), steps.rend(), [this](Step step) { return has(step); });
    return found == steps.rend() ? nullptr : m_replay->timeline().eventAt(*found);
}

bool Moment::isCached(RddId rdd, std::int32_t partition) const {
    const Event* change = latestOf(m_replay->cacheChanges(rdd, partition));
    return change && change->kind == EventKind::CachePut;
}

bool Moment::hasMapOutput(ShuffleId shuffle, std::int32_t partition) const {
    const Event* change = latestOf(m_replay->mapOutputChanges(shuffle, partition));
    return change && change->kind == EventKind::TaskEnded;
}

} // namespace rddlab::trace
