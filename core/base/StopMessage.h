#pragma once

#include "core/base/Diagnostic.h"
#include "core/base/Platform.h"

namespace rddlab {

/// What to tell the learner when `platform::guardProcess` ends a run.
Diagnostic stopMessage(platform::StopReason reason, std::int64_t memoryLimit);

} // namespace rddlab
