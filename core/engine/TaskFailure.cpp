#include "core/engine/TaskFailure.h"

#include "core/base/Phrase.h"
#include "core/engine/Failures.h"
#include "core/engine/tracing/Snapshot.h"
#include "core/value/Text.h"

namespace rddlab::engine {
namespace {

constexpr std::string_view jobAborted = "Job aborted due to stage failure: ";

std::string attemptText(const Task& task, std::size_t index) {
    return "task " + std::to_string(index) + ".0 in stage " + std::to_string(task.plan().stageNumber) + ".0 (TID " +
           std::to_string(task.plan().number) + ")";
}

Thrown abortForException(Task& task, const trace::Trace& trace, std::size_t index, const Thrown& cause) {
    const std::string message = std::string(jobAborted) + "Task " + std::to_string(index) + " in stage " +
                                std::to_string(task.plan().stageNumber) +
                                ".0 failed 1 times, most recent failure: Lost " + attemptText(task, index) +
                                " (localhost executor driver): " + toString(cause.exception);
    Thrown abort{makeThrowable(sparkException, message, cause.exception), cause.range, {}, cause.hint};
    const std::string problem = cause.explanation.empty() ? snapshotOf(cause.exception) : cause.explanation;
    if (task.blame && !task.blame->exception.isIdenticalTo(cause.exception))
        task.blame.reset();
    if (!task.blame) {
        abort.explanation = translate("Engine", "The task for partition %1 of stage %2 failed: %3")
                                .with(task.plan().partition, task.plan().stageNumber, problem);
        return abort;
    }
    const Value& element = task.blame->element;
    const std::string record = element.isString() ? '"' + snapshotOf(element) + '"' : snapshotOf(element);
    abort.explanation = translate("Engine", "The task for partition %1 of stage %2 failed on the record %3: %4")
                            .with(task.plan().partition, task.plan().stageNumber, record, problem);
    if (!abort.range.isKnown() && task.blame->rdd != trace::none)
        abort.range = trace.scopes[trace.rdds[task.blame->rdd].scope].range;
    return abort;
}

Thrown abortForRecord(const Task& task, std::size_t index, const NotSerializable& cause) {
    const std::string message =
        std::string(jobAborted) + attemptText(task, index) + " had a not serializable result: " + cause.className;
    return {makeThrowable(sparkException, message),
            {},
            translate("Engine",
                      "The task for partition %1 of stage %2 has to send or receive a %3, which is not serializable.")
                .with(task.plan().partition, task.plan().stageNumber, toUtf8(cause.className)),
            translate("Engine",
                      "Records are serialized when they are parallelized, shuffled or collected. Make it a case "
                      "class, let it extend Serializable, or turn an iterator into a list.")};
}

} // namespace

Thrown jobAbortFor(Task& task, const trace::Trace& trace, std::size_t index) {
    try {
        std::rethrow_exception(task.failure);
    } catch (const Thrown& cause) {
        return abortForException(task, trace, index, cause);
    } catch (const NotSerializable& cause) {
        task.blame.reset();
        if (!cause.capturedName.empty())
            throwTaskNotSerializable(cause);
        return abortForRecord(task, index, cause);
    }
}

} // namespace rddlab::engine
