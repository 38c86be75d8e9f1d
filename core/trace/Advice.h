#pragma once

#include "core/trace/Replay.h"

namespace rddlab::trace {

/// A common misconception that a run has shown. The message is in the user's language.
struct Advice {
    SourceRange range{};
    std::string message{};
    /// The lesson that explains it: "shuffles/reduce-by-key".
    std::string lesson{};
};

/// In the order of the script, with each piece of advice at most once for a place.
std::vector<Advice> adviceFor(const Replay& replay);

} // namespace rddlab::trace
