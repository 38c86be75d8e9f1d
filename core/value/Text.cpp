#include "core/value/Text.h"

#include <QStringDecoder>

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace rddlab {

bool isAscii(std::string_view bytes) {
    std::uint64_t seen = 0;
    const auto see = [&](std::size_t offset) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data() + offset, sizeof word);
        seen |= word;
    };
    if (bytes.size() < sizeof seen) {
        for (const char byte : bytes)
            seen |= static_cast<unsigned char>(byte);
    } else {
        // Words may overlap, so that a line's length decides few branches.
        const std::size_t last = bytes.size() - sizeof seen;
        for (std::size_t offset = 0; offset < bytes.size(); offset += 4 * sizeof seen) {
            for (std::size_t word = 0; word < 4; ++word)
                see(std::min(offset + word * sizeof seen, last));
        }
    }
    return (seen & 0x8080808080808080U) == 0;
}

std::string fromUtf8(std::string_view utf8) {
    if (isAscii(utf8))
        return std::string(utf8);
    QStringDecoder decoder(QStringDecoder::Utf8,
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    const QString units = decoder(QByteArrayView(utf8.data(), static_cast<qsizetype>(utf8.size())));
    return fromUtf16({reinterpret_cast<const char16_t*>(units.utf16()), static_cast<std::size_t>(units.size())});
}

std::string toUtf8(std::string_view text) {
    constexpr char surrogateLead = '\xED';
    if (text.find(surrogateLead) == std::string_view::npos)
        return std::string(text);
    const std::u16string units = toUtf16(text);
    return QStringView(units).toUtf8().toStdString();
}

std::string fromUtf16(std::u16string_view units) {
    std::string text;
    text.reserve(units.size());
    for (const char16_t unit : units)
        appendUnit(text, unit);
    return text;
}

std::u16string toUtf16(std::string_view text) {
    std::u16string units;
    units.reserve(text.size());
    for (std::size_t offset = 0; offset < text.size();)
        units += readUnit(text, offset);
    return units;
}

void appendUnit(std::string& out, char16_t unit) {
    const unsigned code = unit;
    if (code < 0x80U) {
        out += static_cast<char>(code);
        return;
    }
    if (code < 0x800U) {
        out += static_cast<char>(0xC0U | code >> 6U);
    } else {
        out += static_cast<char>(0xE0U | code >> 12U);
        out += static_cast<char>(0x80U | (code >> 6U & 0x3FU));
    }
    out += static_cast<char>(0x80U | (code & 0x3FU));
}

std::size_t unitCount(std::string_view text) {
    const auto startsUnit = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), startsUnit));
}

} // namespace rddlab
