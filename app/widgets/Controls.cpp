#include "app/widgets/Controls.h"

#include "app/look/Look.h"

#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QShortcut>
#include <QSplitter>
#include <QStyle>

namespace rddlab::app {

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", role);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    // Without this one long word would widen the whole window.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeButton(const QString& name, const QString& text, const char* role) {
    auto* button = new QPushButton(QString(text).replace('&', "&&"));
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    button->setCursor(Qt::PointingHandCursor);
    setRole(button, role);
    return button;
}

QToolButton* makeIconButton(const QString& iconName, const QString& description) {
    auto* button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setIconSize({18, 18});
    button->setToolTip(description);
    button->setAccessibleName(description);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QLineEdit* makeField(const QString& name, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    return field;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget) {
            row->addWidget(widget, widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored ? 1 : 0);
        } else {
            row->addStretch(1);
        }
    }
    return row;
}

QVBoxLayout* makeColumn(QWidget* owner, int spacing) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return column;
}

QSplitter* makeSplitter(Qt::Orientation orientation) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

QShortcut* addShortcut(QWidget* scope, const QList<QKeySequence>& keys, const std::function<void()>& action) {
    auto* shortcut = new QShortcut(scope);
    shortcut->setKeys(keys);
    shortcut->setContext(Qt::WidgetWithChildrenShortcut);
    QObject::connect(shortcut, &QShortcut::activated, scope, action);
    return shortcut;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

ShortLabel::ShortLabel(const char* role, Qt::Alignment alignment) {
    setTextFormat(Qt::PlainText);
    setAlignment(alignment | Qt::AlignVCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setRole(this, role);
}

void ShortLabel::paintEvent(QPaintEvent*) {
    const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, width());
    setToolTip(shown == text() ? QString() : plainToolTip(text()));
    QPainter painter(this);
    painter.drawText(rect(), int(alignment()) | Qt::TextSingleLine, shown);
}

ChoiceButton::ChoiceButton(const QString& name, const QString& description) {
    setObjectName(name);
    setToolTip(description);
    setAccessibleDescription(description);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(false);
    setCursor(Qt::PointingHandCursor);
    setMenu(new QMenu(this));
}

void ChoiceButton::addChoice(const QString& text, int value) {
    QAction* action = menu()->addAction(text, this, [this, value] {
        setValue(value);
        Q_EMIT chosen(value);
    });
    action->setData(value);
    action->setCheckable(true);
}

void ChoiceButton::setValue(int value) {
    m_value = value;
    for (QAction* action : menu()->actions()) {
        action->setChecked(action->data() == value);
        if (action->isChecked()) {
            setText(action->text() + " ▾");
        }
    }
}

void ChoiceButton::chooseNeighbour(int offset) {
    const QList<QAction*> actions = menu()->actions();
    const auto current = std::ranges::find_if(actions, &QAction::isChecked) - actions.begin();
    if (QAction* action = actions.value(current + offset)) {
        action->trigger();
    }
}

} // namespace rddlab::app
