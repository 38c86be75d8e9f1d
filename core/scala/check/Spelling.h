#pragma once

#include <optional>
#include <string>
#include <vector>

namespace rddlab::scala {

/// The one of `names` that `written` is most likely a slip for, if any is close enough.
std::optional<std::string> closestName(const std::string& written, const std::vector<std::string>& names);

} // namespace rddlab::scala
