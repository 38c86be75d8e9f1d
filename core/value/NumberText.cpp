#include "core/value/Text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>

// Java 17 does not always print the shortest digits that identify a number: 2e23 is 1.9999999999999998E23. In the
// everyday range it does, and there the standard library finds them; beyond it Java's own rule is followed.

namespace rddlab {

namespace {

__extension__ using WideDigits = unsigned __int128;

/// The value is d.ddd times 10 to the `exponent`.
struct SignificantDigits {
    std::string digits;
    int exponent = 0;
};

template <typename Real, typename... Precision>
SignificantDigits scientificDigits(Real size, Precision... precision) {
    std::array<char, 64> buffer;
    char* const end =
        std::to_chars(buffer.begin(), buffer.end(), size, std::chars_format::scientific, precision...).ptr;
    char* const mark = std::find(buffer.begin(), end, 'e');
    SignificantDigits result{std::string(buffer.begin(), std::remove(buffer.begin(), mark, '.'))};
    std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, result.exponent);
    return result;
}

WideDigits wideNumberOf(std::string_view digits) {
    WideDigits number = 0;
    for (const char digit : digits)
        number = number * 10 + static_cast<unsigned>(digit - '0');
    return number;
}

void incrementDigits(SignificantDigits& number) {
    while (!number.digits.empty() && number.digits.back() == '9')
        number.digits.pop_back();
    if (number.digits.empty())
        number = {"1", number.exponent + 1};
    else
        ++number.digits.back();
}

/// A whole number below 2^63 keeps its exact digits, but for those far below its precision.
SignificantDigits wholeDigits(double size, int spareBits) {
    SignificantDigits number{std::to_string(static_cast<std::int64_t>(size))};
    number.exponent = static_cast<int>(number.digits.size()) - 1;
    const auto dropped = static_cast<std::size_t>(spareBits > 1 ? std::log10(2.0) * (spareBits - 1) : 0);
    const bool roundsUp = dropped > 0 && number.digits[number.digits.size() - dropped] >= '5';
    number.digits.resize(number.digits.size() - dropped);
    if (roundsUp)
        incrementDigits(number);
    return number;
}

/// Takes exact digits until what is left of the number, or what it lacks of the next, is within `margin`.
SignificantDigits digitsWithinMargin(double size, long double margin) {
    constexpr int exactDigits = 36;
    SignificantDigits number = scientificDigits(size, exactDigits - 1);
    const SignificantDigits marginDigits = scientificDigits(margin, exactDigits - 1);
    const auto marginLength = static_cast<std::size_t>(exactDigits - (number.exponent - marginDigits.exponent));
    const WideDigits allowed = wideNumberOf(std::string_view(marginDigits.digits).substr(0, marginLength));
    for (std::size_t count = 2;; ++count) {
        const WideDigits rest = wideNumberOf(std::string_view(number.digits).substr(count));
        const WideDigits unit = wideNumberOf(std::string(exactDigits - count, '9')) + 1;
        const bool isLow = rest < allowed;
        const bool isHigh = rest + allowed > unit;
        if (!isLow && !isHigh)
            continue;
        number.digits.resize(count);
        const bool isOdd = (number.digits.back() - '0') % 2 != 0;
        if (isHigh && (!isLow || 2 * rest > unit || (2 * rest == unit && isOdd)))
            incrementDigits(number);
        return number;
    }
}

template <typename Real>
SignificantDigits javaDigits(Real size) {
    using Limits = std::numeric_limits<Real>;
    const int exponent = std::ilogb(size);
    if (exponent <= 62 && size == std::trunc(size))
        return wholeDigits(size, exponent - Limits::digits);
    if (size >= 1e7 && size < 1e15 && std::is_same_v<Real, double>)
        return scientificDigits(size);
    const bool isPowerOfTwo = std::ldexp(Real{1}, exponent) == size;
    const int marginExponent = std::max(exponent, Limits::min_exponent - 1) - Limits::digits - (isPowerOfTwo ? 1 : 0);
    return digitsWithinMargin(size, std::ldexp(1.0L, marginExponent));
}

template <typename Real>
void appendReal(std::string& out, Real number) {
    if (!std::isfinite(number)) {
        out += std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity";
        return;
    }
    const Real size = std::abs(number);
    if (size == 0 || (size >= static_cast<Real>(1e-3) && size < 1e7)) {
        std::array<char, 32> buffer;
        const std::string_view text(buffer.data(),
                                    std::to_chars(buffer.begin(), buffer.end(), number, std::chars_format::fixed).ptr);
        out.append(text).append(text.find('.') == std::string_view::npos ? ".0" : "");
        return;
    }
    SignificantDigits found = javaDigits(size);
    found.digits.resize(std::max<std::size_t>(found.digits.find_last_not_of('0') + 1, 2), '0');
    out.append(number < 0 ? "-" : "").append(found.digits.insert(1, ".")).append("E");
    out += std::to_string(found.exponent);
}

} // namespace

void appendDouble(std::string& out, double number) {
    appendReal(out, number);
}

void appendFloat(std::string& out, float number) {
    appendReal(out, number);
}

} // namespace rddlab
