#pragma once

#include <QFrame>

class QLabel;
class QPushButton;
class QToolButton;

namespace rddlab::app {

class ChoiceButton;
class Playback;

/// The narration, the play buttons and the timeline, and the keys that work them.
class TransportBar : public QFrame {
    Q_OBJECT

public:
    /// The keys work wherever the focus is inside `keyScope`. A narrow bar gives the timeline a row of its own.
    TransportBar(Playback& playback, QWidget* keyScope, bool isNarrow = false);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addShortcuts(QWidget* keyScope);
    bool handleKey(int key);
    void togglePlay();
    void askForStep();
    void showStep();
    void showMode();

    Playback& m_playback;
    QLabel* m_narration;
    QToolButton* m_start;
    QToolButton* m_back;
    QToolButton* m_play;
    QToolButton* m_forward;
    ChoiceButton* m_grain;
    ChoiceButton* m_speed;
    QPushButton* m_together;
    QPushButton* m_counter;
};

} // namespace rddlab::app
