#pragma once

#include "core/value/Value.h"

#include <string>
#include <string_view>

namespace rddlab::scala {

/// In the order of java.math.RoundingMode.
enum class Rounding { Up, Down, Ceiling, Floor, HalfUp, HalfDown, HalfEven, Unnecessary };

/// Whether dropping a part that is not zero makes a number larger in size. `againstHalf` compares that part with half
/// a unit of the last digit kept.
bool roundsAway(Rounding mode, bool isNegative, int againstHalf, bool isOdd);
/// Of either RoundingMode's constant, or of the Int that stands for one.
Rounding roundingOf(const Value& mode);

/// A finite number as the decimal digits that it prints with, which is what Java's formatters round.
class DecimalDigits {
public:
    /// From a number's `toString`.
    explicit DecimalDigits(std::string_view text);

    bool isNegative() const { return m_isNegative; }
    /// The power of ten of the first digit; 0 for zero.
    int exponent() const { return m_digits.empty() ? 0 : m_point - 1; }
    void shiftPoint(int places) { m_point += places; }
    /// Whether exactly half a unit follows the first `places` decimals.
    bool isTieAt(int places) const { return std::ssize(m_digits) == m_point + places + 1 && m_digits.back() == '5'; }
    void round(int places, Rounding mode);

    /// Empty for less than one.
    std::string wholePart() const;
    /// Padded with zeros to `places`.
    std::string fractionPart(int places) const;

private:
    bool m_isNegative = false;
    /// With no zero at either end.
    std::string m_digits;
    int m_point = 0;
};

/// Puts a comma before each `size` digits, counted from the right.
std::string groupedDigits(std::string_view digits, std::size_t size);

} // namespace rddlab::scala
