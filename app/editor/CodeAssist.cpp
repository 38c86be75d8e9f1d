#include "app/editor/CodeAssist.h"

#include "app/editor/CodeEditor.h"
#include "app/look/Look.h"
#include "app/run/WorkerCall.h"
#include "app/widgets/Controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QHelpEvent>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QTextBlock>
#include <QToolTip>

namespace rddlab::app {
namespace {

constexpr int signatureRole = Qt::UserRole;
constexpr int helpRole = Qt::UserRole + 1;

/// A name with the rest of its signature, over its line of help.
class CompletionDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {560, 38}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        using visual::Face;
        using visual::Ink;
        painter->fillRect(option.rect, colorOf(option.state & QStyle::State_Selected ? Ink::AccentSoft : Ink::Paper));
        const auto write = [painter](const QRect& rect, const QString& text, Face face, Ink ink) {
            painter->setFont(visual::fontOf(face));
            painter->setPen(colorOf(ink));
            QRect used;
            painter->drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, rect.width()), &used);
            return used.width();
        };
        const QString name = index.data().toString();
        const QString signature = index.data(signatureRole).toString();
        const QRect top = option.rect.adjusted(8, 2, -8, -17);
        const int nameWidth = write(top, name, Face::CodeStrong, Ink::Text);
        write(top.adjusted(nameWidth, 0, 0, 0),
              signature.startsWith(name) ? signature.mid(name.size()) : ' ' + signature, Face::Code, Ink::Muted);
        write(option.rect.adjusted(8, 20, -8, -2), index.data(helpRole).toString(), Face::Small, Ink::Muted);
    }
};

QString codeParagraph(const QString& code) {
    return QString("<p style=\"white-space:pre-wrap; font-family:'%1'\">%2</p>")
        .arg(visual::fontOf(visual::Face::Code).families().first(), code.toHtmlEscaped());
}

} // namespace

CodeAssist::CodeAssist(CodeEditor* editor)
    : QObject(editor), m_editor(editor), m_names(new QStandardItemModel(this)),
      m_completer(new QCompleter(m_names, this)) {
    m_completer->setWidget(editor);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    QAbstractItemView* popup = m_completer->popup();
    popup->setObjectName("completions");
    popup->setItemDelegate(new CompletionDelegate(popup));
    popup->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRole(popup, "popup");
    popup->installEventFilter(this);
    editor->installEventFilter(this);
    editor->viewport()->installEventFilter(this);

    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &CodeAssist::insert);
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this, &CodeAssist::narrow);
    connect(editor, &CodeEditor::dotTyped, this, &CodeAssist::complete);
}

bool CodeAssist::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ToolTip && watched == m_editor->viewport()) {
        hover(static_cast<QHelpEvent*>(event)->pos());
        return true;
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    // Input methods often take Ctrl+Space for themselves, hence Alt+/.
    if (key->keyCombination() == (Qt::CTRL | Qt::Key_Space) || key->keyCombination() == (Qt::ALT | Qt::Key_Slash)) {
        complete();
        return true;
    }
    if (key->key() == Qt::Key_F1) {
        hover(m_editor->cursorRect().center());
        return true;
    }
    return watched == m_completer->popup() && handlePopupKey(key);
}

bool CodeAssist::handlePopupKey(const QKeyEvent* event) {
    QAbstractItemView* popup = m_completer->popup();
    const bool accepts = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Tab;
    if (!accepts && event->key() != Qt::Key_Escape) {
        return false;
    }
    const QString name = popup->currentIndex().data().toString();
    // After a name typed in full, Enter is a new line.
    const bool isTypedInFull = name == typedName().selectedText();
    m_nameStart = -1;
    popup->hide();
    if (accepts && isTypedInFull) {
        QCoreApplication::postEvent(m_editor, event->clone());
    } else if (accepts) {
        insert(name);
    }
    return true;
}

void CodeAssist::ask(Request::Kind kind, const QTextCursor& cursor, const NamesUse& use) {
    delete m_call;
    m_call =
        askForNames({.kind = kind, .source = m_editor->script(), .position = m_editor->positionOf(cursor)}, this, use);
}

void CodeAssist::hover(QPoint point) {
    const QTextCursor cursor = m_editor->cursorForPosition(point);
    const bool isPastLine = cursor.atBlockEnd() && point.x() > m_editor->cursorRect(cursor).right() + 8;
    const auto show = [this, point](const QString& html) {
        QToolTip::showText(m_editor->viewport()->mapToGlobal(point), html, m_editor->viewport(),
                           QRect(point - QPoint(16, 12), QSize(32, 24)));
    };
    const QString problems = plainToolTip(m_editor->diagnosticsAt(cursor.position()).join('\n'));
    if (isPastLine) {
        const QString echo = m_editor->echoOn(cursor.blockNumber() + 1);
        show(echo.isEmpty() ? echo : codeParagraph(echo));
    } else if (!problems.isEmpty() || !m_isHoverEnabled) {
        show(problems);
    } else if (!m_completer->popup()->isVisible()) {
        ask(Request::Kind::Hover, cursor, [show](const std::vector<scala::NameInfo>& names) {
            show(names.empty() ? QString()
                               : codeParagraph(names[0].signature.c_str()) + plainToolTip(names[0].help.c_str()));
        });
    }
}

QTextCursor CodeAssist::typedName() const {
    QTextCursor cursor = m_editor->textCursor();
    cursor.clearSelection();
    const QString line = cursor.block().text();
    int start = cursor.positionInBlock();
    while (start > 0 && (line[start - 1].isLetterOrNumber() || line[start - 1] == '_')) {
        --start;
    }
    cursor.setPosition(cursor.block().position() + start, QTextCursor::KeepAnchor);
    return cursor;
}

void CodeAssist::complete() {
    if (m_editor->isReadOnly()) {
        return;
    }
    m_nameStart = typedName().selectionStart();
    m_names->clear();
    ask(Request::Kind::Complete, m_editor->textCursor(), [this](const std::vector<scala::NameInfo>& names) {
        QList<QStandardItem*> items;
        for (const scala::NameInfo& info : names) {
            items.append(new QStandardItem(info.name.c_str()));
            items.last()->setData(info.signature.c_str(), signatureRole);
            items.last()->setData(info.help.c_str(), helpRole);
        }
        m_names->appendColumn(items);
        narrow();
    });
}

void CodeAssist::narrow() {
    if (m_nameStart < 0) {
        return;
    }
    const QTextCursor name = typedName();
    if (name.selectionStart() != m_nameStart) {
        m_nameStart = -1;
        m_completer->popup()->hide();
        return;
    }
    m_completer->setCompletionPrefix(name.selectedText());
    QRect anchor = m_editor->cursorRect(name).translated(m_editor->viewport()->pos());
    anchor.setWidth(560);
    m_completer->complete(anchor);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void CodeAssist::insert(const QString& name) {
    m_nameStart = -1;
    typedName().insertText(name);
}

} // namespace rddlab::app
