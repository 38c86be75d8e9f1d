#pragma once

#include "app/run/Runner.h"
#include "core/lesson/Lesson.h"

namespace rddlab::app {

class Workbench;

/// Makes a workbench show a step of a lesson: its script, view, moment and pointers. Once the learner has edited the
/// script it keeps out of the way, since the step's moments may no longer exist.
class Director : public QObject {
    Q_OBJECT

public:
    explicit Director(Workbench& workbench);

    /// Nobody sees past `barrier`, which is where an open question about this run stands.
    void show(const lesson::Step& step, const QString& script, const std::optional<lesson::Selector>& barrier);
    /// Plays to the step's second moment, if it has one.
    void playOn(const std::optional<lesson::Selector>& barrier);
    /// The run of the step's own script; null before `ready`, and after an edit.
    const trace::Trace* run() const;

Q_SIGNALS:
    /// The step's own script has run, and the picture stands at the step's first moment.
    void ready();
    void failed(const rddlab::lesson::LessonError& error);

private:
    void accept(const RunResult& result);
    void arrange();
    void applyBarrier();
    void point();
    bool isOwnScript() const;

    Workbench& m_workbench;
    lesson::Step m_step;
    std::optional<lesson::Selector> m_barrier;
    bool m_isReady = false;
};

/// Whether two steps show one run, so that what is seen in one gives away the other.
bool sharesRun(const lesson::Step& a, const lesson::Step& b);

} // namespace rddlab::app
