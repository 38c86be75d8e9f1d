#include "core/engine/SharedVariables.h"

#include "core/engine/Context.h"
#include "core/engine/Failures.h"
#include "core/engine/Task.h"
#include "core/engine/tracing/Snapshot.h"
#include "core/value/Text.h"

namespace rddlab::engine {

Broadcast::Broadcast(Context& context, Value value)
    : m_value(std::move(value)), m_number(context.newBroadcastNumber()) {
    try {
        Copier(Copier::Purpose::Check).copy(m_value);
    } catch (const NotSerializable& cause) {
        throwJava("java.io.NotSerializableException", cause.className);
    }
    Recorder& recorder = context.recorder();
    context.trace().broadcasts.push_back({.number = m_number,
                                          .value = recorder.isDetailed() ? snapshotOf(m_value) : "",
                                          .range = context.currentCall().range});
    m_id = lastIdOf(context.trace().broadcasts);
    recorder.emit({.kind = trace::EventKind::BroadcastCreated, .subject = m_id});
}

const Value& Broadcast::value() const {
    requireValid();
    if (const Task* const task = Task::current(); task && task->log())
        task->log()->emitOnce(trace::EventKind::BroadcastRead, m_id);
    return m_value;
}

void Broadcast::invalidate() {
    requireValid();
    m_isValid = false;
}

void Broadcast::requireValid() const {
    if (!m_isValid)
        throwJava(sparkException, "Attempted to use " + toString(Value::of(*this)) + " after it was destroyed");
}

void Broadcast::appendTo(std::string& out) const {
    out.append("Broadcast(").append(std::to_string(m_number)).append(")");
}

Value Broadcast::copied(Copier&) const {
    requireValid();
    return Value::of(*this);
}

void Accumulator::registerWith(Context& context, Value name) {
    if (isRegistered())
        throwJava("java.lang.IllegalStateException", "Cannot register an Accumulator twice.");
    m_name = std::move(name);
    context.trace().accumulators.push_back(
        {.name = m_name.isNull() ? "" : toUtf8(m_name.text()), .range = context.currentCall().range});
    m_id = lastIdOf(context.trace().accumulators);
    if (scriptValue().tryAs<Object>() != this)
        context.scriptAccumulators().emplace_back(this);
}

Value Accumulator::copied(Copier& copier) const {
    if (!isRegistered())
        Copier::refuse(*this);
    Task* const task = Task::current();
    if (task == nullptr || &copier != &task->copier())
        return Value::of(*this);
    const Ref<Accumulator> part = zero();
    part->m_id = m_id;
    part->m_name = m_name;
    copier.remember(scriptValue().as<Object>(), part->scriptValue());
    task->accumulatorParts.push_back({Ref<Accumulator>(this), part});
    return part;
}

} // namespace rddlab::engine
