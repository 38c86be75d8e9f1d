#pragma once

#include "core/scala/eval/Formula.h"
#include "core/value/Function.h"
#include "core/value/Isolation.h"

#include <memory>
#include <optional>

namespace rddlab::scala {

/// The values at the top level of a script, and its objects. A task works on its own copies, made as it uses them.
class Globals {
public:
    /// `zero` is what a transient one holds in a task.
    std::size_t add(std::string name, bool isTransient, Value zero);
    /// The one that every thread shares.
    Value& shared(std::size_t index) { return m_values[index]; }
    Value& operator[](std::size_t index) {
        TaskScope* const task = TaskScope::current();
        if (task == nullptr)
            return m_values[index];
        std::vector<TaskScope::TopLevelCopy>& copies = task->topLevelCopies();
        return !copies.empty() && copies[index].isMade ? copies[index].value : copyInto(*task, index);
    }
    /// Throws NotSerializable, naming the value.
    void check(std::size_t index, Copier& copier) const;
    void clear() { m_values.clear(); }

private:
    struct Info {
        std::string name;
        bool isTransient;
        Value zero;
    };
    Value& copyInto(TaskScope& task, std::size_t index) const;

    std::vector<Value> m_values;
    std::vector<Info> m_infos;
};

struct CompiledCase {
    const Matcher* pattern;
    std::optional<Formula> guard;
    Operand body;
};

inline const CompiledCase* firstMatch(const std::vector<CompiledCase>& cases, const Value& value, Frame& frame) {
    for (const CompiledCase& option : cases) {
        if (option.pattern->matches(value, frame) && (!option.guard || option.guard->whole(frame) != 0))
            return &option;
    }
    return nullptr;
}

/// A compiled routine.
struct Code {
    Operand body;
    /// Spares the call of `body`, where that is all there is.
    std::optional<Formula> formula;
    /// Of a body such as `set + element`: the same call, allowed to change its receiver.
    std::optional<Operand> updatingBody;
    std::uint32_t ownedLocals = 0;
    std::uint32_t lentLocals = 0;
    std::size_t arity = 0;
    Purity purity = Purity::Impure;
    /// Is a formula that needs no locals and no look at the stack.
    bool isLeaf = false;

    /// Of a partial function.
    const std::vector<CompiledCase>* cases = nullptr;
    // For the check that a closure can be sent to tasks.
    std::vector<std::string> captureNames;
    Globals* globals = nullptr;
    std::vector<std::size_t> globalsUsed;

    template <typename Work>
    [[gnu::always_inline]] auto inFrame(const Value* arguments, const Value* captures, Work work) const {
        checkStack();
        if ((ownedLocals | lentLocals) != 0)
            return inFrameWithLocals(arguments, captures, work);
        Frame frame{{nullptr, arguments, nullptr, captures}};
        return work(frame);
    }
    template <typename Work>
    [[gnu::noinline]] auto inFrameWithLocals(const Value* arguments, const Value* captures, Work work) const {
        Value* const locals =
            static_cast<Value*>(__builtin_alloca((ownedLocals + lentLocals) * sizeof(Value))) + lentLocals;
        const OwnedLocals owned(locals, ownedLocals);
        Frame frame{{nullptr, arguments, locals, captures}};
        return work(frame);
    }
    [[gnu::always_inline]] Value call(const Value* arguments, const Value* captures) const {
        return inFrame(
            arguments, captures, [this](Frame & frame) __attribute__((always_inline)) {
                return formula ? formula->eval(frame) : body.eval(frame);
            });
    }
    /// For a pure method that captures nothing.
    void callEach(std::span<const Operand> arguments, const Lanes& lanes, Value* results) const;

private:
    class OwnedLocals {
    public:
        OwnedLocals(Value* first, std::uint32_t count) : m_first(first), m_count(count) {
            std::uninitialized_value_construct_n(first, count);
        }
        OwnedLocals(const OwnedLocals&) = delete;
        ~OwnedLocals() { std::destroy_n(m_first, m_count); }

    private:
        Value* m_first;
        std::uint32_t m_count;
    };
};

/// A function literal with the values that it captured, which follow it in memory.
class Closure final : public Function {
public:
    /// With every capture Unit.
    static Ref<Closure> blank(const Code& code, std::size_t count) {
        auto* const closure = ::new (allocateBlock(sizeof(Closure) + count * sizeof(Value))) Closure(code, count);
        std::uninitialized_value_construct_n(closure->captures(), count);
        return Ref<Closure>::adopt(closure);
    }
    Value* captures() const { return reinterpret_cast<Value*>(const_cast<Closure*>(this) + 1); }

    Purity purity() const override { return m_code.purity; }
    void applyToEach(std::span<const Value> arguments, Value* results) const override;
    void listEach(std::span<const Value> arguments, Listing& results) const override;
    void foldEach(Value& total, std::span<const Value> elements) const override;

    Value apply(const Value* arguments) const override;
    Value updated(const Value& total, const Value& element) const override;
    bool test(const Value& argument) const override;
    bool tryApply(const Value& argument, Value& result) const override;
    bool isDefinedAt(const Value& argument) const override;
    Value copied(Copier& copier) const override;

private:
    Closure(const Code& code, std::size_t count) : Function(code.arity), m_code(code), m_count(count) {}
    void destroy() noexcept override;
    // Kept apart, so that calling a leaf saves no registers.
    [[gnu::noinline]] Value applyInFrame(const Value* arguments) const;
    [[gnu::noinline]] bool testInFrame(const Value& argument) const;

    const Code& m_code;
    std::size_t m_count;
};

/// The box of a captured `var`.
class Cell final : public Object {
public:
    explicit Cell(Value initial, bool isCopy = false) : value(std::move(initial)), isTaskCopy(isCopy) {}
    std::string_view className() const override { return "scala.runtime.ObjectRef"; }
    Value copied(Copier& copier) const override;

    Value value;
    bool isTaskCopy;
};

/// Copies the captured values of a closure or of an instance of a local class, naming the one that cannot be.
/// False, with `copies` untouched, if all can be shared.
bool copyCaptures(std::span<const Value> captures, const std::vector<std::string>& names, Copier& copier,
                  std::vector<Value>& copies);

} // namespace rddlab::scala
