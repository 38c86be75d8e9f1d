#pragma once

#include "visual/lineage/GraphLayout.h"
#include "visual/lineage/LineageWords.h"

namespace rddlab::visual {

/// A lineage graph with its texts and their places.
struct LineageLayout {
    static constexpr qreal nodePadding = 8;
    static constexpr qreal titleHeight = 14;
    static constexpr qreal buttonSize = 14;
    /// Kept at the right of a title for a cache mark or a folded stage's state.
    static constexpr qreal markWidth = 64;

    /// A compact layout leaves the types to the tooltips.
    LineageLayout(const trace::Trace& trace, LineageGraph shown, bool compact);

    LineageGraph graph;
    bool isCompact;
    std::vector<LineageWords::NodeText> texts;
    GraphGeometry geometry;
};

} // namespace rddlab::visual
