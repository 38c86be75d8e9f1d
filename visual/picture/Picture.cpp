#include "visual/picture/Picture.h"

#include <algorithm>

namespace rddlab::visual {

const Item* Picture::itemAt(QPointF point) const {
    const auto found = std::find_if(items.rbegin(), items.rend(), [point](const Item& item) {
        return item.role != Role::Curve && (item.subject || !item.tooltip.isEmpty()) && item.rect.contains(point);
    });
    return found == items.rend() ? nullptr : &*found;
}

} // namespace rddlab::visual
