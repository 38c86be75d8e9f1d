#pragma once

#include "core/scala/syntax/Lexer.h"

#include <optional>
#include <vector>

namespace rddlab::scala::syntax {

/// For a script that did not parse: says so if it is Python, Java or Scala 3, which is not the learner's mistake.
std::optional<Diagnostic> recogniseOtherLanguage(const std::vector<Token>& tokens);

} // namespace rddlab::scala::syntax
