#pragma once

#include "core/base/Diagnostic.h"

#include <QMap>
#include <QPlainTextEdit>

#include <vector>

namespace rddlab::app {

class Highlighter;

/// A Scala editor that knows nothing of running: it is told which line is playing, what is wrong and what each line
/// evaluated to.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent = nullptr);

    /// The text exactly as typed; `toPlainText` would turn no-break spaces into plain ones.
    QString script() const;
    /// Not an edit, and the end of what can be undone.
    void setScript(const QString& script);
    SourcePosition positionOf(const QTextCursor& cursor) const;
    QTextCursor cursorOver(const SourceRange& range) const;

    /// Lines count from 1; 0 marks none.
    void setPlayingLine(int line);
    int playingLine() const { return m_playingLine; }
    void setMarkedRange(const SourceRange& range);
    void setDiagnostics(const std::vector<Diagnostic>& diagnostics);
    /// The messages of the underlines that cover `position`.
    QStringList diagnosticsAt(int position) const;
    /// Values shown faintly after their lines, until the next edit.
    void setEchoes(const QMap<int, QString>& echoes);
    QString echoOn(int line) const { return m_echoes.value(line); }
    void setSearchText(const QString& text);
    /// Scrolls to a line and leaves the cursor where it is.
    void reveal(int line);
    void zoomBy(int pixels);
    void resetZoom() { zoomBy(-m_zoom); }

Q_SIGNALS:
    /// The text changed, which `textChanged` also says of colours and of unfinished input-method text.
    void edited();
    /// It would have made the script larger than the limit.
    void pasteRefused();
    void composingChanged(bool isComposing);
    void dotTyped();
    void lineNumberClicked(int line);
    /// The user put the cursor somewhere with the mouse.
    void clicked(rddlab::SourcePosition position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    struct Underline {
        QTextCursor cursor;
        Severity severity;
        QString message;
    };

    void applyLook();
    void placeGutter();
    void paintGutter();
    void noticeEdit();
    void refreshSelections();
    QRectF rectOf(const QTextBlock& block) const;

    QWidget* m_gutter;
    Highlighter* m_highlighter;
    std::vector<Underline> m_underlines;
    QMap<int, QString> m_echoes;
    QTextCursor m_marked;
    QString m_searchText;
    QString m_lastText;
    int m_playingLine = 0;
    int m_zoom = 0;
    bool m_isComposing = false;
    bool m_isReplacing = false;
};

} // namespace rddlab::app
