#pragma once

#include "core/engine/Task.h"
#include "core/value/Errors.h"

namespace rddlab::engine {

/// The SparkException that the driver gets when `task`, the `index`th of its stage, has failed. It explains the failure
/// by its partition and record. What is not the script's failure, such as a limit, is thrown on as it is.
Thrown jobAbortFor(Task& task, const trace::Trace& trace, std::size_t index);

} // namespace rddlab::engine
