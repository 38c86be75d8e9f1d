#include "core/scala/library/text/Strings.h"

#include "core/base/Phrase.h"
#include "core/value/Errors.h"
#include "core/value/Text.h"
#include "core/value/collections/Sequences.h"

#include <QStringConverter>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace rddlab::scala {

namespace {

QString qtStringOf(std::string_view text) {
    return QString::fromStdU16String(toUtf16(text));
}

template <char First, char Last>
Value withAsciiCaseFlipped(const Value& string) {
    const std::string_view text = string.text();
    const auto changes = [](char c) { return c >= First && c <= Last; };
    if (string.kind() == Kind::ShortString) {
        // A fixed count of bytes becomes a few vector instructions, with no branch to guess at.
        std::array<char, sizeof(Value)> bytes;
        std::memcpy(bytes.data(), text.data(), bytes.size());
        for (char& c : bytes)
            c = static_cast<char>(changes(c) ? c ^ 0x20 : c);
        return std::string_view(bytes.data(), text.size());
    }
    if (std::none_of(text.begin(), text.end(), changes))
        return string;
    std::string flipped(text);
    for (char& c : flipped)
        c = static_cast<char>(changes(c) ? c ^ 0x20 : c);
    return flipped;
}

constexpr std::size_t bytesPerMask = 64;

/// A bit for each place where `byte` is among the 64 bytes from `first`. The text has at least 8 bytes.
std::uint64_t maskOfByte(std::string_view text, std::size_t first, char byte) {
    constexpr std::uint64_t ones = 0x0101010101010101U;
    constexpr std::uint64_t lowBits = 0x7F * ones;
    constexpr std::uint64_t gatherHighBits = 0x0002040810204081U;
    std::uint64_t mask = 0;
    for (std::size_t offset = first; offset < std::min(text.size(), first + bytesPerMask); offset += sizeof mask) {
        const std::size_t start = std::min(offset, text.size() - sizeof mask);
        std::uint64_t word = 0;
        std::memcpy(&word, text.data() + start, sizeof word);
        word ^= ones * static_cast<unsigned char>(byte);
        const std::uint64_t zeros = ~(((word & lowBits) + lowBits) | word | lowBits);
        mask |= zeros * gatherHighBits >> 56U >> (offset - start) << (offset - first);
    }
    return mask;
}

/// Keeps every field. Fields are short and uneven, so a test of each byte would mispredict a branch for each.
Value splitAtByte(const LongString& string, char separator) {
    const std::string_view text = string.text();
    const std::uint64_t firstMask = maskOfByte(text, 0, separator);
    std::size_t count = 1 + std::popcount(firstMask);
    for (std::size_t first = bytesPerMask; first < text.size(); first += bytesPerMask)
        count += std::popcount(maskOfByte(text, first, separator));
    Ref<Sequence> fields = Sequence::withRoom(CollectionKind::Array, count, ElementClass::string());
    std::size_t done = 0;
    for (std::size_t first = 0; first < text.size(); first += bytesPerMask) {
        for (std::uint64_t mask = first == 0 ? firstMask : maskOfByte(text, first, separator); mask != 0;
             mask &= mask - 1) {
            const std::size_t end = first + std::countr_zero(mask);
            fields->append(string.part(done, end - done));
            done = end + 1;
        }
    }
    fields->append(string.part(done, text.size() - done));
    return fields;
}

QStringConverter::Encoding encodingNamed(const Value& charset) {
    const std::string name = toString(upperCased(toString(charset)));
    if (name == "US-ASCII" || name == "ASCII")
        return QStringConverter::Latin1;
    if (const auto encoding = QStringConverter::encodingForName(name.c_str()))
        return *encoding;
    throwUnsupported(translate("Library", "The character set %1 is not supported.").with(toUtf8(name)),
                     translate("Library", "Use UTF-8."));
}

} // namespace

std::int32_t IndexedText::indexAt(std::size_t offset) const {
    return static_cast<std::int32_t>(m_isAscii ? offset : unitCount(m_text.substr(0, offset)));
}

std::size_t IndexedText::offsetOf(std::int64_t index) const {
    if (m_isAscii)
        return static_cast<std::size_t>(std::clamp<std::int64_t>(index, 0, std::ssize(m_text)));
    std::size_t offset = 0;
    for (; index > 0 && offset < m_text.size(); --index)
        readUnit(m_text, offset);
    return offset;
}

std::string_view IndexedText::slice(std::int64_t from, std::int64_t until) const {
    const std::size_t begin = offsetOf(from);
    return m_text.substr(begin, std::max(offsetOf(until), begin) - begin);
}

std::string_view IndexedText::substring(std::int32_t begin, std::int32_t end) const {
    if (begin < 0 || begin > end || end > length())
        throwStringIndex("begin " + std::to_string(begin) + ", end " + std::to_string(end) + ", length " +
                         std::to_string(length()));
    return slice(begin, end);
}

char16_t IndexedText::charAt(std::int32_t index) const {
    std::size_t offset = offsetOf(index);
    if (index < 0 || offset == m_text.size()) {
        // The JVM stores Latin-1 text differently, and words the message differently too.
        const bool isLatin1 = std::all_of(m_text.begin(), m_text.end(), [](unsigned char byte) { return byte < 0xC4; });
        throwStringIndex(isLatin1 ? "String index out of range: " + std::to_string(index)
                                  : "index " + std::to_string(index) + ", length " + std::to_string(length()));
    }
    return readUnit(m_text, offset);
}

std::int32_t IndexedText::indexOf(std::string_view part, std::int32_t from) const {
    const std::size_t offset = m_text.find(part, offsetOf(from));
    return offset == std::string_view::npos ? -1 : indexAt(offset);
}

std::int32_t IndexedText::lastIndexOf(std::string_view part, std::int32_t from) const {
    const std::size_t offset = m_text.rfind(part, offsetOf(from));
    return from < 0 || offset == std::string_view::npos ? -1 : indexAt(offset);
}

void throwStringIndex(Value message) {
    throwJava("java.lang.StringIndexOutOfBoundsException", std::move(message));
}

Value stringOf(const Value& characters) {
    if (characters.isString())
        return characters;
    if (characters.isNull())
        throwBadCast(characters, "java.lang.CharSequence");
    if (characters.kind() != Kind::Int)
        return toString(characters);
    const auto units = QChar::fromUcs4(static_cast<char32_t>(characters.asInt()));
    return fromUtf16({units.begin(), units.end()});
}

Value lowerCased(const Value& string) {
    if (string.isAscii())
        return withAsciiCaseFlipped<'A', 'Z'>(string);
    return fromUtf16(qtStringOf(string.text()).toLower().toStdU16String());
}

Value upperCased(const Value& string) {
    if (string.isAscii())
        return withAsciiCaseFlipped<'a', 'z'>(string);
    return fromUtf16(qtStringOf(string.text()).toUpper().toStdU16String());
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ')
        text.remove_prefix(1);
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ')
        text.remove_suffix(1);
    return text;
}

bool isJavaWhitespace(char32_t code) {
    const bool isNoBreak = code == 0x85 || code == 0xA0 || code == 0x2007 || code == 0x202F;
    return (code >= 0x1C && code <= 0x1F) || (QChar::isSpace(code) && !isNoBreak);
}

std::string reversedText(std::string_view text, bool keepsPairs) {
    if (isAscii(text))
        return {text.rbegin(), text.rend()};
    std::u16string units = toUtf16(text);
    std::reverse(units.begin(), units.end());
    for (std::size_t i = 1; keepsPairs && i < units.size(); ++i) {
        if (QChar::isLowSurrogate(units[i - 1]) && QChar::isHighSurrogate(units[i])) {
            std::swap(units[i - 1], units[i]);
            ++i;
        }
    }
    return fromUtf16(units);
}

std::string repeatedText(std::string_view text, std::int64_t count) {
    const std::int64_t size = std::ssize(text) * std::max<std::int64_t>(count, 0);
    if (size > std::numeric_limits<std::int32_t>::max())
        throwJava("java.lang.OutOfMemoryError", "Required length exceeds implementation limit");
    const auto total = static_cast<std::size_t>(size);
    std::string result(text.substr(0, total));
    result.reserve(total);
    while (result.size() < total)
        result.append(result, 0, total - result.size());
    return result;
}

std::string withReplacement(std::string_view text, std::string_view target, std::string_view replacement) {
    std::string result;
    std::size_t done = 0;
    if (target.empty()) {
        while (done < text.size())
            appendUnit(result.append(replacement), readUnit(text, done));
        return result.append(replacement);
    }
    for (std::size_t found = 0; (found = text.find(target, done)) != std::string_view::npos;
         done = found + target.size())
        result.append(text.substr(done, found - done)).append(replacement);
    return result.append(text.substr(done));
}

Value linesOf(std::string_view text) {
    std::vector<Value> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return makeVector(std::move(lines));
}

Value splitAtLiteral(const Value& string, std::string_view separator, std::int32_t limit) {
    const std::string_view text = string.text();
    if (string.kind() == Kind::LongString && separator.size() == 1 &&
        (limit < 0 || (limit == 0 && text.back() != separator[0])))
        return splitAtByte(string.as<LongString>(), separator[0]);
    const auto expected = static_cast<std::size_t>(std::count(text.begin(), text.end(), separator[0])) + 1;
    const std::size_t most = limit > 0 ? std::min(static_cast<std::size_t>(limit), expected) : expected;
    Ref<Sequence> fields = Sequence::withRoom(CollectionKind::Array, most, ElementClass::string());
    std::size_t done = 0;
    for (std::size_t found = 0;
         fields->size() + 1 < most && (found = text.find(separator, done)) != std::string_view::npos;
         done = found + separator.size())
        fields->append(text.substr(done, found - done));
    return withLastField(std::move(fields), text.substr(done), limit);
}

Value withLastField(Ref<Sequence> fields, std::string_view last, std::int32_t limit) {
    if (limit != 0 || !last.empty() || fields->size() == 0) {
        fields->append(last);
        return fields;
    }
    std::span<const Value> kept = fields->elements();
    while (!kept.empty() && kept.back().text().empty())
        kept = kept.first(kept.size() - 1);
    return Sequence::copyOf(CollectionKind::Array, kept, ElementClass::string());
}

Value byteArrayOf(std::string_view bytes) {
    std::vector<Value> elements;
    for (const char byte : bytes)
        elements.emplace_back(static_cast<std::int8_t>(byte));
    return makeArray(std::move(elements), ElementClass::named("scala.Byte"));
}

std::string bytesIn(const Value& array) {
    std::string bytes;
    for (const Value& byte : array.as<Sequence>().elements())
        bytes += static_cast<char>(byte.asInt());
    return bytes;
}

Value encodeBytes(std::string_view text, const Value& charset) {
    const QByteArray bytes = QStringEncoder(encodingNamed(charset))(qtStringOf(text));
    return byteArrayOf({bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

std::string decodeBytes(std::string_view bytes, const Value& charset) {
    QStringDecoder decoder(encodingNamed(charset),
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    return fromUtf16(QString(decoder(QByteArrayView(bytes.data(), std::ssize(bytes)))).toStdU16String());
}

} // namespace rddlab::scala
