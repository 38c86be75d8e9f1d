#pragma once

#include "core/value/Value.h"

#include <functional>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

// Spark ships closures and records by serializing them, so a task works on copies. A Copier makes the same copies
// without the bytes, sharing whatever is immutable all the way down.

class QThread;

namespace rddlab {

struct NotSerializable {
    std::string className;
    /// The script's name for the captured value that holds the object; empty if it is not inside a closure.
    std::string capturedName{};
};

class Copier {
public:
    enum class Purpose {
        Copy,
        /// The trial of `sc.clean`, which also visits the script's top-level values that a closure uses.
        Check,
    };
    explicit Copier(Purpose purpose = Purpose::Copy) : m_purpose(purpose) {}

    Purpose purpose() const { return m_purpose; }
    /// Throws NotSerializable.
    Value copy(const Value& value) { return value.kind() > Kind::LongString ? copyObject(value) : value; }

    // For `Object::copied`. A mutable object makes its empty twin, calls `remember`, then fills it with copies. An
    // immutable one returns itself unless `copyIfAnyDiffers`. One that is not serializable calls `refuse`.
    void remember(const Object& original, Value twin);
    /// Fills `copies` only if some value needed a copy.
    bool copyIfAnyDiffers(std::span<const Value> values, std::vector<Value>& copies);
    [[noreturn]] static void refuse(const Object& object);

private:
    Value copyObject(const Value& value);

    Purpose m_purpose;
    /// Holds the originals too, so that no address is reused meanwhile.
    std::unordered_map<const Object*, std::pair<Value, Value>> m_twins;
};

/// Marks its thread as running one task. The script's top-level values are copied into it as the task first uses them,
/// by the same Copier that the scheduler uses for the stage's functions.
class TaskScope {
public:
    /// `isParallel` arms SharedStateTouched for every object made before this scope.
    explicit TaskScope(bool isParallel);
    TaskScope(const TaskScope&) = delete;
    TaskScope& operator=(const TaskScope&) = delete;
    ~TaskScope();

    /// Null on the driver.
    static TaskScope* current() { return s_current; }
    Copier& copier() { return m_copier; }

    struct TopLevelCopy {
        Value value;
        bool isMade = false;
    };
    /// By the evaluator's index.
    std::vector<TopLevelCopy>& topLevelCopies() { return m_topLevelCopies; }

private:
    static inline constinit thread_local TaskScope* s_current = nullptr;

    TaskScope* m_outer;
    std::uint32_t m_outerTask;
    std::uint32_t m_outerParallelTask;
    Copier m_copier;
    std::vector<TopLevelCopy> m_topLevelCopies;
};

/// A thread on which scripts may run: it has a deep stack, arms `checkStack`, and reuses freed blocks.
class LargeStackThread {
public:
    /// Starts at once. `work` must not throw.
    explicit LargeStackThread(std::function<void()> work);
    /// Waits for the end.
    ~LargeStackThread();

private:
    std::unique_ptr<QThread> m_thread;
};

/// Runs `work` on a LargeStackThread, waits, and rethrows what it threw.
void runWithLargeStack(const std::function<void()>& work);

} // namespace rddlab
