#include "core/engine/Failures.h"

#include "core/base/Phrase.h"
#include "core/value/Isolation.h"
#include "core/value/Text.h"

namespace rddlab::engine {

void require(bool holds, const std::string& message) {
    if (!holds)
        throwJava("java.lang.IllegalArgumentException", "requirement failed: " + message);
}

void throwEmptyCollection() {
    throwJava(sparkUnsupportedOperation, "empty collection",
              translate("Engine", "This action needs at least one record, and the RDD has none. Test isEmpty first, or "
                                  "use take or fold, which accept an empty RDD."));
}

void throwTaskNotSerializable(const NotSerializable& cause) {
    const std::string className = toUtf8(cause.className);
    Thrown thrown{.exception = makeThrowable(sparkException, "Task not serializable",
                                             makeThrowable("java.io.NotSerializableException", cause.className))};
    thrown.explanation =
        cause.capturedName.empty()
            ? translate("Engine", "Task not serializable: this function holds a %1, which cannot be sent to a task.")
                  .with(className)
            : translate("Engine",
                        "Task not serializable: this function uses %1, which holds a %2 that cannot be sent to a task.")
                  .with(toUtf8(cause.capturedName), className);
    thrown.hint =
        className.starts_with("org.apache.spark.")
            ? translate("Engine", "It exists only on the driver. Use it outside the function, and give the "
                                  "function the plain values that it needs.")
            : translate("Engine", "Copy what the function needs into a local val first, make the object inside "
                                  "the function, or let its class extend Serializable.");
    throw std::move(thrown);
}

void checkPartitionCount(std::int64_t count) {
    // Each partition is a task and a box in the trace. Courses use a few, and real jobs a few thousand.
    constexpr std::int64_t mostPartitions = 100'000;
    if (count > mostPartitions) {
        throwUnsupported(translate("Engine", "This RDD would have %1 partitions, and RDD Lab's limit is %2.")
                             .with(count, mostPartitions),
                         translate("Engine", "Ask for fewer partitions."));
    }
}

void checkSerializable(const Value& function) {
    try {
        Copier(Copier::Purpose::Check).copy(function);
    } catch (const NotSerializable& cause) {
        throwTaskNotSerializable(cause);
    }
}

} // namespace rddlab::engine
