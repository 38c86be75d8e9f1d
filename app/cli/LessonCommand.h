#pragma once

#include <QStringList>

namespace rddlab::app {

/// `rddlab lesson list | check | new`.
int lessonCommand(const QStringList& arguments);

/// Whether `id` names a lesson of the built-in course.
bool isBuiltInLesson(const QString& id);

} // namespace rddlab::app
