#pragma once

#include "core/value/Value.h"

// java.lang.Math's rules for plain numbers. Two operands are of one type, which is also that of the result.

namespace rddlab::scala {

Value absoluteValue(const Value& number);
Value signOf(const Value& number);
Value greaterOf(const Value& a, const Value& b);
Value lesserOf(const Value& a, const Value& b);
/// Half up. A Float gives an Int and a Double a Long.
Value roundedToWhole(const Value& number);

} // namespace rddlab::scala
