#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/value/Iterator.h"

namespace rddlab::scala {

namespace {

const Instance& receivingProduct(const Call& call) {
    return call.self().as<Instance>();
}

std::size_t productIndex(const Call& call) {
    const std::int64_t arity = receivingProduct(call).info().productArity;
    if (call[0].asInt() < 0 || call[0].asInt() >= arity)
        throwJava("java.lang.IndexOutOfBoundsException",
                  toString(call[0]) + " is out of bounds (min 0, max " + toString(arity - 1) + ")");
    return receivingProduct(call).info().productBegin + static_cast<std::size_t>(call[0].asInt());
}

void defineProducts(Library& library) {
    library.reopen("scala.Product")
        .def("productArity: Int", "The number of fields.",
             [](Call& call) { return intOf(receivingProduct(call).info().productArity); })
        .def("productPrefix: String", "The name of the class.",
             [](Call& call) -> Value { return receivingProduct(call).info().simpleName; })
        .def("productElement(n: Int): Any", "A field, counted from 0.",
             [](Call& call) { return receivingProduct(call).field(productIndex(call)); })
        .def("productElementName(n: Int): String", "A field's name.",
             [](Call& call) -> Value { return receivingProduct(call).info().fields[productIndex(call)].name; })
        .def("productIterator: Iterator[Any]", "The fields.",
             [](Call& call) -> Value {
                 const std::span<const Value> elements = receivingProduct(call).productElements();
                 return iterateOver({elements.begin(), elements.end()});
             })
        .def("productElementNames: Iterator[String] = (0 until productArity).iterator.map(n => productElementName(n))",
             "The fields' names.");
    library.reopen("scala.Tuple2").def("swap: (T2, T1)", "The pair the other way round.", [](Call& call) {
        const Instance& pair = asPair(call.self());
        return makePair(pair.field(1), pair.field(0));
    });
}

void defineFunctions(Library& library) {
    library.reopen("scala.Function1")
        .def("andThen[A](g: R => A): T1 => A = (x: T1) => g(this(x))", "Applies this, then g.")
        .def("compose[A](g: A => T1): A => R = (x: A) => this(g(x))", "Applies g, then this.");
    constexpr int largestTupled = 8;
    std::string types = "T1";
    std::string fields = "t._1";
    std::string arrows = "T1 => ";
    std::string lambdas = "(x1: T1) => ";
    std::string names = "x1";
    for (int arity = 2; arity <= largestTupled; ++arity) {
        const std::string n = std::to_string(arity);
        types += ", T" + n;
        fields += ", t._" + n;
        arrows += "T" + n + " => ";
        lambdas += "(x" + n + ": T" + n + ") => ";
        names += ", x" + n;
        library.reopen("scala.Function" + n)
            .def("tupled: ((" + types + ")) => R = (t: (" + types + ")) => this(" + fields + ")",
                 "Takes the arguments as one tuple.")
            .def("curried: " + arrows + "R = " + lambdas + "this(" + names + ")", "Takes the arguments one at a time.");
    }
    library.type("scala", "object Function", "Helpers for functions.")
        .def("const[T, U](x: T)(y: U): T = x", "Ignores its second argument.")
        .def("chain[T](fs: scala.collection.Seq[T => T]): T => T = (x: T) => fs.foldLeft(x)((y, f) => f(y))",
             "Applies the functions in turn.")
        .def("tupled[A, B, R](f: (A, B) => R): ((A, B)) => R = f.tupled", "Takes the arguments as one pair.")
        .def("untupled[A, B, R](f: ((A, B)) => R): (A, B) => R = (a: A, b: B) => f((a, b))",
             "Takes the halves of a pair as two arguments.")
        .def("uncurried[A, B, R](f: A => B => R): (A, B) => R = (a: A, b: B) => f(a)(b)",
             "Takes both arguments at once.")
        .def("unlift[A, B](f: A => Option[B]): PartialFunction[A, B] = { case x if f(x).isDefined => f(x).get }",
             "Defined where f gives Some.");
}

Value applyPartially(Call& call) {
    const Function* const function = call.self().tryAs<Function>();
    if (function == nullptr)
        return invoke(call.self(), "isDefinedAt", {call[0]}).asBoolean()
                   ? makeSome(invoke(call.self(), "apply", {call[0]}))
                   : none();
    Value result;
    return function->tryApply(call[0], result) ? makeSome(std::move(result)) : none();
}

void definePartialFunctions(Library& library) {
    library.reopen("scala.PartialFunction")
        .def("isDefinedAt(x: A): Boolean", "Whether a case fits.",
             [](Call& call) -> Value { return call.self().as<Function>().isDefinedAt(call[0]); })
        .def("unapply(x: A): Option[B]", "The result, if a case fits.", applyPartially)
        .def("lift: A => Option[B] = (x: A) => this.unapply(x)", "Gives None where no case fits.")
        .def("applyOrElse[A1 <: A, B1 >: B](x: A1, default: A1 => B1): B1 = this.unapply(x).getOrElse(default(x))",
             "The result, or else the default's.")
        .def("orElse[A1 <: A, B1 >: B](that: PartialFunction[A1, B1]): PartialFunction[A1, B1] = "
             "{ case x if this.isDefinedAt(x) => this(x); case x if that.isDefinedAt(x) => that(x) }",
             "Tries this, then that.")
        .def("andThen[R](k: B => R): PartialFunction[A, R] = { case x if this.isDefinedAt(x) => k(this(x)) }",
             "Applies this, then k.");
    library.type("scala", "object PartialFunction", "Helpers for partial functions.")
        .def("cond[A](x: A)(pf: PartialFunction[A, Boolean]): Boolean = pf.unapply(x).getOrElse(false)",
             "The result, or false if no case fits.")
        .def("condOpt[A, B](x: A)(pf: PartialFunction[A, B]): Option[B] = pf.unapply(x)",
             "The result, if a case fits.");
}

} // namespace

void defineProductsAndFunctions(Library& library) {
    defineProducts(library);
    defineFunctions(library);
    definePartialFunctions(library);
}

} // namespace rddlab::scala
