#include "visual/lineage/LineageItem.h"

#include "visual/picture/Painter.h"

#include <QCursor>
#include <QPen>
#include <QStyleOptionGraphicsItem>
#include <QTextDocument>

namespace rddlab::visual {
namespace {

/// How far from an edge the pointer still finds it; this also covers its arrowhead.
constexpr qreal edgeReach = 8;

} // namespace

LineageItem::LineageItem() {
    setAcceptHoverEvents(true);
}

void LineageItem::show(std::vector<Item> parts, bool dark) {
    if (parts == m_parts.items && dark == m_dark)
        return;
    prepareGeometryChange();
    m_parts.items = std::move(parts);
    m_dark = dark;
    const QString& tooltip = m_parts.items.front().tooltip;
    setToolTip(tooltip.isEmpty() ? QString() : Qt::convertFromPlainText(tooltip));
    if (subject())
        setCursor(Qt::PointingHandCursor);
    else
        unsetCursor();
    update();
}

QRectF LineageItem::boundingRect() const {
    return m_parts.items.front().rect.adjusted(-edgeReach, -edgeReach, edgeReach, edgeReach);
}

QPainterPath LineageItem::shape() const {
    const Item& first = m_parts.items.front();
    if (first.role == Role::Curve)
        return QPainterPathStroker(QPen(Qt::black, edgeReach)).createStroke(pathOf(first));
    QPainterPath path;
    path.addRect(first.rect);
    return path;
}

void LineageItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    Picture shown = m_parts;
    if (Item& first = shown.items.front(); option->state & QStyle::State_MouseOver) {
        if (first.role == Role::Curve)
            first.strokeWidth += 1;
        else if (first.stroke != Ink::Text)
            first.stroke = Ink::Accent;
    }
    visual::paint(*painter, shown, {.dark = m_dark});
}

} // namespace rddlab::visual
