#pragma once

#include "core/lesson/Lesson.h"

namespace rddlab::lesson {

/// A lesson from the bytes of its lesson.yaml and of its Markdown files, by language. It reads no file and never
/// throws: faults go to the lesson's `problems`, under `folder`.
Lesson parseLesson(const QString& folder, const QByteArray& yaml, const QMap<QString, QByteArray>& markdown);

/// These throw LessonError.
std::vector<Step> parseSteps(const QByteArray& yaml);
LessonText parseText(const QString& markdown);

} // namespace rddlab::lesson
