#pragma once

#include "core/scala/syntax/Lexer.h"

#include <string>
#include <vector>

namespace rddlab::scala::syntax {

/// Overwrites spark-shell's prompts, commands and answers with `hiddenCharacter`, which leaves the code in its place.
std::vector<ShellResult> hideShellText(std::u16string& source);

} // namespace rddlab::scala::syntax
