#include "app/editor/FindBar.h"

#include "app/editor/CodeEditor.h"
#include "app/widgets/Controls.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace rddlab::app {

FindBar::FindBar(CodeEditor* editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_search(makeField("find", tr("Find"))),
      m_replacement(makeField("replacement", tr("Replace with"))), m_count(makeLabel({}, "muted")) {
    auto* previous = makeIconButton("up", tr("Previous match (Shift+Enter)"));
    auto* next = makeIconButton("down", tr("Next match (Enter)"));
    auto* close = makeIconButton("close", tr("Close (Esc)"));
    auto* replace = makeButton("replaceAll", tr("Replace all"));
    auto* rows = makeColumn(this, 4);
    rows->addLayout(makeRow({m_search, m_count, previous, next, close}, 4));
    rows->addLayout(makeRow({m_replacement, replace}, 4));

    connect(m_search, &QLineEdit::textChanged, this, [this] { find(Direction::Here); });
    connect(previous, &QAbstractButton::clicked, this, [this] { find(Direction::Previous); });
    connect(next, &QAbstractButton::clicked, this, [this] { find(Direction::Next); });
    connect(close, &QAbstractButton::clicked, this, &FindBar::dismiss);
    connect(replace, &QAbstractButton::clicked, this, &FindBar::replaceAll);
    hide();
}

void FindBar::open() {
    show();
    if (m_editor->textCursor().hasSelection()) {
        m_search->setText(m_editor->textCursor().selectedText());
    }
    m_search->setFocus();
    m_search->selectAll();
    find(Direction::Here);
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        find(event->modifiers() & Qt::ShiftModifier ? Direction::Previous : Direction::Next);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FindBar::find(Direction direction) {
    const QString text = m_search->text();
    m_editor->setSearchText(text);
    const QTextDocument* document = m_editor->document();
    const bool isBackward = direction == Direction::Previous;
    const auto flags = isBackward ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor from = m_editor->textCursor();
    if (direction == Direction::Here) {
        from.setPosition(from.selectionStart());
    }
    QTextCursor match = document->find(text, from, flags);
    if (match.isNull()) {
        match = document->find(text, isBackward ? document->characterCount() - 1 : 0, flags);
    }
    if (match.isNull()) {
        m_count->setText(text.isEmpty() ? QString() : tr("No matches"));
        return;
    }
    m_editor->setTextCursor(match);
    const QString script = m_editor->script();
    m_count->setText(tr("%1 of %2")
                         .arg(script.left(match.selectionEnd()).count(text, Qt::CaseInsensitive))
                         .arg(script.count(text, Qt::CaseInsensitive)));
}

void FindBar::replaceAll() {
    if (m_editor->isReadOnly()) {
        return;
    }
    QTextCursor undoStep(m_editor->document());
    undoStep.beginEditBlock();
    for (QTextCursor match = undoStep; !(match = m_editor->document()->find(m_search->text(), match)).isNull();) {
        match.insertText(m_replacement->text());
    }
    undoStep.endEditBlock();
    find(Direction::Here);
}

void FindBar::dismiss() {
    hide();
    m_editor->setSearchText({});
    m_editor->setFocus();
}

} // namespace rddlab::app
