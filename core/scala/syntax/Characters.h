#pragma once

#include <string>
#include <string_view>

namespace rddlab::scala::syntax {

/// Stands for each character of a transcript that is not code, so that positions stay as they are.
inline constexpr char16_t hiddenCharacter = 0xFFFF;

struct DecodedSource {
    std::u16string text; ///< Without a byte order mark; bytes that are not UTF-8 became U+FFFD.
    bool isValid = true;
};

DecodedSource decodeSource(std::string_view bytes);
std::string utf8Of(std::u16string_view text);

inline bool isDecimalDigit(char32_t c) {
    return c >= '0' && c <= '9';
}
bool isNameStart(char32_t c);
bool isNamePart(char32_t c);
bool isOperatorCharacter(char32_t c);
/// Any space within a line, those that web pages bring included.
bool isBlank(char32_t c);
bool isZeroWidth(char32_t c);
/// Whether a name in a pattern binds a variable, rather than naming a constant.
bool isVariableName(std::string_view name);

/// The ASCII character that a typographic or full-width one was typed for, or 0.
char plainCounterpart(char32_t c);
/// Such as "U+FF0C".
std::string codePointName(char32_t c);

} // namespace rddlab::scala::syntax
