#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rddlab::engine {
class Environment;
}

namespace rddlab::scala {

struct ScriptOptions {
    /// What `main` receives, in UTF-8.
    std::vector<std::string> arguments{};
    /// Also print each top-level value and its type, as spark-shell does.
    bool echo = false;
};

/// Checks and runs UTF-8 source, on a thread of its own, and waits. Output, notes and failure all go to `environment`,
/// whose trace is complete afterwards. No mistake in the script makes this throw.
void runScript(std::string_view source, engine::Environment& environment, const ScriptOptions& options = {});

} // namespace rddlab::scala
