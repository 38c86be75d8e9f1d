#pragma once

#include "core/trace/Trace.h"

namespace rddlab::visual {

/// What an action does with the records of its last RDD.
enum class ActionKind : std::uint8_t { Gathers, Counts, Folds, Visits, Saves, Samples };

ActionKind actionKindOf(const trace::Job& job);
/// False for foreach and the saves.
bool sendsResults(const trace::Job& job);

} // namespace rddlab::visual
