#include "core/lesson/Progress.h"

#include "core/base/ReplaceFile.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

#include <algorithm>
#include <limits>
#include <utility>

namespace rddlab::lesson {
namespace {

constexpr auto progressFormat = "rddlab-progress";
constexpr int progressVersion = 1;
/// Enough for thousands of lessons.
constexpr qint64 maxProgressBytes = 4 << 20;
/// Another window holds the lock only while it writes a few kilobytes.
constexpr int progressLockWaitMs = 1000;

struct StoredProgress {
    Progress progress{};
    QString error{};
    bool isDamaged = false;
};

StoredProgress readProgress(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {.error =
                    QCoreApplication::translate("Progress", "Could not open %1: %2").arg(path, file.errorString())};
    }
    const QJsonObject root = QJsonDocument::fromJson(file.read(maxProgressBytes)).object();
    if (root["format"] == progressFormat && root["version"].toInt() > progressVersion) {
        return {.error = QCoreApplication::translate(
                             "Progress", "%1 was written by a newer RDD Lab, so it is neither read nor changed.")
                             .arg(path)};
    }
    if (root["format"] != progressFormat || root["version"].toInt() != progressVersion || !root["lessons"].isObject()) {
        return {.error =
                    QCoreApplication::translate("Progress", "%1 is damaged, or is not a file of progress.").arg(path),
                .isDamaged = true};
    }
    StoredProgress stored;
    const QJsonObject lessons = root["lessons"].toObject();
    for (const QString& id : lessons.keys()) {
        const QJsonValue entry = lessons[id];
        const QStringList done = entry["done"].toVariant().toStringList();
        stored.progress[id] = {{done.begin(), done.end()}, entry["lastStep"].toString(), entry["visited"].toInteger()};
    }
    return stored;
}

} // namespace

void ProgressStore::visit(const QString& lesson, const QString& step, qint64 time) {
    // The newest visit must win a merge even if a clock was once ahead.
    for (const LessonProgress& each : std::as_const(m_progress)) {
        time = std::max(time, std::min(each.visited, std::numeric_limits<qint64>::max() - 1) + 1);
    }
    m_progress[lesson].lastStep = step;
    m_progress[lesson].visited = time;
}

void ProgressStore::complete(const QString& lesson, const QString& step) {
    m_progress[lesson].done.insert(step);
}

void ProgressStore::merge(const Progress& other) {
    for (const auto& [id, theirs] : other.asKeyValueRange()) {
        LessonProgress& ours = m_progress[id];
        ours.done.unite(theirs.done);
        if (theirs.visited > ours.visited) {
            ours.lastStep = theirs.lastStep;
            ours.visited = theirs.visited;
        }
    }
}

QString ProgressStore::sync() {
    QFileInfo(m_path).dir().mkpath(".");
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(progressLockWaitMs) && lock.error() == QLockFile::LockFailedError) {
        return QCoreApplication::translate("Progress", "Progress is not saved yet, as another window is holding %1.")
            .arg(m_path);
    }
    const StoredProgress stored = QFileInfo::exists(m_path) ? readProgress(m_path) : StoredProgress();
    QString notice = stored.error;
    if (stored.isDamaged) {
        QString kept = m_path + ".damaged";
        for (int number = 2; QFileInfo::exists(kept); ++number) {
            kept = m_path + ".damaged-" + QString::number(number);
        }
        if (!QFile::rename(m_path, kept)) {
            return notice;
        }
        notice = QCoreApplication::translate(
                     "Progress", "The file of your progress was damaged. It has been kept as %1, and a new one begun.")
                     .arg(kept);
    } else if (!notice.isEmpty()) {
        return notice;
    }
    merge(stored.progress);
    const QString error = m_progress == stored.progress ? QString() : exportTo(m_path);
    return error.isEmpty() ? notice : error;
}

QString ProgressStore::exportTo(const QString& path) const {
    QJsonObject lessons;
    for (const auto& [id, lesson] : m_progress.asKeyValueRange()) {
        QStringList done = lesson.done.values();
        done.sort();
        lessons[id] = QJsonObject{
            {"done", QJsonArray::fromStringList(done)}, {"lastStep", lesson.lastStep}, {"visited", lesson.visited}};
    }
    const QJsonObject root{{"format", progressFormat}, {"version", progressVersion}, {"lessons", lessons}};
    const std::optional<QString> reason = replaceFile(path, QJsonDocument(root).toJson());
    return reason ? QCoreApplication::translate("Progress", "Could not save the progress to %1: %2").arg(path, *reason)
                  : QString();
}

QString ProgressStore::importFrom(const QString& path) {
    const StoredProgress stored = readProgress(path);
    merge(stored.progress);
    return stored.error;
}

} // namespace rddlab::lesson
