#include "core/engine/operations/Step.h"

#include "core/engine/tracing/Snapshot.h"
#include "core/value/collections/Sequences.h"

namespace rddlab::engine {
namespace {

class BoundFunction final : public Function {
public:
    BoundFunction(std::size_t arity, Value first, Value second, BoundBody body)
        : Function(arity), m_first(std::move(first)), m_second(std::move(second)), m_body(body) {}

    Value apply(const Value* arguments) const override { return m_body(m_first, m_second, arguments); }
    Value copied(Copier& copier) const override {
        Value first = copier.copy(m_first);
        return make<BoundFunction>(arity(), std::move(first), copier.copy(m_second), m_body);
    }

private:
    Value m_first;
    Value m_second;
    BoundBody m_body;
};

/// A predicate's answer, or how many elements a result has if that can be told without running anything.
std::int32_t measureOf(const Value& result) {
    if (result.kind() == Kind::Boolean)
        return result.asBoolean() ? 1 : 0;
    if (const auto* const sequence = result.tryAs<Sequence>())
        return static_cast<std::int32_t>(sequence->size());
    return contentOf(result) ? 1 : isInstanceOf(result, noneClass) ? 0 : trace::none;
}

} // namespace

Ref<Function> bindFunction(std::size_t arity, Value first, Value second, BoundBody body) {
    return make<BoundFunction>(arity, std::move(first), std::move(second), body);
}

void Step::blame(const Thrown& thrown, const Value& element) const {
    m_task.blameFor(thrown, m_probe ? m_probe->functionOwner() : m_rdd, element,
                    m_probe ? m_probe->input() : trace::none);
}

Value Step::applyInView(const Value* arguments) const {
    TaskLog& log = m_probe->log();
    const trace::RecordId input = log.currentRecord = m_probe->input();
    log.emit({.kind = trace::EventKind::FunctionCalled, .rdd = m_probe->functionOwner(), .record = input});
    Value result = m_function->apply(arguments);
    log.emit({.kind = trace::EventKind::FunctionReturned,
              .rdd = m_probe->functionOwner(),
              .record = input,
              .subject = log.addText(snapshotOf(result)),
              .number = measureOf(result)});
    return result;
}

} // namespace rddlab::engine
