#pragma once

#include "core/value/Ordering.h"

// A value of type Numeric[T], Integral[T] or Fractional[T] is a NumericType, or a script's Instance with `plus` and its
// kin. Arithmetic calls either. A NumericType computes by the values, and only its zero tells the type.

namespace rddlab {

enum class Operation { Plus, Minus, Times, Quotient, Remainder };

/// A BigInt or BigDecimal.
class BigNumber : public ComparableObject {
public:
    /// `other` is of the same class, or a plain number.
    virtual Value combined(Operation operation, const Value& other) const = 0;
    /// The same plain number in this class.
    virtual Value converted(const Value& number) const = 0;
    virtual double toDouble() const = 0;
    virtual std::int64_t toLong() const = 0;
};

/// Scala's operator on any two numbers, widened as Scala widens them.
Value calculate(Operation operation, const Value& a, const Value& b);
/// A plain or big number as a plain number of `kind`, as by `toInt` and its kin.
Value convertNumber(const Value& number, Kind kind);

class NumericType final : public Ordering {
public:
    /// For an unknown type, give Int's zero.
    explicit NumericType(Value zero) : Ordering(Shape::Natural), m_zero(std::move(zero)) {}

    const Value& zero() const { return m_zero; }
    int compare(const Value& a, const Value& b) const override { return compareValues(a, b); }
    std::string_view className() const override;

private:
    Value m_zero;
};

class Arithmetic {
public:
    /// `numeric` must outlive this.
    explicit Arithmetic(const Value& numeric) : m_numeric(numeric), m_builtin(numeric.tryAs<NumericType>()) {}

    Value fromInt(std::int32_t number) const;
    Value zero() const { return fromInt(0); }
    Value one() const { return fromInt(1); }
    Value plus(const Value& a, const Value& b) const { return apply(Operation::Plus, a, b); }
    Value times(const Value& a, const Value& b) const { return apply(Operation::Times, a, b); }
    Value apply(Operation operation, const Value& a, const Value& b) const {
        if (operation != Operation::Plus || m_builtin == nullptr || a.kind() != b.kind())
            return applyToAnyKind(operation, a, b);
        const std::uint64_t sum = static_cast<std::uint64_t>(a.asLong()) + static_cast<std::uint64_t>(b.asLong());
        switch (a.kind()) {
        case Kind::Int: return static_cast<std::int32_t>(sum);
        case Kind::Long: return static_cast<std::int64_t>(sum);
        case Kind::Double: return a.asDouble() + b.asDouble();
        default: return applyToAnyKind(operation, a, b);
        }
    }
    double toDouble(const Value& number) const;

private:
    Value applyToAnyKind(Operation operation, const Value& a, const Value& b) const;

    const Value& m_numeric;
    const NumericType* m_builtin;
};

} // namespace rddlab
