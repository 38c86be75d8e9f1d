#pragma once

#include "visual/picture/Picture.h"

#include <QGraphicsItem>

namespace rddlab::visual {

/// One box of the lineage with the labels on it, or one edge.
class LineageItem : public QGraphicsItem {
public:
    LineageItem();

    /// The box or the curve comes first.
    void show(std::vector<Item> parts, bool dark);
    Subject subject() const { return m_parts.items.front().subject; }

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Picture m_parts{.items = {Item{}}};
    bool m_dark = false;
};

} // namespace rddlab::visual
