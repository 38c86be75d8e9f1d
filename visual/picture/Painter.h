#pragma once

#include "visual/picture/Picture.h"

class QImage;
class QPainter;
class QPainterPath;

namespace rddlab::visual {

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

/// Paints the items, magnified by the theme's scale, from the painter's origin. The caller fills the background with
/// Ink::Paper. Items outside `visible`, which is in the picture's own coordinates, are skipped unless it is null.
void paint(QPainter& painter, const Picture& picture, const Theme& theme, const QRectF& visible = {});

/// The whole picture on paper.
QImage toImage(const Picture& picture, const Theme& theme, qreal devicePixelRatio = 1);

} // namespace rddlab::visual
