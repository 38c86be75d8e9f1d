#pragma once

#include "core/trace/Trace.h"
#include "core/value/Value.h"

namespace rddlab::engine {

/// A value for the learner to read, in UTF-8: as it prints, but with arrays spelled out, and cut if long. Its cost does
/// not grow with the value, and nothing lazy is forced.
std::string snapshotOf(const Value& value);

/// A record with its texts filled in.
trace::Record recordOf(const Value& value);

/// While this holds, a script's own `toString` is running only for a snapshot, so what it prints is dropped.
bool isTakingSnapshot();

} // namespace rddlab::engine
