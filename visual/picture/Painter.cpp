#include "visual/picture/Painter.h"

#include "visual/picture/Drawing.h"

#include <QCache>
#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>

namespace rddlab::visual {
namespace {

QPen penOf(const Item& item, const Theme& theme) {
    if (item.stroke == Ink::None)
        return Qt::NoPen;
    QPen pen(theme.color(item.stroke, item.key), item.strokeWidth, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (item.dashed)
        pen.setDashPattern({dashLength / std::sqrt(item.strokeWidth), dashGap / std::sqrt(item.strokeWidth)});
    return pen;
}

QBrush brushOf(const Item& item, const Theme& theme) {
    return item.fill == Ink::None ? QBrush() : QBrush(theme.color(item.fill, item.key));
}

qreal capitalHeight(Face face) {
    return 0.73 * fontOf(face).pixelSize();
}

void paintOutline(QPainter& painter, const Item& item, const Theme& theme) {
    painter.setPen(penOf(item, theme));
    painter.setBrush(brushOf(item, theme));
    painter.drawRoundedRect(outlineOf(item), item.radius, item.radius);
}

void paintArrowhead(QPainter& painter, const Item& item, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.color(item.stroke, item.key));
    painter.drawConvexPolygon(arrowheadOf(item));
}

void paintCurve(QPainter& painter, const Item& item, const Theme& theme) {
    if (item.points.isEmpty())
        return;
    painter.setPen(penOf(item, theme));
    painter.setBrush(brushOf(item, theme));
    painter.drawPath(pathOf(item));
    if (item.arrow)
        paintArrowhead(painter, item, theme);
}

void paintText(QPainter& painter, const Item& item, const Theme& theme) {
    painter.setFont(fontOf(item.face));
    painter.setPen(theme.color(item.ink, item.key));
    for (const TextLine& line : textLinesOf(item)) {
        painter.drawText(line.start, line.text);
        if (item.struck) {
            const QPointF middle = line.start + QPointF(0, 0.5 - capitalHeight(item.face) / 2);
            painter.drawLine(middle - QPointF(2, 0), middle + QPointF(line.width + 2, 0));
        }
    }
}

void paintItem(QPainter& painter, const Item& item, const Theme& theme) {
    if (item.role == Role::Curve)
        paintCurve(painter, item, theme);
    else if (item.fill != Ink::None || item.stroke != Ink::None)
        paintOutline(painter, item, theme);
    if (!item.text.isEmpty())
        paintText(painter, item, theme);
}

/// All that decides a chip's pixels.
struct ChipStamp {
    QString text;
    std::array<qreal, 13> style;

    friend bool operator==(const ChipStamp&, const ChipStamp&) = default;
    friend std::size_t qHash(const ChipStamp& stamp, std::size_t seed) {
        return qHashBits(stamp.style.data(), sizeof stamp.style, qHash(stamp.text, seed));
    }
};

/// Rounded, dashed outlines are slow to rasterise, and a chip looks the same frame after frame, so on pixel devices
/// each is painted once and then copied, to the nearest pixel.
void stampChip(QPainter& painter, const Item& item, const Theme& theme) {
    // Twice the pixels of a 1920 by 1080 frame, in which chips do not overlap.
    constexpr qsizetype mostStampBytes = 16 << 20;
    // The key and the headers, which outweigh the pixels of a chip that is zoomed far out.
    constexpr qsizetype bytesBesidePixels = 400;
    thread_local QCache<ChipStamp, QImage> stamps(mostStampBytes);
    const QTransform toDevice = painter.deviceTransform();
    const qreal scale = toDevice.m11();
    const ChipStamp stamp{item.text,
                          {item.rect.width(), item.rect.height(), item.strokeWidth, item.radius, scale,
                           qreal(item.face), qreal(item.align.toInt()), qreal(item.ink), qreal(item.fill),
                           qreal(item.stroke), qreal(item.key), qreal(item.dashed * 2 + item.struck),
                           qreal(theme.dark)}};
    QImage image;
    if (const QImage* known = stamps.object(stamp)) {
        image = *known;
    } else {
        image = QImage((item.rect.size() * scale).toSize() + QSize(1, 1), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter stamper(&image);
        stamper.setRenderHints(painter.renderHints());
        stamper.scale(scale, scale);
        stamper.translate(-item.rect.topLeft());
        paintItem(stamper, item, theme);
        stamper.end();
        image.setDevicePixelRatio(scale);
        stamps.insert(stamp, new QImage(image), image.sizeInBytes() + bytesBesidePixels);
    }
    painter.drawImage(toDevice.inverted().map(QPointF(toDevice.map(item.rect.topLeft()).toPoint())), image);
}

} // namespace

QRectF outlineOf(const Item& item) {
    const qreal inset = item.stroke == Ink::None ? 0 : item.strokeWidth / 2;
    return item.rect.adjusted(inset, inset, -inset, -inset);
}

QList<QPointF> arrowheadOf(const Item& curve) {
    const QPointF tip = curve.points.value(curve.points.size() - 1);
    const auto behind = std::find_if(curve.points.rbegin(), curve.points.rend(), [tip](QPointF p) { return p != tip; });
    if (behind == curve.points.rend())
        return {};
    const QPointF direction = tip - *behind;
    const QPointF along = direction / std::hypot(direction.x(), direction.y()) * (5 + 2 * curve.strokeWidth);
    const QPointF across(-along.y() / 2, along.x() / 2);
    return {tip + along / 6, tip - along + across, tip - along - across};
}

std::vector<TextLine> textLinesOf(const Item& item) {
    if (item.text.isEmpty())
        return {};
    const qreal padding = item.role == Role::Chip ? chipPadding : 0;
    const QRectF room = item.rect.adjusted(padding, 0, -padding, 0);
    const QStringList texts = item.text.split(u'\n');
    const qreal pitch = lineHeight(item.face);
    qreal middle = room.center().y() - pitch * static_cast<qreal>(texts.size() - 1) / 2;
    std::vector<TextLine> lines;
    for (const QString& text : texts) {
        const qreal width = textWidth(text, item.face);
        const qreal left = item.align & Qt::AlignHCenter ? room.center().x() - width / 2
                           : item.align & Qt::AlignRight ? room.right() - width
                                                         : room.left();
        lines.push_back({text, {left, middle + capitalHeight(item.face) / 2}, width});
        middle += pitch;
    }
    return lines;
}

bool reachesInto(const Item& item, const QRectF& area) {
    constexpr qreal overhang = 8;
    return area.intersects(item.rect.adjusted(-overhang, -overhang, overhang, overhang));
}

QPainterPath pathOf(const Item& curve) {
    QPainterPath path(curve.points.value(0));
    for (qsizetype i = 1; i + 2 < curve.points.size(); i += 3)
        path.cubicTo(curve.points[i], curve.points[i + 1], curve.points[i + 2]);
    return path;
}

void paint(QPainter& painter, const Picture& picture, const Theme& theme, const QRectF& visible) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(theme.scale, theme.scale);
    const qreal opacity = painter.opacity();
    const bool hasPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    for (const Item& item : picture.items) {
        if (!visible.isNull() && !reachesInto(item, visible))
            continue;
        painter.setOpacity(opacity * item.opacity);
        if (hasPixels && item.role == Role::Chip && !item.rect.isEmpty())
            stampChip(painter, item, theme);
        else
            paintItem(painter, item, theme);
    }
    painter.restore();
}

} // namespace rddlab::visual
