#include "visual/pipeline/PipelineState.h"

#include <algorithm>

namespace rddlab::visual {

PipelineState::PipelineState(const trace::Replay& replay, trace::TaskId task)
    : m_replay(replay), m_trace(replay.trace()), m_task(task), m_step(replay.timeline().taskSpan(task).begin) {
    for (const trace::PartitionCount& count : m_trace.tasks[task].counts)
        m_opened.try_emplace(count.rdd, &count);
}

void PipelineState::advanceTo(trace::Step step) {
    while (m_step < step)
        apply(*m_replay.timeline().eventAt(++m_step));
}

const IteratorState& PipelineState::of(trace::RddId rdd) const {
    static const IteratorState untouched;
    const auto found = m_iterators.find(rdd);
    return found == m_iterators.end() ? untouched : found->second;
}

std::vector<trace::RddId> PipelineState::chain() const {
    std::vector<trace::RddId> rdds;
    for (trace::RddId rdd = m_trace.stages[m_trace.tasks[m_task].stage].lastRdd; rdd != trace::none;) {
        rdds.push_back(rdd);
        const trace::Rdd& info = m_trace.rdds[rdd];
        std::vector<trace::RddId> parents{info.checkpoint};
        for (const trace::Dependency& dependency : info.dependencies) {
            if (!dependency.isShuffle())
                parents.push_back(dependency.parent);
        }
        const auto opened = m_opened.find(rdd);
        if (opened != m_opened.end() && opened->second->isFromCache)
            break;
        rdd = trace::none;
        for (const trace::RddId parent : parents) {
            if (m_opened.contains(parent) && (rdd == trace::none || of(parent).lastActive > of(rdd).lastActive))
                rdd = parent;
        }
        // A checkpoint reads a file and has no parents, so the walk ends whatever its id.
        if (rdd != trace::none && rdd == info.checkpoint) {
            rdds.push_back(rdd);
            break;
        }
    }
    std::reverse(rdds.begin(), rdds.end());
    return rdds;
}

const trace::Computation* PipelineState::passOver(trace::RddId rdd) const {
    const auto opened = m_opened.find(rdd);
    if (opened == m_opened.end())
        return nullptr;
    const std::vector<trace::RecordId>& produced = of(rdd).produced;
    const std::int32_t partition =
        produced.empty() ? opened->second->partition : m_trace.records[produced.back()].partition;
    for (const trace::Computation& pass : m_replay.computations(rdd, partition)) {
        if (pass.task == m_task &&
            (produced.empty() || std::binary_search(pass.records.begin(), pass.records.end(), produced.back())))
            return &pass;
    }
    return nullptr;
}

trace::RddId PipelineState::ownerOf(const trace::Event& event) const {
    switch (event.kind) {
    case trace::EventKind::ShuffleWritten:
    case trace::EventKind::Delivered: return trace::none;
    case trace::EventKind::Combined:
        return m_trace.records[event.record].role == trace::RecordRole::ReducePartial ? event.rdd : trace::none;
    default: return m_opened.contains(event.rdd) ? event.rdd : trace::none;
    }
}

void PipelineState::apply(const trace::Event& event) {
    using Kind = trace::EventKind;
    IteratorState& state = m_iterators[ownerOf(event)];
    state.lastActive = m_step;
    switch (event.kind) {
    case Kind::HasNextCalled: state.call = IteratorState::Call::HasNext; break;
    case Kind::NextCalled: state.call = IteratorState::Call::Next; break;
    case Kind::HasNextAnswered:
        state.call = IteratorState::Call::None;
        state.isExhausted = event.number == 0;
        break;
    case Kind::Produced: produce(state, event.record); break;
    case Kind::FunctionCalled:
        state.input = event.record;
        state.returned = nullptr;
        state.producedBeforeInput = state.produced.size();
        break;
    case Kind::FunctionReturned: state.returned = &event; break;
    case Kind::Dropped:
        state.dropped.push_back(event.record);
        release(state, event.record);
        break;
    case Kind::Fetched: state.fetched.push_back(event.record); break;
    case Kind::Combined: entryFor(state, event.record).latest = event.record; break;
    case Kind::Grouped: {
        IteratorState::Entry& entry = entryFor(state, event.record);
        const auto side = std::size_t(std::max(event.number, 0));
        entry.latest = event.record;
        const trace::Rdd& info = m_trace.rdds[event.rdd];
        entry.sides.resize(std::max(
            {entry.sides.size(), side + 1, info.kind == trace::RddKind::Group ? info.dependencies.size() : 1}));
        entry.sides[side].push_back(event.record);
        break;
    }
    case Kind::ShuffleWritten: release(state, event.record); [[fallthrough]];
    case Kind::Delivered: m_handedOver.push_back(&event); break;
    case Kind::Printed: m_printed.push_back(event.subject); break;
    case Kind::TaskFailed: m_failure = &event; break;
    case Kind::DetailEnded: m_hasDetailEnded = true; [[fallthrough]];
    case Kind::TaskEnded:
        for (auto& [rdd, iterator] : m_iterators)
            iterator.call = IteratorState::Call::None;
        break;
    default: break;
    }
}

void PipelineState::produce(IteratorState& state, trace::RecordId record) {
    state.call = IteratorState::Call::None;
    state.isExhausted = false;
    // A task may open another partition of this RDD, or the same one again.
    if (!state.produced.empty()) {
        const trace::Record& before = m_trace.records[state.produced.back()];
        if (before.partition != m_trace.records[record].partition ||
            before.position >= m_trace.records[record].position) {
            state.produced.clear();
            state.producedBeforeInput = 0;
        }
    }
    state.produced.push_back(record);
    release(state, record);
}

IteratorState::Entry& PipelineState::entryFor(IteratorState& state, trace::RecordId record) {
    const trace::Record& info = m_trace.records[record];
    const std::string_view key = info.role == trace::RecordRole::ActionPartial ? std::string_view() : info.key;
    const auto [found, isNew] = state.entryOfKey.try_emplace(key, state.table.size());
    IteratorState::Entry& entry = isNew ? state.table.emplace_back() : state.table[found->second];
    if (entry.isGone)
        entry = {};
    return entry;
}

void PipelineState::release(IteratorState& state, trace::RecordId record) {
    if (const auto found = state.entryOfKey.find(m_trace.records[record].key); found != state.entryOfKey.end())
        state.table[found->second].isGone = true;
}

} // namespace rddlab::visual
