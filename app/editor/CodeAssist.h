#pragma once

#include "app/run/WorkerCall.h"

#include <QObject>
#include <QPointer>

class QCompleter;
class QKeyEvent;
class QStandardItemModel;
class QTextCursor;

namespace rddlab::app {

class CodeEditor;

/// An editor's hover and completion. Both are worked out by a worker, so typing never waits for them.
class CodeAssist : public QObject {
    Q_OBJECT

public:
    explicit CodeAssist(CodeEditor* editor);

    /// Hover tells types, which can give away the answer to a lesson's question.
    void setHoverEnabled(bool isEnabled) { m_isHoverEnabled = isEnabled; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void ask(Request::Kind kind, const QTextCursor& cursor, const NamesUse& use);
    void hover(QPoint point);
    void complete();
    void narrow();
    void insert(const QString& name);
    bool handlePopupKey(const QKeyEvent* event);
    /// Selects the letters of the name being typed.
    QTextCursor typedName() const;

    CodeEditor* m_editor;
    QStandardItemModel* m_names;
    QCompleter* m_completer;
    QPointer<QObject> m_call;
    /// Where the name being completed begins, or -1.
    int m_nameStart = -1;
    bool m_isHoverEnabled = true;
};

} // namespace rddlab::app
