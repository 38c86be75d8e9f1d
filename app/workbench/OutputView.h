#pragma once

#include "app/workbench/Playback.h"

#include <QPlainTextEdit>

namespace rddlab::app {

/// What the script has printed by the current step, and the values of its bare expressions. A click on a line selects
/// the record behind it.
class OutputView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit OutputView(Playback& playback, QWidget* parent = nullptr);

    /// Of the whole run, and by the current step.
    int lineCount() const { return int(m_lines.size()); }
    int linesSoFar() const { return m_end; }
    /// Only the latest lines of a long output are shown.
    int linesShown() const { return m_end - m_begin; }
    QString textSoFar() const;
    /// Shows what a run in progress has printed, until the playback moves or has a new run.
    void showLive(const QString& text);

Q_SIGNALS:
    void linesChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Line {
        trace::Step step;
        const std::string* text;
        /// `none` for an echoed value.
        trace::Id output;
    };

    void collectLines();
    void showLines();
    void forgetShown();
    void paintLine(QPainter& painter, const QTextBlock& block, const Line& line);

    Playback& m_playback;
    std::vector<Line> m_lines;
    int m_begin = 0;
    int m_end = 0;
};

} // namespace rddlab::app
