#pragma once

#include <string>
#include <string_view>

namespace rddlab::scala {

/// A Java regular expression in PCRE2's syntax, both UTF-8. Throws PatternSyntaxException for the mistakes that PCRE2
/// would accept or word differently.
std::string toPcreSyntax(std::string_view javaPattern);

[[noreturn]] void throwPatternSyntax(std::string_view description, std::string_view pattern, std::ptrdiff_t offset);

} // namespace rddlab::scala
