#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"

namespace rddlab::scala {

namespace {

void defineBreaks(BuiltinType& type) {
    type.def("breakable(body: => Unit): Unit = try body catch { case _: BreakControl => () }",
             "Runs a block that break can leave.")
        .def("break(): Nothing = throw new BreakControl()", "Leaves the nearest breakable block.");
}

} // namespace

void defineControlHelpers(Library& library) {
    library.type("scala.util.control", "object NonFatal", "A pattern for the exceptions that are safe to catch.")
        .def(
            "apply(t: Throwable): Boolean = t match { case _: VirtualMachineError | _: InterruptedException | _: LinkageError | _: ControlThrowable => false; case _ => true }",
            "Whether it is safe to catch.")
        .def("unapply(t: Throwable): Option[Throwable] = if (NonFatal(t)) Some(t) else None",
             "The exception, if it is safe to catch.");
    defineBreaks(library.type("scala.util.control", "object Breaks", "Leaves loops early."));
    library.type(
        "scala.util.control",
        "class Breaks extends Serializable { private val signal = new BreakControl(); "
        "def breakable(body: => Unit): Unit = try body catch { case e: BreakControl if e eq signal => () }; def break(): Nothing = throw signal }",
        "Leaves loops early: each object's break leaves that object's breakable block.");
    library.type("java.lang", "trait AutoCloseable", "Something to close after use.")
        .def("close(): Unit", "Releases what it holds.", doNothing);
    library.type("java.io", "trait Closeable extends AutoCloseable", "Something to close after use.");
    library.type("scala.util", "object Using", "Closes a resource after use.")
        .def("apply[R <: AutoCloseable, A](resource: => R)(f: R => A): Try[A] = Try(Using.resource(resource)(f))",
             "Runs f, closes the resource and catches exceptions.")
        .def("resource[R <: AutoCloseable, A](resource: R)(f: R => A): A = try f(resource) finally resource.close()",
             "Runs f and closes the resource.");
    library.type(
        "scala.util",
        "object chaining { implicit class ChainingOps[A](self: A) { def pipe[B](f: A => B): B = f(self); def tap[U](f: A => U): A = { f(self); self } } }",
        "Import its members to give every value pipe and tap.");
}

} // namespace rddlab::scala
