#include "app/workbench/Playback.h"

#include <cmath>

namespace rddlab::app {

using trace::Grain;
using trace::Step;

/// At speed 1 a record moves for this long; in play the picture then rests, so that the narration can be read.
constexpr qreal moveMs = 520;
constexpr qreal restMs = 380;
/// A step of a whole task or more sweeps through its records, for this many moves' time.
constexpr qreal sweepMoves = 2;

Playback::Playback(QObject* parent) : QObject(parent) {
    m_frames.setInterval(16);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &Playback::tick);
}

void Playback::setReplay(trace::ReplayPtr replay) {
    pause();
    const visual::Subject selected = selection();
    const bool keepsSelection = replay && m_replay && selected.kind == visual::Subject::Kind::Rdd &&
                                selected.id < std::ssize(replay->trace().rdds);
    m_replay = std::move(replay);
    m_highlight = keepsSelection ? visual::Highlight(*m_replay, selected) : visual::Highlight();
    m_step = m_from = m_replay ? std::min(resumedStep(), lastReachable()) : 0;
    m_progress = 1;
    Q_EMIT replayChanged();
    Q_EMIT selectionChanged();
    Q_EMIT stepChanged();
    Q_EMIT frameChanged();
}

void Playback::forgetPosition() {
    m_place.reset();
    select({});
}

QVariantMap Playback::state() const {
    QVariantMap state{{"grain", int(m_grain)}, {"speed", m_speed}, {"together", m_together}};
    if (m_place) {
        state.insert({{"isEnd", m_place->isEnd}, {"task", m_place->task}, {"offset", m_place->offset}});
    }
    return state;
}

void Playback::restore(const QVariantMap& state) {
    if (state.contains("offset")) {
        m_place = {state["isEnd"].toBool(), state["task"].toInt(), state["offset"].toInt()};
    }
    m_together = state["together"].toBool();
    m_speed = state.value("speed", m_speed).toDouble();
    setGrain(Grain(state.value("grain", int(m_grain)).toInt()));
}

Step Playback::resumedStep() const {
    const trace::Timeline& timeline = m_replay->timeline();
    const trace::Trace& run = m_replay->trace();
    if (!m_place) {
        return run.jobs.empty() ? timeline.lastStep() : timeline.jobSpan(0).begin;
    }
    if (m_place->isEnd || m_place->task >= std::ssize(run.tasks)) {
        return timeline.lastStep();
    }
    const trace::Span span = m_place->task == trace::none ? trace::Span{0} : timeline.taskSpan(m_place->task);
    const Step step = Step(std::min<qint64>(qint64(span.begin) + m_place->offset, timeline.lastStep()));
    return timeline.previous(step + 1, Grain::Call, m_together);
}

Step Playback::lastReachable() const {
    return m_replay ? std::min(m_limit, m_replay->timeline().lastStep()) : 0;
}

visual::Frame Playback::frame() const {
    visual::Frame frame{
        .step = m_step, .fraction = m_progress, .selection = selection(), .together = m_together, .conceal = m_conceal};
    if (!isAtRest() && m_grain > Grain::Record) {
        const std::span<const Step> all = m_replay->timeline().stops(Grain::Record, m_together);
        const auto first = std::ranges::upper_bound(all, m_from);
        const qreal swept = m_progress * qreal(std::ranges::upper_bound(all, m_step) - first);
        if (first != all.end() && *first <= m_step) {
            frame.step = first[qsizetype(swept)];
            frame.fraction = swept - std::floor(swept);
        }
    }
    return frame;
}

std::span<const Step> Playback::stops() const {
    return m_replay ? m_replay->timeline().stops(m_grain, m_together) : std::span<const Step>();
}

void Playback::moveTo(Step step, bool animated) {
    if (!m_replay) {
        return;
    }
    const trace::Timeline& timeline = m_replay->timeline();
    m_from = std::exchange(m_step, std::clamp(step, 0, lastReachable()));
    const trace::TaskId task = timeline.latestTask(m_step);
    m_place = {m_step > 0 && m_step == timeline.lastStep(), task,
               m_step - (task == trace::none ? 0 : timeline.taskSpan(task).begin)};
    m_progress = animated && m_step > m_from ? 0 : 1;
    if (animated) {
        m_clock.start();
        m_frames.start();
    }
    Q_EMIT stepChanged();
    Q_EMIT frameChanged();
}

void Playback::goTo(Step step) {
    pause();
    moveTo(step, false);
}

bool Playback::goToLine(int line) {
    if (!m_replay) {
        return false;
    }
    // From a step on that line the search goes on; from anywhere else it finds the line's first step.
    const trace::Timeline& timeline = m_replay->timeline();
    const SourceRange here = timeline.rangeAt(m_step);
    const Step step = timeline.nextOnLine(line, here.begin.line <= line && line <= here.end.line ? m_step : 0);
    if (step > lastReachable()) {
        return false;
    }
    goTo(step);
    return true;
}

void Playback::advance() {
    if (m_replay) {
        moveTo(std::min(m_goal, m_replay->timeline().next(m_step, m_grain, m_together)), true);
    }
}

void Playback::stepForward() {
    pause();
    advance();
}

void Playback::stepBack() {
    if (m_replay) {
        goTo(m_replay->timeline().previous(m_step, m_grain, m_together));
    }
}

void Playback::play() {
    if (m_step >= lastReachable()) {
        goTo(0);
    }
    playTo(trace::never);
}

void Playback::playTo(Step step) {
    if (std::min(step, lastReachable()) <= m_step) {
        goTo(step);
        Q_EMIT arrived();
        return;
    }
    m_goal = step;
    m_isPlaying = true;
    Q_EMIT modeChanged();
    advance();
}

void Playback::pause() {
    m_goal = trace::never;
    if (std::exchange(m_isPlaying, false)) {
        Q_EMIT modeChanged();
    }
}

void Playback::tick() {
    const qreal elapsed = qreal(m_clock.elapsed()) * m_speed;
    const qreal duration = m_grain > Grain::Record ? moveMs * sweepMoves : moveMs;
    if (!isAtRest()) {
        m_progress = std::min(1.0, elapsed / duration);
        Q_EMIT frameChanged();
    } else if (!m_isPlaying) {
        m_frames.stop();
    } else if (m_step >= std::min(m_goal, lastReachable())) {
        const bool hadGoal = m_goal != trace::never;
        pause();
        if (hadGoal) {
            Q_EMIT arrived();
        }
    } else if (elapsed >= duration + restMs) {
        advance();
    }
}

void Playback::setLimit(Step step, bool conceal) {
    m_limit = std::max(step, 0);
    m_conceal = conceal;
    if (m_step > m_limit) {
        goTo(m_limit);
    } else {
        Q_EMIT stepChanged();
        Q_EMIT frameChanged();
    }
}

void Playback::setGrain(Grain grain) {
    m_grain = grain;
    m_progress = 1;
    Q_EMIT modeChanged();
    Q_EMIT frameChanged();
}

void Playback::setSpeed(double speed) {
    m_speed = speed;
    Q_EMIT modeChanged();
}

void Playback::setTogether(bool together) {
    m_together = together;
    Q_EMIT modeChanged();
    // Inside a wave, only the steps of the task that leads it mean anything.
    if (m_replay && together) {
        moveTo(m_replay->timeline().previous(m_step + 1, Grain::Call, true), false);
    } else {
        moveTo(m_step, false);
    }
}

void Playback::select(visual::Subject subject) {
    if (m_replay && subject != selection()) {
        m_highlight = visual::Highlight(*m_replay, subject);
        Q_EMIT selectionChanged();
        Q_EMIT frameChanged();
    }
}

} // namespace rddlab::app
