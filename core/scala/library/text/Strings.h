#pragma once

#include "core/value/Value.h"

#include <cstdint>
#include <string>
#include <string_view>

// java.lang.String's rules, on CESU-8. An index counts UTF-16 units and an offset counts bytes.

namespace rddlab {
class Sequence;
}

namespace rddlab::scala {

inline bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}
inline bool isAsciiLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// A string that is read by index, which is direct when it is ASCII.
class IndexedText {
public:
    IndexedText(std::string_view text, bool isAscii) : m_text(text), m_isAscii(isAscii) {}
    explicit IndexedText(const Value& string) : IndexedText(string.text(), string.isAscii()) {}

    std::string_view text() const { return m_text; }
    std::int32_t length() const {
        return m_isAscii ? static_cast<std::int32_t>(m_text.size()) : indexAt(m_text.size());
    }
    std::int32_t indexAt(std::size_t offset) const;
    /// An index outside the text gives its nearer end.
    std::size_t offsetOf(std::int64_t index) const;
    /// Never throws.
    std::string_view slice(std::int64_t from, std::int64_t until) const;
    // These throw StringIndexOutOfBoundsException.
    std::string_view substring(std::int32_t begin, std::int32_t end) const;
    char16_t charAt(std::int32_t index) const;

    std::int32_t indexOf(std::string_view part, std::int32_t from) const;
    std::int32_t lastIndexOf(std::string_view part, std::int32_t from) const;

private:
    std::string_view m_text;
    bool m_isAscii;
};

[[noreturn]] void throwStringIndex(Value message);

/// A String for any CharSequence, Char or code point; a NullPointerException for null.
Value stringOf(const Value& characters);

Value lowerCased(const Value& string);
Value upperCased(const Value& string);
/// Without the spaces and control characters at its ends.
std::string_view trimmed(std::string_view text);
/// Character.isWhitespace.
bool isJavaWhitespace(char32_t code);
/// Keeps each surrogate pair in order only if asked to.
std::string reversedText(std::string_view text, bool keepsPairs);
std::string repeatedText(std::string_view text, std::int64_t count);
std::string withReplacement(std::string_view text, std::string_view target, std::string_view replacement);
/// Cuts at \n, \r and \r\n.
Value linesOf(std::string_view text);

/// String.split for a separator that is plain text.
Value splitAtLiteral(const Value& string, std::string_view separator, std::int32_t limit);
/// Ends a split: with a limit of 0, empty fields at the end are dropped.
Value withLastField(Ref<Sequence> fields, std::string_view last, std::int32_t limit);

/// Between an Array[Byte] and its bytes.
Value byteArrayOf(std::string_view bytes);
std::string bytesIn(const Value& array);
/// `charset` is a name or a Charset.
Value encodeBytes(std::string_view text, const Value& charset);
std::string decodeBytes(std::string_view bytes, const Value& charset);

} // namespace rddlab::scala
