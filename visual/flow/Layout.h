#pragma once

#include "visual/flow/Diagram.h"

namespace rddlab::visual::flow {

/// How generous a layout is.
struct Allowance {
    Metrics metrics{};
    qreal widestChip = 300;
    /// Of a block or of one side of a group, whose chips then wrap.
    qreal widestCell = 240;
    int cellLines = 12;
    /// Lines of rows in a panel.
    std::size_t lines = 40;
    /// More lines for the last lane, which has no other above or below it.
    std::size_t spareLines = 0;
    /// How many narrow records may stand side by side.
    std::size_t abreast = 1;
    /// Whether the driver stands to the right of the action's tasks, rather than below them.
    bool isDriverBeside = false;
    /// Multiplies the gaps between columns.
    qreal spread = 1;

    friend bool operator==(const Allowance&, const Allowance&) = default;
};

/// The size that layOut would give. It moves rectangles too, but spares itself the rows that share a place.
QSizeF measure(Diagram& diagram, const Allowance& allowance);
void layOut(Diagram& diagram, const Allowance& allowance, QPointF origin);

/// Moves lanes that have their sizes so that none overlap, with the top left corner at 0, 0. Returns the size of all.
QSizeF placeLanes(Diagram& diagram, qreal spread);

/// The room at the left of a block for its target: "→ 12".
qreal targetWidth(const Diagram& diagram, const Column& blocks);

} // namespace rddlab::visual::flow
