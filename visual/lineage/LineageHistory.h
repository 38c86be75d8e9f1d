#pragma once

#include "core/trace/Moment.h"
#include "visual/lineage/LineageGraph.h"

#include <map>

namespace rddlab::visual {

/// When RDDs were created, persisted and checkpointed, and so which lineage belongs to a moment.
class LineageHistory {
public:
    explicit LineageHistory(const trace::Trace& trace);

    /// The job in hand and the RDDs created since the job before it, with nothing folded. If `looksAhead`, a small
    /// lineage includes what the next job will bring, so that it grows in place instead of being laid out anew.
    LineageQuery queryAt(const trace::Moment& moment, bool looksAhead) const;
    bool isPersisted(const trace::Moment& moment, trace::RddId rdd) const;
    /// The newest RDD by that step; `none` before the first.
    trace::RddId newestRdd(trace::Step step) const;

private:
    using Change = std::pair<trace::Step, trace::RddId>;

    std::vector<Change> m_created;
    std::vector<Change> m_checkpointed;
    /// The steps of each RDD's Persisted and Unpersisted events.
    std::map<trace::RddId, std::vector<trace::Step>> m_persistence;
};

/// The RDD at which an event happens, as a picture would point at it; `none` if there is none.
trace::RddId activeRddOf(const trace::Trace& trace, const trace::Event& event);

} // namespace rddlab::visual
