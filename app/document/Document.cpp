#include "app/document/Document.h"

#include "app/document/TextFile.h"

#include <QFileInfo>

namespace rddlab::app {

Document::Document(const QString& example, QObject* parent) : QObject(parent) {
    // Other editors save in several moves; look once they have finished.
    m_settle.setSingleShot(true);
    m_settle.setInterval(100);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_settle, &QTimer::timeout, this, &Document::checkFile);
    attach({}, example, Draft::Start::Resume);
    adoptText();
}

bool Document::isChangedOutside() const {
    return QFileInfo::exists(m_path) && loadScript(m_path).text != m_savedText;
}

void Document::edit(const QString& text) {
    if (text == m_text) {
        return;
    }
    m_text = text;
    if (isModified()) {
        m_draft->keep(text);
    } else {
        m_draft->discard();
    }
    Q_EMIT statusChanged();
}

void Document::startOver(const QString& text) {
    attach({}, text, Draft::Start::Afresh);
    m_text = text;
    Q_EMIT replaced();
    Q_EMIT statusChanged();
}

QString Document::open(const QString& path) {
    const LoadedScript script = loadScript(path);
    if (script.error.isEmpty()) {
        attach(QFileInfo(path).absoluteFilePath(), script.text, Draft::Start::Resume);
        adoptText();
    }
    return script.error;
}

QString Document::reload() {
    const LoadedScript script = loadScript(m_path);
    if (script.error.isEmpty()) {
        m_draft->discard();
        m_savedText = script.text;
        adoptText();
    }
    return script.error;
}

QString Document::saveAs(const QString& path) {
    QString error = saveAtomically(path, m_text.toUtf8());
    if (error.isEmpty()) {
        m_draft->discard();
        attach(QFileInfo(path).absoluteFilePath(), m_text, Draft::Start::Afresh);
        Q_EMIT statusChanged();
    }
    return error;
}

void Document::attach(const QString& path, const QString& savedText, Draft::Start start) {
    m_path = path;
    m_savedText = savedText;
    m_draft.reset();
    m_draft = std::make_unique<Draft>("playground:" + path, start);
    connect(m_draft.get(), &Draft::failed, this, &Document::draftFailed);
    if (!m_watcher.files().isEmpty()) {
        m_watcher.removePaths(m_watcher.files());
    }
    if (!path.isEmpty()) {
        m_watcher.addPath(path);
    }
}

void Document::adoptText() {
    m_text = m_draft->recovered().value_or(m_savedText);
    Q_EMIT replaced();
    Q_EMIT statusChanged();
}

void Document::checkFile() {
    if (m_path.isEmpty()) {
        return;
    }
    if (QFileInfo::exists(m_path)) {
        // A file that was replaced by renaming is no longer watched.
        m_watcher.addPath(m_path);
        if (!isChangedOutside() || (!isModified() && reload().isEmpty())) {
            return;
        }
    }
    Q_EMIT conflicted();
}

} // namespace rddlab::app
