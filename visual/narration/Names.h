#pragma once

#include "core/trace/Trace.h"

#include <QString>

namespace rddlab::visual {

/// What the learner calls an RDD: its variable, or else the call that returned it, or else its own inner step.
QString rddName(const trace::Trace& trace, trace::RddId rdd);
/// As `rddName`, with the id if other RDDs go by that name too, as those of a loop do: `ranks[12]`.
QString uniqueRddName(const trace::Trace& trace, trace::RddId rdd);
/// The call that returned an RDD, or for an RDD inside a call its own step.
QString operatorName(const trace::Trace& trace, trace::RddId rdd);
/// "P3".
QString partitionName(qint64 partition);
/// A broadcast by its variable, or else by Spark's id.
QString broadcastName(const trace::Broadcast& broadcast);
/// A record on one line, for a chip. A string on its own is quoted, so that an empty one shows.
QString recordText(const trace::Record& record);
/// A pair's key on one line, quoted if it is a string.
QString keyText(const trace::Record& record);

} // namespace rddlab::visual
