#pragma once

#include "core/trace/Timeline.h"

namespace rddlab::trace {

/// Where records came from and what became of them. A row of a join descends from the one record on each side that it
/// pairs, not from its key's whole group. Lists are ascending and leave out the record asked about. For a line of
/// output, ask about OutputLine::record. The trace must outlive it.
class Provenance {
public:
    explicit Provenance(const Trace& trace);

    /// Every record on the way to this one, partials and groups included.
    std::vector<RecordId> ancestors(RecordId record) const;
    /// The ancestors that have none themselves; the record alone if it is such a one.
    std::vector<RecordId> origins(RecordId record) const;
    std::vector<RecordId> descendants(RecordId record) const;

    /// The step of the Dropped event that ended a record none of whose descendants reached an action; else `never`.
    /// The event says where and why.
    Step vanishedAt(RecordId record) const;

private:
    std::span<const RecordId> childrenOf(RecordId record) const;

    const Trace& m_trace;
    /// The children of record r, by parents or by members, are m_children[m_firstChild[r]] up to those of r + 1.
    std::vector<std::int32_t> m_firstChild;
    std::vector<RecordId> m_children;
    std::vector<Step> m_dropped;
    std::vector<bool> m_delivered;
};

} // namespace rddlab::trace
