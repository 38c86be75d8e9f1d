#include "tests/core/TracedRun.h"

#include "core/engine/Environment.h"
#include "core/scala/Script.h"
#include "core/trace/TraceFile.h"

namespace rddlab::test {

trace::Trace tracedRun(const std::string& source, engine::Settings settings) {
    settings.detail = engine::TraceDetail::Records;
    settings.hasVirtualSaves = true;
    settings.seed = 1;
    settings.clock = 0;
    engine::Environment environment(std::move(settings), source, "test.scala");
    scala::runScript(source, environment);
    // As it reaches the window, so that the reader must accept whatever a run writes.
    return trace::deserialize(trace::serialize(environment.takeTrace()));
}

std::string driverOutputOf(const trace::Trace& trace) {
    std::string text;
    for (const trace::OutputLine& line : trace.output) {
        if (line.task == trace::none)
            text += line.text + '\n';
    }
    return text;
}

} // namespace rddlab::test
