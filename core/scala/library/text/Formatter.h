#pragma once

#include "core/value/Value.h"

#include <span>
#include <string>
#include <string_view>

namespace rddlab::scala {

/// java.util.Formatter in an English locale, with its exceptions.
std::string formatText(std::string_view format, std::span<const Value> arguments);

} // namespace rddlab::scala
