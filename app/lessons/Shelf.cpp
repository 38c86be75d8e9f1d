#include "app/lessons/Shelf.h"

#include "app/Language.h"
#include "app/lessons/BuiltInCourse.h"

#include <QDir>
#include <QStandardPaths>

namespace rddlab::app {

/// Editors save in several steps.
constexpr int lessonSettlingMs = 150;
constexpr auto ownLessonPrefix = "folder:";

Shelf::Shelf()
    : m_builtIn(lesson::readCourse(builtInCourse)),
      m_store(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/progress.json") {
    m_settling.setSingleShot(true);
    m_settling.setInterval(lessonSettlingMs);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, [this] { openFolder(folder()); });
    list();
}

void Shelf::list() {
    m_entries.clear();
    for (const lesson::Course* course : {&m_own, &m_builtIn}) {
        for (const lesson::Chapter& chapter : course->chapters) {
            for (const lesson::Lesson& each : chapter.lessons) {
                // The end of the path is the same on another machine, and whichever of the two folders was opened.
                const QString key = course == &m_own ? ownLessonPrefix + each.folder.section('/', -2) : each.id;
                m_entries.append({find(key) ? key + ':' + each.id : key,
                                  lesson::inLanguage(chapter.titles, currentLanguage()), each});
            }
        }
    }
}

void Shelf::openFolder(const QString& folder) {
    m_own = folder.isEmpty() ? lesson::Course() : lesson::readCourse(QDir(folder).absolutePath());
    // A file that was saved by replacing it is a new file to watch.
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        m_watcher.removePath(path);
    }
    for (const QString& path : std::as_const(m_own.paths)) {
        if (QFileInfo::exists(path)) {
            m_watcher.addPath(path);
        }
    }
    list();
    Q_EMIT reloaded();
}

QList<lesson::Problem> Shelf::problems() const {
    QList<lesson::Problem> all = m_own.problems;
    for (const lesson::Lesson* each : m_own.lessons()) {
        all += each->problems;
    }
    return all;
}

const Shelf::Entry* Shelf::find(const QString& key) const {
    const auto found = std::ranges::find(m_entries, key, &Entry::key);
    return found == m_entries.end() ? nullptr : &*found;
}

const Shelf::Entry* Shelf::after(const QString& key) const {
    const auto found = std::ranges::find(m_entries, key, &Entry::key);
    const bool hasNext =
        m_entries.end() - found > 1 && found[1].key.startsWith(ownLessonPrefix) == key.startsWith(ownLessonPrefix);
    return hasNext ? &found[1] : nullptr;
}

const Shelf::Entry* Shelf::toResume() const {
    const auto visited = [this](const Entry& entry) { return progressOf(entry.key).visited; };
    const auto latest = std::ranges::max_element(m_entries, {}, visited);
    const Entry* entry = latest == m_entries.end() || visited(*latest) == 0 ? nullptr : &*latest;
    while (entry && isFinished(*entry)) {
        entry = after(entry->key);
    }
    return entry;
}

int Shelf::stepsDone(const Entry& entry) const {
    const QSet<QString> done = progressOf(entry.key).done;
    return int(
        std::ranges::count_if(entry.lesson.steps, [&](const lesson::Step& step) { return done.contains(step.id); }));
}

bool Shelf::isFinished(const Entry& entry) const {
    return entry.lesson.problems.isEmpty() && stepsDone(entry) == std::ssize(entry.lesson.steps);
}

} // namespace rddlab::app
