#include "core/engine/Task.h"

#include "core/engine/Context.h"
#include "core/engine/SharedVariables.h"
#include "core/engine/operations/Blocks.h"
#include "core/value/Errors.h"

namespace rddlab::engine {
namespace {

Probe::Place placeOf(const Rdd& rdd, std::int32_t partition, Probe* consumer, std::size_t side) {
    return {rdd.id(), partition, rdd.recipe().kind, rdd.recipe().groupUse, consumer, side};
}

} // namespace

Task::Task(Context& context, Plan plan) : m_context(context), m_plan(plan) {
    if (context.recorder().isDetailed())
        m_log = std::make_unique<TaskLog>(plan.terms);
}

Task::~Task() = default;

void Task::run(const Rdd& rdd, const Work& work) noexcept {
    TaskScope scope(m_plan.isParallel);
    m_scope = &scope;
    s_current = this;
    try {
        for (const Ref<Accumulator>& accumulator : m_context.scriptAccumulators())
            accumulator->copied(copier());
        Probe* const probe = newProbe({.rdd = rdd.id(), .partition = m_plan.partition});
        if (probe)
            probe->deliverTo(m_plan.deliveringJob);
        work({*this, rdd, m_plan.partition, probe}, *open(rdd, m_plan.partition, probe, 0));
    } catch (const SharedStateTouched&) {
        hasTouchedSharedState = true;
    } catch (...) {
        failure = std::current_exception();
    }
    m_probes.clear();
    s_current = nullptr;
    m_scope = nullptr;
}

Probe* Task::newProbe(Probe::Place place) {
    return m_log ? &m_probes.emplace_back(*m_log, place) : nullptr;
}

Ref<Iterator> Task::open(const Rdd& rdd, std::int32_t partition, Probe* consumer, std::size_t side) {
    checkStack();
    if (m_log)
        m_log->countOf(rdd.id(), partition);
    const std::shared_ptr<const StoredBlock> block = findBlock(rdd, partition);
    if (!block && rdd.storageLevel().isStored())
        return computeAndStore(rdd, partition, consumer, side);
    Probe* const probe = newProbe(placeOf(rdd, partition, consumer, side));
    if (block && probe)
        probe->markCacheHit();
    Ref<Iterator> elements = block ? iterateOver(block, probe, !rdd.storageLevel().isDeserialized)
                                   : rdd.recipe().compute({*this, rdd, partition, probe});
    return probe ? probe->watch(std::move(elements)) : elements;
}

std::shared_ptr<const StoredBlock> Task::findBlock(const Rdd& rdd, std::int32_t partition) const {
    if (!rdd.storageLevel().isStored())
        return nullptr;
    for (const CachePut& put : cachePuts) {
        if (put.rdd.get() == &rdd && put.partition == partition)
            return put.block;
    }
    return rdd.block(partition);
}

/// The partition is computed whole, and only then does the consumer get its first element.
Ref<Iterator> Task::computeAndStore(const Rdd& rdd, std::int32_t partition, Probe* consumer, std::size_t side) {
    Probe* const store = newProbe({.rdd = rdd.id(), .partition = partition});
    Probe* const probe = newProbe(placeOf(rdd, partition, store, side));
    Ref<Iterator> elements = rdd.recipe().compute({*this, rdd, partition, probe});
    if (probe)
        elements = probe->watch(std::move(elements));
    const bool copies = !rdd.storageLevel().isDeserialized;
    const auto block = std::make_shared<StoredBlock>();
    block->executor = m_plan.executor;
    forEachElement(*elements, [&](const Value& element) {
        if (store && store->input() != trace::none)
            block->followed.push_back({std::ssize(block->elements), store->input()});
        block->elements.push_back(copies ? Copier().copy(element) : element);
    });
    // The spare room of a large block was never touched, so it takes no memory.
    if (constexpr std::size_t large = 100'000; block->elements.size() < large)
        block->elements.shrink_to_fit();
    cachePuts.push_back({RddPtr(&rdd), partition, block});
    if (!probe)
        return iterateOver(block, nullptr, copies);
    m_log->emit({.kind = trace::EventKind::CachePut, .rdd = rdd.id(), .number = partition});
    Probe* const reader = newProbe(placeOf(rdd, partition, consumer, side));
    return reader->relay(iterateOver(block, reader, copies));
}

void Task::print(Stream stream, std::string_view text) {
    // A task that prints more than this runs by itself, so that its lines need not wait in memory.
    constexpr std::size_t mostHeldBytes = std::size_t{32} << 20U;
    if (!m_plan.isParallel)
        m_context.environment().write(stream, text);
    m_heldOutputBytes += text.size();
    if (m_heldOutputBytes > mostHeldBytes && m_plan.isParallel)
        throw SharedStateTouched{};
    if (m_heldOutputBytes > mostHeldBytes || (!m_plan.isParallel && !m_log))
        return;
    const trace::RecordId record = m_log ? m_log->currentRecord : trace::none;
    const bool continuesLast = !output.empty() && output.back().stream == stream && output.back().record == record &&
                               (!m_log || m_log->events.back().kind == trace::EventKind::Printed);
    if (continuesLast) {
        output.back().text += text;
        return;
    }
    output.push_back({stream, std::string(text), record});
    if (m_log)
        m_log->emit({.kind = trace::EventKind::Printed, .subject = lastIdOf(output)});
}

void Task::blameFor(const Thrown& thrown, trace::RddId rdd, const Value& element, trace::RecordId record) {
    if (!blame || !blame->exception.isIdenticalTo(thrown.exception))
        blame = Blame{thrown.exception, rdd, element, record};
}

} // namespace rddlab::engine
