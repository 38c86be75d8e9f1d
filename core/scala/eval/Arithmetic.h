#pragma once

#include "core/scala/eval/Node.h"
#include "core/scala/typed/Term.h"
#include "core/scala/types/TypeSystem.h"

#include <cmath>
#include <limits>

// The JVM's arithmetic: whole numbers wrap, and shifts take their count modulo the width.

namespace rddlab::scala {

[[noreturn]] void throwDivisionByZero(const SourceRange& range);

template <Operator Op, typename Number>
auto calculate(Number a, Number b, const SourceRange& range) {
    if constexpr (Op == Operator::Less) {
        return a < b;
    } else if constexpr (Op == Operator::LessOrEqual) {
        return a <= b;
    } else if constexpr (Op == Operator::Greater) {
        return a > b;
    } else if constexpr (Op == Operator::GreaterOrEqual) {
        return a >= b;
    } else if constexpr (Op == Operator::Equal) {
        return a == b;
    } else if constexpr (Op == Operator::NotEqual) {
        return a != b;
    } else if constexpr (std::is_floating_point_v<Number>) {
        switch (Op) {
        case Operator::Add: return a + b;
        case Operator::Subtract: return a - b;
        case Operator::Multiply: return a * b;
        case Operator::Divide: return a / b;
        default: return std::fmod(a, b);
        }
    } else {
        using Bits = std::make_unsigned_t<Number>;
        const auto x = static_cast<Bits>(a);
        const auto y = static_cast<Bits>(b);
        const Bits count = y % std::numeric_limits<Bits>::digits;
        if (Op == Operator::Divide || Op == Operator::Remainder) {
            if (b == 0)
                throwDivisionByZero(range);
            // The processor traps on the least number over -1.
            if (b == -1)
                return static_cast<Number>(Op == Operator::Divide ? Bits{0} - x : 0);
        }
        switch (Op) {
        case Operator::Add: return static_cast<Number>(x + y);
        case Operator::Subtract: return static_cast<Number>(x - y);
        case Operator::Multiply: return static_cast<Number>(x * y);
        case Operator::Divide: return static_cast<Number>(a / b);
        case Operator::Remainder: return static_cast<Number>(a % b);
        case Operator::BitAnd: return static_cast<Number>(x & y);
        case Operator::BitOr: return static_cast<Number>(x | y);
        case Operator::BitXor: return static_cast<Number>(x ^ y);
        case Operator::ShiftLeft: return static_cast<Number>(x << count);
        case Operator::ShiftRight: return static_cast<Number>(a >> count);
        default: return static_cast<Number>(x >> count);
        }
    }
}

/// Calls `use` with a zero of the C++ type for a number's kind.
template <typename Use>
auto withNumberType(Kind kind, Use use) {
    switch (kind) {
    case Kind::Char: return use(char16_t{});
    case Kind::Byte: return use(std::int8_t{});
    case Kind::Short: return use(std::int16_t{});
    case Kind::Int: return use(std::int32_t{});
    case Kind::Long: return use(std::int64_t{});
    case Kind::Float: return use(float{});
    default: return use(double{});
    }
}

/// What a field of this type starts as, and what null is when cast to it.
inline Value zeroOf(const Type* type) {
    const std::optional<Kind> kind = type ? primitiveOf(type) : std::nullopt;
    if (kind <= Kind::Boolean)
        return kind == Kind::Boolean ? Value(false) : kind ? Value() : Value(nullptr);
    return withNumberType(*kind, [](auto zero) { return Value(zero); });
}

/// Calls `use` with a constant for the operator and a zero of the C++ type that it works in.
template <typename Use, int Index = 0>
auto withOperation(Operator operation, Kind kind, Use use) {
    constexpr auto current = static_cast<Operator>(Index);
    if constexpr (current != Operator::NotEqual) {
        if (operation != current)
            return withOperation<Use, Index + 1>(operation, kind, use);
    }
    const std::integral_constant<Operator, current> constant;
    if constexpr (current < Operator::BitAnd || current >= Operator::Less) {
        if (kind >= Kind::Float)
            return kind == Kind::Float ? use(constant, float{}) : use(constant, double{});
    }
    return kind == Kind::Long ? use(constant, std::int64_t{}) : use(constant, std::int32_t{});
}

} // namespace rddlab::scala
