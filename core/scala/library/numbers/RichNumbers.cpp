#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/numbers/Math.h"
#include "core/scala/library/text/NumberParsing.h"
#include "core/value/Numeric.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace rddlab::scala {

namespace {

/// The bits of an Int or Long argument, without the sign's extension.
std::uint64_t unsignedBits(const Value& number) {
    return number.kind() == Kind::Long ? static_cast<std::uint64_t>(number.asLong())
                                       : static_cast<std::uint32_t>(number.asInt());
}

template <int Radix>
Value unsignedText(Call& call) {
    return textInRadix(unsignedBits(call.size() == 0 ? call.self() : call[0]), Radix);
}

Value signedTextInRadix(Call& call) {
    const auto bits = static_cast<std::uint64_t>(call[0].asLong());
    return call[0].asLong() < 0 ? "-" + textInRadix(0 - bits, call[1].asInt()) : textInRadix(bits, call[1].asInt());
}

template <Kind Wanted>
Value receiverConverted(Call& call) {
    return convertNumber(call.self(), Wanted);
}

void defineJavaConversions(BuiltinType& type) {
    type.def("intValue: Int", "The same as toInt.", receiverConverted<Kind::Int>)
        .def("longValue: Long", "The same as toLong.", receiverConverted<Kind::Long>)
        .def("floatValue: Float", "The same as toFloat.", receiverConverted<Kind::Float>)
        .def("doubleValue: Double", "The same as toDouble.", receiverConverted<Kind::Double>);
}

void defineRichNumber(BuiltinType& type, const std::string& name) {
    defineJavaConversions(type);
    type.def("abs: " + name, "The size, without a sign.", [](Call& call) { return absoluteValue(call.self()); })
        .def("max(that: " + name + "): " + name, "The greater.",
             [](Call& call) { return greaterOf(call.self(), call[0]); })
        .def("min(that: " + name + "): " + name, "The lesser.",
             [](Call& call) { return lesserOf(call.self(), call[0]); })
        .def("sign: " + name, "-1, 0 or 1.", [](Call& call) { return signOf(call.self()); })
        .def("signum: Int = sign.toInt", "-1, 0 or 1.")
        .def("compare(that: " + name + "): Int", "Negative if this is less, 0 if equal, else positive.",
             compareToArgument)
        .def("compareTo(that: " + name + "): Int", "Negative if this is less, 0 if equal, else positive.",
             compareToArgument)
        .def("isValidByte: Boolean = this.toByte == this", "Whether a Byte holds it exactly.")
        .def("isValidShort: Boolean = this.toShort == this", "Whether a Short holds it exactly.")
        .def("isValidInt: Boolean = this.toInt == this", "Whether an Int holds it exactly.");
}

/// What Scala finds by widening a number to a Float or a Double.
void defineRealMethods(BuiltinType& type, const std::string& real, const std::string& whole) {
    type.def("round: " + whole, "The nearest whole number; a half goes up.",
             [](Call& call) { return roundedToWhole(call.self()); })
        .def("floor: " + real + " = math.floor(this.toDouble).to" + real, "Rounded down.")
        .def("ceil: " + real + " = math.ceil(this.toDouble).to" + real, "Rounded up.")
        .def("toRadians: " + real + " = math.toRadians(this.toDouble).to" + real, "This angle in radians.")
        .def("toDegrees: " + real + " = math.toDegrees(this.toDouble).to" + real, "This angle in degrees.")
        .def("isNaN: Boolean", "Whether it is not a number.",
             [](Call& call) -> Value { return std::isnan(call.self().toDouble()); })
        .def("isInfinite: Boolean", "Whether it is infinite.",
             [](Call& call) -> Value { return std::isinf(call.self().toDouble()); })
        .def("isInfinity: Boolean = isInfinite", "Whether it is infinite.")
        .def("isPosInfinity: Boolean = isInfinite && this > 0", "Whether it is positive infinity.")
        .def("isNegInfinity: Boolean = isInfinite && this < 0", "Whether it is negative infinity.")
        .def("isFinite: Boolean = !isNaN && !isInfinite", "Whether it is an ordinary number.")
        .def("isWhole: Boolean = this % 1 == 0", "Whether it has no fraction.");
}

template <typename Number>
void defineNumberLimits(Library& library, const std::string& name) {
    using Limits = std::numeric_limits<Number>;
    library.type("scala", "object " + name, "The limits of the type.")
        .def("MinValue: " + name, "The least value.", [](Call&) -> Value { return Limits::lowest(); })
        .def("MaxValue: " + name, "The greatest value.", [](Call&) -> Value { return Limits::max(); })
        .def("box(x: " + name + "): " + name, "Java's boxing, which changes nothing here.", returnArgument)
        .def("unbox(x: Any): " + name + " = x.asInstanceOf[" + name + "]", "The number that a value holds.");
    library.reopenObject("java.lang.Number")
        .def("implicit from" + name + "(x: " + name + "): Number", "Lets it stand for a Number.", returnArgument);
    defineRichNumber(library.reopen("scala." + name), name);
}

template <Kind NumberKind>
Value parseArgument(Call& call) {
    return call[0].isNumber() ? call[0] : parseNumber(call[0], NumberKind, call.size() > 1 ? call[1].asInt() : 10);
}

BuiltinType& defineBox(Library& library, const std::string& box, const std::string& name, Native parse) {
    const std::string pair = "(x: " + name + ", y: " + name + "): ";
    const std::string radix = name == "Double" || name == "Float" ? "" : ", radix: Int = 10";
    library.reopen("scala." + name)
        .constructor("(x: " + name + ")", "Java's boxing, which changes nothing here.", parse)
        .constructor("(text: String)", "The number that a text spells.", parse);
    return library.type("java.lang", "object " + box, "Java's helpers for the type.")
        .def("parse" + name + "(text: String" + radix + "): " + name, "The number that a text spells.", parse)
        .def("valueOf(text: String" + radix + "): " + name, "The number that a text spells.", parse)
        .def("valueOf(x: " + name + "): " + name, "The number itself.", parse)
        .def("toString(x: " + name + "): String = x.toString", "The number as a text.")
        .def("hashCode(x: " + name + "): Int = x.hashCode", "The number's hash.")
        .def("compare" + pair + "Int = x.compare(y)", "Negative if x is less, 0 if equal, else positive.")
        .def("max" + pair + name + " = x max y", "The greater.")
        .def("min" + pair + name + " = x min y", "The lesser.")
        .def("MAX_VALUE: " + name + " = scala." + name + ".MaxValue", "The greatest value.")
        .def("MIN_VALUE: " + name + " = scala." + name + (radix.empty() ? ".MinPositiveValue" : ".MinValue"),
             radix.empty() ? "The least positive value." : "The least value.");
}

void defineWholeNumber(Library& library, BuiltinType& box, const std::string& name) {
    defineRealMethods(library.reopen("scala." + name), "Float", name);
    library.reopen("scala." + name)
        .def("toBinaryString: String", "The bits, in base 2.", unsignedText<2>)
        .def("toOctalString: String", "The bits, in base 8.", unsignedText<8>)
        .def("toHexString: String", "The bits, in base 16.", unsignedText<16>);
    const std::string one = "(x: " + name + "): ";
    box.def("toBinaryString" + one + "String", "The bits, in base 2.", unsignedText<2>)
        .def("toOctalString" + one + "String", "The bits, in base 8.", unsignedText<8>)
        .def("toHexString" + one + "String", "The bits, in base 16.", unsignedText<16>)
        .def("toString(x: " + name + ", radix: Int): String", "The number in another base.", signedTextInRadix)
        .def("sum(x: " + name + ", y: " + name + "): " + name + " = x + y", "The sum.")
        .def("signum" + one + "Int = x.signum", "-1, 0 or 1.")
        .def("bitCount" + one + "Int", "The number of bits set.",
             [](Call& call) -> Value { return std::popcount(unsignedBits(call[0])); })
        .def("numberOfLeadingZeros" + one + "Int", "The number of zero bits at the top.",
             [](Call& call) -> Value {
                 return std::countl_zero(unsignedBits(call[0])) - (call[0].kind() == Kind::Long ? 0 : 32);
             })
        .def("numberOfTrailingZeros" + one + "Int", "The number of zero bits at the bottom.",
             [](Call& call) -> Value {
                 return std::min(std::countr_zero(unsignedBits(call[0])), call[0].kind() == Kind::Long ? 64 : 32);
             })
        .def("highestOneBit" + one + name, "Only the top bit that is set.", [](Call& call) {
            return convertNumber(static_cast<std::int64_t>(std::bit_floor(unsignedBits(call[0]))), call[0].kind());
        });
}

template <typename Real>
void defineRealNumber(Library& library, BuiltinType& box, const std::string& name) {
    using Limits = std::numeric_limits<Real>;
    const Native notANumber = [](Call&) -> Value { return Limits::quiet_NaN(); };
    const Native above = [](Call&) -> Value { return Limits::infinity(); };
    const Native below = [](Call&) -> Value { return -Limits::infinity(); };
    defineRealMethods(library.reopen("scala." + name), name, name == "Float" ? "Int" : "Long");
    library.reopenObject("scala." + name)
        .def("NaN: " + name, "Not a number.", notANumber)
        .def("PositiveInfinity: " + name, "Above every number.", above)
        .def("NegativeInfinity: " + name, "Below every number.", below)
        .def("MinPositiveValue: " + name, "The least positive value.",
             [](Call&) -> Value { return Limits::denorm_min(); });
    box.def("NaN: " + name, "Not a number.", notANumber)
        .def("POSITIVE_INFINITY: " + name, "Above every number.", above)
        .def("NEGATIVE_INFINITY: " + name, "Below every number.", below)
        .def("sum(x: " + name + ", y: " + name + "): " + name + " = x + y", "The sum.")
        .def("isNaN(x: " + name + "): Boolean = x.isNaN", "Whether it is not a number.")
        .def("isInfinite(x: " + name + "): Boolean = x.isInfinite", "Whether it is infinite.")
        .def("isFinite(x: " + name + "): Boolean = x.isFinite", "Whether it is an ordinary number.");
}

void defineBooleans(Library& library) {
    defineComparisons(library.reopen("scala.Boolean")
                          .def("compare(that: Boolean): Int", "false comes before true.", compareToArgument)
                          .def("compareTo(that: Boolean): Int", "false comes before true.", compareToArgument)
                          .def("booleanValue: Boolean", "The value itself.", returnSelf),
                      "Boolean");
    library.type("scala", "object Boolean", "Boxing for the type.")
        .def("box(x: Boolean): Boolean", "Java's boxing, which changes nothing here.", returnArgument);
    library.type("java.lang", "object Boolean", "Java's helpers for the type.")
        .def(R"(parseBoolean(text: String): Boolean = "true".equalsIgnoreCase(text))",
             "Whether the text is true, in any case.")
        .def("valueOf(text: String): Boolean = java.lang.Boolean.parseBoolean(text)",
             "Whether the text is true, in any case.")
        .def("valueOf(x: Boolean): Boolean", "The value itself.", returnArgument)
        .def("compare(x: Boolean, y: Boolean): Int = x.compare(y)", "false comes before true.")
        .def("TRUE: Boolean = true", "true.")
        .def("FALSE: Boolean = false", "false.");
}

} // namespace

void defineRichNumbers(Library& library) {
    defineNumberLimits<std::int32_t>(library, "Int");
    defineNumberLimits<std::int64_t>(library, "Long");
    defineNumberLimits<double>(library, "Double");
    defineNumberLimits<float>(library, "Float");
    defineNumberLimits<std::int16_t>(library, "Short");
    defineNumberLimits<std::int8_t>(library, "Byte");
    defineNumberLimits<char16_t>(library, "Char");
    defineWholeNumber(library, defineBox(library, "Integer", "Int", parseArgument<Kind::Int>), "Int");
    defineWholeNumber(library, defineBox(library, "Long", "Long", parseArgument<Kind::Long>), "Long");
    defineRealNumber<double>(library, defineBox(library, "Double", "Double", parseArgument<Kind::Double>), "Double");
    defineRealNumber<float>(library, defineBox(library, "Float", "Float", parseArgument<Kind::Float>), "Float");
    defineBox(library, "Short", "Short", parseArgument<Kind::Short>);
    defineBox(library, "Byte", "Byte", parseArgument<Kind::Byte>);
    library.reopenObject("java.lang.Double")
        .def("doubleToLongBits(x: Double): Long", "The 64 bits.",
             [](Call& call) -> Value {
                 // Java gives the same bits for every NaN.
                 return std::isnan(call[0].asDouble())
                            ? std::bit_cast<std::int64_t>(std::numeric_limits<double>::quiet_NaN())
                            : call[0].asLong();
             })
        .def("longBitsToDouble(bits: Long): Double", "The Double with these bits.",
             [](Call& call) -> Value { return call[0].asDouble(); });
    defineBooleans(library);

    BuiltinType& number =
        library.type("java.lang", "abstract class Number extends Serializable", "Any of Java's numbers.");
    defineJavaConversions(number);
    library.type("scala.math", "abstract class ScalaNumber extends Number", "A BigInt or BigDecimal.")
        .def("toInt: Int = intValue", "As an Int, without any fraction.")
        .def("toLong: Long = longValue", "As a Long, without any fraction.")
        .def("toFloat: Float = floatValue", "As a Float.")
        .def("toDouble: Double = doubleValue", "As a Double.");
}

} // namespace rddlab::scala
