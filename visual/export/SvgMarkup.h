#pragma once

// Slides as SVG. QSvgGenerator would serve for one file, but a page of many steps stays small only if each item is a
// piece of markup that steps can share; and these pieces keep their tooltips, and their width where our fonts are
// absent.

#include "visual/export/Slide.h"

namespace rddlab::visual {

/// Pieces that, joined, are one `<svg>` element. An item that has only moved or faded differs in one short piece.
QStringList svgPieces(const Slide& slide, bool dark);

/// Text that stays text in XML and HTML.
QString markupText(const QString& text);

} // namespace rddlab::visual
