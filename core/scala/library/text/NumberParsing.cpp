#include "core/scala/library/text/NumberParsing.h"

#include "core/base/Phrase.h"
#include "core/scala/library/text/Strings.h"
#include "core/value/Errors.h"
#include "core/value/Numeric.h"
#include "core/value/Text.h"

#include <QChar>

#include <array>
#include <charconv>
#include <limits>

namespace rddlab::scala {

namespace {

std::optional<std::int64_t> parseWhole(std::string_view text, int radix) {
    const bool isNegative = text.starts_with('-');
    std::size_t offset = isNegative || text.starts_with('+') ? 1 : 0;
    if (offset == text.size())
        return std::nullopt;
    // Counts downwards, since the negative range is the larger.
    std::int64_t number = 0;
    while (offset < text.size()) {
        const char16_t unit = readUnit(text, offset);
        const int digit = unit >= '0' && unit <= '9' ? unit - '0' : digitValue(unit, radix);
        if (digit < 0 || digit >= radix || __builtin_mul_overflow(number, radix, &number) ||
            __builtin_sub_overflow(number, digit, &number))
            return std::nullopt;
    }
    if (!isNegative && number == std::numeric_limits<std::int64_t>::min())
        return std::nullopt;
    return isNegative ? number : -number;
}

/// Of one to eight plain digits, as most numbers in data are; else -1. No branch depends on how many there are.
std::int32_t fewDigitsValue(const Value& string) {
    constexpr std::uint64_t ones = 0x0101010101010101U;
    const std::size_t size = string.text().size();
    if (size == 0 || size > sizeof ones)
        return -1;
    std::uint64_t digits = (static_cast<std::uint64_t>(string.asLong()) ^ '0' * ones) << 8 * (sizeof ones - size);
    if (((digits | (digits + 6 * ones)) & 0xF0 * ones) != 0)
        return -1;
    digits = (digits * 10 + (digits >> 8U)) & 0x00FF00FF00FF00FFU;
    digits = (digits * 100 + (digits >> 16U)) & 0x0000FFFF0000FFFFU;
    return static_cast<std::int32_t>(digits * 10000 + (digits >> 32U));
}

template <typename Real>
std::optional<Value> parseReal(std::string_view text) {
    using Limits = std::numeric_limits<Real>;
    text = trimmed(text);
    const Real sign = text.starts_with('-') ? -1 : 1;
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    if (text == "NaN")
        return Limits::quiet_NaN();
    if (text == "Infinity")
        return sign * Limits::infinity();
    if (text.empty() || (!isAsciiDigit(text[0]) && text[0] != '.'))
        return std::nullopt;
    if (std::string_view("dDfF").find(text.back()) != std::string_view::npos)
        text.remove_suffix(1);
    Real number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::invalid_argument || end != text.data() + text.size())
        return std::nullopt;
    if (error == std::errc::result_out_of_range) {
        const bool isTiny = text.find('-') != std::string_view::npos ||
                            (text.find_first_of("eE") == std::string_view::npos && text[0] <= '0');
        number = isTiny ? 0 : Limits::infinity();
    }
    return sign * number;
}

std::string numberFormatMessage(std::string_view text, Kind kind, int radix) {
    if (kind >= Kind::Float) {
        text = trimmed(text);
        if (text.empty())
            return "empty String";
        const std::string_view start = text.substr(0, text.find_first_not_of("0123456789.", text[0] == '-' ? 1 : 0));
        if (start.find('.') != start.rfind('.'))
            return "multiple points";
    } else if (kind < Kind::Int && tryParseNumber(text, Kind::Int, radix)) {
        return "Value out of range. Value:\"" + std::string(text) + "\" Radix:" + std::to_string(radix);
    }
    return "For input string: \"" + std::string(text) + "\"" +
           (radix == 10 ? "" : " under radix " + std::to_string(radix));
}

} // namespace

std::optional<Value> tryParseNumber(std::string_view text, Kind kind, int radix) {
    if (kind >= Kind::Float)
        return kind == Kind::Float ? parseReal<float>(text) : parseReal<double>(text);
    const std::optional<std::int64_t> whole = parseWhole(text, radix);
    if (!whole)
        return std::nullopt;
    if (kind == Kind::Long)
        return *whole;
    Value narrowed = kind == Kind::Int ? Value(static_cast<std::int32_t>(*whole)) : convertNumber(*whole, kind);
    if (narrowed.asLong() != *whole)
        return std::nullopt;
    return narrowed;
}

Value parseNumber(const Value& string, Kind kind, int radix) {
    constexpr std::string_view exception = "java.lang.NumberFormatException";
    if (string.isNull() && kind < Kind::Float)
        throwJava(exception, "Cannot parse null string");
    if (const std::int32_t number = fewDigitsValue(string); number >= 0 && radix == 10) {
        if (kind == Kind::Int || kind == Kind::Long)
            return Value::ofBits(kind, number);
        if (kind == Kind::Double)
            return static_cast<double>(number);
    }
    if (std::optional<Value> number = tryParseNumber(string.text(), kind, radix))
        return std::move(*number);
    throwJava(exception, numberFormatMessage(string.text(), kind, radix),
              translate("Library", "This text is not a number of that type. Filter out a header line, trim spaces, or "
                                   "use toIntOption or toDoubleOption."));
}

int digitValue(char32_t code, int radix) {
    int digit = -1;
    if (code < 0x80 && isAsciiLetter(static_cast<char>(code)))
        digit = static_cast<int>(code | 0x20U) - 'a' + 10;
    else if (code < 0x80)
        digit = isAsciiDigit(static_cast<char>(code)) ? static_cast<int>(code - '0') : -1;
    else if (QChar::isDigit(code))
        digit = QChar::digitValue(code);
    return digit < radix ? digit : -1;
}

std::string textInRadix(std::uint64_t number, int radix) {
    std::array<char, 64> digits;
    return {digits.data(),
            std::to_chars(digits.begin(), digits.end(), number, radix < 2 || radix > 36 ? 10 : radix).ptr};
}

} // namespace rddlab::scala
