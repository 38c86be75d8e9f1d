#include "visual/lineage/LineageWidget.h"

#include "visual/lineage/LineageItem.h"
#include "visual/lineage/LineageView.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>

namespace rddlab::visual {
namespace {

constexpr qreal lineageZoomStep = 1.2;
constexpr qreal leastLineageZoom = 0.02;
constexpr qreal mostLineageZoom = 4;

} // namespace

LineageWidget::LineageWidget(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setDragMode(ScrollHandDrag);
    setAccessibleName(tr("Lineage"));
    setTheme({});
}

LineageWidget::~LineageWidget() = default;

void LineageWidget::setReplay(const trace::ReplayPtr& replay) {
    m_view = replay ? std::make_unique<LineageView>(replay) : nullptr;
    redraw();
}

void LineageWidget::setFrame(const Frame& frame) {
    const bool isNewSelection = frame.selection != m_frame.selection;
    m_frame = frame;
    redraw();
    if (const QRect rect = rectOf(frame.selection);
        isNewSelection && frame.selection.kind == Subject::Kind::Rdd && !rect.isNull())
        ensureVisible(mapToScene(rect).boundingRect(), 8, 8);
}

void LineageWidget::setTheme(const Theme& theme) {
    m_theme = theme;
    setBackgroundBrush(theme.color(Ink::Paper));
    redraw();
}

QRect LineageWidget::rectOf(Subject subject) const {
    const auto found = std::find_if(m_picture.items.begin(), m_picture.items.end(),
                                    [subject](const Item& item) { return subject && item.subject == subject; });
    return found == m_picture.items.end() ? QRect() : mapFromScene(found->rect).boundingRect();
}

void LineageWidget::redraw() {
    // Scroll bars come and go with the picture, so they must not decide it.
    m_frame.size = QSizeF(contentsRect().size()) / m_theme.scale;
    const Picture before = std::exchange(m_picture, m_view ? m_view->draw(m_frame) : Picture());
    updateItems();
    scene()->setSceneRect({{}, m_picture.size.expandedTo({1, 1})});
    applyZoom();
    if (m_picture.focus != before.focus && !m_picture.focus.isNull())
        ensureVisible(m_picture.focus, 80, 24);
    if (m_picture.summary != before.summary) {
        setAccessibleDescription(m_picture.summary);
        Q_EMIT summaryChanged(m_picture.summary);
    }
}

void LineageWidget::updateItems() {
    const std::vector<Item>& parts = m_picture.items;
    std::size_t used = 0;
    for (auto first = parts.begin(); first != parts.end(); ++used) {
        const auto end = std::find_if(first + 1, parts.end(), [first](const Item& part) {
            return part.role != Role::Label || first->role != Role::Box || !first->rect.contains(part.rect);
        });
        if (used == m_items.size())
            scene()->addItem(m_items.emplace_back(new LineageItem));
        m_items[used]->show({first, end}, m_theme.dark);
        first = end;
    }
    qDeleteAll(m_items.begin() + std::ptrdiff_t(used), m_items.end());
    m_items.resize(used);
}

qreal LineageWidget::fittingZoom() const {
    const QSizeF room = QSizeF(contentsRect().size() - QSize(2, 2)) / m_theme.scale;
    const QSizeF whole = scene()->sceneRect().size();
    return std::clamp(std::min(room.width() / whole.width(), room.height() / whole.height()), leastLineageZoom, 1.0);
}

void LineageWidget::applyZoom() {
    const qreal zoom =
        m_theme.scale * m_zoom.value_or(std::max(fittingZoom(), LineageView::smallestLegibleZoom - 0.02));
    if (zoom != transform().m11())
        setTransform(QTransform::fromScale(zoom, zoom));
}

void LineageWidget::zoomBy(qreal factor) {
    m_zoom = std::clamp(transform().m11() / m_theme.scale * factor, leastLineageZoom, mostLineageZoom);
    applyZoom();
}

void LineageWidget::zoomIn() {
    zoomBy(lineageZoomStep);
}

void LineageWidget::zoomOut() {
    zoomBy(1 / lineageZoomStep);
}

void LineageWidget::fit() {
    m_zoom = fittingZoom() < LineageView::smallestLegibleZoom ? std::optional(fittingZoom()) : std::nullopt;
    applyZoom();
}

void LineageWidget::selectNeighbour(int direction) {
    std::vector<int> rdds;
    for (const Item& item : m_picture.items) {
        if (item.subject.kind == Subject::Kind::Rdd)
            rdds.push_back(item.subject.id * direction);
    }
    if (rdds.empty())
        return;
    std::sort(rdds.begin(), rdds.end());
    const auto next = m_frame.selection.kind == Subject::Kind::Rdd
                          ? std::upper_bound(rdds.begin(), rdds.end(), m_frame.selection.id * direction)
                          : rdds.end();
    Q_EMIT selected({Subject::Kind::Rdd, (next == rdds.end() ? rdds.front() : *next) * direction});
}

void LineageWidget::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    redraw();
}

void LineageWidget::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() & Qt::ControlModifier) {
        setTransformationAnchor(AnchorUnderMouse);
        zoomBy(std::pow(lineageZoomStep, event->angleDelta().y() / 120.0));
        setTransformationAnchor(AnchorViewCenter);
    } else if (verticalScrollBar()->maximum() == verticalScrollBar()->minimum()) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().y() -
                                        event->angleDelta().x());
    } else {
        QGraphicsView::wheelEvent(event);
    }
}

void LineageWidget::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomIn(); break;
    case Qt::Key_Minus: zoomOut(); break;
    case Qt::Key_0: fit(); break;
    case Qt::Key_Down: selectNeighbour(1); break;
    case Qt::Key_Up: selectNeighbour(-1); break;
    default: event->ignore();
    }
}

void LineageWidget::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void LineageWidget::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    if (!m_view || event->button() != Qt::LeftButton ||
        (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())
        return;
    const auto* item = static_cast<const LineageItem*>(itemAt(event->pos()));
    const Subject subject = item ? item->subject() : Subject();
    if (subject.kind == Subject::Kind::Control) {
        m_view->press(subject);
        redraw();
    } else {
        Q_EMIT selected(subject);
    }
}

} // namespace rddlab::visual
