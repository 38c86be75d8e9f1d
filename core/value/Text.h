#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// A script's strings are CESU-8: UTF-8, except that each half of a surrogate pair is encoded by itself. So ASCII takes
// a byte a character, byte order is the JVM's order, and cutting or joining at any UTF-16 unit works as on the JVM.
// Text is converted where it enters (source, files) and where it leaves (output, trace, diagnostics).

namespace rddlab {

bool isAscii(std::string_view bytes);

/// Invalid bytes become U+FFFD.
std::string fromUtf8(std::string_view utf8);
/// A lone surrogate becomes `?`, as the JVM prints it.
std::string toUtf8(std::string_view text);
std::string fromUtf16(std::u16string_view units);
std::u16string toUtf16(std::string_view text);

void appendUnit(std::string& out, char16_t unit);
/// The unit that starts at `offset`, which is moved past it.
inline char16_t readUnit(std::string_view text, std::size_t& offset) {
    const auto next = [&] { return static_cast<unsigned>(static_cast<unsigned char>(text[offset++])); };
    const unsigned lead = next();
    if (lead < 0x80U)
        return static_cast<char16_t>(lead);
    const unsigned second = next() & 0x3FU;
    if (lead < 0xE0U)
        return static_cast<char16_t>((lead & 0x1FU) << 6U | second);
    return static_cast<char16_t>((lead & 0x0FU) << 12U | second << 6U | (next() & 0x3FU));
}
/// String.length.
std::size_t unitCount(std::string_view text);

/// Double.toString and Float.toString.
void appendDouble(std::string& out, double number);
void appendFloat(std::string& out, float number);

} // namespace rddlab
