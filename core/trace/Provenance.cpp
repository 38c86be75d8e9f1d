#include "core/trace/Provenance.h"

#include <algorithm>
#include <numeric>

namespace rddlab::trace {
namespace {

template <typename Visit>
void forEachSource(const Record& record, Visit visit) {
    for (const RecordId parent : record.parents)
        visit(parent);
    for (const std::vector<RecordId>& side : record.members) {
        for (const RecordId member : side)
            visit(member);
    }
}

/// Whether `parent` is a group that `child` only rewraps or picks from, so that the child's own members are its
/// sources.
bool isOnlyPassed(const Record& child, RecordId parent, const Trace& trace) {
    const auto holds = [parent](const std::vector<RecordId>& side) {
        return std::find(side.begin(), side.end(), parent) != side.end();
    };
    return !child.members.empty() && !trace.records[parent].members.empty() &&
           std::none_of(child.members.begin(), child.members.end(), holds);
}

/// A search that visits each record once.
class RecordSearch {
public:
    explicit RecordSearch(std::size_t records) : m_seen(records) {}

    void reach(RecordId record) {
        if (!m_seen[record]) {
            m_seen[record] = true;
            m_found.push_back(record);
        }
    }
    RecordId takeNext() { return m_next < m_found.size() ? m_found[m_next++] : none; }
    std::vector<RecordId> foundBesides(RecordId start) {
        std::erase(m_found, start);
        std::sort(m_found.begin(), m_found.end());
        return std::move(m_found);
    }

private:
    std::vector<bool> m_seen;
    std::vector<RecordId> m_found;
    std::size_t m_next = 0;
};

} // namespace

Provenance::Provenance(const Trace& trace)
    : m_trace(trace), m_firstChild(trace.records.size() + 1), m_dropped(trace.records.size(), never),
      m_delivered(trace.records.size()) {
    for (const Record& record : trace.records)
        forEachSource(record, [this](RecordId source) { ++m_firstChild[source]; });
    std::partial_sum(m_firstChild.begin(), m_firstChild.end(), m_firstChild.begin());
    m_children.resize(m_firstChild.back());
    for (auto child = static_cast<RecordId>(trace.records.size()) - 1; child >= 0; --child)
        forEachSource(trace.records[child], [&](RecordId source) { m_children[--m_firstChild[source]] = child; });

    Step step = 0;
    for (const Event& event : trace.events) {
        ++step;
        if (event.kind == EventKind::Dropped)
            m_dropped[event.record] = std::min(m_dropped[event.record], step);
        else if (event.kind == EventKind::Delivered)
            m_delivered[event.record] = true;
    }
}

std::span<const RecordId> Provenance::childrenOf(RecordId record) const {
    return {m_children.begin() + m_firstChild[record], m_children.begin() + m_firstChild[record + 1]};
}

std::vector<RecordId> Provenance::ancestors(RecordId record) const {
    // Groups that a row merely passed through are ancestors, but their other members are not.
    RecordSearch search(m_trace.records.size());
    RecordSearch passed(m_trace.records.size());
    search.reach(record);
    for (RecordId id = search.takeNext(); id != none; id = search.takeNext()) {
        const Record& current = m_trace.records[id];
        for (const RecordId parent : current.parents)
            (isOnlyPassed(current, parent, m_trace) ? passed : search).reach(parent);
        for (const std::vector<RecordId>& side : current.members) {
            for (const RecordId member : side)
                search.reach(member);
        }
    }
    for (RecordId id = passed.takeNext(); id != none; id = passed.takeNext()) {
        search.reach(id);
        for (const RecordId parent : m_trace.records[id].parents) {
            if (isOnlyPassed(m_trace.records[id], parent, m_trace))
                passed.reach(parent);
        }
    }
    return search.foundBesides(record);
}

std::vector<RecordId> Provenance::origins(RecordId record) const {
    std::vector<RecordId> found = ancestors(record);
    if (found.empty())
        return {record};
    std::erase_if(found, [this](RecordId id) {
        return !m_trace.records[id].parents.empty() || !m_trace.records[id].members.empty();
    });
    return found;
}

std::vector<RecordId> Provenance::descendants(RecordId record) const {
    // All rows of a group descend from the group itself, but from one of its members only the rows that hold it.
    RecordSearch search(m_trace.records.size());
    RecordSearch whole(m_trace.records.size());
    whole.reach(record);
    for (RecordId id = whole.takeNext(); id != none; id = whole.takeNext()) {
        search.reach(id);
        for (const RecordId child : childrenOf(id)) {
            if (isOnlyPassed(m_trace.records[child], id, m_trace))
                whole.reach(child);
        }
    }
    for (RecordId id = search.takeNext(); id != none; id = search.takeNext()) {
        for (const RecordId child : childrenOf(id)) {
            if (!isOnlyPassed(m_trace.records[child], id, m_trace))
                search.reach(child);
        }
    }
    return search.foundBesides(record);
}

Step Provenance::vanishedAt(RecordId record) const {
    std::vector<RecordId> line = descendants(record);
    line.push_back(record);
    Step last = 0;
    for (const RecordId id : line) {
        if (m_delivered[id])
            return never;
        if (m_dropped[id] != never)
            last = std::max(last, m_dropped[id]);
    }
    return last == 0 ? never : last;
}

} // namespace rddlab::trace
