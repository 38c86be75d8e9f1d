#include "core/scala/library/numbers/BigNumbers.h"

#include "core/base/Phrase.h"
#include "core/scala/library/text/NumberParsing.h"
#include "core/value/Errors.h"
#include "core/value/Hashing.h"
#include "core/value/Numeric.h"
#include "core/value/Text.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <vector>

namespace rddlab::scala {

namespace {

using Unbounded =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

constexpr std::int32_t scalaPrecision = 34;
/// Both a little below the truth.
constexpr double bitsPerDigit = 3.32;
constexpr double digitsPerBit = 0.30102999566;

[[noreturn]] void throwArithmetic(Value message) {
    throwJava("java.lang.ArithmeticException", std::move(message));
}

/// Multiplying and printing take more than linear time, so there is a limit to keep a run responsive.
void checkBigSize(double bits) {
    // Enough for any 200,000 digits.
    constexpr double mostBits = 666'000;
    if (bits > mostBits)
        throwUnsupported(translate("Library", "A BigInt or BigDecimal can have at most 200,000 digits here."));
}

double bitsOf(const Unbounded& number) {
    return number == 0 ? 0 : static_cast<double>(msb(abs(number))) + 1;
}

Unbounded powerOfTen(std::int64_t exponent) {
    checkBigSize(static_cast<double>(exponent) * bitsPerDigit);
    return pow(Unbounded(10), static_cast<unsigned>(exponent));
}

std::int32_t digitCount(const Unbounded& number) {
    const auto least = static_cast<std::int32_t>(std::max(bitsOf(number) - 1, 0.0) * digitsPerBit) + 1;
    return abs(number) >= powerOfTen(least) ? least + 1 : least;
}

Unbounded roundedQuotient(const Unbounded& a, const Unbounded& b, Rounding mode) {
    Unbounded quotient;
    Unbounded remainder;
    divide_qr(abs(a), abs(b), quotient, remainder);
    const bool isNegative = (a < 0) != (b < 0);
    if (remainder != 0 && roundsAway(mode, isNegative, (remainder * 2).compare(abs(b)), bit_test(quotient, 0)))
        ++quotient;
    return isNegative ? -quotient : quotient;
}

/// `units` times 10 to the power of minus `scale`.
struct ScaledNumber {
    Unbounded units;
    std::int64_t scale = 0;

    Unbounded unitsAt(std::int64_t wider) const { return wider == scale ? units : units * powerOfTen(wider - scale); }
    Unbounded wholePart() const { return scale <= 0 ? unitsAt(0) : units / powerOfTen(scale); }
    bool isWhole() const { return scale <= 0 || units % powerOfTen(scale) == 0; }
    ScaledNumber stripped(std::int64_t leastScale) const {
        ScaledNumber number = units == 0 ? ScaledNumber{0, std::max<std::int64_t>(leastScale, 0)} : *this;
        while (number.units != 0 && number.scale > leastScale && number.units % 10 == 0)
            number = {number.units / 10, number.scale - 1};
        return number;
    }
    ScaledNumber rounded(std::int32_t precision, Rounding mode) const {
        const std::int32_t excess = precision == 0 ? 0 : digitCount(units) - precision;
        if (excess <= 0)
            return *this;
        return ScaledNumber{roundedQuotient(units, powerOfTen(excess), mode), scale - excess}.rounded(precision, mode);
    }
};

constexpr std::int64_t anyScale = std::numeric_limits<std::int32_t>::min();

ScaledNumber scaledOf(const Value& number);

Unbounded quotientAt(const ScaledNumber& a, const ScaledNumber& b, std::int64_t scale, Rounding mode) {
    if (b.units == 0)
        throwArithmetic(a.units == 0 ? "Division undefined" : "Division by zero");
    const std::int64_t shift = scale + b.scale - a.scale;
    return shift >= 0 ? roundedQuotient(a.units * powerOfTen(shift), b.units, mode)
                      : roundedQuotient(a.units, b.units * powerOfTen(-shift), mode);
}

/// A precision of 0 asks for the exact quotient.
ScaledNumber quotientOf(const ScaledNumber& a, const ScaledNumber& b, std::int32_t precision, Rounding mode) {
    const std::int64_t preferred = a.scale - b.scale;
    const std::int64_t scale = preferred + digitCount(b.units) * std::int64_t{precision == 0 ? 4 : 1} + precision + 1;
    const Unbounded below = quotientAt(a, b, scale, Rounding::Down);
    const Unbounded above = quotientAt(a, b, scale, Rounding::Up);
    if (below == above)
        return ScaledNumber{below, scale}.stripped(preferred).rounded(precision, mode);
    if (precision == 0)
        throwArithmetic("Non-terminating decimal expansion; no exact representable decimal result.");
    // A last digit of 5 stands for the rest, so that rounding sees that there is one.
    return ScaledNumber{(below + above) * 5, scale + 1}.rounded(precision, mode);
}

std::int32_t javaBigIntegerHash(const Unbounded& number) {
    std::vector<std::uint32_t> words;
    export_bits(number, std::back_inserter(words), 32);
    std::uint32_t hash = 0;
    for (const std::uint32_t word : words)
        hash = 31 * hash + word;
    return static_cast<std::int32_t>(number < 0 ? 0 - hash : hash);
}

class BigValue final : public BigNumber {
public:
    enum class Class { Int, ScalaDecimal, JavaDecimal };

    BigValue(ScaledNumber value, Class valueClass) : number(std::move(value)), m_class(valueClass) {}

    Value with(ScaledNumber other) const { return make<BigValue>(std::move(other), m_class); }
    bool isInt() const { return m_class == Class::Int; }
    /// Scala's keeps the digits of a longer literal.
    std::int32_t precision() const {
        return m_class == Class::ScalaDecimal ? std::max(scalaPrecision, digitCount(number.units)) : 0;
    }

    std::string_view className() const override {
        return isInt()                          ? "scala.math.BigInt"
               : m_class == Class::ScalaDecimal ? "scala.math.BigDecimal"
                                                : "java.math.BigDecimal";
    }
    void appendTo(std::string& out) const override {
        const std::int64_t exponent = digitCount(number.units) - 1 - number.scale;
        if (number.scale >= 0 && exponent >= -6) {
            out += plainText();
            return;
        }
        std::string digits = abs(number.units).str();
        out.append(number.units < 0 ? "-" : "").append(digits.insert(1, digits.size() > 1 ? "." : ""));
        out.append(exponent < 0 ? "E" : "E+").append(std::to_string(exponent));
    }
    std::string plainText() const {
        std::string digits = abs(number.scale < 0 ? number.unitsAt(0) : number.units).str();
        if (number.scale > 0) {
            const auto places = static_cast<std::size_t>(number.scale);
            digits.insert(0, places + 1 - std::min(digits.size(), places + 1), '0');
            digits.insert(digits.size() - places, 1, '.');
        }
        return digits.insert(0, number.units < 0 ? "-" : "");
    }
    std::int32_t hashCode() const override {
        if (m_class == Class::JavaDecimal)
            return static_cast<std::int32_t>(31 * static_cast<std::uint32_t>(javaBigIntegerHash(number.units)) +
                                             number.scale);
        if (number.isWhole())
            return number.wholePart() == toLong() ? scalaHash(toLong()) : javaBigIntegerHash(number.wholePart());
        if (compareTo(toDouble()) == 0)
            return scalaHash(toDouble());
        const ScaledNumber least = number.stripped(anyScale);
        return static_cast<std::int32_t>(murmur::mixLast(static_cast<std::uint32_t>(javaBigIntegerHash(least.units)),
                                                         static_cast<std::uint32_t>(least.scale)));
    }
    bool equals(const Value& other) const override {
        const BigValue* const that = other.tryAs<BigValue>();
        if (m_class == Class::JavaDecimal)
            return that && that->m_class == m_class && that->number.scale == number.scale &&
                   that->number.units == number.units;
        return (that ? that->m_class != Class::JavaDecimal : other.isNumber() && std::isfinite(other.toDouble())) &&
               compareTo(other) == 0;
    }
    int compareTo(const Value& other) const override {
        const ScaledNumber that = scaledOf(other);
        const std::int64_t scale = std::max(number.scale, that.scale);
        return std::clamp(number.unitsAt(scale).compare(that.unitsAt(scale)), -1, 1);
    }
    Value combined(Operation operation, const Value& other) const override {
        const ScaledNumber that = scaledOf(other);
        if (isInt() && operation >= Operation::Quotient && that.units == 0)
            throwArithmetic(bitsOf(number.units) < 64 ? "/ by zero" : "BigInteger divide by zero");
        return with(exactly(operation, that).rounded(precision(), Rounding::HalfEven));
    }
    Value converted(const Value& plain) const override { return with(scaledOf(plain)); }
    double toDouble() const override {
        return tryParseNumber(number.units.str() + "E" + std::to_string(-number.scale), Kind::Double)->asDouble();
    }
    std::int64_t toLong() const override {
        const Unbounded whole = number.wholePart();
        const auto low = static_cast<std::uint64_t>(abs(whole) & std::numeric_limits<std::uint64_t>::max());
        return static_cast<std::int64_t>(whole < 0 ? 0 - low : low);
    }

    ScaledNumber number;

private:
    ScaledNumber exactly(Operation operation, const ScaledNumber& that) const {
        const std::int64_t scale = std::max(number.scale, that.scale);
        switch (operation) {
        case Operation::Plus: return {number.unitsAt(scale) + that.unitsAt(scale), scale};
        case Operation::Minus: return {number.unitsAt(scale) - that.unitsAt(scale), scale};
        case Operation::Times:
            checkBigSize(bitsOf(number.units) + bitsOf(that.units));
            return {number.units * that.units, number.scale + that.scale};
        case Operation::Quotient:
            return isInt() ? ScaledNumber{number.units / that.units}
                           : quotientOf(number, that, precision(), Rounding::HalfEven);
        default:
            return {number.unitsAt(scale) - quotientAt(number, that, 0, Rounding::Down) * that.unitsAt(scale), scale};
        }
    }

    Class m_class;
};

std::optional<Unbounded> parseUnbounded(std::string_view text, int radix) {
    const bool isNegative = text.starts_with('-');
    text.remove_prefix(isNegative || text.starts_with('+') ? 1 : 0);
    checkBigSize(static_cast<double>(text.size()) * bitsPerDigit);
    constexpr std::size_t chunkSize = 12;
    Unbounded number;
    for (std::size_t done = 0; done < text.size(); done += chunkSize) {
        const std::string_view chunk = text.substr(done, chunkSize);
        const std::optional<Value> part =
            chunk[0] == '-' || chunk[0] == '+' ? std::nullopt : tryParseNumber(chunk, Kind::Long, radix);
        if (!part)
            return std::nullopt;
        number = number * pow(Unbounded(radix), static_cast<unsigned>(chunk.size())) + part->asLong();
    }
    return text.empty() ? std::nullopt : std::optional(isNegative ? -number : number);
}

ScaledNumber parseScaled(std::string_view text) {
    const std::size_t mark = text.find_first_of("eE");
    std::string digits(text.substr(0, mark));
    const std::size_t point = std::min(digits.find('.'), digits.size());
    const std::optional<Unbounded> units = parseUnbounded(digits.erase(point, 1), 10);
    const std::optional<Value> exponent =
        mark == std::string_view::npos ? Value(0) : tryParseNumber(text.substr(mark + 1), Kind::Int);
    if (units && exponent)
        return {*units, static_cast<std::int64_t>(digits.size() - point) - exponent->asInt()};
    const std::size_t culprit = text.find_first_not_of("+-.0123456789eE");
    throwJava("java.lang.NumberFormatException",
              culprit == std::string_view::npos || !isAscii(text)
                  ? Value(nullptr)
                  : Value("Character " + std::string(1, text[culprit]) +
                          " is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark."));
}

ScaledNumber scaledOf(const Value& number) {
    if (number.isWhole())
        return {number.asLong()};
    return number.isReal() ? parseScaled(toString(number)) : number.as<BigValue>().number;
}

Value bigIntOf(Unbounded number) {
    return make<BigValue>(ScaledNumber{std::move(number)}, BigValue::Class::Int);
}

Value bigDecimalOf(ScaledNumber number, DecimalFlavour flavour) {
    return make<BigValue>(std::move(number), flavour == DecimalFlavour::Scala ? BigValue::Class::ScalaDecimal
                                                                              : BigValue::Class::JavaDecimal);
}

} // namespace

bool isBigInt(const Value& value) {
    return value.tryAs<BigValue>() != nullptr && value.as<BigValue>().isInt();
}

bool isBigDecimal(const Value& value) {
    return value.tryAs<BigValue>() != nullptr && !value.as<BigValue>().isInt();
}

Value toBigInt(const Value& number) {
    return bigIntOf(scaledOf(number).wholePart());
}

Value parseBigInt(std::string_view text, int radix) {
    std::optional<Unbounded> number = parseUnbounded(text, radix);
    if (!number)
        throwJava("java.lang.NumberFormatException",
                  text.empty() ? "Zero length BigInteger" : "For input string: \"" + std::string(text) + "\"");
    return bigIntOf(std::move(*number));
}

std::string bigIntInRadix(const Value& number, int radix) {
    const Unbounded& whole = number.as<BigValue>().number.units;
    if (radix < 2 || radix > 36 || radix == 10 || whole == 0)
        return whole.str();
    std::string reversed;
    for (Unbounded rest = abs(whole); rest != 0; rest /= radix)
        reversed += textInRadix(static_cast<std::uint64_t>(rest % radix), radix);
    reversed += whole < 0 ? "-" : "";
    return {reversed.rbegin(), reversed.rend()};
}

Value combineBigInts(BitOperation operation, const Value& a, const Value& b) {
    const Unbounded left = scaledOf(a).units;
    const Unbounded right = scaledOf(b).units;
    switch (operation) {
    case BitOperation::And: return bigIntOf(left & right);
    case BitOperation::Or: return bigIntOf(left | right);
    case BitOperation::Xor: return bigIntOf(left ^ right);
    case BitOperation::Gcd: return bigIntOf(gcd(abs(left), abs(right)));
    default:
        checkBigSize(bitsOf(left) + std::abs(b.toDouble()));
        const Unbounded factor = Unbounded(1) << static_cast<unsigned>(std::abs(b.asLong()));
        return bigIntOf(right >= 0 ? left * factor : roundedQuotient(left, factor, Rounding::Floor));
    }
}

Value bigIntModPow(const Value& base, const Value& exponent, const Value& modulus) {
    const Unbounded divisor = scaledOf(modulus).units;
    if (divisor <= 0)
        throwArithmetic("BigInteger: modulus not positive");
    if (scaledOf(exponent).units < 0)
        throwUnsupported(translate("Library", "modPow does not support a negative exponent here."));
    return bigIntOf(powm((scaledOf(base).units % divisor + divisor) % divisor, scaledOf(exponent).units, divisor));
}

std::int32_t bigIntBitLength(const Value& number) {
    const Unbounded whole = scaledOf(number).units;
    return static_cast<std::int32_t>(bitsOf(whole < 0 ? whole + 1 : whole));
}

bool isProbablePrime(const Value& number) {
    // Miller and Rabin's test with these witnesses is exact below 3.3e24.
    const Unbounded candidate = abs(scaledOf(number).units);
    if (candidate < 2)
        return false;
    const Unbounded last = candidate - 1;
    const auto halvings = lsb(last);
    for (const int witness : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41}) {
        if (candidate % witness == 0)
            return candidate == witness;
        Unbounded power = powm(Unbounded(witness), last >> halvings, candidate);
        const bool startsAtOne = power == 1;
        for (std::size_t step = 1; step < halvings && power != last; ++step)
            power = power * power % candidate;
        if (!startsAtOne && power != last)
            return false;
    }
    return true;
}

Value parseBigDecimal(std::string_view text, DecimalFlavour flavour) {
    return bigDecimalOf(parseScaled(text), flavour);
}

Value toBigDecimal(const Value& number, DecimalFlavour flavour) {
    return bigDecimalOf(scaledOf(number), flavour);
}

Value exactBigDecimal(double number, DecimalFlavour flavour) {
    if (!std::isfinite(number))
        throwJava("java.lang.NumberFormatException", "Infinite or NaN");
    constexpr int mantissaBits = std::numeric_limits<double>::digits;
    int exponent = 0;
    const Unbounded mantissa = static_cast<std::int64_t>(std::ldexp(std::frexp(number, &exponent), mantissaBits));
    exponent -= mantissaBits;
    const Unbounded units = mantissa * pow(Unbounded(exponent < 0 ? 5 : 2), static_cast<unsigned>(std::abs(exponent)));
    return bigDecimalOf(ScaledNumber{units, std::max(-exponent, 0)}.stripped(0), flavour);
}

std::int32_t decimalScale(const Value& decimal) {
    return static_cast<std::int32_t>(decimal.as<BigValue>().number.scale);
}

std::int32_t decimalPrecision(const Value& decimal) {
    return digitCount(decimal.as<BigValue>().number.units);
}

Value divideToScale(const Value& a, const Value& b, std::int32_t scale, Rounding mode) {
    return a.as<BigValue>().with({quotientAt(scaledOf(a), scaledOf(b), scale, mode), scale});
}

Value divideToPrecision(const Value& a, const Value& b, std::int32_t precision, Rounding mode) {
    return a.as<BigValue>().with(quotientOf(scaledOf(a), scaledOf(b), precision, mode));
}

Value withoutTrailingZeros(const Value& decimal) {
    return decimal.as<BigValue>().with(scaledOf(decimal).stripped(anyScale));
}

std::string plainDecimalText(const Value& decimal) {
    return decimal.as<BigValue>().plainText();
}

Value bigPower(const Value& base, std::int32_t exponent) {
    const auto& big = base.as<BigValue>();
    if (exponent < 0 && big.precision() == 0)
        throwArithmetic(big.isInt() ? "Negative exponent" : "Invalid operation");
    const std::int64_t count = std::abs(std::int64_t{exponent});
    checkBigSize((bitsOf(big.number.units) - 1) * static_cast<double>(count));
    const ScaledNumber power{pow(big.number.units, static_cast<unsigned>(count)), big.number.scale * count};
    return big.with(exponent < 0 ? quotientOf({1}, power, big.precision(), Rounding::HalfEven)
                                 : power.rounded(big.precision(), Rounding::HalfEven));
}

} // namespace rddlab::scala
