#pragma once

#include "visual/Highlight.h"
#include "visual/lineage/LineageHistory.h"
#include "visual/lineage/LineageLayout.h"

namespace rddlab::visual {

/// Draws the part of a layout that exists at a moment. Each box is followed by the labels on it.
Picture lineagePicture(const LineageLayout& layout, const LineageHistory& history, const trace::Moment& moment,
                       const Highlight& highlight, qreal fraction);

/// What a button of that picture acts on, and whether it folds it or unfolds it.
std::pair<Fold, bool> meaningOfFoldButton(Subject control);

} // namespace rddlab::visual
