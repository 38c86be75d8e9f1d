#include "core/scala/library/CoreTypes.h"

#include "core/scala/library/NativeValues.h"
#include "core/value/Hashing.h"
#include "core/value/Instance.h"

namespace rddlab::scala {

namespace {

void defineTopTypes(Library& library) {
    library.type("scala", "abstract class Any", "The type of every value.")
        .def("==(that: Any): Boolean", "Whether the two are equal.")
        .def("!=(that: Any): Boolean", "Whether the two differ.")
        .def("->[B](value: B): (this.type, B)", "A pair of this and the value.")
        .def("isInstanceOf[T]: Boolean", "Whether this is a T.")
        .def("asInstanceOf[T]: T", "This as a T; throws ClassCastException if it is not one.")
        .def("toString: String", "This value as text.",
             [](Call& call) -> Value { return call.self().isString() ? call.self() : toString(nonNullSelf(call)); })
        .def("hashCode: Int", "The hash that a HashPartitioner uses.",
             [](Call& call) -> Value { return hashCode(nonNullSelf(call)); })
        .def("## : Int", "The hash that Scala's collections use.",
             [](Call& call) -> Value { return scalaHash(call.self()); })
        .def("equals(that: Any): Boolean", "Java's equality, under which 1 differs from 1L.",
             [](Call& call) -> Value { return javaEquals(nonNullSelf(call), call[0]); });
    library.type("scala", "class AnyRef extends Any", "The type of every object.")
        .def("eq(that: AnyRef): Boolean", "Whether the two are the same object.",
             [](Call& call) -> Value { return call.self().isIdenticalTo(call[0]); })
        .def("ne(that: AnyRef): Boolean", "Whether the two are different objects.",
             [](Call& call) -> Value { return !call.self().isIdenticalTo(call[0]); });
    library.type("scala", "abstract class AnyVal extends Any", "The type of numbers, Booleans and Unit.");
    library.type("scala", "final abstract class Nothing extends Any", "The type of what never gives a value.");
    library.type("scala", "final abstract class Null", "The type of null.");
    library.type("java.io", "trait Serializable extends Any", "Marks a class whose objects can be sent to tasks.");
    library.type("scala", "trait Product extends Any", "A tuple or a case class.");
    library.type("scala", "trait App", "Makes an object's body the program.");
    library.type("java.lang", "trait CharSequence", "Any text.");
    library.type("java.lang", "trait Comparable[-T] extends Any", "Has an order of its own.")
        .def("compareTo(that: T): Int",
             "Negative, zero or positive as this is less than, equal to or greater than that.");
    library.type("java.lang", "final class String extends CharSequence with Comparable[String]", "Text.")
        .def("+(that: Any): String", "This text followed by the other value's.");
    library.type("scala.reflect", "trait ClassTag[T]", "Stands for the class of T; rddlab supplies it.");
    library.alias("scala.Serializable", "java.io.Serializable");
    library.alias("java.lang.Object", "scala.AnyRef");
    library.alias("scala.Predef.String", "java.lang.String");
}

void definePrimitives(Library& library) {
    library.type("scala", "final abstract class Unit extends AnyVal", "No value, written ().");
    library.type("scala", "final abstract class Boolean extends AnyVal", "True or false.")
        .def("unary_! : Boolean", "The opposite.")
        .def("&&(that: => Boolean): Boolean", "Both; the right side runs only if the left is true.")
        .def("||(that: => Boolean): Boolean", "Either; the right side runs only if the left is false.")
        .def("&(that: Boolean): Boolean", "Both, with both sides run.")
        .def("|(that: Boolean): Boolean", "Either, with both sides run.")
        .def("^(that: Boolean): Boolean", "Exactly one of the two.");
    struct Number {
        const char* declaration;
        const char* help;
        bool isWhole;
    };
    for (const auto& [declaration, help, isWhole] :
         {Number{"final abstract class Char extends AnyVal", "One UTF-16 unit, which is also a number.", true},
          Number{"final abstract class Byte extends AnyVal", "A whole number of 8 bits.", true},
          Number{"final abstract class Short extends AnyVal", "A whole number of 16 bits.", true},
          Number{"final abstract class Int extends AnyVal", "A whole number of 32 bits, which wraps around.", true},
          Number{"final abstract class Long extends AnyVal", "A whole number of 64 bits.", true},
          Number{"final abstract class Float extends AnyVal", "A floating-point number of 32 bits.", false},
          Number{"final abstract class Double extends AnyVal", "A floating-point number of 64 bits.", false}}) {
        BuiltinType& type =
            library.type("scala", declaration, help)
                .def("+(that: this.type): this.type", "The sum, in the wider of the two types.")
                .def("-(that: this.type): this.type", "The difference.")
                .def("*(that: this.type): this.type", "The product.")
                .def("/(that: this.type): this.type", "The quotient; between whole numbers the fraction is dropped.")
                .def("%(that: this.type): this.type", "The remainder, with the sign of this number.")
                .def("<(that: this.type): Boolean", "Whether this is less.")
                .def("<=(that: this.type): Boolean", "Whether this is less or equal.")
                .def(">(that: this.type): Boolean", "Whether this is greater.")
                .def(">=(that: this.type): Boolean", "Whether this is greater or equal.")
                .def("unary_- : this.type", "The negation.")
                .def("unary_+ : this.type", "The number itself.")
                .def("toChar: Char", "The character with this code.")
                .def("toByte: Byte", "The low 8 bits.")
                .def("toShort: Short", "The low 16 bits.")
                .def("toInt: Int", "As an Int, without any fraction.")
                .def("toLong: Long", "As a Long, without any fraction.")
                .def("toFloat: Float", "As a Float.")
                .def("toDouble: Double", "As a Double.");
        if (isWhole)
            type.def("&(that: this.type): this.type", "The bits set in both.")
                .def("|(that: this.type): this.type", "The bits set in either.")
                .def("^(that: this.type): this.type", "The bits set in exactly one.")
                .def("<<(count: Int): this.type", "Shifted left.")
                .def(">>(count: Int): this.type", "Shifted right, keeping the sign.")
                .def(">>>(count: Int): this.type", "Shifted right, filling with zeros.")
                .def("unary_~ : this.type", "With every bit flipped.");
    }
    for (const char* name : {"Boolean", "Byte", "Short", "Long", "Float", "Double"})
        library.alias(std::string("java.lang.") + name, std::string("scala.") + name);
    library.alias("java.lang.Integer", "scala.Int");
    library.alias("java.lang.Character", "scala.Char");
}

void defineTuplesAndFunctions(Library& library) {
    std::string covariant;
    std::string contravariant;
    std::string fields;
    std::string parameters;
    for (std::size_t arity = 0; arity <= largestTuple; ++arity) {
        const std::string n = std::to_string(arity);
        if (arity > 0) {
            const char* const comma = arity > 1 ? ", " : "";
            covariant.append(comma).append("+T").append(n);
            contravariant.append("-T").append(n).append(", ");
            fields.append(comma).append("_").append(n).append(": T").append(n);
            parameters.append(comma).append("v").append(n).append(": T").append(n);
            library
                .type("scala", "final case class Tuple" + n + "[" + covariant + "](" + fields + ")",
                      "A fixed number of values, called _1, _2 and so on.")
                .representedBy(tupleClass(arity));
        }
        library.type("scala", "trait Function" + n + "[" + contravariant + "+R]", "A function.")
            .def("apply(" + parameters + "): R", "Calls the function.");
    }
    library.type("scala", "trait PartialFunction[-A, +B] extends (A => B)",
                 "A function for some inputs only, written { case ... }.");
}

} // namespace

void defineCoreTypes(Library& library) {
    defineTopTypes(library);
    definePrimitives(library);
    defineTuplesAndFunctions(library);
}

} // namespace rddlab::scala
