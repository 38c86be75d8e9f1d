#include "visual/flow/Diagram.h"

#include "visual/picture/Drawing.h"

#include <cmath>

namespace rddlab::visual::flow {

qreal Metrics::chipWidthOf(qreal codeWidth) const {
    return std::ceil(codeWidth * fontOf(face).pixelSize() / fontOf(Face::Code).pixelSize() + 0.1) + 2 * chipPadding;
}

QRectF Metrics::captionOf(const QRectF& box) const {
    return {box.left() + padding + 1, box.top() + 1, box.width() - 2 * padding - 2, caption - 1};
}

Index Diagram::panelAt(Index column, int partition) const {
    if (column == none || columns[column].panels.empty())
        return none;
    const std::vector<Index>& shown = columns[column].panels;
    const int offset = partition - panels[shown.front()].partition;
    return offset >= 0 && offset < std::ssize(shown) ? shown[offset] : none;
}

} // namespace rddlab::visual::flow
