#pragma once

#include "visual/RecordChips.h"
#include "visual/cluster/ClusterHistory.h"

#include <map>

namespace rddlab::visual {

/// Where the things that send and receive have been drawn.
struct ClusterPlaces {
    QRectF driver;
    std::map<trace::TaskId, QRectF> tasks;
    std::map<const Holding*, QRectF> holdings;
};

/// Draws the record in each task's hand, and what the current events send, `fraction` of the way along.
void addTraffic(Picture& picture, const ClusterPlaces& places, const trace::Moment& moment, qreal fraction,
                const ClusterHistory& history, const RecordChips& chips);

} // namespace rddlab::visual
