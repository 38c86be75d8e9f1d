#include "core/scala/spark/SparkLibrary.h"

#include "core/engine/Environment.h"
#include "core/scala/library/NativeValues.h"

namespace rddlab::scala {

namespace {

Value writeLogLine(Call& call) {
    call.environment().printError(std::string(call.site().name) + ": " + toString(call[0]) + "\n");
    return {};
}

Value makeLogger(Call&) {
    return make<NamedConstant>("org.apache.log4j.Logger", "Logger");
}

} // namespace

/// Programs set log levels to silence Spark, which says nothing here anyway. Their own messages go to standard error.
void defineLogging(Library& library) {
    BuiltinType& logger = library.type("org.apache.log4j", "final class Logger", "Writes messages to standard error.")
                              .def("setLevel(level: Level): Unit", "Has no effect here.", doNothing);
    for (const char* level : {"trace", "debug"})
        logger.def(std::string(level) + "(message: Any, details: Any*): Unit", "Has no effect here.", doNothing);
    for (const char* level : {"info", "warn", "error", "fatal"})
        logger.def(std::string(level) + "(message: Any, details: Any*): Unit", "Writes the message to standard error.",
                   writeLogLine);
    for (const auto& [package, declaration] : {std::pair{"org.apache.log4j", "object Logger"},
                                               {"org.apache.log4j", "object LogManager"},
                                               {"org.slf4j", "object LoggerFactory"}})
        library.type(package, declaration, "Gives loggers.")
            .def("getLogger(name: Any = null): org.apache.log4j.Logger", "The logger of a name or class.", makeLogger)
            .def("getRootLogger: org.apache.log4j.Logger", "The logger above all others.", makeLogger);
    library.type("org.apache.log4j", "final class Level", "How important a log message is.");
    BuiltinType& levels = library.type("org.apache.log4j", "object Level", "The log levels.");
    for (const char* level : {"OFF", "FATAL", "ERROR", "WARN", "INFO", "DEBUG", "TRACE", "ALL"})
        levels.def(std::string(level) + ": Level", "A log level.", [](Call& call) -> Value {
            return make<NamedConstant>("org.apache.log4j.Level", std::string(call.site().name));
        });
    library.type("org.apache.logging.log4j.core.config", "object Configurator", "Sets log levels.")
        .def("setLevel(name: String, level: org.apache.log4j.Level): Unit", "Has no effect here.", doNothing)
        .def("setRootLevel(level: org.apache.log4j.Level): Unit", "Has no effect here.", doNothing);
    library.alias("org.slf4j.Logger", "org.apache.log4j.Logger");
    library.alias("org.apache.logging.log4j.Logger", "org.apache.log4j.Logger");
    library.alias("org.apache.logging.log4j.Level", "org.apache.log4j.Level");
    library.alias("org.apache.logging.log4j.LogManager", "org.apache.log4j.LogManager");
}

} // namespace rddlab::scala
