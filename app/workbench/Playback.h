#pragma once

#include "visual/View.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <QVariantMap>

namespace rddlab::app {

/// The one owner of a trace, the position in it and the selection. Every panel draws from it and changes only it.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr);

    /// Null before the first run. The rest may be called even then.
    const trace::ReplayPtr& replay() const { return m_replay; }
    /// Comes back to where the user last went: the same point of the same task, or the end. Until the user has gone
    /// anywhere, that is the start of the first job, where the lineage is built and no record has moved.
    void setReplay(trace::ReplayPtr replay);
    /// Forgets where the user went, before the run of another script.
    void forgetPosition();
    /// Makes the next replay open at its end.
    void aimAtEnd() { m_place = Place{.isEnd = true}; }
    /// The position and the way of playing, for another playback to take over at its next replay.
    QVariantMap state() const;
    void restore(const QVariantMap& state);

    /// Where the playback is, or is about to arrive.
    trace::Step step() const { return m_step; }
    /// The last step, or the limit.
    trace::Step lastReachable() const;
    /// What to draw at this instant, apart from its size.
    visual::Frame frame() const;
    /// Needs a replay.
    trace::Moment moment() const { return {*m_replay, m_step, m_together}; }
    /// The steps at which the current grain stops.
    std::span<const trace::Step> stops() const;
    bool isPlaying() const { return m_isPlaying; }
    bool isAtRest() const { return m_progress >= 1; }

    void goTo(trace::Step step);
    /// To the next step that runs code on that line. False if none can be reached.
    bool goToLine(int line);
    void stepForward();
    void stepBack();
    /// From the end, starts again.
    void play();
    /// Plays, and pauses at `step`; jumps to a step that has passed.
    void playTo(trace::Step step);
    void pause();

    /// Nobody goes past `step`; trace::never lifts the limit. With `conceal`, no panel hints at what comes later.
    void setLimit(trace::Step step, bool conceal = false);
    bool isLimited() const { return m_replay && m_limit < m_replay->timeline().lastStep(); }
    bool isConcealing() const { return m_conceal; }

    trace::Grain grain() const { return m_grain; }
    void setGrain(trace::Grain grain);
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    bool isTogether() const { return m_together; }
    void setTogether(bool together);

    visual::Subject selection() const { return m_highlight.selection(); }
    const visual::Highlight& highlight() const { return m_highlight; }
    void select(visual::Subject subject);

Q_SIGNALS:
    void replayChanged();
    /// `step` changed, or what it means: also after a new replay or limit.
    void stepChanged();
    /// `frame` changed; many times a second while records move.
    void frameChanged();
    void selectionChanged();
    /// Playing, grain, speed or together.
    void modeChanged();
    /// `playTo` has arrived.
    void arrived();

private:
    struct Place {
        bool isEnd = false;
        trace::TaskId task = trace::none;
        /// From the task's start, or the run's.
        trace::Step offset = 0;
    };

    trace::Step resumedStep() const;
    void moveTo(trace::Step step, bool animated);
    void advance();
    void tick();

    trace::ReplayPtr m_replay;
    visual::Highlight m_highlight;
    std::optional<Place> m_place;
    trace::Step m_from = 0;
    trace::Step m_step = 0;
    trace::Step m_limit = trace::never;
    trace::Step m_goal = trace::never;
    /// Of the move from m_from to m_step.
    qreal m_progress = 1;
    trace::Grain m_grain = trace::Grain::Record;
    double m_speed = 1;
    bool m_together = false;
    bool m_conceal = false;
    bool m_isPlaying = false;
    QTimer m_frames;
    QElapsedTimer m_clock;
};

} // namespace rddlab::app
