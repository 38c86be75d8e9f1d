#include "core/engine/Environment.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/value/Hashing.h"

#include <initializer_list>

namespace rddlab::scala {

namespace {

Value exitRun(Call& call) {
    throw ExitRequested{call[0].asInt()};
}

void defineSystemObject(Library& library) {
    library.type("java.lang", "object System", "The clock, the standard streams and the end of the program.")
        .def("currentTimeMillis(): Long = System.nanoTime() / 1000000", "Milliseconds since 1970.")
        .def("nanoTime(): Long", "Nanoseconds, for measuring time.",
             [](Call& call) -> Value { return call.environment().now(); })
        .def("exit(status: Int): Unit", "Ends the program.", exitRun)
        .def(R"(lineSeparator(): String = "\n")", "A line feed.")
        .def("getenv(name: String): String = null", "Always null: scripts see no environment variables.")
        .def("getProperty(key: String, default: String = null): String = sys.props.getOrElse(key, default)",
             "A property, or else the default.")
        .def("setProperty(key: String, value: String): String = sys.props.put(key, value).orNull",
             "Sets a property, and gives its former value.")
        .def("identityHashCode(x: Any): Int", "A hash of the object's identity.",
             [](Call& call) -> Value {
                 return call[0].isObject() ? call[0].as<Object>().Object::hashCode() : hashCode(call[0]);
             })
        .def("gc(): Unit", "Has no effect.", doNothing);
    library.type(
        "scala.sys",
        R"(object SystemProperties { val all = mutable.Map("line.separator" -> "\n", "file.separator" -> "/", "user.dir" -> ".") })",
        "Holds the properties.");
    library.package("scala.sys")
        .def("props: mutable.Map[String, String] = SystemProperties.all",
             "The properties: a few fixed ones, and those that the script sets.")
        .def("error(message: String): Nothing = throw new RuntimeException(message)", "Throws a RuntimeException.")
        .def("exit(status: Int = 0): Nothing", "Ends the program.", exitRun)
        .def("env: scala.collection.immutable.Map[String, String] = scala.collection.immutable.Map[String, String]()",
             "Always empty: scripts see no environment variables.");
}

constexpr const char* threadLocalDeclaration = R"(class ThreadLocal[T] {
  private var values = Map.empty[String, T]
  protected def initialValue(): T = null.asInstanceOf[T]
  def get(): T = values.getOrElse(Thread.currentThread.getName, { val first = initialValue(); set(first); first })
  def set(value: T): Unit = values += Thread.currentThread.getName -> value
  def remove(): Unit = values -= Thread.currentThread.getName
})";

void defineThreads(Library& library) {
    library.type("java.lang", threadLocalDeclaration,
                 "One value for the driver and another for the tasks, with get, set and remove.");
    library.type("java.lang", "final class Thread", "The driver's thread, or a task's.")
        .def("getName: String", "main on the driver.", nameOfConstant)
        .def("getId: Long", "1 on the driver.",
             [](Call& call) -> Value { return std::int64_t{call.self().as<NamedConstant>().ordinal()}; });
    library.type("java.lang", "object Thread", "Waiting, and the current thread.")
        .def("sleep(millis: Long): Unit", "Advances the script's clock, without waiting.",
             [](Call& call) -> Value {
                 if (call[0].asLong() < 0)
                     throwIllegalArgument("timeout value is negative");
                 call.environment().sleep(call[0].asLong());
                 return {};
             })
        .def("currentThread(): Thread", "The thread that runs this code.", [](Call&) -> Value {
            const bool isTask = TaskScope::current() != nullptr;
            return make<NamedConstant>("java.lang.Thread", isTask ? "Executor task launch worker" : "main",
                                       isTask ? 2 : 1);
        });
    library.type(
        "java.util.concurrent",
        "final class TimeUnit(val nanos: Long) extends Serializable { def toNanos(n: Long): Long = TimeUnit.NANOSECONDS.convert(n, this); "
        "def toMillis(n: Long): Long = TimeUnit.MILLISECONDS.convert(n, this); def toSeconds(n: Long): Long = TimeUnit.SECONDS.convert(n, this); "
        "def toMinutes(n: Long): Long = TimeUnit.MINUTES.convert(n, this); def toHours(n: Long): Long = TimeUnit.HOURS.convert(n, this); "
        "def toDays(n: Long): Long = TimeUnit.DAYS.convert(n, this); def sleep(n: Long): Unit = Thread.sleep(toMillis(n)); "
        "def convert(n: Long, unit: TimeUnit): Long = if (unit.nanos >= nanos) n * (unit.nanos / nanos) else n / (nanos / unit.nanos) }",
        "A unit of time, with sleep, convert, toMillis and their kin.");
    BuiltinType& units = library.type("java.util.concurrent", "object TimeUnit", "The units of time.");
    for (const auto& [name, nanos] :
         std::initializer_list<std::pair<std::string, const char*>>{{"NANOSECONDS", "1"},
                                                                    {"MICROSECONDS", "1000"},
                                                                    {"MILLISECONDS", "1000000"},
                                                                    {"SECONDS", "1000000000"},
                                                                    {"MINUTES", "60000000000"},
                                                                    {"HOURS", "3600000000000"},
                                                                    {"DAYS", "86400000000000"}})
        units.def(name + ": TimeUnit = new TimeUnit(" + nanos + "L)", "A unit of time.");
}

void defineStandardInput(Library& library) {
    const Native readLine = [](Call& call) -> Value {
        const std::optional<std::string> line = call.environment().readLine();
        return line ? Value(*line) : nullptr;
    };
    BuiltinType& input = library.type("scala.io", "object StdIn", "Standard input.")
                             .def("readLine(): String", "The next line, or null at the end.", readLine)
                             .def("readLine(prompt: String): String = { print(prompt); StdIn.readLine() }",
                                  "Prints a prompt and reads a line.");
    for (const std::string type : {"Int", "Long", "Double"})
        input.def(
            "read" + type + "(): " + type +
                R"( = Option(StdIn.readLine()).getOrElse(throw new EOFException("Console has reached end of input")).to)" +
                type,
            "The next line as a number.");
    library.type("java.io", "class InputStream", "Standard input.")
        .def("read(): Int = Option(StdIn.readLine()).fold(-1)(line => line.headOption.fold(10)(_.toInt))",
             "Waits for a line, and gives its first character or -1.");
    library.reopenObject("java.lang.System").def("in: InputStream = new InputStream", "Standard input.");
}

} // namespace

void defineSystem(Library& library) {
    defineSystemObject(library);
    defineThreads(library);
    defineStandardInput(library);
}

} // namespace rddlab::scala
