#pragma once

// What a learner has done. Progress only grows, so two copies can always be merged: two windows, or a window and an
// imported file, never undo each other's work.

#include <QMap>
#include <QSet>
#include <QString>

namespace rddlab::lesson {

struct LessonProgress {
    /// Ids of steps.
    QSet<QString> done{};
    QString lastStep{};
    /// When `lastStep` was opened, in milliseconds since 1970.
    qint64 visited = 0;

    friend bool operator==(const LessonProgress&, const LessonProgress&) = default;
};

/// By lesson.
using Progress = QMap<QString, LessonProgress>;

/// The file of a learner's progress. Where a function returns a text, it is a sentence for the learner about what went
/// wrong, and empty if nothing did.
class ProgressStore {
public:
    explicit ProgressStore(QString path) : m_path(std::move(path)) {}

    const Progress& progress() const { return m_progress; }
    void visit(const QString& lesson, const QString& step, qint64 time);
    void complete(const QString& lesson, const QString& step);

    /// Takes in what the file holds, then writes what it lacks. A damaged file is first set aside under another name;
    /// one from a newer version is left alone.
    [[nodiscard]] QString sync();
    [[nodiscard]] QString exportTo(const QString& path) const;
    /// Merges another file in. `sync` then stores the result.
    [[nodiscard]] QString importFrom(const QString& path);

private:
    void merge(const Progress& other);

    QString m_path;
    Progress m_progress;
};

} // namespace rddlab::lesson
