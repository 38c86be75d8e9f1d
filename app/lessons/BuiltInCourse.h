#pragma once

namespace rddlab::app {

/// tutorials/ is built into the program, so that an installed copy needs no path to it.
inline constexpr auto builtInCourse = ":/tutorials";

} // namespace rddlab::app
