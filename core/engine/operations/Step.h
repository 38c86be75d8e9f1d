#pragma once

#include "core/engine/Task.h"
#include "core/value/Errors.h"

#include <array>

namespace rddlab::engine {

/// A function that the user gave to an operator, with its source text.
struct Closure {
    Ref<Function> function;
    std::string text{};
};

/// A function of the engine's own that holds two of the script's values, and so is copied to tasks with them.
using BoundBody = Value (*)(const Value& first, const Value& second, const Value* arguments);
Ref<Function> bindFunction(std::size_t arity, Value first, Value second, BoundBody body);

/// One task's copy of an operator's function. Calls go into the trace, and an exception is blamed on its record.
class Step {
public:
    Step(const Computation& computation, const Ref<Function>& function)
        : m_task(computation.task), m_probe(computation.probe), m_rdd(computation.rdd.id()),
          m_function(computation.copyOf(function)) {}

    /// `arguments` come from `element`, which is the latest input.
    [[gnu::always_inline]] Value apply(const Value& element, const Value* arguments) const {
        try {
            return isFollowed() ? applyInView(arguments) : m_function->apply(arguments);
        } catch (const Thrown& thrown) {
            blame(thrown, element);
            throw;
        }
    }
    [[gnu::always_inline]] bool test(const Value& element) const {
        try {
            return isFollowed() ? applyInView(&element).asBoolean() : m_function->test(element);
        } catch (const Thrown& thrown) {
            blame(thrown, element);
            throw;
        }
    }
    void dropLatest(trace::DropReason reason) const {
        if (m_probe)
            m_probe->dropped(m_probe->input(), reason);
    }
    void blame(const Thrown& thrown, const Value& element) const;
    const Ref<Function>& function() const { return m_function; }

private:
    bool isFollowed() const { return m_probe && m_probe->input() != trace::none; }
    Value applyInView(const Value* arguments) const;

    Task& m_task;
    Probe* m_probe;
    trace::RddId m_rdd;
    Ref<Function> m_function;
};

} // namespace rddlab::engine
