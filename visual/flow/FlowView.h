#pragma once

#include "visual/View.h"
#include "visual/flow/Diagram.h"

#include <optional>

namespace rddlab::visual {

/// The records of the latest job, moving from partition to partition.
class FlowView : public View {
public:
    using View::View;

    Picture draw(const Frame& frame) override;

private:
    flow::Extent extentOf(const trace::Moment& moment, const Frame& frame) const;

    QRectF m_room;
    std::optional<flow::Diagram> m_diagram;
};

} // namespace rddlab::visual
