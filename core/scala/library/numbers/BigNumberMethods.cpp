#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/numbers/BigNumbers.h"
#include "core/value/Numeric.h"

#include <array>

namespace rddlab::scala {

namespace {

constexpr std::array<std::string_view, 8> roundingNames{"UP",      "DOWN",      "CEILING",   "FLOOR",
                                                        "HALF_UP", "HALF_DOWN", "HALF_EVEN", "UNNECESSARY"};
const ClassInfo mathContextClass("java.math.MathContext", ClassInfo::Shape::CaseClass,
                                 {"getPrecision", "getRoundingMode"});

template <Operation Which>
Value bigOperator(Call& call) {
    return calculate(Which, call.self(), call[0]);
}

template <BitOperation Which>
Value bigBitOperator(Call& call) {
    return combineBigInts(Which, call.self(), call[0]);
}

template <DecimalFlavour Flavour>
Value decimalFromArgument(Call& call) {
    return call[0].isString() ? parseBigDecimal(call[0].text(), Flavour) : toBigDecimal(call[0], Flavour);
}

Value bigIntFromArgument(Call& call) {
    return call[0].isString() ? parseBigInt(call[0].text(), call[1].asInt()) : toBigInt(call[0]);
}

Value decimalWithScale(Call& call) {
    return divideToScale(call.self(), 1, call[0].asInt(),
                         call.size() > 1 ? roundingOf(call[1]) : Rounding::Unnecessary);
}

Value divideInContext(const Value& a, const Value& b, const Value& context) {
    return divideToPrecision(a, b, context.as<Instance>().field(0).asInt(),
                             roundingOf(context.as<Instance>().field(1)));
}

void defineBigBasics(BuiltinType& type, const std::string& name) {
    type.def("compareTo(that: " + name + "): Int", "Negative if this is less, 0 if equal, else positive.",
             compareToArgument)
        .def("signum: Int", "-1, 0 or 1.", [](Call& call) -> Value { return compareValues(call.self(), 0); })
        .def("abs: " + name, "The size, without a sign.",
             [](Call& call) {
                 return calculate(Operation::Times, call.self(), compareValues(call.self(), 0) < 0 ? -1 : 1);
             })
        .def("max(that: " + name + "): " + name + " = if (compareTo(that) >= 0) this else that", "The greater.")
        .def("min(that: " + name + "): " + name + " = if (compareTo(that) <= 0) this else that", "The lesser.")
        .def("pow(n: Int): " + name, "This to the power n.",
             [](Call& call) { return bigPower(call.self(), call[0].asInt()); });
}

void defineBigOperators(BuiltinType& type, const std::string& name) {
    const std::string binary = "(that: " + name + "): " + name;
    defineBigBasics(type, name);
    type.def("+" + binary, "The sum.", bigOperator<Operation::Plus>)
        .def("-" + binary, "The difference.", bigOperator<Operation::Minus>)
        .def("*" + binary, "The product.", bigOperator<Operation::Times>)
        .def("/" + binary, "The quotient.", bigOperator<Operation::Quotient>)
        .def("%" + binary, "The remainder.", bigOperator<Operation::Remainder>)
        .def("unary_- : " + name + " = this * -1", "The negation.")
        .def("isValidInt: Boolean = this == toInt", "Whether an Int holds it exactly.")
        .def("isValidLong: Boolean = this == toLong", "Whether a Long holds it exactly.");
}

void defineBigInt(Library& library) {
    BuiltinType& type = library.type("scala.math", "final class BigInt extends ScalaNumber with Ordered[BigInt]",
                                     "A whole number of any size.");
    defineBigOperators(type, "BigInt");
    type.def("/%(that: BigInt): (BigInt, BigInt) = (this / that, this % that)", "The quotient and the remainder.")
        .def("mod(m: BigInt): BigInt = modPow(1, m)", "The remainder, never negative.")
        .def("modPow(exponent: BigInt, m: BigInt): BigInt", "The remainder of a power.",
             [](Call& call) { return bigIntModPow(call.self(), call[0], call[1]); })
        .def("gcd(that: BigInt): BigInt", "The greatest common divisor.", bigBitOperator<BitOperation::Gcd>)
        .def("&(that: BigInt): BigInt", "The bits set in both.", bigBitOperator<BitOperation::And>)
        .def("|(that: BigInt): BigInt", "The bits set in either.", bigBitOperator<BitOperation::Or>)
        .def("^(that: BigInt): BigInt", "The bits set in exactly one.", bigBitOperator<BitOperation::Xor>)
        .def("<<(n: Int): BigInt", "Shifted left.", bigBitOperator<BitOperation::ShiftLeft>)
        .def(">>(n: Int): BigInt = this << -n", "Shifted right.")
        .def("testBit(n: Int): Boolean = ((this >> n).toInt & 1) == 1", "Whether a bit is set.")
        .def("bitLength: Int", "The number of bits, without the sign.",
             [](Call& call) -> Value { return bigIntBitLength(call.self()); })
        .def("isProbablePrime(certainty: Int): Boolean", "Whether it is prime.",
             [](Call& call) -> Value { return isProbablePrime(call.self()); })
        .def("toString(radix: Int): String", "The number in another base.",
             [](Call& call) -> Value { return bigIntInRadix(call.self(), call[0].asInt()); });
    library.type("scala.math", "object BigInt", "Makes BigInts.")
        .def("apply(x: Long): BigInt", "From a whole number.", bigIntFromArgument)
        .def("apply(text: String, radix: Int = 10): BigInt", "From digits.", bigIntFromArgument)
        .def("implicit int2bigInt(x: Int): BigInt", "Lets an Int stand for a BigInt.", bigIntFromArgument)
        .def("implicit long2bigInt(x: Long): BigInt", "Lets a Long stand for a BigInt.", bigIntFromArgument);
    library.reopenObject("scala.math.Numeric")
        .def("implicit BigIntIsIntegral: Integral[BigInt]", "BigInt's arithmetic.",
             [](Call&) -> Value { return make<NumericType>(toBigInt(0)); });
    library.alias("scala.BigInt", "scala.math.BigInt");
}

void defineDecimalBasics(BuiltinType& type, const std::string& name) {
    type.def("setScale(scale: Int, mode: RoundingMode): " + name, "Rounded to a number of decimals.", decimalWithScale)
        .def("setScale(scale: Int): " + name, "With a number of decimals; throws if that needs rounding.",
             decimalWithScale)
        .def("round(mc: MathContext): " + name, "Rounded to a number of digits.",
             [](Call& call) { return divideInContext(call.self(), 1, call[0]); })
        .def("scale: Int", "The number of decimals.", [](Call& call) -> Value { return decimalScale(call.self()); })
        .def("precision: Int", "The number of digits.",
             [](Call& call) -> Value { return decimalPrecision(call.self()); });
}

void defineScalaDecimal(Library& library) {
    BuiltinType& type =
        library.type("scala.math", "final class BigDecimal extends ScalaNumber with Ordered[BigDecimal]",
                     "A decimal number, with 34 digits in its results.");
    defineBigOperators(type, "BigDecimal");
    defineDecimalBasics(type, "BigDecimal");
    const Native toJava = [](Call& call) { return toBigDecimal(call.self(), DecimalFlavour::Java); };
    type.def("toBigInt: BigInt", "Without the fraction.", [](Call& call) { return toBigInt(call.self()); })
        .def("isWhole: Boolean = this % 1 == 0", "Whether it has no fraction.")
        .def("to(end: BigDecimal): DecimalBounds = new DecimalBounds(this, end, true)",
             "The range from this up to and including end.")
        .def("until(end: BigDecimal): DecimalBounds = new DecimalBounds(this, end, false)",
             "The range from this up to, but without, end.")
        .def("bigDecimal: java.math.BigDecimal", "Java's form of it.", toJava)
        .def("underlying: java.math.BigDecimal", "Java's form of it.", toJava);
    library.type("scala.math", R"(final class DecimalBounds(start: BigDecimal, end: BigDecimal, isInclusive: Boolean) {
  def by(step: BigDecimal): scala.collection.immutable.NumericRange[BigDecimal] =
    if (isInclusive) start.to(end, step) else start.until(end, step)
})",
                 "A range of BigDecimals that still needs its step: call by.");
    const Native from = decimalFromArgument<DecimalFlavour::Scala>;
    library.type("scala.math", "object BigDecimal", "Makes BigDecimals.")
        .def("apply(x: Long): BigDecimal", "From a whole number.", from)
        .def("apply(x: Double): BigDecimal", "From the digits that a Double prints with.", from)
        .def("apply(text: String): BigDecimal", "From digits.", from)
        .def("apply(x: BigInt): BigDecimal", "From a BigInt.", from)
        .def("apply(x: java.math.BigDecimal): BigDecimal", "From Java's form.", from)
        .def("apply(unscaled: Long, scale: Int): BigDecimal = BigDecimal(unscaled.toString + \"E\" + -scale)",
             "From digits and a number of decimals.")
        .def("apply(x: Double, mc: MathContext): BigDecimal = BigDecimal(x).round(mc)",
             "From a Double, rounded to a number of digits.")
        .def("valueOf(x: Double): BigDecimal", "From the digits that a Double prints with.", from)
        .def("decimal(x: Double): BigDecimal", "From the digits that a Double prints with.", from)
        .def("implicit int2bigDecimal(x: Int): BigDecimal", "Lets an Int stand for a BigDecimal.", from)
        .def("implicit long2bigDecimal(x: Long): BigDecimal", "Lets a Long stand for a BigDecimal.", from)
        .def("implicit double2bigDecimal(x: Double): BigDecimal", "Lets a Double stand for a BigDecimal.", from)
        .def("implicit javaBigDecimal2bigDecimal(x: java.math.BigDecimal): BigDecimal",
             "Lets Java's form stand for Scala's.", from);
    library.reopenObject("scala.math.Numeric")
        .def("implicit BigDecimalIsFractional: Fractional[BigDecimal]", "BigDecimal's arithmetic.",
             [](Call&) -> Value { return make<NumericType>(toBigDecimal(0, DecimalFlavour::Scala)); });
    library.alias("scala.BigDecimal", "scala.math.BigDecimal");
    library.alias("scala.math.BigDecimal.RoundingMode", "java.math.RoundingMode");
}

void defineJavaDecimal(Library& library) {
    BuiltinType& type = library.type("java.math", "class BigDecimal extends Number with Comparable[BigDecimal]",
                                     "Java's exact decimal number.");
    defineBigBasics(type, "BigDecimal");
    defineDecimalBasics(type, "BigDecimal");
    const Native from = decimalFromArgument<DecimalFlavour::Java>;
    const Native divide = [](Call& call) {
        return divideToScale(call.self(), call[0], call[1].asInt(), roundingOf(call[2]));
    };
    type.constructor("(text: String)", "From digits.", from)
        .constructor("(x: Long)", "From a whole number.", from)
        .constructor("(x: Double)", "From a Double's exact binary value.",
                     [](Call& call) { return exactBigDecimal(call[0].asDouble(), DecimalFlavour::Java); })
        .def("add(that: BigDecimal): BigDecimal", "The sum.", bigOperator<Operation::Plus>)
        .def("subtract(that: BigDecimal): BigDecimal", "The difference.", bigOperator<Operation::Minus>)
        .def("multiply(that: BigDecimal): BigDecimal", "The product.", bigOperator<Operation::Times>)
        .def("remainder(that: BigDecimal): BigDecimal", "The remainder.", bigOperator<Operation::Remainder>)
        .def("divide(that: BigDecimal): BigDecimal", "The exact quotient; throws if it has no end.",
             bigOperator<Operation::Quotient>)
        .def("divide(that: BigDecimal, scale: Int, mode: RoundingMode): BigDecimal",
             "The quotient, rounded to a number of decimals.", divide)
        .def("divide(that: BigDecimal, scale: Int, mode: Int): BigDecimal",
             "The quotient, rounded to a number of decimals.", divide)
        .def("divide(that: BigDecimal, mode: RoundingMode): BigDecimal = divide(that, scale, mode)",
             "The quotient, with as many decimals as this.")
        .def("divide(that: BigDecimal, mc: MathContext): BigDecimal", "The quotient, rounded to a number of digits.",
             [](Call& call) { return divideInContext(call.self(), call[0], call[1]); })
        .def("setScale(scale: Int, mode: Int): BigDecimal", "Rounded to a number of decimals.", decimalWithScale)
        .def("negate: BigDecimal = multiply(new BigDecimal(-1))", "The negation.")
        .def("stripTrailingZeros: BigDecimal", "Without zeros at the end.",
             [](Call& call) { return withoutTrailingZeros(call.self()); })
        .def("toPlainString: String", "The digits, with no exponent.",
             [](Call& call) -> Value { return plainDecimalText(call.self()); });
    BuiltinType& object = library.type("java.math", "object BigDecimal", "Makes Java's BigDecimals.")
                              .def("valueOf(x: Long): BigDecimal", "From a whole number.", from)
                              .def("valueOf(x: Double): BigDecimal", "From the digits that a Double prints with.", from)
                              .def("ZERO: BigDecimal = new BigDecimal(0)", "0.")
                              .def("ONE: BigDecimal = new BigDecimal(1)", "1.")
                              .def("TEN: BigDecimal = new BigDecimal(10)", "10.");
    library.type("java.math", "final class RoundingMode extends Serializable", "How to round.");
    BuiltinType& modes = library.type("java.math", "object RoundingMode", "The ways to round.");
    for (std::size_t i = 0; i < roundingNames.size(); ++i) {
        const std::string name(roundingNames[i]);
        object.def("ROUND_" + name + ": Int = " + std::to_string(i), "A way to round.");
        modes.def(name + ": RoundingMode", "A way to round.", [](Call& call) -> Value {
            return make<NamedConstant>("java.math.RoundingMode", std::string(call.site().name),
                                       positionOfMember(call, roundingNames));
        });
    }
    library.type("java.math", "final class MathContext extends Serializable", "A number of digits and a way to round.")
        .constructor("(precision: Int, mode: RoundingMode = RoundingMode.HALF_UP)", "Makes one.",
                     [](Call& call) -> Value { return Instance::of(mathContextClass, call[0], call[1]); });
    library.type("java.math", "object MathContext", "The standard precisions.")
        .def("DECIMAL32: MathContext = new MathContext(7, RoundingMode.HALF_EVEN)", "7 digits.")
        .def("DECIMAL64: MathContext = new MathContext(16, RoundingMode.HALF_EVEN)", "16 digits.")
        .def("DECIMAL128: MathContext = new MathContext(34, RoundingMode.HALF_EVEN)", "34 digits.");
}

} // namespace

void defineBigNumbers(Library& library) {
    defineBigInt(library);
    defineScalaDecimal(library);
    defineJavaDecimal(library);
}

} // namespace rddlab::scala
