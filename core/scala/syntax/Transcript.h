#pragma once

#include <string>

namespace rddlab::scala::syntax {

/// Overwrites spark-shell's prompts, commands and answers with `hiddenCharacter`, which leaves the code in its place.
void hideShellText(std::u16string& source);

} // namespace rddlab::scala::syntax
