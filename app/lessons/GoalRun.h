#pragma once

#include "app/run/Runner.h"
#include "core/lesson/Goal.h"

#include <QTimer>

namespace rddlab::app {

/// A script of a lesson that takes longer than this is taken never to end.
inline constexpr int lessonScriptSeconds = 30;

/// Judges a learner's script in the background, one trial after another, until one fails.
class GoalRun : public QObject {
    Q_OBJECT

public:
    GoalRun();

    /// `attempt` holds the learner's script, and the settings for every run.
    void start(const lesson::Goal& goal, const Request& attempt);
    /// `judged` does not follow.
    void stop();
    bool isRunning() const { return m_patience.isActive(); }

Q_SIGNALS:
    void judged(const rddlab::lesson::Verdict& verdict);

private:
    void runTrial();
    void accept(trace::ReplayPtr& place, const RunResult& result);
    void finish(const lesson::Verdict& verdict);

    lesson::Goal m_goal;
    Request m_request;
    QList<lesson::Trial> m_trials;
    Runner m_attemptRunner;
    Runner m_solutionRunner;
    trace::ReplayPtr m_attempt;
    trace::ReplayPtr m_solution;
    QTimer m_patience;
};

} // namespace rddlab::app
