#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/value/Numeric.h"

namespace rddlab::scala {

namespace {

int compareArguments(const Call& call) {
    return Comparator(call.self()).compare(call[0], call[1]);
}

Value naturalOrderingBody(Call&) {
    return naturalOrdering();
}

Value reversedReceiver(Call& call) {
    return reversedOrdering(call.self());
}

void defineOrderingTraits(Library& library) {
    library.type("java.util", "trait Comparator[T]", "Java's form of an Ordering.")
        .def("compare(x: T, y: T): Int", "Negative if x comes first, 0 for a tie, else positive.",
             [](Call& call) -> Value { return compareArguments(call); })
        .def("reversed: Comparator[T]", "The opposite order.", reversedReceiver)
        .def("thenComparing(other: Comparator[T]): Comparator[T]", "Breaks ties by another order.",
             [](Call& call) { return orderingWithTieBreak(call.self(), call[0]); });
    library.type("java.util", "object Comparator", "Makes Comparators.")
        .def("naturalOrder[T]: Comparator[T]", "The values' own order.", naturalOrderingBody)
        .def("reverseOrder[T]: Comparator[T] = Comparator.naturalOrder[T].reversed",
             "The opposite of the values' own order.")
        .def("comparing[T, U](key: T => U): Comparator[T]", "Orders by a key.",
             [](Call& call) { return orderingBy(call[0], naturalOrdering()); })
        .def("comparingInt[T](key: T => Int): Comparator[T] = Comparator.comparing[T, Int](key)", "Orders by a key.");
    library.type("scala.math", "trait Ordering[T] extends Comparator[T] with Serializable", "A way to sort values.")
        .def("lt(x: T, y: T): Boolean = compare(x, y) < 0", "Whether x comes before y.")
        .def("lteq(x: T, y: T): Boolean = compare(x, y) <= 0", "Whether x does not come after y.")
        .def("gt(x: T, y: T): Boolean = compare(x, y) > 0", "Whether x comes after y.")
        .def("gteq(x: T, y: T): Boolean = compare(x, y) >= 0", "Whether x does not come before y.")
        .def("equiv(x: T, y: T): Boolean = compare(x, y) == 0", "Whether they tie.")
        .def("max(x: T, y: T): T = if (gteq(x, y)) x else y", "The later one.")
        .def("min(x: T, y: T): T = if (lteq(x, y)) x else y", "The earlier one.")
        .def("reverse: Ordering[T]", "The opposite order.", reversedReceiver)
        .def("on[U](f: U => T): Ordering[U]", "Orders other values by a key.",
             [](Call& call) { return orderingBy(call[0], call.self()); })
        .def("orElse(other: Ordering[T]): Ordering[T]", "Breaks ties by another order.",
             [](Call& call) { return orderingWithTieBreak(call.self(), call[0]); })
        .def("orElseBy[S](f: T => S)(implicit ord: Ordering[S]): Ordering[T] = orElse(ord.on[T](f))",
             "Breaks ties by a key.")
        .def("implicit mkOrderingOps(x: T): OrderingOps[T] = new OrderingOps[T](x, this)",
             "Once imported, gives values < and its kin.");
    library.type(
        "scala.math",
        "class OrderingOps[T](x: T, ord: Ordering[T]) extends Ordered[T] with Serializable { def compare(y: T): Int = ord.compare(x, y); "
        "def max(y: T): T = ord.max(x, y); def min(y: T): T = ord.min(x, y); def equiv(y: T): Boolean = ord.equiv(x, y) }",
        "A value with the operators of an Ordering.");
    library.type("scala.math", "trait Ordered[A] extends Comparable[A]", "Has an order of its own: define compare.")
        .def("compare(that: A): Int", "Negative if this comes first, 0 for a tie, else positive.", compareToArgument)
        .def("compareTo(that: A): Int = compare(that)", "The same as compare.")
        .def("<(that: A): Boolean = compare(that) < 0", "Whether this comes before that.")
        .def("<=(that: A): Boolean = compare(that) <= 0", "Whether this does not come after that.")
        .def(">(that: A): Boolean = compare(that) > 0", "Whether this comes after that.")
        .def(">=(that: A): Boolean = compare(that) >= 0", "Whether this does not come before that.");
    library.type("scala.math", "object Ordered", "Import its members to compare tuples with < and compare.")
        .def("implicit orderingToOrdered[T](x: T)(implicit ord: Ordering[T]): Ordered[T] = new OrderingOps[T](x, ord)",
             "Gives a value < and its kin.");
}

void defineOrderingObject(Library& library) {
    BuiltinType& object = library.type("scala.math", "object Ordering", "The usual orders, and ways to make others.");
    for (const std::string type : {"Int", "String", "Long", "Double", "Float", "Char", "Short", "Byte", "Boolean",
                                   "Unit", "BigInt", "BigDecimal"})
        object.def("implicit " + type + ": Ordering[" + type + "]", "The natural order.", naturalOrderingBody);
    constexpr int largestOrderedTuple = 9;
    std::string types = "T1";
    std::string parameters = "ord1: Ordering[T1]";
    for (int arity = 2; arity <= largestOrderedTuple; ++arity) {
        const std::string n = std::to_string(arity);
        types += ", T" + n;
        parameters += ", ord" + n + ": Ordering[T" + n + "]";
        object.def("implicit Tuple" + n + "[" + types + "](implicit " + parameters + "): Ordering[(" + types + ")]",
                   "Field by field.", [](Call& call) { return tupleOrdering(&call[0], call.size()); });
    }
    const Native byElements = [](Call& call) { return sequenceOrdering(call[0]); };
    object
        .def("implicit Option[T](implicit ord: Ordering[T]): Ordering[Option[T]]", "None first, then by the value.",
             [](Call& call) { return optionOrdering(call[0]); })
        .def("implicit Iterable[T](implicit ord: Ordering[T]): Ordering[Iterable[T]]", "Element by element.",
             byElements)
        .def("implicit ordered[A <: Comparable[A]]: Ordering[A]", "A class's own order.", naturalOrderingBody)
        .def("implicit comparatorToOrdering[A](implicit cmp: Comparator[A]): Ordering[A]",
             "The order of a Java Comparator.", returnArgument)
        .def("dynamic: Ordering[Dynamic]", "The natural order of any values.", naturalOrderingBody)
        .def("apply[T](implicit ord: Ordering[T]): Ordering[T]", "The implicit order of a type.", returnArgument)
        .def("by[T, S](f: T => S)(implicit ord: Ordering[S]): Ordering[T]", "Orders by a key.",
             [](Call& call) { return orderingBy(call[0], call[1]); })
        .def("fromLessThan[T](cmp: (T, T) => Boolean): Ordering[T]",
             "Orders by a test of whether the first comes first.",
             [](Call& call) { return orderingFromLessThan(call[0]); });
    library
        .type("scala.math.Ordering", "object Implicits",
              "Import its members to sort sequences and to use < on any ordered type.")
        .def("implicit seqOrdering[T](implicit ord: Ordering[T]): Ordering[scala.collection.immutable.Seq[T]]",
             "Element by element.", byElements)
        .def("implicit listOrdering[T](implicit ord: Ordering[T]): Ordering[List[T]]", "Element by element.",
             byElements)
        .def("implicit vectorOrdering[T](implicit ord: Ordering[T]): Ordering[Vector[T]]", "Element by element.",
             byElements)
        .def(
            "implicit infixOrderingOps[T](x: T)(implicit ord: Ordering[T]): OrderingOps[T] = new OrderingOps[T](x, ord)",
            "Gives a value < and its kin.");
    for (const char* receiver : {"Ordering[Double]", "Ordering[Float]"})
        library.extension("", receiver, "the Ordering of Double or Float")
            .def("TotalOrdering: this.type", "The natural order, with NaN last.", returnSelf)
            .def("IeeeOrdering: this.type", "The natural order, with NaN last.", returnSelf);
}

template <Operation Which>
Value applyNumeric(Call& call) {
    return Arithmetic(call.self()).apply(Which, call[0], call[1]);
}

template <typename Number>
Value numericTypeOf(Call&) {
    static const NumericType type{Number{}};
    return Value::uncounted(type);
}

template <Kind Wanted>
Value numericConversion(Call& call) {
    return convertNumber(call[0], Wanted);
}

void defineNumericTraits(Library& library) {
    library.type("scala.math", "trait Numeric[T] extends Ordering[T]", "Arithmetic on a type, as sum needs it.")
        .def("plus(x: T, y: T): T", "The sum.", applyNumeric<Operation::Plus>)
        .def("minus(x: T, y: T): T", "The difference.", applyNumeric<Operation::Minus>)
        .def("times(x: T, y: T): T", "The product.", applyNumeric<Operation::Times>)
        .def("negate(x: T): T = minus(zero, x)", "The negation.")
        .def("abs(x: T): T = if (lt(x, zero)) negate(x) else x", "The size, without a sign.")
        .def("fromInt(x: Int): T", "An Int in this type.",
             [](Call& call) { return Arithmetic(call.self()).fromInt(call[0].asInt()); })
        .def("zero: T = fromInt(0)", "0 in this type.")
        .def("one: T = fromInt(1)", "1 in this type.")
        .def("toInt(x: T): Int", "As an Int.", numericConversion<Kind::Int>)
        .def("toLong(x: T): Long", "As a Long.", numericConversion<Kind::Long>)
        .def("toFloat(x: T): Float", "As a Float.", numericConversion<Kind::Float>)
        .def("toDouble(x: T): Double", "As a Double.", numericConversion<Kind::Double>)
        .def("implicit mkNumericOps(x: T): NumericOps[T] = new NumericOps[T](x, this)",
             "Once imported, gives values + and its kin.");
    library.type("scala.math", "trait Integral[T] extends Numeric[T]", "Arithmetic on whole numbers.")
        .def("quot(x: T, y: T): T", "The quotient.", applyNumeric<Operation::Quotient>)
        .def("rem(x: T, y: T): T", "The remainder.", applyNumeric<Operation::Remainder>);
    library.type("scala.math", "trait Fractional[T] extends Numeric[T]", "Arithmetic on numbers with fractions.")
        .def("div(x: T, y: T): T", "The quotient.", applyNumeric<Operation::Quotient>);
    library.type(
        "scala.math",
        "class NumericOps[T](x: T, n: Numeric[T]) extends Serializable { def +(y: T): T = n.plus(x, y); def -(y: T): T = n.minus(x, y); "
        "def *(y: T): T = n.times(x, y); def /(y: T): T = n.asInstanceOf[Dynamic] match { case f: Fractional[T] => f.div(x, y); case i: Integral[T] => i.quot(x, y) }; "
        "def unary_- : T = n.negate(x); def abs: T = n.abs(x); def toInt: Int = n.toInt(x); def toLong: Long = n.toLong(x); "
        "def toFloat: Float = n.toFloat(x); def toDouble: Double = n.toDouble(x) }",
        "A value with the operators of a Numeric.");
}

void defineNumericObjects(Library& library) {
    BuiltinType& numeric = library.type("scala.math", "object Numeric", "The arithmetic of each number type.");
    numeric.def("implicit IntIsIntegral: Integral[Int]", "Int's arithmetic.", numericTypeOf<std::int32_t>)
        .def("implicit LongIsIntegral: Integral[Long]", "Long's arithmetic.", numericTypeOf<std::int64_t>)
        .def("implicit DoubleIsFractional: Fractional[Double]", "Double's arithmetic.", numericTypeOf<double>)
        .def("implicit FloatIsFractional: Fractional[Float]", "Float's arithmetic.", numericTypeOf<float>)
        .def("implicit ShortIsIntegral: Integral[Short]", "Short's arithmetic.", numericTypeOf<std::int16_t>)
        .def("implicit ByteIsIntegral: Integral[Byte]", "Byte's arithmetic.", numericTypeOf<std::int8_t>)
        .def("implicit CharIsIntegral: Integral[Char]", "Char's arithmetic.", numericTypeOf<char16_t>);
    for (const std::string name : {"Numeric", "Integral", "Fractional"}) {
        library.reopenObject("scala.math." + name)
            .def("apply[T](implicit n: " + name + "[T]): " + name + "[T]", "The implicit arithmetic of a type.",
                 returnArgument)
            .def("dynamic: " + name + "[Dynamic]", "The arithmetic of any numbers.", numericTypeOf<std::int32_t>);
        library.alias("scala." + name, "scala.math." + name);
    }
    library.type("scala.math.Numeric", "object Implicits", "Import its members to use + on any Numeric type.")
        .def("implicit infixNumericOps[T](x: T)(implicit n: Numeric[T]): NumericOps[T] = new NumericOps[T](x, n)",
             "Gives a value + and its kin.");
}

} // namespace

void defineOrderings(Library& library) {
    defineOrderingTraits(library);
    defineOrderingObject(library);
    defineNumericTraits(library);
    defineNumericObjects(library);
    library.alias("scala.Ordering", "scala.math.Ordering");
    library.alias("scala.Ordered", "scala.math.Ordered");
}

} // namespace rddlab::scala
