#pragma once

#include "core/value/Value.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rddlab::scala {

/// As Java's parseInt and its kin, for the number type `kind`. Nothing if the text is not such a number.
std::optional<Value> tryParseNumber(std::string_view text, Kind kind, int radix = 10);
/// Throws NumberFormatException with the JVM's message.
Value parseNumber(const Value& string, Kind kind, int radix = 10);

/// Character.digit: -1 if `code` is no digit in `radix`.
int digitValue(char32_t code, int radix);
std::string textInRadix(std::uint64_t number, int radix);

} // namespace rddlab::scala
