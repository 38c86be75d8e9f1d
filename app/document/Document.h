#pragma once

#include "app/document/Draft.h"

#include <QFileSystemWatcher>

namespace rddlab::app {

/// The script being edited and its file, if it has one. Unsaved changes live in a draft, and come back when the same
/// file is opened again. Functions that can fail return a sentence for the user, or nothing.
class Document : public QObject {
    Q_OBJECT

public:
    /// Starts with no file: on the draft that was left, or else on `example`.
    explicit Document(const QString& example, QObject* parent = nullptr);

    QString path() const { return m_path; }
    QString text() const { return m_text; }
    bool isModified() const { return m_text != m_savedText; }
    /// Whether saving now would overwrite what another program wrote.
    bool isChangedOutside() const;

    void edit(const QString& text);
    /// Starts again from `text`, with no file. Here and in `open`, changes that were not discarded stay as a draft.
    void startOver(const QString& text);
    [[nodiscard]] QString open(const QString& path);
    /// Drops the unsaved changes for what the file holds now.
    [[nodiscard]] QString reload();
    [[nodiscard]] QString saveAs(const QString& path);
    void discardChanges() { edit(m_savedText); }
    bool flushDraft() { return m_draft->flush(); }

Q_SIGNALS:
    /// The text changed other than by `edit`.
    void replaced();
    /// The path or `isModified` may have changed.
    void statusChanged();
    /// The file changed while there were unsaved changes here, which are kept.
    void conflicted();
    void draftFailed(const QString& message);

private:
    void attach(const QString& path, const QString& savedText, Draft::Start start);
    void adoptText();
    void checkFile();

    QString m_path;
    QString m_text;
    QString m_savedText;
    std::unique_ptr<Draft> m_draft;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace rddlab::app
