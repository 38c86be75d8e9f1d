#pragma once

#include "visual/View.h"

#include <QGraphicsView>

#include <memory>
#include <optional>

namespace rddlab::visual {

class LineageItem;
class LineageView;

/// The lineage as live items. It fits itself to its room and follows the active RDD. Dragging pans, Ctrl and the wheel
/// or + and - zoom, 0 fits, and Up and Down select the neighbouring RDD.
class LineageWidget : public QGraphicsView {
    Q_OBJECT

public:
    explicit LineageWidget(QWidget* parent = nullptr);
    ~LineageWidget() override;

    /// May be null.
    void setReplay(const trace::ReplayPtr& replay);
    /// The frame's size is ignored: the widget knows its own.
    void setFrame(const Frame& frame);
    void setTheme(const Theme& theme);

    const Picture& picture() const { return m_picture; }
    /// Where a subject is drawn, in the viewport; null if it is not.
    QRect rectOf(Subject subject) const;

public Q_SLOTS:
    void zoomIn();
    void zoomOut();
    /// Shows the whole graph, however small that makes it.
    void fit();

Q_SIGNALS:
    /// An RDD, scope or stage was clicked; or nothing, for a click on the background.
    void selected(rddlab::visual::Subject subject);
    /// A few words for the panel's corner: "Job 0 · collect, line 11".
    void summaryChanged(const QString& summary);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void redraw();
    void updateItems();
    void applyZoom();
    void zoomBy(qreal factor);
    qreal fittingZoom() const;
    void selectNeighbour(int direction);

    std::unique_ptr<LineageView> m_view;
    Frame m_frame;
    Theme m_theme;
    Picture m_picture;
    std::vector<LineageItem*> m_items;
    /// Unset until the user zooms.
    std::optional<qreal> m_zoom;
    QPoint m_pressedAt;
};

} // namespace rddlab::visual
