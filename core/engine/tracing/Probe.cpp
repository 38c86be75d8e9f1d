#include "core/engine/tracing/Probe.h"

#include "core/engine/tracing/Snapshot.h"
#include "core/value/Errors.h"

#include <algorithm>

namespace rddlab::engine {

class Probe::Watcher final : public Iterator {
public:
    Watcher(Probe& probe, Ref<Iterator> source) : m_probe(probe), m_source(std::move(source)) {}

    bool hasNext() override {
        checkStack();
        reportCall(trace::EventKind::HasNextCalled, trace::none);
        const bool answer = m_source->hasNext();
        reportCall(trace::EventKind::HasNextAnswered, answer ? 1 : 0);
        return answer || finish();
    }
    Value next() override {
        checkStack();
        reportCall(trace::EventKind::NextCalled, trace::none);
        Value element = m_source->next();
        m_probe.produced(element);
        return element;
    }
    bool pull(Value& element) override {
        if (m_probe.m_log.isComplete())
            return Iterator::pull(element);
        if (!m_source->pull(element))
            return finish();
        m_probe.produced(element);
        return true;
    }

private:
    void reportCall(trace::EventKind kind, std::int32_t answer) const {
        TaskLog& log = m_probe.m_log;
        if (log.isComplete() && log.hasRoom())
            log.emit({.kind = kind, .rdd = m_probe.m_place.rdd, .number = answer});
    }
    bool finish() const {
        m_probe.count().isExhausted = true;
        return false;
    }

    Probe& m_probe;
    Ref<Iterator> m_source;
};

Ref<Iterator> Probe::watch(Ref<Iterator> source) {
    m_countIndex = m_log.countOf(m_place.rdd, m_place.partition);
    return make<Watcher>(*this, std::move(source));
}

Ref<Iterator> Probe::relay(Ref<Iterator> source) {
    class Relay final : public Iterator {
    public:
        Relay(Probe& probe, Ref<Iterator> stored) : m_probe(probe), m_stored(std::move(stored)) {}
        bool hasNext() override { return m_stored->hasNext(); }
        Value next() override {
            Value element = m_stored->next();
            m_probe.handOver(m_probe.m_input);
            return element;
        }

    private:
        Probe& m_probe;
        Ref<Iterator> m_stored;
    };
    return make<Relay>(*this, std::move(source));
}

void Probe::expect(std::int64_t recordsInRdd, std::int32_t partitionCount) {
    constexpr std::int64_t classroomRecords = 1000;
    constexpr std::int64_t sampledRecords = 120;
    if (m_log.terms().followedKey->has_value())
        m_quota = 0;
    else if (recordsInRdd > classroomRecords)
        m_quota = m_place.partition < classroomRecords ? std::max<std::int64_t>(sampledRecords / partitionCount, 2) : 0;
}

void Probe::markCacheHit() {
    m_place.kind = trace::RddKind::Move;
    m_place.groupUse = GroupUse::None;
    bool& isFromCache = m_log.summary.counts[m_log.countOf(m_place.rdd, m_place.partition)].isFromCache;
    if (!std::exchange(isFromCache, true) || m_log.isComplete())
        m_log.emit({.kind = trace::EventKind::CacheHit, .rdd = m_place.rdd, .number = m_place.partition});
}

[[gnu::always_inline]] inline void Probe::produced(const Value& element) {
    const trace::RecordId record = mayFollow() ? follow(element) : trace::none;
    if (record == trace::none)
        m_log.endDetail();
    ++m_position;
    ++m_row;
    count().records = std::max(count().records, m_position);
    handOver(record);
}

[[gnu::always_inline]] inline void Probe::handOver(trace::RecordId record) {
    m_log.currentRecord = record;
    m_place.consumer->take(*this, record);
}

[[gnu::always_inline]] inline bool Probe::mayFollow() const {
    if (m_input != trace::none || m_group || m_log.terms().followedKey->has_value())
        return true;
    switch (m_place.kind) {
    case trace::RddKind::Source: return m_position < m_quota;
    case trace::RddKind::WholePartition: return m_credit > 0 || m_log.isComplete();
    case trace::RddKind::Pairing: return m_sides[0] != trace::none;
    default: return false;
    }
}

trace::RecordId Probe::follow(const Value& element) {
    trace::Record origin;
    if (!m_log.hasRoom())
        return trace::none;
    if (!findOrigin(origin)) {
        const std::optional<std::string>& key = *m_log.terms().followedKey;
        if (!key || !isPair(element) || snapshotOf(asPair(element).field(0)) != *key)
            return trace::none;
        origin.sources = m_place.kind == trace::RddKind::Source ? trace::Sources::Exact : trace::Sources::Sampled;
    }
    trace::Record record = recordOf(element);
    record.rdd = m_place.rdd;
    record.partition = m_place.partition;
    record.position = m_position;
    record.parents = std::move(origin.parents);
    record.sources = origin.sources;
    record.members = std::move(origin.members);
    record.groupSizes = std::move(origin.groupSizes);
    const trace::RecordId id = m_log.add(std::move(record));
    report(trace::EventKind::Produced, id, trace::none, trace::none);
    return id;
}

bool Probe::findOrigin(trace::Record& record) {
    if (m_position >= m_quota)
        return false;
    switch (m_place.kind) {
    case trace::RddKind::Source: return true;
    case trace::RddKind::WholePartition: return findPulledOrigin(record);
    case trace::RddKind::Pairing:
        std::copy_if(m_sides.begin(), m_sides.end(), std::back_inserter(record.parents),
                     [](trace::RecordId side) { return side != trace::none; });
        return record.parents.size() == m_sides.size();
    case trace::RddKind::Group: break;
    default:
        if (m_input == trace::none)
            return false;
        record.parents = {m_input};
    }
    if (!m_group)
        return !record.parents.empty();
    if (m_place.groupUse == GroupUse::PairsUp)
        return findRowOrigin(record);
    record.groupSizes = m_group->sizes;
    for (std::size_t side = 0; side < m_group->sizes.size(); ++side) {
        std::vector<trace::RecordId>& members = record.members.emplace_back();
        for (const FollowedRecord& member : m_group->members[side])
            members.push_back(member.record);
        if (m_place.kind != trace::RddKind::Group)
            continue;
        record.parents.insert(record.parents.end(), members.begin(), members.end());
        if (std::ssize(members) < m_group->sizes[side])
            record.sources = trace::Sources::Sampled;
    }
    return true;
}

bool Probe::findPulledOrigin(trace::Record& record) {
    const bool isKeyFollowed = m_log.terms().followedKey->has_value();
    if (!m_log.isComplete() && (m_credit <= 0 || (isKeyFollowed && m_pulled.empty())))
        return false;
    --m_credit;
    record.parents = m_pulled;
    record.sources = trace::Sources::PulledSoFar;
    m_isPulledUsed = true;
    return true;
}

/// A join's rows come with the left values as the outer loop, and an empty side counts as one None.
bool Probe::findRowOrigin(trace::Record& record) {
    const std::int64_t width = std::max<std::int64_t>(m_group->sizes[1], 1);
    const std::array<std::int64_t, 2> positions{m_row / width, m_row % width};
    bool isFollowed = false;
    record.members.resize(positions.size());
    for (std::size_t side = 0; side < positions.size(); ++side) {
        const std::vector<FollowedRecord>& members = m_group->members[side];
        const auto member = std::partition_point(members.begin(), members.end(), [&](const FollowedRecord& candidate) {
            return candidate.position < positions[side];
        });
        if (member != members.end() && member->position == positions[side]) {
            record.members[side] = {member->record};
            isFollowed = true;
        } else if (m_group->sizes[side] > 0) {
            record.sources = trace::Sources::Sampled;
        }
    }
    return isFollowed;
}

[[gnu::always_inline]] inline void Probe::take(const Probe& from, trace::RecordId record) {
    m_input = record;
    m_row = 0;
    if (m_place.groupUse != GroupUse::None)
        m_group = record == trace::none ? nullptr : from.m_group;
    if (m_job != trace::none)
        report(trace::EventKind::Delivered, record, m_job, trace::none);
    if (m_place.kind == trace::RddKind::Pairing)
        m_sides[from.m_place.side] = record;
    if (m_place.kind == trace::RddKind::WholePartition) {
        if (std::exchange(m_isPulledUsed, false))
            m_pulled.clear();
        if (record != trace::none) {
            m_pulled.push_back(record);
            ++m_credit;
        }
    }
}

} // namespace rddlab::engine
