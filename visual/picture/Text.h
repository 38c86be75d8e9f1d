#pragma once

// Text for pictures. It is measured through a cache that belongs to the calling thread.

#include "visual/picture/Theme.h"

#include <QStringList>

#include <string>
#include <string_view>

namespace rddlab::visual {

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

} // namespace rddlab::visual
