#pragma once

#include "visual/View.h"

namespace rddlab::visual {

/// One RDD's partitions side by side, each with its size and the records computed so far. Of many partitions it shows
/// every size, and the records of a few.
class PartitionsView : public View {
public:
    using View::View;

    Picture draw(const Frame& frame) override;
};

} // namespace rddlab::visual
