#include "app/editor/CodeEditor.h"

#include "app/editor/Highlighter.h"
#include "app/editor/LineEdits.h"
#include "app/look/Look.h"
#include "core/scala/syntax/Parser.h"

#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace rddlab::app {

using visual::Ink;

/// More matches than this are found, but not all shaded.
constexpr int maxShadedMatches = 500;

/// Beside its line an echo needs no name. It is cut to the value, or for an RDD, which has no value yet, to the type.
static QString briefEcho(const QString& echo) {
    const QString declaration = echo.section(" = ", 0, 0);
    const qsizetype rddType = declaration.indexOf(".rdd.RDD[");
    return rddType >= 0 ? declaration.mid(rddType + 5) : echo.section(" = ", 1).simplified();
}

static bool hasVeryLongLine(const QString& text) {
    return std::ranges::any_of(text.tokenize(u'\n'), [](QStringView line) { return line.size() > veryLongLine; });
}

CodeEditor::CodeEditor(QWidget* parent)
    : QPlainTextEdit(parent), m_gutter(new QWidget(this)), m_highlighter(new Highlighter(document())) {
    setObjectName("editor");
    setAccessibleName(tr("Script"));
    setFrameShape(QFrame::NoFrame);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);

    m_gutter->setObjectName("lineNumbers");
    m_gutter->setCursor(Qt::PointingHandCursor);
    m_gutter->setToolTip(tr("Go to this line's next step (Ctrl+L)"));
    m_gutter->installEventFilter(this);

    connect(this, &QPlainTextEdit::textChanged, this, &CodeEditor::noticeEdit);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, [this] { m_gutter->update(); });
    followTheme(this, [this] { applyLook(); });
}

QString CodeEditor::script() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void CodeEditor::setScript(const QString& script) {
    const QScopedValueRollback replacing(m_isReplacing, true);
    m_underlines.clear();
    m_playingLine = 0;
    clear();
    setWordWrapMode(hasVeryLongLine(script) ? QTextOption::WrapAnywhere : QTextOption::WrapAtWordBoundaryOrAnywhere);
    setPlainText(script);
    m_highlighter->setScript(m_lastText);
}

SourcePosition CodeEditor::positionOf(const QTextCursor& cursor) const {
    return {cursor.blockNumber() + 1, cursor.positionInBlock() + 1};
}

QTextCursor CodeEditor::cursorOver(const SourceRange& range) const {
    const auto offsetOf = [this](SourcePosition position) {
        const QTextBlock block = document()->findBlockByNumber(std::max(position.line, 1) - 1);
        return block.isValid() ? block.position() + std::clamp(position.column, 1, block.length()) - 1
                               : document()->characterCount() - 1;
    };
    QTextCursor cursor(document());
    cursor.setPosition(offsetOf(range.begin));
    cursor.setPosition(offsetOf(range.end), QTextCursor::KeepAnchor);
    return cursor;
}

void CodeEditor::setPlayingLine(int line) {
    if (std::exchange(m_playingLine, line) != line) {
        viewport()->update();
        m_gutter->update();
    }
}

void CodeEditor::setMarkedRange(const SourceRange& range) {
    m_marked = range.isKnown() ? cursorOver(range) : QTextCursor();
    refreshSelections();
}

void CodeEditor::setDiagnostics(const std::vector<Diagnostic>& diagnostics) {
    m_underlines.clear();
    for (const Diagnostic& diagnostic : diagnostics) {
        if (!diagnostic.range.isKnown()) {
            continue;
        }
        QTextCursor cursor = cursorOver(diagnostic.range);
        // Something that is missing has no text of its own to underline.
        while (cursor.selectedText().trimmed().isEmpty() && cursor.selectionStart() > 0) {
            const int end = cursor.selectionStart();
            cursor.setPosition(end - 1);
            cursor.setPosition(end, QTextCursor::KeepAnchor);
        }
        const QString message = QString::fromStdString(diagnostic.message + '\n' + diagnostic.hint).trimmed();
        m_underlines.push_back({cursor, diagnostic.severity, message});
    }
    refreshSelections();
    m_gutter->update();
}

QStringList CodeEditor::diagnosticsAt(int position) const {
    QStringList messages;
    for (const Underline& underline : m_underlines) {
        if (underline.cursor.selectionStart() <= position && position <= underline.cursor.selectionEnd()) {
            messages.append(underline.message);
        }
    }
    return messages;
}

void CodeEditor::setEchoes(const QMap<int, QString>& echoes) {
    if (echoes != m_echoes) {
        m_echoes = echoes;
        viewport()->update();
    }
}

void CodeEditor::setSearchText(const QString& text) {
    m_searchText = text;
    refreshSelections();
}

void CodeEditor::reveal(int line) {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (block.isValid() &&
        (block.blockNumber() < firstVisibleBlock().blockNumber() || rectOf(block).bottom() > viewport()->height())) {
        verticalScrollBar()->setValue(block.firstLineNumber() - verticalScrollBar()->pageStep() / 2);
    }
}

void CodeEditor::zoomBy(int pixels) {
    m_zoom = std::clamp(m_zoom + pixels, -4, 24);
    applyLook();
}

void CodeEditor::applyLook() {
    QFont font = contentFont(visual::Face::Code);
    font.setPixelSize(font.pixelSize() + m_zoom);
    setFont(font);
    viewport()->setFont(font);
    setTabStopDistance(2 * fontMetrics().horizontalAdvance(' '));
    placeGutter();
    refreshSelections();
}

void CodeEditor::placeGutter() {
    const int digits = std::max<int>(2, QString::number(blockCount()).size());
    const int width = digits * fontMetrics().horizontalAdvance('0') + 12;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

QRectF CodeEditor::rectOf(const QTextBlock& block) const {
    const QRectF rect = blockBoundingGeometry(block).translated(contentOffset());
    const qreal height = block.layout()->boundingRect().height();
    return {0, rect.top(), qreal(viewport()->width()), height};
}

void CodeEditor::paintGutter() {
    QPainter painter(m_gutter);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && rectOf(block).top() < height();
         block = block.next()) {
        QRectF rect = rectOf(block);
        rect.setWidth(m_gutter->width());
        const bool isPlaying = block.blockNumber() + 1 == m_playingLine;
        if (isPlaying) {
            painter.fillRect(rect, colorOf(Ink::AccentSoft));
            painter.fillRect(QRectF(0, rect.top(), 3, rect.height()), colorOf(Ink::Accent));
        }
        const bool isWrong = std::ranges::any_of(m_underlines, [&](const Underline& underline) {
            return underline.severity != Severity::Note && block.contains(underline.cursor.selectionStart());
        });
        painter.setPen(colorOf(isWrong ? Ink::Bad : isPlaying ? Ink::Accent : Ink::Faint));
        painter.drawText(rect.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignTop,
                         QString::number(block.blockNumber() + 1));
    }
}

void CodeEditor::noticeEdit() {
    QString text = script();
    if (text == m_lastText) {
        return;
    }
    m_lastText = std::move(text);
    m_echoes.clear();
    m_marked = {};
    refreshSelections();
    viewport()->update();
    m_highlighter->setScript(m_lastText);
    if (!m_isReplacing) {
        Q_EMIT edited();
    }
}

void CodeEditor::refreshSelections() {
    QList<QTextEdit::ExtraSelection> selections;
    QTextCharFormat shaded;
    QColor shade = colorOf(Ink::AccentMid);
    shade.setAlphaF(0.5F);
    shaded.setBackground(shade);
    if (!m_marked.isNull()) {
        selections.append({m_marked, shaded});
    }
    for (QTextCursor match(document());
         selections.size() < maxShadedMatches && !(match = document()->find(m_searchText, match)).isNull();) {
        selections.append({match, shaded});
    }
    for (const Underline& underline : m_underlines) {
        const bool isNote = underline.severity == Severity::Note;
        QTextCharFormat format;
        format.setUnderlineStyle(isNote ? QTextCharFormat::DotLine : QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colorOf(isNote ? Ink::Accent : Ink::Bad));
        if (!isNote) {
            format.setBackground(colorOf(Ink::BadSoft));
        }
        selections.append({underline.cursor, format});
    }
    setExtraSelections(selections);
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    if (watched == m_gutter && event->type() == QEvent::MouseButtonPress) {
        const int y = static_cast<QMouseEvent*>(event)->pos().y();
        Q_EMIT lineNumberClicked(cursorForPosition({0, y}).blockNumber() + 1);
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool hasControl = event->modifiers() & Qt::ControlModifier;
    if (isReadOnly()) {
        QPlainTextEdit::keyPressEvent(event);
    } else if (key == Qt::Key_Tab && !hasControl) {
        textCursor().hasSelection() ? indentLines(textCursor()) : insertPlainText("  ");
    } else if (key == Qt::Key_Backtab) {
        outdentLines(textCursor());
    } else if (key == Qt::Key_Slash && hasControl) {
        toggleComments(textCursor());
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !hasControl) {
        breakLine(textCursor());
        ensureCursorVisible();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        if (event->text() == ".") {
            Q_EMIT dotTyped();
        }
        // At the edge of the text an arrow does nothing, and must not go on to move the playback.
        event->setAccepted(key != Qt::Key_Escape);
    }
}

void CodeEditor::inputMethodEvent(QInputMethodEvent* event) {
    const bool wasComposing = std::exchange(m_isComposing, !event->preeditString().isEmpty());
    QPlainTextEdit::inputMethodEvent(event);
    if (wasComposing != m_isComposing) {
        Q_EMIT composingChanged(m_isComposing);
    }
}

void CodeEditor::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection()) {
        Q_EMIT clicked(positionOf(textCursor()));
    }
}

void CodeEditor::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() & Qt::ControlModifier) {
        zoomBy(std::clamp(event->angleDelta().y(), -1, 1));
    } else {
        QPlainTextEdit::wheelEvent(event);
    }
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEditor::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(viewport());
        painter.setFont(font());
        painter.setPen(colorOf(Ink::Faint));
        for (QTextBlock block = firstVisibleBlock(); block.isValid() && rectOf(block).top() < height();
             block = block.next()) {
            QRectF rect = rectOf(block);
            if (block.blockNumber() + 1 == m_playingLine) {
                painter.fillRect(rect, colorOf(Ink::AccentSoft));
            }
            const QString echo = briefEcho(m_echoes.value(block.blockNumber() + 1));
            const QTextLine last = block.layout()->lineAt(block.layout()->lineCount() - 1);
            rect.adjust(last.naturalTextWidth() + 18, last.y(), 0, 0);
            if (!echo.isEmpty() &&
                rect.width() > std::min<int>(echo.size() + 2, 12) * fontMetrics().averageCharWidth()) {
                painter.drawText(rect, Qt::TextSingleLine,
                                 fontMetrics().elidedText("▸ " + echo, Qt::ElideRight, int(rect.width())));
            }
        }
    }
    QPlainTextEdit::paintEvent(event);
}

/// Laying out a pasted data set would freeze the window, and it could not be run anyway.
void CodeEditor::insertFromMimeData(const QMimeData* source) {
    const qsizetype kept = document()->characterCount() - (textCursor().selectionEnd() - textCursor().selectionStart());
    if (std::cmp_greater(kept + source->text().size(), scala::syntax::maxScriptBytes)) {
        Q_EMIT pasteRefused();
        return;
    }
    if (hasVeryLongLine(source->text())) {
        setWordWrapMode(QTextOption::WrapAnywhere);
    }
    QPlainTextEdit::insertFromMimeData(source);
}

/// A dropped file is for the window to open, not text to insert.
bool CodeEditor::canInsertFromMimeData(const QMimeData* source) const {
    return !source->urls().value(0).isLocalFile() && QPlainTextEdit::canInsertFromMimeData(source);
}

} // namespace rddlab::app
