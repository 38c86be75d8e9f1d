#pragma once

#include "visual/cluster/ClusterHistory.h"
#include "visual/picture/Picture.h"

namespace rddlab::visual {

/// Draws the driver: the job, its stage's tasks, shared variables and the result.
void addDriverPanel(Picture& picture, const QRectF& rect, const trace::Moment& moment, const ClusterHistory& history);

} // namespace rddlab::visual
