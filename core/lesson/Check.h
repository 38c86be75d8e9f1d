#pragma once

#include "core/lesson/Lesson.h"
#include "core/trace/Replay.h"

#include <functional>

namespace rddlab::lesson {

struct ScriptRun {
    QString script{};
    /// The executor to lose, and the task before which to lose it.
    std::optional<std::pair<int, trace::TaskId>> loss{};

    friend bool operator==(const ScriptRun&, const ScriptRun&) = default;
};

/// Runs a script in the lesson's folder. Throws LessonError if that gives no trace, as when it does not end.
using RunScript = std::function<trace::ReplayPtr(const ScriptRun&)>;

/// Plays every step, and compares the texts with the steps and with each other. `languages` must all be there.
QList<Problem> checkLesson(const Lesson& lesson, const QStringList& languages, const RunScript& run);

} // namespace rddlab::lesson
