#pragma once

#include "core/base/SourceRange.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What an editor asks about a script. Each call checks the UTF-8 source afresh and runs none of it.

namespace rddlab::scala {

/// A value, method or class, in plain UTF-8 text.
struct NameInfo {
    std::string name;
    /// `paid: RDD[(String, Int)]`, `mapValues[U](f: Int => U): RDD[(String, U)]`.
    std::string signature;
    /// One line, in the user's language; empty for the script's own names.
    std::string help;
};

struct Hover {
    SourceRange range;
    NameInfo info;
};

std::optional<Hover> hoverAt(std::string_view source, SourcePosition position);

/// Sorted by name: after a dot the members of the type before it, elsewhere the names in scope. The caller narrows
/// them by the letters already typed.
std::vector<NameInfo> completionsAt(std::string_view source, SourcePosition cursor);

} // namespace rddlab::scala
