#pragma once

#include "app/workbench/Session.h"

#include <QAbstractScrollArea>
#include <QVariantAnimation>

namespace rddlab::app {

/// Shows any view's picture of a session's run, pale if it is old. It scrolls to where the step happens, zooms, and
/// turns clicks into the selection. A picture a little too large is shrunk to fit; a much larger one scrolls.
class PictureView : public QAbstractScrollArea {
    Q_OBJECT

public:
    PictureView(Session& session, const QString& viewName, QWidget* parent = nullptr);

    /// One of visual::viewNames().
    void setViewName(const QString& name);
    void setUnfolded(bool isUnfolded);
    /// Rings the items that stand for these, and scrolls to them.
    void pointAt(const std::vector<visual::Subject>& subjects);
    /// The Cluster view's Lose buttons are drawn only for an owner that acts on their clicks.
    void offerLosses() { m_offersLosses = true; }
    void setRecordsDraggable(bool areDraggable) { m_areRecordsDraggable = areDraggable; }

    static constexpr qreal zoomStep = 1.2;
    void zoomBy(qreal factor);
    /// Shows the whole picture however small, or from there goes back to the usual size.
    void toggleFit();

    const visual::Picture& picture() const { return m_picture; }
    /// From the picture's coordinates to the viewport's.
    QRectF toViewport(const QRectF& rect) const;

Q_SIGNALS:
    void redrawn();
    void clicked(rddlab::visual::Subject subject);
    /// `target` is the partition under the pointer if there is one, else whatever is there.
    void recordDropped(rddlab::trace::RecordId record, rddlab::visual::Subject target);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Zoom { Usual, Fit, Chosen };

    void redraw();
    visual::Picture placeholder(QSizeF size) const;
    void rescale();
    void scrollTo(const QRectF& rect);
    void choose(visual::Subject subject);
    void selectNeighbour(int direction);
    QPoint scrollPosition() const;
    void setScrollPosition(QPoint position);
    QPointF toPicture(QPointF point) const;
    visual::Subject dropTargetAt(QPointF point) const;
    void paintMarks(QPainter& painter) const;

    Session& m_session;
    Playback& m_playback;
    QString m_viewName;
    std::unique_ptr<visual::View> m_view;
    visual::Picture m_picture;
    std::vector<visual::Subject> m_pointedAt;
    Zoom m_zoom = Zoom::Usual;
    qreal m_scale = 1;
    QSize m_drawnFor;
    QRectF m_followedFocus;
    QVariantAnimation m_scrolling;
    QPoint m_pressedAt;
    QPoint m_pointer;
    std::optional<visual::Item> m_carried;
    bool m_isDragging = false;
    bool m_areRecordsDraggable = false;
    bool m_isUnfolded = false;
    bool m_offersLosses = false;
};

} // namespace rddlab::app
