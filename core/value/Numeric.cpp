#include "core/value/Numeric.h"

#include "core/value/Errors.h"
#include "core/value/NumberCast.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rddlab {

namespace {

template <typename Real>
Real calculateReals(Operation operation, Real a, Real b) {
    switch (operation) {
    case Operation::Plus: return a + b;
    case Operation::Minus: return a - b;
    case Operation::Times: return a * b;
    case Operation::Quotient: return a / b;
    default: return std::fmod(a, b);
    }
}

std::int64_t calculateWholes(Operation operation, std::int64_t a, std::int64_t b) {
    const auto left = static_cast<std::uint64_t>(a);
    const auto right = static_cast<std::uint64_t>(b);
    switch (operation) {
    case Operation::Plus: return static_cast<std::int64_t>(left + right);
    case Operation::Minus: return static_cast<std::int64_t>(left - right);
    case Operation::Times: return static_cast<std::int64_t>(left * right);
    default: break;
    }
    if (b == 0)
        throwJava("java.lang.ArithmeticException", "/ by zero");
    if (b == -1)
        return operation == Operation::Quotient ? static_cast<std::int64_t>(0 - left) : 0;
    return operation == Operation::Quotient ? a / b : a % b;
}

} // namespace

Value calculate(Operation operation, const Value& a, const Value& b) {
    if (!a.isNumber())
        return a.as<BigNumber>().combined(operation, b);
    if (!b.isNumber())
        return calculate(operation, b.as<BigNumber>().converted(a), b);
    switch (std::max(a.kind(), b.kind())) {
    case Kind::Double: return calculateReals(operation, a.toDouble(), b.toDouble());
    case Kind::Float:
        return calculateReals(operation, static_cast<float>(a.toDouble()), static_cast<float>(b.toDouble()));
    case Kind::Long: return calculateWholes(operation, a.asLong(), b.asLong());
    default: return static_cast<std::int32_t>(calculateWholes(operation, a.asLong(), b.asLong()));
    }
}

Value convertNumber(const Value& number, Kind kind) {
    if (!number.isNumber()) {
        const auto& big = number.as<BigNumber>();
        return convertNumber(kind >= Kind::Float ? Value(big.toDouble()) : Value(big.toLong()), kind);
    }
    if (kind == Kind::Double)
        return number.toDouble();
    if (kind == Kind::Float)
        return number.isReal() ? static_cast<float>(number.asDouble()) : static_cast<float>(number.asLong());
    if (kind == Kind::Long)
        return number.isReal() ? numberCast<std::int64_t>(number.asDouble()) : number.asLong();
    const std::int32_t whole = number.isReal() ? numberCast<std::int32_t>(number.asDouble()) : number.asInt();
    switch (kind) {
    case Kind::Char: return static_cast<char16_t>(whole);
    case Kind::Byte: return static_cast<std::int8_t>(whole);
    case Kind::Short: return static_cast<std::int16_t>(whole);
    default: return whole;
    }
}

std::string_view NumericType::className() const {
    const bool isFractional = m_zero.isReal() || classNameOf(m_zero) == "scala.math.BigDecimal";
    return isFractional ? "scala.math.Fractional" : "scala.math.Integral";
}

Value Arithmetic::fromInt(std::int32_t number) const {
    if (m_builtin == nullptr)
        return invoke(m_numeric, "fromInt", {number});
    const Value& zero = m_builtin->zero();
    return zero.isNumber() ? convertNumber(number, zero.kind()) : zero.as<BigNumber>().converted(number);
}

Value Arithmetic::applyToAnyKind(Operation operation, const Value& a, const Value& b) const {
    static constexpr std::array<std::string_view, 5> methodNames{"plus", "minus", "times", "quot", "rem"};
    if (m_builtin == nullptr)
        return invoke(m_numeric, methodNames[static_cast<std::size_t>(operation)], {a, b});
    const Kind kind = m_builtin->zero().kind();
    return kind < Kind::Int ? convertNumber(calculate(operation, a, b), kind) : calculate(operation, a, b);
}

double Arithmetic::toDouble(const Value& number) const {
    return (m_builtin ? convertNumber(number, Kind::Double) : invoke(m_numeric, "toDouble", {number})).asDouble();
}

} // namespace rddlab
