#include "core/engine/Environment.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/text/Formatter.h"

#include <initializer_list>

namespace rddlab::scala {

namespace {

const Value& errorStream() {
    static const NamedConstant object("java.io.PrintStream", "java.io.PrintStream@2");
    static const Value stream = Value::uncounted(object);
    return stream;
}

Value standardStream(Call& call) {
    return call.site().name == "err" ? errorStream()
                                     : make<NamedConstant>("java.io.PrintStream", "java.io.PrintStream@1");
}

Value printToStream(const Call& call, std::string_view text) {
    if (call.self().isIdenticalTo(errorStream()))
        call.environment().printError(text);
    else
        call.environment().print(text);
    return {};
}

void definePrinting(BuiltinType& type) {
    type.def("println(x: Any): Unit", "Prints a value and a line break.",
             [](Call& call) { return printToStream(call, toString(call[0]) + '\n'); })
        .def("println(): Unit", "Prints a line break.", [](Call& call) { return printToStream(call, "\n"); })
        .def("print(x: Any): Unit", "Prints a value.",
             [](Call& call) { return printToStream(call, toString(call[0])); })
        .def("printf(format: String, args: Any*): Unit", "Prints a text with each %s, %d or %.2f filled in.",
             [](Call& call) { return printToStream(call, formatText(call[0].text(), call.arguments().subspan(1))); });
}

void defineConsole(Library& library) {
    BuiltinType& stream = library.type("java.io", "class PrintStream", "Standard output or standard error.");
    BuiltinType& console = library.type("scala", "object Console", "Standard input and output.");
    for (BuiltinType* type : {&stream, &console}) {
        definePrinting(*type);
        type->def("flush(): Unit", "Has no effect.", doNothing);
    }
    for (BuiltinType* type : {&console, &library.reopenObject("java.lang.System")})
        type->def("out: PrintStream", "Standard output.", standardStream)
            .def("err: PrintStream", "Standard error.", standardStream);
    for (const auto& [name, code] : std::initializer_list<std::pair<std::string, const char*>>{{"RESET", "0"},
                                                                                               {"BOLD", "1"},
                                                                                               {"UNDERLINED", "4"},
                                                                                               {"BLACK", "30"},
                                                                                               {"RED", "31"},
                                                                                               {"GREEN", "32"},
                                                                                               {"YELLOW", "33"},
                                                                                               {"BLUE", "34"},
                                                                                               {"MAGENTA", "35"},
                                                                                               {"CYAN", "36"},
                                                                                               {"WHITE", "37"}})
        console.def(name + ": String = \"\\u001b[" + code + "m\"", "A terminal's code for a style.");
}

Value checkCondition(const Call& call, std::string_view exception, std::string failure) {
    if (!call[0].asBoolean())
        throwJava(exception, call.size() > 1 ? failure + ": " + toString(call.function(1)()) : failure);
    return {};
}

Value runByName(Call& call) {
    return call.function(0)();
}

} // namespace

void definePredef(Library& library) {
    BuiltinType& predef = library.type("scala", "object Predef", "What every program can use without an import.");
    definePrinting(predef);
    const Native require = [](Call& call) {
        return checkCondition(call, "java.lang.IllegalArgumentException", "requirement failed");
    };
    const Native assertion = [](Call& call) {
        return checkCondition(call, "java.lang.AssertionError", "assertion failed");
    };
    const Native assume = [](Call& call) {
        return checkCondition(call, "java.lang.AssertionError", "assumption failed");
    };
    predef.def("require(condition: Boolean): Unit", "Throws IllegalArgumentException unless it holds.", require)
        .def("require(condition: Boolean, message: => Any): Unit", "Throws IllegalArgumentException unless it holds.",
             require)
        .def("assert(condition: Boolean): Unit", "Throws AssertionError unless it holds.", assertion)
        .def("assert(condition: Boolean, message: => Any): Unit", "Throws AssertionError unless it holds.", assertion)
        .def("assume(condition: Boolean): Unit", "Throws AssertionError unless it holds.", assume)
        .def("assume(condition: Boolean, message: => Any): Unit", "Throws AssertionError unless it holds.", assume)
        .def("??? : Nothing = throw new NotImplementedError()", "Stands for code that is yet to be written.")
        .def("identity[A](x: A): A", "The argument itself.", returnArgument)
        .def("implicitly[T](implicit e: T): T", "The implicit value of a type.", returnArgument)
        .def("locally[T](x: T): T", "The value of a block.", returnArgument);
    library.reopen("scala.Any")
        .def("formatted(format: String): String", "This value, formatted by %s, %d or %.2f.",
             [](Call& call) -> Value {
                 return formatText(call[0].text(), {&call.self(), 1});
             })
        .def("ensuring(test: this.type => Boolean): this.type",
             "This value; throws AssertionError unless it passes the test.", [](Call& call) {
                 if (!call.function(0).test(call.self()))
                     throwJava("java.lang.AssertionError", "assertion failed");
                 return call.self();
             });
    library.reopen("scala.AnyRef").def("synchronized[T](body: => T): T", "Runs the body.", runByName);
    library.type("java.lang", "trait Cloneable", "Marks a class whose objects can be cloned.");
    defineClassObjects(library);
    defineConsole(library);

    BuiltinType& language = library.type("scala", "object language", "Switches for scalac; here everything is on.");
    for (const std::string name :
         {"postfixOps", "implicitConversions", "reflectiveCalls", "higherKinds", "existentials", "dynamics"})
        language.def(name + ": Unit", "Importing it has no effect.", doNothing);
    for (const std::string name : {"tailrec", "switch", "nowarn", "unused", "varargs"})
        library.type("scala.annotation", "class " + name, "An annotation with no effect here.");
    library.type("scala.beans", "class BeanProperty",
                 "An annotation that gives a field a Java getter, and a var a setter too.");
}

} // namespace rddlab::scala
