#include "app/lessons/Director.h"

#include "app/workbench/Workbench.h"
#include "core/lesson/Queries.h"

namespace rddlab::app {

bool sharesRun(const lesson::Step& a, const lesson::Step& b) {
    const auto lossOf = [](const lesson::Step& step) {
        return step.loss ? std::pair{step.loss->executor, step.loss->moment.text} : std::pair{-1, QString()};
    };
    return a.script == b.script && lossOf(a) == lossOf(b);
}

Director::Director(Workbench& workbench) : m_workbench(workbench) {
    connect(&workbench.session(), &Session::finished, this, &Director::accept);
    connect(&workbench.session(), &Session::scriptEdited, this, [this] {
        m_isReady = false;
        m_workbench.pointAt({});
        m_workbench.playback().setLimit(trace::never);
    });
}

bool Director::isOwnScript() const {
    return m_workbench.session().script() == m_step.script;
}

const trace::Trace* Director::run() const {
    const trace::ReplayPtr& replay = m_workbench.playback().replay();
    return m_isReady && replay ? &replay->trace() : nullptr;
}

void Director::show(const lesson::Step& step, const QString& script, const std::optional<lesson::Selector>& barrier) {
    Session& session = m_workbench.session();
    Playback& playback = m_workbench.playback();
    const bool hasRun = run() && script == step.script && sharesRun(step, m_step) &&
                        session.state() == Session::State::Current &&
                        session.variation().isEmpty() != step.loss.has_value();
    m_step = step;
    m_barrier = barrier;
    m_isReady = false;
    playback.pause();
    playback.select({});
    playback.setTogether(false);
    playback.setGrain(step.grain);
    m_workbench.pointAt({});
    m_workbench.showView(step.view);
    if (hasRun) {
        accept(session.result());
        return;
    }
    playback.setReplay(nullptr);
    playback.setLimit(script == step.script ? 0 : trace::never, barrier && script == step.script);
    session.start(script);
    playback.aimAtEnd();
}

void Director::accept(const RunResult& result) {
    Session& session = m_workbench.session();
    if (!isOwnScript()) {
        return;
    }
    try {
        if (!result.isOk() && !(m_step.scriptFails && m_workbench.playback().replay())) {
            throw lesson::LessonError{m_step.scriptLine, tr("The script does not run to its end.")};
        }
        if (m_step.loss && session.variation().isEmpty() && !m_isReady) {
            session.vary(
                {.losses = {{m_step.loss->executor, lesson::taskAfter(result.replay->trace(), *m_step.loss)}}});
        } else if (!m_isReady) {
            m_isReady = true;
            arrange();
            Q_EMIT ready();
        } else if (session.variation().isEmpty()) {
            // A rerun must not lose the executor that an open question is about.
            m_isReady = !m_step.loss || !m_barrier;
            m_isReady ? applyBarrier() : accept(result);
        }
    } catch (const lesson::LessonError& error) {
        m_isReady = false;
        m_workbench.playback().setLimit(trace::never);
        Q_EMIT failed(error);
    }
}

void Director::applyBarrier() {
    trace::Step limit = trace::never;
    if (m_barrier) {
        limit = std::max(lesson::stepOf(*run(), *m_barrier), lesson::stepOf(*run(), m_step.at));
    }
    m_workbench.playback().setLimit(limit, m_barrier.has_value());
}

void Director::arrange() {
    applyBarrier();
    m_workbench.playback().goTo(lesson::stepOf(*run(), m_step.at));
    point();
}

void Director::point() {
    using Kind = visual::Subject::Kind;
    std::vector<visual::Subject> subjects;
    for (const lesson::Selector& pointer : m_step.pointers) {
        for (const lesson::Target& target : lesson::targetsOf(*run(), pointer)) {
            subjects.push_back(target.record != trace::none ? visual::Subject{Kind::Record, target.record}
                               : target.partition != trace::none
                                   ? visual::Subject{Kind::Partition, target.rdd, target.partition}
                                   : visual::Subject{Kind::Rdd, target.rdd});
        }
    }
    m_workbench.pointAt(subjects);
    if (m_step.firstLine > 0 || subjects.empty()) {
        m_workbench.pointAtLines(m_step.firstLine, m_step.lastLine);
    }
}

void Director::playOn(const std::optional<lesson::Selector>& barrier) {
    m_barrier = barrier;
    try {
        if (run()) {
            applyBarrier();
        }
        if (run() && m_step.play) {
            m_workbench.playback().playTo(lesson::stepOf(*run(), *m_step.play));
        }
    } catch (const lesson::LessonError& error) {
        Q_EMIT failed(error);
    }
}

} // namespace rddlab::app
