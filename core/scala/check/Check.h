#pragma once

#include "core/base/Diagnostic.h"
#include "core/scala/typed/Program.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace rddlab::scala {

struct CheckedScript {
    std::unique_ptr<Program> program;
    /// Notes too, in the order of the text.
    std::vector<Diagnostic> diagnostics;

    bool canRun() const;
};

/// Parses and checks UTF-8 source. Needs a deep stack.
CheckedScript checkScript(std::string_view source);

/// Checks every signature and Scala body of the built-in table, which a script does only for those that it uses.
std::vector<std::string> mistakesInTable();

} // namespace rddlab::scala
