#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"

namespace rddlab::scala {

namespace {

const ClassInfo leftClass("scala.util.Left", ClassInfo::Shape::CaseClass, {"value"});
const ClassInfo rightClass("scala.util.Right", ClassInfo::Shape::CaseClass, {"value"});
const ClassInfo leftProjectionClass("scala.util.LeftProjection", ClassInfo::Shape::CaseClass, {"e"});
const ClassInfo successClass("scala.util.Success", ClassInfo::Shape::CaseClass, {"value"});
const ClassInfo failureClass("scala.util.Failure", ClassInfo::Shape::CaseClass, {"exception"});

void defineEither(Library& library) {
    library
        .type("scala.util", "sealed abstract class Either[+A, +B] extends Product with Serializable",
              "A Left, by custom a reason for failure, or a Right.")
        .def("isLeft: Boolean", "Whether it is a Left.",
             [](Call& call) -> Value { return isInstanceOf(call.self(), leftClass); })
        .def("isRight: Boolean = !isLeft", "Whether it is a Right.")
        .def("fold[R](fa: A => R, fb: B => R): R", "Applies fa to a Left's value, or fb to a Right's.",
             [](Call& call) {
                 const Function& side = call.function(isInstanceOf(call.self(), leftClass) ? 0 : 1);
                 return side(call.self().as<Instance>().field(0));
             })
        .def("map[R](f: B => R): Either[A, R] = fold[Either[A, R]](a => Left(a), b => Right(f(b)))",
             "Applies f to a Right's value.")
        .def("flatMap[A1 >: A, R](f: B => Either[A1, R]): Either[A1, R] = fold[Either[A1, R]](a => Left(a), f)",
             "The Either that f gives for a Right's value.")
        .def("getOrElse[B1 >: B](or: => B1): B1 = fold[B1](_ => or, b => b)", "A Right's value, or else the default.")
        .def("orElse[A1 >: A, B1 >: B](or: => Either[A1, B1]): Either[A1, B1] = if (isRight) this else or",
             "This if it is a Right, else the alternative.")
        .def("filterOrElse[A1 >: A](p: B => Boolean, zero: => A1): Either[A1, B] = if (forall(p)) this else Left(zero)",
             "Turns a Right that fails the test into a Left.")
        .def("foreach[U](f: B => U): Unit = toOption.foreach(f)", "Runs f on a Right's value.")
        .def("exists(p: B => Boolean): Boolean = toOption.exists(p)", "Whether it is a Right that passes the test.")
        .def("forall(p: B => Boolean): Boolean = toOption.forall(p)", "Whether it is a Left, or passes the test.")
        .def("contains[B1 >: B](x: B1): Boolean = toOption.contains(x)", "Whether it is a Right of this value.")
        .def("swap: Either[B, A] = fold[Either[B, A]](a => Right(a), b => Left(b))", "Exchanges Left and Right.")
        .def("merge: Dynamic", "The value of either side.",
             [](Call& call) { return call.self().as<Instance>().field(0); })
        .def("toOption: Option[B] = fold[Option[B]](_ => None, b => Some(b))", "A Right's value, if any.")
        .def("toSeq: scala.collection.immutable.Seq[B] = toOption.toList", "A Right's value, if any.")
        .def("toTry: Try[B] = fold[Try[B]](a => Failure(a.asInstanceOf[Throwable]), b => Success(b))",
             "A Failure for a Left's exception, or a Success.")
        .def("left: LeftProjection[A, B] = LeftProjection(this)", "To work on the Left side.")
        .def("right: Either[A, B] = this", "To work on the Right side, as is the default.")
        .def(R"(get: B = getOrElse(throw new NoSuchElementException("Either.right.get on Left")))", "A Right's value.");
    library
        .type("scala.util", "final case class Left[+A, +B](value: A) extends Either[A, B]",
              "By custom, a reason for failure.")
        .representedBy(leftClass);
    library
        .type("scala.util", "final case class Right[+A, +B](value: B) extends Either[A, B]",
              "By custom, a good result.")
        .representedBy(rightClass);
    library
        .type("scala.util", "final case class LeftProjection[+A, +B](e: Either[A, B])", "The Left side of an Either.")
        .representedBy(leftProjectionClass)
        .def(R"(get: A = getOrElse(throw new NoSuchElementException("Either.left.get on Right")))", "A Left's value.")
        .def("getOrElse[A1 >: A](or: => A1): A1 = e.swap.getOrElse(or)", "A Left's value, or else the default.")
        .def("map[R](f: A => R): Either[R, B] = e.swap.map(f).swap", "Applies f to a Left's value.")
        .def("flatMap[R, B1 >: B](f: A => Either[R, B1]): Either[R, B1] = e.fold[Either[R, B1]](f, b => Right(b))",
             "The Either that f gives for a Left's value.")
        .def("foreach[U](f: A => U): Unit = e.swap.foreach(f)", "Runs f on a Left's value.")
        .def("exists(p: A => Boolean): Boolean = e.swap.exists(p)", "Whether it is a Left that passes the test.")
        .def("toOption: Option[A] = e.swap.toOption", "A Left's value, if any.")
        .def("toSeq: scala.collection.immutable.Seq[A] = e.swap.toSeq", "A Left's value, if any.");
    library.type("scala.util", "object Either", "Makes Eithers.")
        .def(
            "cond[A, B](test: Boolean, right: => B, left: => A): Either[A, B] = if (test) Right(right) else Left(left)",
            "A Right if the test holds, else a Left.");
    library.alias("scala.Either", "scala.util.Either");
    library.alias("scala.Left", "scala.util.Left");
    library.alias("scala.Right", "scala.util.Right");
}

Value tryGet(Call& call) {
    const Value& content = call.self().as<Instance>().field(0);
    if (isInstanceOf(call.self(), failureClass))
        throw Thrown{.exception = content};
    return content;
}

void defineTry(Library& library) {
    library
        .type("scala.util", "sealed abstract class Try[+T] extends Product with Serializable",
              "A Success with a result, or a Failure with an exception.")
        .def("isSuccess: Boolean", "Whether it is a Success.",
             [](Call& call) -> Value { return isInstanceOf(call.self(), successClass); })
        .def("isFailure: Boolean = !isSuccess", "Whether it is a Failure.")
        .def("get: T", "The result; a Failure throws its exception.", tryGet)
        .def("getOrElse[U >: T](default: => U): U = if (isSuccess) get else default",
             "The result, or else the default.")
        .def("orElse[U >: T](default: => Try[U]): Try[U] = recoverWith[U] { case _ => default }",
             "This if it is a Success, else the alternative.")
        .def("map[U](f: T => U): Try[U] = flatMap[U](x => Success(f(x)))",
             "Applies f to the result, catching what it throws.")
        .def(
            "flatMap[U](f: T => Try[U]): Try[U] = if (isFailure) this.asInstanceOf[Try[U]] else try f(get) catch { case NonFatal(e) => Failure(e) }",
            "The Try that f gives for the result.")
        .def(
            R"(filter(p: T => Boolean): Try[T] = map[T](x => if (p(x)) x else throw new NoSuchElementException("Predicate does not hold for " + x)))",
            "Turns a result that fails the test into a Failure.")
        .def("withFilter(p: T => Boolean): Try[T] = filter(p)", "Turns a result that fails the test into a Failure.")
        .def("collect[U](pf: PartialFunction[T, U]): Try[U] = filter(x => pf.isDefinedAt(x)).map(pf)",
             "Applies the first case that fits the result.")
        .def("foreach[U](f: T => U): Unit = toOption.foreach(f)", "Runs f on the result, if any.")
        .def(
            "recover[U >: T](pf: PartialFunction[Throwable, U]): Try[U] = if (isFailure && pf.isDefinedAt(failed.get)) Try(pf(failed.get)) else this",
            "Turns the exceptions that fit a case into results.")
        .def(
            "recoverWith[U >: T](pf: PartialFunction[Throwable, Try[U]]): Try[U] = if (isFailure && pf.isDefinedAt(failed.get)) failed.flatMap[U](pf) else this",
            "Replaces a Failure whose exception fits a case.")
        .def(
            R"(failed: Try[Throwable] = this match { case Failure(e) => Success(e); case _ => Failure(new UnsupportedOperationException("Success.failed")) })",
            "The exception, as a Success.")
        .def(
            "transform[U](s: T => Try[U], f: Throwable => Try[U]): Try[U] = if (isSuccess) flatMap(s) else failed.flatMap(f)",
            "Goes on with s or with f.")
        .def("fold[U](fa: Throwable => U, fb: T => U): U = map(fb).toEither.fold[U](fa, u => u)",
             "Applies fa to the exception, or fb to the result.")
        .def("toOption: Option[T] = if (isSuccess) Some(get) else None", "The result, if any.")
        .def("toEither: Either[Throwable, T] = if (isSuccess) Right(get) else Left(failed.get)",
             "The exception as a Left, or the result as a Right.");
    library.type("scala.util", "final case class Success[+T](value: T) extends Try[T]", "A result.")
        .representedBy(successClass);
    library
        .type("scala.util", "final case class Failure[+T](exception: Throwable) extends Try[T]",
              "An exception that was caught.")
        .representedBy(failureClass);
    library.extension("[U]", "Try[Try[U]]", "a Try of a Try").def("flatten: Try[U]", "The inner Try.", [](Call& call) {
        return isInstanceOf(call.self(), successClass) ? tryGet(call) : call.self();
    });
    library.type("scala.util", "object Try", "Catches exceptions.")
        .def("apply[T](body: => T): Try[T] = try Success(body) catch { case NonFatal(e) => Failure(e) }",
             "Runs the body, catching what it throws.");
}

} // namespace

void defineEitherAndTry(Library& library) {
    defineEither(library);
    defineTry(library);
}

} // namespace rddlab::scala
