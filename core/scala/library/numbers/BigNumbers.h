#pragma once

#include "core/scala/library/text/DecimalDigits.h"

#include <cstdint>
#include <string>
#include <string_view>

// BigInt and BigDecimal, behind plain functions so that only one file compiles Boost. Their operators are those of
// BigNumber (core/value/Numeric.h). Wherever a number is taken, a plain one will do.

namespace rddlab::scala {

bool isBigInt(const Value& value);
bool isBigDecimal(const Value& value);

/// Drops any fraction.
Value toBigInt(const Value& number);
Value parseBigInt(std::string_view text, int radix);
std::string bigIntInRadix(const Value& number, int radix);

enum class BitOperation { And, Or, Xor, ShiftLeft, Gcd };
Value combineBigInts(BitOperation operation, const Value& a, const Value& b);
Value bigIntModPow(const Value& base, const Value& exponent, const Value& modulus);
std::int32_t bigIntBitLength(const Value& number);
bool isProbablePrime(const Value& number);

/// Scala's rounds each result to 34 digits. Java's is exact, and tells 2.0 from 2.00.
enum class DecimalFlavour { Scala, Java };
Value parseBigDecimal(std::string_view text, DecimalFlavour flavour);
/// A Double gives the digits that it prints with.
Value toBigDecimal(const Value& number, DecimalFlavour flavour);
/// Every digit of a Double's binary value.
Value exactBigDecimal(double number, DecimalFlavour flavour);
std::int32_t decimalScale(const Value& decimal);
std::int32_t decimalPrecision(const Value& decimal);
/// `a / b` with `scale` decimals, in the flavour of `a`.
Value divideToScale(const Value& a, const Value& b, std::int32_t scale, Rounding mode);
/// `a / b` with at most `precision` digits.
Value divideToPrecision(const Value& a, const Value& b, std::int32_t precision, Rounding mode);
Value withoutTrailingZeros(const Value& decimal);
std::string plainDecimalText(const Value& decimal);
/// Of a BigInt or a BigDecimal.
Value bigPower(const Value& base, std::int32_t exponent);

} // namespace rddlab::scala
