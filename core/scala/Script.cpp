#include "core/scala/Script.h"

#include "core/base/Phrase.h"
#include "core/engine/Environment.h"
#include "core/scala/check/Check.h"
#include "core/scala/eval/Compiler.h"
#include "core/trace/Trace.h"
#include "core/value/Text.h"

#include <stdexcept>

namespace rddlab::scala {

namespace {

std::string describeUncaught(const Thrown& thrown) {
    if (!thrown.explanation.empty())
        return thrown.explanation;
    try {
        return toUtf8(toString(thrown.exception));
    } catch (const Thrown&) {
        return std::string(classNameOf(thrown.exception));
    }
}

void runChecked(Compiler& compiler, engine::Environment& environment, const ScriptOptions& options) {
    const auto fail = [&](std::string message, std::string exceptionClass) {
        environment.failed({.range = currentCallRange(), .message = std::move(message)}, trace::Outcome::RuntimeError,
                           std::move(exceptionClass));
    };
    const auto failForMemory = [&] {
        fail(translate("Runtime", "The script needs more memory than there is."), "java.lang.OutOfMemoryError");
    };
    try {
        compiler.run(options.arguments);
    } catch (const Thrown& thrown) {
        environment.failed({.range = thrown.range, .message = describeUncaught(thrown), .hint = thrown.hint},
                           trace::Outcome::RuntimeError, std::string(classNameOf(rootCauseOf(thrown.exception))));
    } catch (Refusal& refusal) {
        if (!refusal.diagnostic.range.isKnown())
            refusal.diagnostic.range = currentCallRange();
        environment.failed(std::move(refusal.diagnostic), trace::Outcome::RuntimeError,
                           "java.lang.UnsupportedOperationException");
    } catch (const ExitRequested& exit) {
        if (exit.status != 0)
            fail(translate("Runtime", "The script called System.exit(%1).").with(exit.status), "");
    } catch (const NotSerializable& refusal) {
        fail("java.io.NotSerializableException: " + refusal.className, "java.io.NotSerializableException");
    } catch (const NonLocalReturn&) {
        fail(translate("Runtime", "`return` ran after its method had already ended."),
             "scala.runtime.NonLocalReturnControl");
    } catch (const std::bad_alloc&) {
        failForMemory();
    } catch (const std::length_error&) {
        failForMemory();
    } catch (const engine::RunEnded&) {
        // The run has shown what it was for.
    }
}

} // namespace

void runScript(std::string_view source, engine::Environment& environment, const ScriptOptions& options) {
    runWithLargeStack([&] {
        const CheckedScript script = checkScript(source);
        for (const Diagnostic& diagnostic : script.diagnostics) {
            if (diagnostic.severity == Severity::Note)
                environment.note(diagnostic);
            else
                environment.failed(diagnostic, trace::Outcome::CompileError, {});
        }
        if (!script.canRun())
            return;
        Compiler compiler(*script.program, environment, options.echo);
        runChecked(compiler, environment, options);
        compiler.releaseValues();
        environment.releaseValues();
    });
}

} // namespace rddlab::scala
