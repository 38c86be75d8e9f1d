#pragma once

#include "core/base/SourceRange.h"

#include <optional>
#include <string>

namespace rddlab {

enum class Severity {
    Error,       ///< The learner's mistake; the script stops.
    Unsupported, ///< Valid on Spark, but beyond rddlab; the script stops.
    Note,        ///< The script goes on.
};

/// Something to tell the learner about a script, already in the user's language. Texts are UTF-8.
struct Diagnostic {
    Severity severity = Severity::Error;
    SourceRange range{};
    std::string message{};
    /// What to try; may be empty.
    std::string hint{};
    /// Text that mends the script when it replaces `range`.
    std::optional<std::string> replacement{};
};

} // namespace rddlab
