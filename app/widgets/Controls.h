#pragma once

// Makers of the window's ordinary controls. A `name` is the object name that tests look for, and a `role` picks a look
// from resources/style.qss. Text is always plain, never markup.

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

class QLineEdit;
class QShortcut;
class QSplitter;

namespace rddlab::app {

/// Roles of a QFrame: "card", "inset", "note", "good", "bad".
void setRole(QWidget* widget, const char* role);

/// Roles: "title", "strong", "caption", "muted", "small".
QLabel* makeLabel(const QString& text, const char* role = "");
/// A label that wraps, and whose text can be copied.
QLabel* makeParagraph(const QString& text, const char* role = "");
/// Roles: "primary", "quiet".
QPushButton* makeButton(const QString& name, const QString& text, const char* role = "");
/// Named after its icon. `description` is its tooltip and accessible name.
QToolButton* makeIconButton(const QString& iconName, const QString& description);
QLineEdit* makeField(const QString& name, const QString& placeholder);

/// Layouts without margins. In a row, a null widget is a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 6);
QVBoxLayout* makeColumn(QWidget* owner, int spacing = 6);
/// Its handles are the gaps between cards.
QSplitter* makeSplitter(Qt::Orientation orientation);

/// Works wherever the focus is inside `scope`.
QShortcut* addShortcut(QWidget* scope, const QList<QKeySequence>& keys, const std::function<void()>& action);

/// A tooltip that shows `text` as it is, wrapped.
QString plainToolTip(const QString& text);

/// One line that takes the room left in its row. If that is too little it is cut, and shown whole as a tooltip.
class ShortLabel : public QLabel {
public:
    explicit ShortLabel(const char* role, Qt::Alignment alignment = Qt::AlignLeft);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A button that shows the chosen one of a few options, and opens a menu of them.
class ChoiceButton : public QPushButton {
    Q_OBJECT

public:
    ChoiceButton(const QString& name, const QString& description);

    void addChoice(const QString& text, int value);
    int value() const { return m_value; }
    void setValue(int value);
    /// Chooses a neighbouring option, as if the user had.
    void chooseNeighbour(int offset);

Q_SIGNALS:
    void chosen(int value);

private:
    int m_value = 0;
};

} // namespace rddlab::app
