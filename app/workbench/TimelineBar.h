#pragma once

#include <QAbstractSlider>

namespace rddlab::app {

class Playback;

/// The scrubber: one segment for each task, under the names of their stages and jobs. Its value is the index of the
/// record-by-record stop, so that room goes to where records move.
class TimelineBar : public QAbstractSlider {
    Q_OBJECT

public:
    explicit TimelineBar(Playback& playback, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {400, 46}; }
    QSize minimumSizeHint() const override { return {120, 46}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow();
    int stepAt(int stop) const;
    int stopAt(qreal x) const;
    qreal xOf(int step) const;
    QString describe(int step) const;
    void paintTasks(QPainter& painter) const;
    void paintNames(QPainter& painter) const;

    Playback& m_playback;
};

} // namespace rddlab::app
