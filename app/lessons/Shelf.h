#pragma once

#include "core/lesson/Course.h"
#include "core/lesson/Progress.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace rddlab::app {

/// The lessons on offer, and the learner's progress in them: the built-in course, and a teacher's folder, which is read
/// again whenever a file of it is saved.
class Shelf : public QObject {
    Q_OBJECT

public:
    struct Entry {
        /// Names the lesson in the progress file. That of a built-in lesson is its id.
        QString key{};
        QString chapter{};
        lesson::Lesson lesson{};
    };

    Shelf();

    /// In order, with those of the teacher's folder first. Pointers last until `reloaded`.
    const QList<Entry>& entries() const { return m_entries; }
    const Entry* find(const QString& key) const;
    /// Null at the end of its course.
    const Entry* after(const QString& key) const;
    /// The lesson last visited, or else the first unfinished one after it; null if none was visited or none is left.
    const Entry* toResume() const;
    int stepsDone(const Entry& entry) const;
    bool isFinished(const Entry& entry) const;

    QString folder() const { return m_own.folder; }
    /// Empty closes it.
    void openFolder(const QString& folder);
    /// Of the teacher's folder and all its lessons.
    QList<lesson::Problem> problems() const;

    lesson::ProgressStore& store() { return m_store; }
    lesson::LessonProgress progressOf(const QString& key) const { return m_store.progress().value(key); }

Q_SIGNALS:
    void reloaded();

private:
    void list();

    lesson::Course m_builtIn;
    lesson::Course m_own;
    QList<Entry> m_entries;
    lesson::ProgressStore m_store;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace rddlab::app
