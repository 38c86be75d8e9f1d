#pragma once

#include "core/lesson/Lesson.h"

namespace rddlab::lesson {

struct Chapter {
    /// By language.
    QMap<QString, QString> titles{};
    std::vector<Lesson> lessons{};
};

struct Course {
    QString folder{};
    std::vector<Chapter> chapters{};
    /// Of the course itself; each lesson has its own.
    QList<Problem> problems{};
    /// Those in which course.yaml titles its chapters, and so those that each lesson should have.
    QStringList languages{};
    /// The files and folders that it was read from.
    QStringList paths{};

    /// In order.
    QList<const Lesson*> lessons() const;
    const Lesson* find(const QString& id) const;
};

/// Reads a folder with a course.yaml, a folder with a lesson.yaml, or a folder of such lesson folders. It reads nothing
/// outside that folder, and never throws.
Course readCourse(const QString& folder);

} // namespace rddlab::lesson
