#pragma once

// The parts that every view is drawn from. Each returns an Item to adjust and add to a Picture.
// Text is measured through a cache that belongs to the calling thread.

#include "visual/picture/Picture.h"

#include <string_view>

namespace rddlab::visual {

inline constexpr qreal chipHeight = 22;
inline constexpr qreal chipPadding = 6;
inline constexpr qreal chipGap = 3;

/// UTF-8 from a trace as one line: line breaks and tabs are written as \n, \r and \t.
QString oneLine(std::string_view text);
/// Source code on one line, with each run of white space as one space.
QString codeLine(const std::string& source);
/// With separators between thousands.
QString countText(qint64 count);

qreal textWidth(const QString& text, Face face);
qreal lineHeight(Face face);
QString elided(const QString& text, Face face, qreal width);
/// Broken into at most `maxLines` lines no wider than `width`; the last is elided.
QStringList wrapped(const QString& text, Face face, qreal width, int maxLines);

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
