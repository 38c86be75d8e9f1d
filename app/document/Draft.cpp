#include "app/document/Draft.h"

#include "app/document/TextFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>

namespace rddlab::app {

constexpr int draftVersion = 1;

Draft::Draft(const QString& name, Start start, QObject* parent) : QObject(parent) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/drafts");
    folder.mkpath(".");
    const QString stem = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
    const QStringList earlier =
        start == Start::Resume ? folder.entryList({stem + "-*.json"}, QDir::Files, QDir::Time) : QStringList();
    if (std::ranges::none_of(earlier, [&](const QString& file) { return resume(folder.filePath(file)); })) {
        for (int slot = 1;
             !lock(folder.filePath(QString("%1-%2.json").arg(stem).arg(slot))) || QFile::exists(m_path);) {
            ++slot;
        }
    }
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &Draft::flush);
}

Draft::~Draft() {
    blockSignals(true);
    flush();
}

/// A lock that cannot be made at all is no obstacle here; writing the draft will then fail, and say why.
bool Draft::lock(const QString& path) {
    m_path = path;
    m_lock = std::make_unique<QLockFile>(path + ".lock");
    m_lock->setStaleLockTime(0);
    return m_lock->tryLock() || m_lock->error() != QLockFile::LockFailedError;
}

/// Passes over a file that another window holds, and over one that is damaged or newer, which stays as it is.
bool Draft::resume(const QString& path) {
    if (!lock(path)) {
        return false;
    }
    QFile file(path);
    const QJsonObject stored =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
    if (stored["version"].toInt() != draftVersion || !stored["text"].isString()) {
        return false;
    }
    m_recovered = stored["text"].toString();
    return true;
}

void Draft::keep(const QString& text) {
    m_pending = text;
    if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void Draft::discard() {
    m_pending.reset();
    m_recovered.reset();
    QFile::remove(m_path);
}

bool Draft::flush() {
    if (!m_pending) {
        return true;
    }
    const QJsonObject stored{{"version", draftVersion}, {"text", *m_pending}};
    const QString error = saveAtomically(m_path, QJsonDocument(stored).toJson());
    if (!error.isEmpty()) {
        Q_EMIT failed(error);
        return false;
    }
    m_pending.reset();
    return true;
}

} // namespace rddlab::app
