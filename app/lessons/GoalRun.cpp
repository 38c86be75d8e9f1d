#include "app/lessons/GoalRun.h"

namespace rddlab::app {

GoalRun::GoalRun() {
    m_patience.setInterval(lessonScriptSeconds * 1000);
    connect(&m_patience, &QTimer::timeout, this,
            [this] { finish({.finding = tr("The script did not end within %1 seconds.").arg(lessonScriptSeconds)}); });
    connect(&m_attemptRunner, &Runner::finished, this, [this](const RunResult& result) { accept(m_attempt, result); });
    connect(&m_solutionRunner, &Runner::finished, this,
            [this](const RunResult& result) { accept(m_solution, result); });
}

void GoalRun::start(const lesson::Goal& goal, const Request& attempt) {
    m_goal = goal;
    m_request = attempt;
    m_trials = lesson::trialsFor(goal, attempt.source);
    m_trials.isEmpty() ? finish(lesson::judgeChangedData(goal)) : runTrial();
}

void GoalRun::stop() {
    m_patience.stop();
    m_attemptRunner.stop();
    m_solutionRunner.stop();
}

void GoalRun::runTrial() {
    m_attempt = m_solution = nullptr;
    m_patience.start();
    m_request.source = m_trials.first().attempt;
    m_attemptRunner.run(m_request);
    m_request.source = m_trials.first().solution;
    m_solutionRunner.run(m_request);
}

void GoalRun::accept(trace::ReplayPtr& place, const RunResult& result) {
    place = result.replay;
    if (!place) {
        finish({.finding = result.failure});
    } else if (m_attempt && m_solution) {
        const lesson::Verdict verdict =
            lesson::judgeTrial(m_goal, m_trials.takeFirst(), m_attempt->trace(), m_solution->trace());
        verdict.isRight && !m_trials.isEmpty() ? runTrial() : finish(verdict);
    }
}

void GoalRun::finish(const lesson::Verdict& verdict) {
    stop();
    Q_EMIT judged(verdict);
}

} // namespace rddlab::app
