#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace rddlab::app {

/// A message in the flow of the page, with buttons for what can be done about it. Hidden until it has one.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone { Note, Good, Bad };

    explicit Banner(const QString& name, QWidget* parent = nullptr);

    /// Replaces the message and drops its buttons.
    void say(Tone tone, const QString& message, const QString& detail = {});
    void offer(const QString& name, const QString& text, const std::function<void()>& action);
    void offerToDismiss();
    QString text() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void keepRoomForText();

    QLabel* m_message;
    QLabel* m_detail;
    QHBoxLayout* m_buttons;
};

} // namespace rddlab::app
