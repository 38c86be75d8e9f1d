#pragma once

#include "visual/picture/Picture.h"

class QPainter;
class QPainterPath;

namespace rddlab::visual {

/// Of a line 1 wide. They grow with the square root of its width.
inline constexpr qreal dashLength = 4;
inline constexpr qreal dashGap = 2.5;

struct TextLine {
    QString text;
    /// On the baseline.
    QPointF start;
    qreal width = 0;
};

// The exact shapes of an item, which painting and SVG share.
QRectF outlineOf(const Item& item);
QPainterPath pathOf(const Item& curve);
QList<QPointF> arrowheadOf(const Item& curve);
std::vector<TextLine> textLinesOf(const Item& item);
/// Whether any of the item, with its stroke and arrowhead, may lie in `area`.
bool reachesInto(const Item& item, const QRectF& area);

/// Paints the items, magnified by the theme's scale, from the painter's origin. The caller fills the background with
/// Ink::Paper. Items outside `visible`, which is in the picture's own coordinates, are skipped unless it is null.
void paint(QPainter& painter, const Picture& picture, const Theme& theme, const QRectF& visible = {});

} // namespace rddlab::visual
