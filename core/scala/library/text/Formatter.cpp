#include "core/scala/library/text/Formatter.h"

#include "core/base/Phrase.h"
#include "core/scala/library/CompiledOnce.h"
#include "core/scala/library/numbers/BigNumbers.h"
#include "core/scala/library/text/DecimalDigits.h"
#include "core/scala/library/text/NumberParsing.h"
#include "core/scala/library/text/Strings.h"
#include "core/value/Errors.h"
#include "core/value/Hashing.h"
#include "core/value/Text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

namespace rddlab::scala {

namespace {

/// `%[index$][flags][width][.precision]conversion`
struct FormatSpecifier {
    /// The plain text before it.
    std::string lead;
    std::string text;
    int index = -1;
    std::string flags;
    int width = -1;
    int precision = -1;
    char conversion = 0;

    bool has(char flag) const { return std::ranges::find(flags, flag) != flags.end(); }
    char kind() const { return static_cast<char>(conversion | 0x20); }
};

[[noreturn]] void throwFormatError(std::string_view name, Value message, std::string hint = {}) {
    throwJava("java.util." + std::string(name) + "Exception", std::move(message), std::move(hint));
}

/// -1 if no number starts at `offset`.
int readFormatNumber(std::string_view format, std::size_t& offset) {
    int number = -1;
    if (offset < format.size() && isAsciiDigit(format[offset])) {
        const char* const end = std::from_chars(format.data() + offset, format.data() + format.size(), number).ptr;
        offset = static_cast<std::size_t>(end - format.data());
    }
    return number;
}

void validateSpecifier(const FormatSpecifier& specifier) {
    const char kind = specifier.kind();
    if (specifier.precision >= 0 && std::string_view("doxc%n").find(kind) != std::string_view::npos)
        throwFormatError("IllegalFormatPrecision", std::to_string(specifier.precision));
    const std::string_view allowed = kind == 'd'                  ? "-+ 0,(<"
                                     : kind == 'f' || kind == 'g' ? "-#+ 0,(<"
                                     : kind == 'e'                ? "-#+ 0(<"
                                     : kind == 'x' || kind == 'o' ? "-#0<"
                                                                  : "-<";
    if (const std::size_t bad = specifier.flags.find_first_not_of(allowed); bad != std::string::npos)
        throwFormatError("FormatFlagsConversionMismatch",
                         std::string("Conversion = ") + kind + ", Flags = " + specifier.flags[bad]);
    if (specifier.width < 0 && (specifier.has('-') || specifier.has('0')))
        throwFormatError("MissingFormatWidth", specifier.text);
}

/// `format` starts with the percent sign.
FormatSpecifier readSpecifier(std::string_view format) {
    FormatSpecifier specifier;
    std::size_t offset = 1;
    specifier.index = readFormatNumber(format, offset);
    if (specifier.index >= 0 && format.substr(offset).starts_with('$')) {
        ++offset;
    } else {
        specifier.index = -1;
        offset = 1;
    }
    specifier.flags = format.substr(offset, format.find_first_not_of("-#+ 0,(<", offset) - offset);
    offset += specifier.flags.size();
    specifier.width = readFormatNumber(format, offset);
    if (offset + 1 < format.size() && format[offset] == '.' && isAsciiDigit(format[offset + 1]))
        specifier.precision = readFormatNumber(format, ++offset);
    specifier.conversion = offset < format.size() ? format[offset] : '\0';
    specifier.text = format.substr(0, offset + 1);
    if (specifier.kind() == 't' || specifier.kind() == 'a')
        throwUnsupported(translate("Library", "The format %1 is not supported.").with(toUtf8(specifier.text)));
    if (std::string_view("sSdfeEgGxXocCbBhH%n").find(specifier.conversion) == std::string_view::npos) {
        std::size_t culprit = isAsciiLetter(specifier.conversion) ? offset : format.size() > 1 ? 1 : 0;
        throwFormatError("UnknownFormatConversion", "Conversion = '" + toString(readUnit(format, culprit)) + "'",
                         translate("Library", "To print a percent sign, write it twice."));
    }
    validateSpecifier(specifier);
    return specifier;
}

struct Format {
    std::vector<FormatSpecifier> specifiers;
    /// The plain text after them.
    std::string tail;
};

std::shared_ptr<const Format> readFormat(std::string_view text) {
    const auto format = std::make_shared<Format>();
    for (std::size_t percent = 0; (percent = text.find('%')) != std::string_view::npos;) {
        FormatSpecifier& specifier = format->specifiers.emplace_back(readSpecifier(text.substr(percent)));
        specifier.lead = text.substr(0, percent);
        text.remove_prefix(percent + specifier.text.size());
    }
    format->tail = text;
    return format;
}

[[noreturn]] void throwWrongArgument(const FormatSpecifier& specifier, const Value& argument) {
    const std::string_view name = isBigInt(argument)       ? "java.math.BigInteger"
                                  : isBigDecimal(argument) ? "java.math.BigDecimal"
                                                           : boxedClassNameOf(argument);
    throwFormatError("IllegalFormatConversion", specifier.kind() + (" != " + std::string(name)),
                     translate("Library", "The d format takes a whole number, f a Double, and s anything."));
}

std::string withSignAndZeros(const FormatSpecifier& specifier, bool isNegative, std::string digits,
                             std::string_view prefix = {}) {
    if (!isNegative && specifier.flags.empty())
        return digits;
    const bool isBracketed = isNegative && specifier.has('(');
    std::string text = isBracketed ? "(" : isNegative ? "-" : specifier.has('+') ? "+" : specifier.has(' ') ? " " : "";
    text += prefix;
    digits += isBracketed ? ")" : "";
    if (specifier.has('0') && digits[0] != 'I')
        text += repeatedText("0", specifier.width - std::ssize(text) - std::ssize(digits));
    return text + digits;
}

std::string formatWhole(const FormatSpecifier& specifier, const Value& argument) {
    if ((!argument.isWhole() || argument.kind() == Kind::Char) && !isBigInt(argument))
        throwWrongArgument(specifier, argument);
    const int radix = specifier.kind() == 'd' ? 10 : specifier.kind() == 'x' ? 16 : 8;
    std::string digits;
    if (radix == 10) {
        digits = toString(argument);
    } else if (isBigInt(argument)) {
        digits = bigIntInRadix(argument, radix);
    } else {
        const unsigned unusedBits =
            64 - (8U << (static_cast<unsigned>(argument.kind()) - static_cast<unsigned>(Kind::Byte)));
        digits = textInRadix(static_cast<std::uint64_t>(argument.asLong()) << unusedBits >> unusedBits, radix);
    }
    const bool isNegative = digits.starts_with('-');
    digits.erase(0, isNegative ? 1 : 0);
    const std::string_view prefix = !specifier.has('#') ? "" : radix == 16 ? "0x" : "0";
    return withSignAndZeros(specifier, isNegative, specifier.has(',') ? groupedDigits(digits, 3) : digits, prefix);
}

std::string fixedDigits(const FormatSpecifier& specifier, DecimalDigits number, int places) {
    number.round(places, Rounding::HalfUp);
    std::string text = specifier.has(',') ? groupedDigits(number.wholePart(), 3) : number.wholePart();
    if (text.empty())
        text += '0';
    if (places > 0 || specifier.has('#'))
        text += '.';
    text += number.fractionPart(places);
    return text;
}

std::string formatReal(const FormatSpecifier& specifier, const Value& argument) {
    if (!argument.isReal() && !isBigDecimal(argument))
        throwWrongArgument(specifier, argument);
    if (argument.isReal() && !std::isfinite(argument.asDouble()))
        return std::isnan(argument.asDouble()) ? "NaN"
                                               : withSignAndZeros(specifier, argument.asDouble() < 0, "Infinity");
    DecimalDigits number(toString(argument.isReal() ? Value(argument.asDouble()) : argument));
    int places = specifier.precision < 0 ? 6 : specifier.precision;
    if (specifier.kind() == 'f')
        return withSignAndZeros(specifier, number.isNegative(), fixedDigits(specifier, number, places));
    if (specifier.kind() == 'g')
        places = std::max(places - 1, 0);
    number.round(places - number.exponent(), Rounding::HalfUp);
    const int exponent = number.exponent();
    if (specifier.kind() == 'g' && exponent >= -4 && exponent <= places)
        return withSignAndZeros(specifier, number.isNegative(), fixedDigits(specifier, number, places - exponent));
    number.shiftPoint(-exponent);
    return withSignAndZeros(specifier, number.isNegative(),
                            fixedDigits(specifier, number, places) + (exponent < 0 ? "e-" : "e+") +
                                (std::abs(exponent) < 10 ? "0" : "") + std::to_string(std::abs(exponent)));
}

std::string formatArgument(const FormatSpecifier& specifier, const Value& argument) {
    std::string text;
    if (specifier.kind() == 'b') {
        text = toString(argument.kind() == Kind::Boolean ? argument : Value(!argument.isNull()));
    } else if (specifier.kind() == 's' || argument.isNull()) {
        text = toString(argument);
    } else if (specifier.kind() == 'h') {
        text = textInRadix(static_cast<std::uint32_t>(hashCode(argument)), 16);
    } else if (specifier.kind() == 'c') {
        if (!argument.isWhole() || argument.kind() == Kind::Long)
            throwWrongArgument(specifier, argument);
        return toString(stringOf(argument.asInt()));
    } else {
        const bool isWhole = specifier.kind() == 'd' || specifier.kind() == 'x' || specifier.kind() == 'o';
        return isWhole ? formatWhole(specifier, argument) : formatReal(specifier, argument);
    }
    if (specifier.precision >= 0)
        text.resize(IndexedText(text, false).offsetOf(specifier.precision));
    return text;
}

} // namespace

std::string formatText(std::string_view format, std::span<const Value> arguments) {
    constexpr std::size_t usualWidth = 12;
    // Shared, as an argument's own toString may format too.
    const std::shared_ptr<const Format> parts =
        compiledOnce(format, [](std::string_view text) { return readFormat(text); });
    std::string out;
    out.reserve(format.size() + usualWidth * arguments.size());
    int ordinary = 0;
    int position = 0;
    const auto textOf = [&](const FormatSpecifier& specifier) -> std::string {
        if (specifier.conversion == 'n' || specifier.conversion == '%')
            return specifier.conversion == 'n' ? "\n" : "%";
        if (!specifier.has('<'))
            position = specifier.index >= 0 ? specifier.index : ++ordinary;
        if (position < 1 || position > std::ssize(arguments))
            throwFormatError("MissingFormatArgument", "Format specifier '" + specifier.text + "'");
        const Value& argument = arguments[static_cast<std::size_t>(position - 1)];
        return specifier.conversion == specifier.kind() ? formatArgument(specifier, argument)
                                                        : toString(upperCased(formatArgument(specifier, argument)));
    };
    for (const FormatSpecifier& specifier : parts->specifiers) {
        out += specifier.lead;
        const std::string text = textOf(specifier);
        const std::int64_t padding =
            specifier.width < 0 ? 0 : specifier.width - static_cast<std::int64_t>(unitCount(text));
        if (padding > 0 && !specifier.has('-'))
            out.append(static_cast<std::size_t>(padding), ' ');
        out += text;
        if (padding > 0 && specifier.has('-'))
            out.append(static_cast<std::size_t>(padding), ' ');
    }
    out += parts->tail;
    return out;
}

} // namespace rddlab::scala
