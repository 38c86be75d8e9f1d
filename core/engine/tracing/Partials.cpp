#include "core/engine/tracing/Partials.h"

#include "core/engine/tracing/Snapshot.h"

namespace rddlab::engine {

void Partials::folded(std::uint32_t entry, trace::RecordId input, const Value& state) {
    const trace::RecordId previous = latest(entry);
    trace::Record record = recordOf(state);
    record.role = m_role;
    record.rdd = m_rdd;
    record.partition = m_partition;
    if (previous != trace::none && previous != input)
        record.parents.push_back(previous);
    record.parents.push_back(input);
    const std::optional<std::string>& followedKey = *m_log.terms().followedKey;
    const bool hasAllSources = m_log.isComplete() || (followedKey == record.key && previous != input);
    record.sources = hasAllSources ? trace::Sources::Exact : trace::Sources::Sampled;
    const trace::RecordId id = m_log.add(std::move(record));
    m_latest[entry] = id;
    m_log.emit({.kind = trace::EventKind::Combined, .rdd = m_rdd, .record = id, .subject = input, .number = previous});
}

trace::RecordId Partials::latest(std::uint32_t entry) const {
    const auto found = m_latest.find(entry);
    return found == m_latest.end() ? trace::none : found->second;
}

trace::RecordId Partials::settled(std::uint32_t entry, const Value& state) {
    const trace::RecordId previous = latest(entry);
    if (previous != trace::none && !m_log.isComplete() && m_log.own(previous)->text != snapshotOf(state))
        folded(entry, previous, state);
    return latest(entry);
}

} // namespace rddlab::engine
