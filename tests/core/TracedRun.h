#pragma once

#include "core/engine/Settings.h"
#include "core/trace/Trace.h"

namespace rddlab::test {

/// Runs a script with a full trace, and a fixed seed and clock.
trace::Trace tracedRun(const std::string& source, engine::Settings settings = {});

/// What the driver printed, with a line feed after each line.
std::string driverOutputOf(const trace::Trace& trace);

} // namespace rddlab::test
