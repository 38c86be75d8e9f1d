#pragma once

#include "visual/View.h"

#include <QDialog>

#include <atomic>

class QLabel;
class QProgressBar;
class QPushButton;

namespace rddlab::app {

class Banner;
class ChoiceButton;
class Playback;

/// Writes a run as pictures, slides, an animation, a web page or a trace, on another thread.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// Needs a playback with a replay, and keeps what that shows now.
    ExportDialog(const Playback& playback, const QString& viewName, QWidget* parent);
    ~ExportDialog() override;

private:
    struct Work {
        std::atomic<int> stepsDone = 0;
        std::atomic<bool> isCancelled = false;
    };

    std::vector<trace::Step> chosenSteps() const;
    void showChoice();
    void write(const QString& path);

    trace::ReplayPtr m_replay;
    visual::Frame m_frame;
    trace::Grain m_grain;
    trace::Step m_limit;
    std::shared_ptr<Work> m_work = std::make_shared<Work>();
    ChoiceButton* m_format;
    ChoiceButton* m_view;
    ChoiceButton* m_steps;
    QLabel* m_note;
    QProgressBar* m_progress;
    Banner* m_outcome;
    QPushButton* m_export;
};

} // namespace rddlab::app
