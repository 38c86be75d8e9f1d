#pragma once

#include "core/base/Diagnostic.h"
#include "core/scala/syntax/Tree.h"

#include <string_view>
#include <vector>

namespace rddlab::scala::syntax {

/// Far above any course's program, and small enough to check in well under a second.
inline constexpr std::size_t maxScriptBytes = std::size_t{2} << 20;
/// How deeply brackets, functions, branches, patterns and types may nest.
inline constexpr int maxNesting = 200;
/// How many calls, operators, `else if`s or generators one chain may have. With `maxNesting` it bounds a tree's depth,
/// since the links of chains inside one another count together.
inline constexpr int maxChainLength = 10000;

struct ParsedScript {
    /// After a mistake, the top-level statements that came before it.
    std::vector<Expr*> statements;
    /// Empty, or the first mistake (for stray characters, each of them).
    std::vector<Diagnostic> diagnostics;
};

/// Parses a program, a script or a spark-shell transcript, given as the bytes of its file.
ParsedScript parseScript(std::string_view source, SyntaxArena& arena);

/// For the built-in table: one def, val, class, trait, object or type, with or without a body.
/// A mistake in the text is a bug of ours, and throws std::logic_error.
Definition* parseDefinition(std::string_view text, SyntaxArena& arena);
TypeTree* parseType(std::string_view text, SyntaxArena& arena);

} // namespace rddlab::scala::syntax
