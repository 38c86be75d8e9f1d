#include "core/engine/tracing/TaskLog.h"

#include <algorithm>

namespace rddlab::engine {

bool TaskLog::hasRoom() {
    constexpr std::int64_t linksPerEvent = 8;
    if (std::ssize(events) + m_linkCount / linksPerEvent < m_terms.eventBudget)
        return true;
    endDetail();
    return false;
}

trace::RecordId TaskLog::add(trace::Record record) {
    m_linkCount += std::ssize(record.parents);
    records.push_back(std::move(record));
    return m_terms.firstRecord + static_cast<trace::RecordId>(records.size() - 1);
}

trace::Record* TaskLog::own(trace::RecordId id) {
    return id >= m_terms.firstRecord ? &records[id - m_terms.firstRecord] : nullptr;
}

trace::Id TaskLog::addText(std::string text) {
    texts.push_back(std::move(text));
    return static_cast<trace::Id>(texts.size() - 1);
}

void TaskLog::emitOnce(trace::EventKind kind, trace::Id subject) {
    const trace::Event event{.kind = kind, .subject = subject};
    if (std::find(m_emittedOnce.begin(), m_emittedOnce.end(), event) != m_emittedOnce.end())
        return;
    m_emittedOnce.push_back(event);
    emit(event);
}

void TaskLog::capturedChanged(std::string_view variable) {
    const auto isSame = [&](const trace::Event& event) {
        return event.kind == trace::EventKind::CapturedChanged && texts[event.subject] == variable;
    };
    if (std::none_of(m_emittedOnce.begin(), m_emittedOnce.end(), isSame))
        emitOnce(trace::EventKind::CapturedChanged, addText(std::string(variable)));
}

std::size_t TaskLog::countOf(trace::RddId rdd, std::int32_t partition) {
    const auto [entry, isNew] = m_countIndexes.try_emplace({rdd, partition}, summary.counts.size());
    if (isNew)
        summary.counts.push_back({.rdd = rdd, .partition = partition});
    return entry->second;
}

} // namespace rddlab::engine
