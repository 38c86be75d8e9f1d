#include "visual/picture/Drawing.h"

#include <QPolygonF>

#include <algorithm>
#include <cmath>

namespace rddlab::visual {
namespace {

QRectF alignedIn(const QRectF& room, qreal top, QSizeF size, Qt::Alignment align) {
    const qreal spare = room.width() - size.width();
    const qreal indent = align & Qt::AlignHCenter ? spare / 2 : align & Qt::AlignRight ? spare : 0;
    return {QPointF(room.left() + indent, top), size};
}

QList<QPointF> linkPoints(QPointF from, QPointF to) {
    const qreal middle = (from.x() + to.x()) / 2;
    return {from, {middle, from.y()}, {middle, to.y()}, to};
}

} // namespace

qreal chipWidth(const QString& text) {
    return std::ceil(textWidth(text, Face::Code)) + 2 * chipPadding;
}

Item chip(const QRectF& rect, const QString& text, int key, ChipLook look) {
    Item item{.role = Role::Chip,
              .rect = rect,
              .text = elided(text, Face::Code, rect.width() - 2 * chipPadding),
              .face = Face::Code,
              .fill = look == ChipLook::Held || look == ChipLook::Faded ? Ink::KeySoft : Ink::Paper,
              .stroke = Ink::Key,
              .key = key,
              .radius = 5,
              .opacity = look == ChipLook::Faded ? 0.55 : 1,
              .dashed = look == ChipLook::Passed || look == ChipLook::Dropped};
    if (look == ChipLook::Dropped) {
        item.ink = Ink::Muted;
        item.stroke = Ink::Faint;
        item.struck = true;
    }
    return item;
}

Item& light(Item& item) {
    item.stroke = Ink::Text;
    item.strokeWidth = 2;
    item.opacity = 1;
    return item;
}

Item panel(const QRectF& rect, PanelLook look) {
    const auto box = [&](Ink fill, Ink stroke, qreal width) {
        return Item{.role = Role::Box,
                    .rect = rect,
                    .fill = fill,
                    .stroke = stroke,
                    .strokeWidth = width,
                    .radius = 7,
                    .dashed = look == PanelLook::Absent};
    };
    switch (look) {
    case PanelLook::Active: return box(Ink::Surface, Ink::Accent, 2);
    case PanelLook::Shuffle: return box(Ink::ShuffleSoft, Ink::ShuffleMid, 1);
    case PanelLook::Cached: return box(Ink::GoodSoft, Ink::Good, 1);
    case PanelLook::Failed: return box(Ink::BadSoft, Ink::Bad, 2);
    case PanelLook::Absent: return box(Ink::None, Ink::Border, 1);
    default: return box(Ink::Surface, Ink::Border, 1);
    }
}

Item label(const QRectF& room, const QString& text, Face face, Ink ink, Qt::Alignment align) {
    const QString shown = elided(text, face, room.width());
    const QSizeF size(textWidth(shown, face), std::min(room.height(), lineHeight(face)));
    return {.rect = alignedIn(room, room.center().y() - size.height() / 2, size, align),
            .text = shown,
            .face = face,
            .align = align,
            .ink = ink,
            .tooltip = shown.size() == text.size() ? QString() : text};
}

Item paragraph(const QRectF& room, const QString& text, Face face, Ink ink, Qt::Alignment align) {
    const QStringList lines = wrapped(text, face, room.width(), static_cast<int>(room.height() / lineHeight(face)));
    QSizeF size(0, lineHeight(face) * static_cast<qreal>(lines.size()));
    for (const QString& line : lines)
        size.setWidth(std::max(size.width(), textWidth(line, face)));
    const QString shown = lines.join(u'\n');
    return {.rect = alignedIn(room, room.top(), size, align),
            .text = shown,
            .face = face,
            .align = align,
            .ink = ink,
            .tooltip = shown.endsWith(u'…') ? text : QString()};
}

Item curve(QList<QPointF> points, Ink stroke, qreal width) {
    const QRectF bounds = QPolygonF(points).boundingRect();
    return {.role = Role::Curve, .rect = bounds, .stroke = stroke, .strokeWidth = width, .points = std::move(points)};
}

Item link(QPointF from, QPointF to, Ink stroke, qreal width) {
    return curve(linkPoints(from, to), stroke, width);
}

Item band(QPointF from, QPointF to, qreal thickness, Ink fill) {
    const QPointF half(0, thickness / 2);
    QList<QPointF> points = linkPoints(from - half, to - half);
    points << to << to << linkPoints(to + half, from + half);
    Item item = curve(std::move(points), Ink::None);
    item.fill = fill;
    return item;
}

QPointF alongLink(QPointF from, QPointF to, qreal fraction) {
    const QList<QPointF> p = linkPoints(from, to);
    const qreal rest = 1 - fraction;
    return p[0] * rest * rest * rest + (p[1] * rest + p[2] * fraction) * 3 * rest * fraction +
           p[3] * fraction * fraction * fraction;
}

qreal eased(qreal fraction) {
    const qreal t = std::clamp(fraction, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

Picture messagePicture(QSizeF size, const QString& headline, const QString& detail) {
    Picture picture{.size = size};
    const qreal width = std::min<qreal>(size.width() - 32, 560);
    const qreal left = (size.width() - width) / 2;
    const qreal top = std::max<qreal>(4, size.height() / 2 - 44);
    const QRectF above(left, top, width, 2 * lineHeight(Face::Title));
    const qreal below = picture.add(paragraph(above, headline, Face::Title, Ink::Text, Qt::AlignHCenter)).rect.bottom();
    if (!detail.isEmpty())
        picture.add(paragraph({left, below + 8, width, 4 * lineHeight(Face::Body)}, detail, Face::Body, Ink::Muted,
                              Qt::AlignHCenter));
    return picture;
}

} // namespace rddlab::visual
