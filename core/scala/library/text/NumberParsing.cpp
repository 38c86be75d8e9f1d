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
