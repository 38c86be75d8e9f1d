#pragma once

// The parts that every view is drawn from. Each returns an Item to adjust and add to a Picture.

#include "visual/picture/Picture.h"
#include "visual/picture/Text.h"

namespace rddlab::visual {

inline constexpr qreal chipHeight = 22;
inline constexpr qreal chipPadding = 6;
inline constexpr qreal chipGap = 3;

enum class ChipLook : std::uint8_t {
    Held,    ///< Filled: the record is here.
    Passed,  ///< A dashed outline: it went through, and Spark did not keep it.
    Dropped, ///< Struck through.
    Faded,   ///< A copy was taken from here, or it is used up.
};

qreal chipWidth(const QString& text);
/// A record, coloured by `key` (-1 for none), with its text elided to fit.
Item chip(const QRectF& rect, const QString& text, int key, ChipLook look = ChipLook::Held);
/// Marks a chip, box or curve as part of the selection.
Item& light(Item& item);

enum class PanelLook : std::uint8_t { Plain, Active, Shuffle, Cached, Failed, Absent };

Item panel(const QRectF& rect, PanelLook look = PanelLook::Plain);

/// One line, centred vertically in `room` and elided to fit; then the whole text is its tooltip. The item's rectangle
/// is only as large as the text.
Item label(const QRectF& room, const QString& text, Face face = Face::Body, Ink ink = Ink::Text,
           Qt::Alignment align = Qt::AlignLeft);
/// Wrapped text from the top of `room`, in as many lines as fit.
Item paragraph(const QRectF& room, const QString& text, Face face = Face::Body, Ink ink = Ink::Text,
               Qt::Alignment align = Qt::AlignLeft);

/// `points` holds the start, then three points for each cubic segment.
Item curve(QList<QPointF> points, Ink stroke, qreal width = 1);
/// An S that leaves and arrives level.
Item link(QPointF from, QPointF to, Ink stroke, qreal width = 1);
/// A filled link, `thickness` high.
Item band(QPointF from, QPointF to, qreal thickness, Ink fill);
/// The point at `fraction` of the way along link(from, to).
QPointF alongLink(QPointF from, QPointF to, qreal fraction);
/// Slow at both ends.
qreal eased(qreal fraction);

/// A picture that only says why there is nothing to show.
Picture messagePicture(QSizeF size, const QString& headline, const QString& detail = {});

} // namespace rddlab::visual
