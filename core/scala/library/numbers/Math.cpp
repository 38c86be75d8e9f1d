#include "core/scala/library/numbers/Math.h"

#include "core/engine/Environment.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/value/JavaRandom.h"
#include "core/value/Numeric.h"

#include <cmath>
#include <limits>

namespace rddlab::scala {

namespace {

template <double (*Apply)(double)>
Value realFunction(Call& call) {
    return Apply(call[0].asDouble());
}

template <double (*Apply)(double, double)>
Value realFunctionOfTwo(Call& call) {
    return Apply(call[0].asDouble(), call[1].asDouble());
}

double javaPower(double base, double exponent) {
    const bool isUndefined = std::isnan(exponent) || (std::abs(base) == 1 && std::isinf(exponent));
    return isUndefined ? std::numeric_limits<double>::quiet_NaN() : std::pow(base, exponent);
}

/// glibc's cbrt can miss by a unit, even for a perfect cube.
double exactCubeRoot(double number) {
    return static_cast<double>(std::cbrt(static_cast<long double>(number)));
}

bool needsFlooring(const Value& remainder, const Value& divisor) {
    return remainder.asLong() != 0 && (remainder.asLong() < 0) != (divisor.asLong() < 0);
}

Value flooredQuotient(Call& call) {
    const bool isAbove = needsFlooring(calculate(Operation::Remainder, call[0], call[1]), call[1]);
    return calculate(Operation::Minus, calculate(Operation::Quotient, call[0], call[1]), isAbove ? 1 : 0);
}

Value flooredRemainder(Call& call) {
    const Value remainder = calculate(Operation::Remainder, call[0], call[1]);
    return needsFlooring(remainder, call[1]) ? calculate(Operation::Plus, remainder, call[1]) : remainder;
}

template <Operation Which>
Value exactOperation(Call& call) {
    __extension__ using Wide = __int128;
    const Wide a = call[0].asLong();
    const Wide b = call[1].asLong();
    Value result = calculate(Which, call[0], call[1]);
    if (result.asLong() != (Which == Operation::Plus ? a + b : Which == Operation::Minus ? a - b : a * b))
        throwJava("java.lang.ArithmeticException", result.kind() == Kind::Int ? "integer overflow" : "long overflow");
    return result;
}

void defineRealFunctions(BuiltinType& math) {
    math.def("sqrt(x: Double): Double", "The square root.", realFunction<std::sqrt>)
        .def("cbrt(x: Double): Double", "The cube root.", realFunction<exactCubeRoot>)
        .def("pow(x: Double, y: Double): Double", "x to the power y.", realFunctionOfTwo<javaPower>)
        .def("exp(x: Double): Double", "e to the power x.", realFunction<std::exp>)
        .def("expm1(x: Double): Double", "exp(x) - 1, precise near 0.", realFunction<std::expm1>)
        .def("log(x: Double): Double", "The natural logarithm.", realFunction<std::log>)
        .def("log10(x: Double): Double", "The logarithm to base 10.", realFunction<std::log10>)
        .def("log1p(x: Double): Double", "log(1 + x), precise near 0.", realFunction<std::log1p>)
        .def("floor(x: Double): Double", "Rounded down.", realFunction<std::floor>)
        .def("ceil(x: Double): Double", "Rounded up.", realFunction<std::ceil>)
        .def("rint(x: Double): Double", "Rounded, with a half going to the even number.", realFunction<std::nearbyint>)
        .def("sin(x: Double): Double", "The sine, of radians.", realFunction<std::sin>)
        .def("cos(x: Double): Double", "The cosine, of radians.", realFunction<std::cos>)
        .def("tan(x: Double): Double", "The tangent, of radians.", realFunction<std::tan>)
        .def("asin(x: Double): Double", "The inverse of sin.", realFunction<std::asin>)
        .def("acos(x: Double): Double", "The inverse of cos.", realFunction<std::acos>)
        .def("atan(x: Double): Double", "The inverse of tan.", realFunction<std::atan>)
        .def("atan2(y: Double, x: Double): Double", "The angle of a point.", realFunctionOfTwo<std::atan2>)
        .def("sinh(x: Double): Double", "The hyperbolic sine.", realFunction<std::sinh>)
        .def("cosh(x: Double): Double", "The hyperbolic cosine.", realFunction<std::cosh>)
        .def("tanh(x: Double): Double", "The hyperbolic tangent.", realFunction<std::tanh>)
        .def("hypot(x: Double, y: Double): Double", "The distance of a point from the origin.",
             realFunctionOfTwo<std::hypot>)
        .def("copySign(x: Double, sign: Double): Double", "x with the sign of another number.",
             realFunctionOfTwo<std::copysign>)
        .def("IEEEremainder(x: Double, y: Double): Double", "The remainder nearest to 0.",
             realFunctionOfTwo<std::remainder>)
        .def("toRadians(degrees: Double): Double = degrees * 0.017453292519943295", "An angle in radians.")
        .def("toDegrees(radians: Double): Double = radians * 57.29577951308232", "An angle in degrees.")
        .def("E: Double = 2.718281828459045", "The base of the natural logarithm.")
        .def("random(): Double", "A random number from 0 until 1.",
             [](Call& call) -> Value { return JavaRandom(call.environment().freshSeed()).nextDouble(); });
}

void defineMathMembers(BuiltinType& math) {
    defineRealFunctions(math);
    for (const std::string type : {"Int", "Long", "Float", "Double"}) {
        const std::string one = "(x: " + type + "): " + type;
        const std::string two = "(x: " + type + ", y: " + type + "): " + type;
        math.def("abs" + one, "The size, without a sign.", [](Call& call) { return absoluteValue(call[0]); })
            .def("max" + two, "The greater.", [](Call& call) { return greaterOf(call[0], call[1]); })
            .def("min" + two, "The lesser.", [](Call& call) { return lesserOf(call[0], call[1]); });
        const bool isWhole = type == "Int" || type == "Long";
        if (!isWhole || math.form == BuiltinType::Form::Package)
            math.def("signum" + one, "-1, 0 or 1.", [](Call& call) { return signOf(call[0]); });
        if (isWhole)
            math.def("floorDiv" + two, "The quotient, rounded down.", flooredQuotient)
                .def("floorMod" + two, "The remainder, with the sign of y.", flooredRemainder)
                .def("addExact" + two, "The sum; throws on overflow.", exactOperation<Operation::Plus>)
                .def("subtractExact" + two, "The difference; throws on overflow.", exactOperation<Operation::Minus>)
                .def("multiplyExact" + two, "The product; throws on overflow.", exactOperation<Operation::Times>);
    }
    const Native round = [](Call& call) { return roundedToWhole(call[0]); };
    math.def("round(x: Float): Int", "The nearest whole number; a half goes up.", round)
        .def("round(x: Double): Long", "The nearest whole number; a half goes up.", round)
        .def(
            R"(toIntExact(x: Long): Int = if (x.isValidInt) x.toInt else throw new ArithmeticException("integer overflow"))",
            "As an Int; throws on overflow.");
}

bool isNanValue(const Value& number) {
    return number.isReal() && std::isnan(number.asDouble());
}

} // namespace

Value absoluteValue(const Value& number) {
    if (number.isReal())
        return number.kind() == Kind::Double ? Value(std::abs(number.asDouble()))
                                             : Value(static_cast<float>(std::abs(number.asDouble())));
    return number.asLong() >= 0 ? number : convertNumber(calculate(Operation::Minus, 0, number), number.kind());
}

Value signOf(const Value& number) {
    const double real = number.toDouble();
    return real == 0 || std::isnan(real) ? number : convertNumber(real < 0 ? -1 : 1, number.kind());
}

Value greaterOf(const Value& a, const Value& b) {
    return compareValues(a, b) >= 0 ? a : b;
}

Value lesserOf(const Value& a, const Value& b) {
    return isNanValue(a) || (compareValues(a, b) <= 0 && !isNanValue(b)) ? a : b;
}

Value roundedToWhole(const Value& number) {
    if (!number.isReal())
        return number;
    const double below = std::floor(number.asDouble());
    return convertNumber(number.asDouble() - below >= 0.5 ? below + 1 : below,
                         number.kind() == Kind::Float ? Kind::Int : Kind::Long);
}

void defineMath(Library& library) {
    defineMathMembers(library.package("scala.math")
                          .def("Pi: Double = 3.141592653589793", "The ratio of a circle to its diameter.")
                          .def("round(x: Long): Long", "The number itself.", returnArgument));
    defineMathMembers(library.type("java.lang", "object Math", "Java's form of scala.math.")
                          .def("PI: Double = 3.141592653589793", "The ratio of a circle to its diameter."));
    library.alias("java.lang.StrictMath", "java.lang.Math");
}

} // namespace rddlab::scala
