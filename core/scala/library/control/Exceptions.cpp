#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

struct ExceptionClass {
    const char* package;
    const char* declaration;
};

constexpr ExceptionClass exceptionClasses[] = {
    {"java.lang", "class Throwable extends Serializable"},
    {"java.lang", "class Exception extends Throwable"},
    {"java.lang", "class Error extends Throwable"},
    {"java.lang", "class RuntimeException extends Exception"},
    {"java.lang", "class ArithmeticException extends RuntimeException"},
    {"java.lang", "class ArrayStoreException extends RuntimeException"},
    {"java.lang", "class ClassCastException extends RuntimeException"},
    {"java.lang", "class IllegalArgumentException extends RuntimeException"},
    {"java.lang", "class IllegalStateException extends RuntimeException"},
    {"java.lang", "class IndexOutOfBoundsException extends RuntimeException"},
    {"java.lang", "class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException"},
    {"java.lang", "class StringIndexOutOfBoundsException extends IndexOutOfBoundsException"},
    {"java.lang", "class NegativeArraySizeException extends RuntimeException"},
    {"java.lang", "class NullPointerException extends RuntimeException"},
    {"java.lang", "class NumberFormatException extends IllegalArgumentException"},
    {"java.lang", "class SecurityException extends RuntimeException"},
    {"java.lang", "class UnsupportedOperationException extends RuntimeException"},
    {"java.lang", "class ClassNotFoundException extends Exception"},
    {"java.lang", "class CloneNotSupportedException extends Exception"},
    {"java.lang", "class InterruptedException extends Exception"},
    {"java.lang", "class AssertionError extends Error"},
    {"java.lang", "class LinkageError extends Error"},
    {"java.lang", "class AbstractMethodError extends LinkageError"},
    {"java.lang", "class ExceptionInInitializerError extends LinkageError"},
    {"java.lang", "class NoSuchMethodError extends LinkageError"},
    {"java.lang", "class VirtualMachineError extends Error"},
    {"java.lang", "class OutOfMemoryError extends VirtualMachineError"},
    {"java.lang", "class StackOverflowError extends VirtualMachineError"},
    {"java.io", "class IOException extends Exception"},
    {"java.io", "class EOFException extends IOException"},
    {"java.io", "class FileNotFoundException extends IOException"},
    {"java.io", "class NotSerializableException extends IOException"},
    {"java.net", "class MalformedURLException extends IOException"},
    {"java.text", "class ParseException extends Exception"},
    {"java.time", "class DateTimeException extends RuntimeException"},
    {"java.time.format", "class DateTimeParseException extends DateTimeException"},
    {"java.time.temporal", "class UnsupportedTemporalTypeException extends DateTimeException"},
    {"java.time.zone", "class ZoneRulesException extends DateTimeException"},
    {"java.util", "class ConcurrentModificationException extends RuntimeException"},
    {"java.util", "class NoSuchElementException extends RuntimeException"},
    {"java.util", "class IllegalFormatException extends IllegalArgumentException"},
    {"java.util", "class FormatFlagsConversionMismatchException extends IllegalFormatException"},
    {"java.util", "class IllegalFormatConversionException extends IllegalFormatException"},
    {"java.util", "class IllegalFormatPrecisionException extends IllegalFormatException"},
    {"java.util", "class MissingFormatArgumentException extends IllegalFormatException"},
    {"java.util", "class MissingFormatWidthException extends IllegalFormatException"},
    {"java.util", "class UnknownFormatConversionException extends IllegalFormatException"},
    {"java.util.regex", "class PatternSyntaxException extends IllegalArgumentException"},
    {"scala", "class MatchError extends RuntimeException"},
    {"scala", "class NotImplementedError extends Error"},
    {"scala", "class UninitializedFieldError extends RuntimeException"},
    {"scala.util.control", "class ControlThrowable extends Throwable"},
    {"scala.util.control", "class BreakControl extends ControlThrowable"},
    {"org.apache.spark", "class SparkException extends Exception"},
    {"org.apache.spark", "class SparkUnsupportedOperationException extends UnsupportedOperationException"},
    {"org.apache.spark.util", "class ReturnStatementInClosureException extends SparkException"},
    {"org.apache.hadoop.mapred", "class FileAlreadyExistsException extends IOException"},
    {"org.apache.hadoop.mapred", "class InvalidInputException extends IOException"},
};

/// One body for every constructor: the site says which class is made.
Value constructThrowable(Call& call) {
    const std::string_view name = call.site().resultType->className();
    if (call.size() == 0)
        return makeThrowable(name,
                             name == "scala.NotImplementedError" ? Value("an implementation is missing") : nullptr);
    if (call.size() == 2)
        return makeThrowable(name, call[0], call[1]);
    return call[0].kind() == Kind::Instance ? makeThrowable(name, toString(call[0]), call[0])
                                            : makeThrowable(name, call[0]);
}

/// Empty for Throwable. A class that is not listed counts as an Exception.
std::string_view parentOfException(std::string_view simpleName) {
    const std::string start = "class " + std::string(simpleName) + " extends ";
    for (const ExceptionClass& known : exceptionClasses) {
        if (const std::string_view declaration = known.declaration; declaration.starts_with(start))
            return simpleName == "Throwable" ? "" : declaration.substr(start.size());
    }
    return "Exception";
}

Value isThrownAs(Call& call) {
    const ClassInfo& info = call[0].as<Instance>().info();
    const std::string_view wanted = call[1].text();
    if (!info.ancestors.empty())
        return std::ranges::find(info.ancestors, wanted) != info.ancestors.end();
    std::string_view name = info.simpleName;
    while (!name.empty() && !wanted.ends_with(std::string(".").append(name)))
        name = parentOfException(name);
    return !name.empty();
}

constexpr const char* catchDeclaration =
    R"(final class Catch[+T](catches: Throwable => Boolean, handler: Throwable => T) {
  private def handles(t: Throwable): Boolean = !t.isInstanceOf[ControlThrowable] && !t.isInstanceOf[InterruptedException] && catches(t)
  def apply[U >: T](body: => U): U = try body catch { case t: Throwable if handles(t) => handler(t) }
  def either[U](body: => U): Either[Throwable, U] = try Right(body) catch { case t: Throwable if handles(t) => Left(t) }
  def opt[U](body: => U): Option[U] = either(body).toOption
  def withTry[U](body: => U): scala.util.Try[U] = either(body).toTry
  def withApply[U](f: Throwable => U): Catch[U] = new Catch[U](catches, f)
  def by[U](f: Throwable => U): Catch[U] = withApply(f)
})";

void defineCatchers(Library& library) {
    library.type("scala.util.control.Exception", catchDeclaration,
                 "Runs a block and catches some exceptions: opt, either, withTry.");
    library.type("scala.util.control", "object Exception", "Makes catchers of exceptions.")
        .def("allCatch[T]: Catch[T] = new Catch[T](_ => true, t => throw t)", "Catches every exception.")
        .def("nonFatalCatch[T]: Catch[T] = new Catch[T](t => NonFatal(t), t => throw t)",
             "Catches those that are safe to catch.")
        .def(
            "catching[T](classes: Class[_]*): Catch[T] = new Catch[T](t => classes.exists(c => isThrownAs(t, c.getName)), t => throw t)",
            "Catches exceptions of these classes.")
        .def("handling[T](classes: Class[_]*): Catch[T] = catching[T](classes: _*)",
             "Catches exceptions of these classes.")
        .def("ignoring(classes: Class[_]*): Catch[Unit] = failAsValue(classes: _*)(())",
             "Catches exceptions of these classes.")
        .def(
            "failAsValue[T](classes: Class[_]*)(value: => T): Catch[T] = catching[T](classes: _*).withApply(_ => value)",
            "Gives value for exceptions of these classes.")
        .def("isThrownAs(t: Throwable, className: String): Boolean", "What catching calls.", isThrownAs);
}

} // namespace

void defineExceptions(Library& library) {
    for (const auto& [package, declaration] : exceptionClasses) {
        BuiltinType& type = library.type(package, declaration, "");
        type.representedBy(throwableClass(type.name))
            .constructor("()", "", constructThrowable)
            .constructor("(message: String)", "", constructThrowable)
            .constructor("(cause: Throwable)", "", constructThrowable)
            .constructor("(message: String, cause: Throwable)", "", constructThrowable);
    }
    defineCatchers(library);
    library.alias("scala.NoSuchElementException", "java.util.NoSuchElementException");
    library.type("scala.util.control", "trait NoStackTrace", "Marks an exception that keeps no stack trace.");
    library
        .type("java.lang", "class Throwable extends Serializable",
              "Anything that can be thrown. Each kind takes a message, a cause, or both.")
        .def("getMessage: String", "The message, or null.",
             [](Call& call) { return call.self().as<Instance>().field(0); })
        .def("getLocalizedMessage: String = getMessage", "The message, or null.")
        .def("getCause: Throwable", "The exception that led to this one, or null.",
             [](Call& call) { return call.self().as<Instance>().field(1); })
        .def("initCause(cause: Throwable): Throwable", "Sets the cause.",
             [](Call& call) {
                 call.self().mutate<Instance>().slots()[1] = call[0];
                 return call.self();
             })
        .def("fillInStackTrace(): Throwable", "Has no effect.", returnSelf)
        .def("getStackTrace: Array[String] = Array[String]()", "Always empty here.")
        .def(
            R"(printStackTrace(): Unit = { System.err.println(this); if (getCause != null) System.err.println("Caused by: " + getCause) })",
            "Prints the exception to standard error.");
}

} // namespace rddlab::scala
