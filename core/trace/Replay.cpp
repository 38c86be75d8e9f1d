#include "core/trace/Replay.h"

#include <unordered_map>

namespace rddlab::trace {
namespace {

template <typename Entry>
std::span<const Entry> entriesAt(const std::map<std::pair<Id, std::int32_t>, std::vector<Entry>>& index, Id owner,
                                 std::int32_t partition) {
    const auto found = index.find({owner, partition});
    return found == index.end() ? std::span<const Entry>() : found->second;
}

} // namespace

Replay::Replay(Trace trace) : m_trace(std::move(trace)), m_timeline(m_trace), m_provenance(m_trace) {
    numberKeys();
    indexComputations();
    indexBlocks();
}

void Replay::numberKeys() {
    std::unordered_map<std::string_view, Id> numbers;
    for (const Record& record : m_trace.records) {
        if (record.isPair && !isRewrapping(m_trace, record.rdd) &&
            numbers.try_emplace(record.key, static_cast<Id>(m_keys.size())).second)
            m_keys.emplace_back(record.key);
    }
    m_keyOfRecord.reserve(m_trace.records.size());
    for (const Record& record : m_trace.records) {
        const auto found = record.isPair     ? numbers.find(record.key)
                           : record.isString ? numbers.find(record.text)
                                             : numbers.end();
        m_keyOfRecord.push_back(found == numbers.end() ? none : found->second);
    }
}

void Replay::indexComputations() {
    for (TaskId task = 0; task < std::ssize(m_trace.tasks); ++task) {
        for (const PartitionCount& count : m_trace.tasks[task].counts)
            m_computations[{count.rdd, count.partition}].push_back({task, count});
    }
    // A task may pass over a partition several times, as cartesian does; a position that starts again tells so.
    std::map<Place, std::size_t> filling;
    for (RecordId id = 0; id < std::ssize(m_trace.records); ++id) {
        const Record& record = m_trace.records[id];
        const auto found = m_computations.find({record.rdd, record.partition});
        if (record.role != RecordRole::Element || found == m_computations.end())
            continue;
        std::vector<Computation>& passes = found->second;
        std::size_t& pass = filling[found->first];
        const auto isPast = [&](const Computation& computation) {
            return computation.task < record.task ||
                   (computation.task == record.task && !computation.records.empty() &&
                    m_trace.records[computation.records.back()].position >= record.position);
        };
        while (pass < passes.size() && isPast(passes[pass]))
            ++pass;
        if (pass < passes.size() && passes[pass].task == record.task)
            passes[pass].records.push_back(id);
    }
}

void Replay::indexBlocks() {
    Step step = 0;
    for (const Event& event : m_trace.events) {
        ++step;
        if (event.kind == EventKind::CachePut) {
            m_cacheChanges[{event.rdd, event.number}].push_back(step);
        } else if (event.kind == EventKind::Unpersisted) {
            for (auto block = m_cacheChanges.lower_bound({event.rdd, 0});
                 block != m_cacheChanges.end() && block->first.first == event.rdd; ++block)
                block->second.push_back(step);
        } else if (event.kind == EventKind::ExecutorLost) {
            for (const BlockId& block : m_trace.losses[event.subject].cachedBlocks)
                m_cacheChanges[{block.owner, block.partition}].push_back(step);
            for (const BlockId& block : m_trace.losses[event.subject].mapOutputs)
                m_mapOutputChanges[{block.owner, block.partition}].push_back(step);
        } else if (event.kind == EventKind::TaskEnded) {
            const Task& task = m_trace.tasks[event.task];
            const ShuffleId shuffle = m_trace.stages[task.stage].shuffle;
            if (shuffle != none && task.status == Status::Succeeded)
                m_mapOutputChanges[{shuffle, task.partition}].push_back(step);
        }
    }
}

std::span<const Computation> Replay::computations(RddId rdd, std::int32_t partition) const {
    return entriesAt(m_computations, rdd, partition);
}

std::span<const Step> Replay::cacheChanges(RddId rdd, std::int32_t partition) const {
    return entriesAt(m_cacheChanges, rdd, partition);
}

std::span<const Step> Replay::mapOutputChanges(ShuffleId shuffle, std::int32_t partition) const {
    return entriesAt(m_mapOutputChanges, shuffle, partition);
}

} // namespace rddlab::trace
