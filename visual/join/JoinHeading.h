#pragma once

#include "visual/join/JoinQuery.h"
#include "visual/picture/Picture.h"

namespace rddlab::visual {

/// Writes the types that a join takes and gives, and why each input is or is not shuffled. Returns where the next line
/// goes.
qreal addJoinHeading(Picture& picture, QPointF topLeft, qreal width, const trace::Trace& trace, const JoinCall& join);

} // namespace rddlab::visual
