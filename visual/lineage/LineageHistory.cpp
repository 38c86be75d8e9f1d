#include "visual/lineage/LineageHistory.h"

#include <algorithm>
#include <set>

namespace rddlab::visual {
namespace {

/// Room is kept ahead for no more RDDs than this, or the first ones would stand lost in an empty picture.
constexpr trace::RddId rddsLaidOutAhead = 16;

/// Whether a job's layout also serves before the job: it is small, and shows no RDD twice.
bool suitsGrowth(const trace::Trace& trace, trace::JobId job) {
    std::set<trace::RddId> seen;
    for (const trace::StageId stage : firstAttempts(trace, job)) {
        for (const trace::RddId rdd : trace.stages[stage].rdds) {
            if (!seen.insert(rdd).second || std::ssize(seen) > rddsLaidOutAhead)
                return false;
        }
    }
    return true;
}

} // namespace

LineageHistory::LineageHistory(const trace::Trace& trace) {
    trace::Step step = 0;
    for (const trace::Event& event : trace.events) {
        ++step;
        if (event.kind == trace::EventKind::RddCreated)
            m_created.emplace_back(step, event.rdd);
        else if (event.kind == trace::EventKind::Checkpointed)
            m_checkpointed.emplace_back(step, event.rdd);
        else if (event.kind == trace::EventKind::Persisted || event.kind == trace::EventKind::Unpersisted)
            m_persistence[event.rdd].push_back(step);
    }
}

trace::RddId LineageHistory::newestRdd(trace::Step step) const {
    const auto after = std::partition_point(m_created.begin(), m_created.end(),
                                            [step](const Change& change) { return change.first <= step; });
    return after == m_created.begin() ? trace::none : (after - 1)->second;
}

LineageQuery LineageHistory::queryAt(const trace::Moment& moment, bool looksAhead) const {
    const trace::Timeline& timeline = moment.replay().timeline();
    const auto endOf = [&](trace::JobId job) { return job < 0 ? 0 : timeline.jobSpan(job).end; };
    const trace::JobId latest = moment.job();
    const bool isBuilding = latest == trace::none || newestRdd(moment.step()) > newestRdd(endOf(latest));

    LineageQuery query;
    trace::Step asOf = moment.step();
    if (!isBuilding) {
        query.job = latest;
        asOf = timeline.jobSpan(latest).begin;
    }
    query.firstRdd = newestRdd(endOf(isBuilding ? latest : latest - 1)) + 1;
    query.endRdd = newestRdd(asOf) + 1;
    if (isBuilding && looksAhead) {
        const trace::JobId next = latest + 1;
        const bool hasNext = next < std::ssize(moment.trace().jobs);
        const trace::RddId end = newestRdd(hasNext ? timeline.jobSpan(next).begin : timeline.lastStep()) + 1;
        if (end - query.firstRdd <= rddsLaidOutAhead && (!hasNext || suitsGrowth(moment.trace(), next))) {
            query.endRdd = end;
            query.job = hasNext ? next : trace::none;
        }
    }
    for (const auto& [step, rdd] : m_checkpointed) {
        if (step <= asOf)
            query.checkpointed.push_back(rdd);
    }
    std::sort(query.checkpointed.begin(), query.checkpointed.end());
    return query;
}

bool LineageHistory::isPersisted(const trace::Moment& moment, trace::RddId rdd) const {
    const auto found = m_persistence.find(rdd);
    if (found == m_persistence.end())
        return false;
    const auto after = std::upper_bound(found->second.begin(), found->second.end(), moment.step());
    return after != found->second.begin() &&
           moment.replay().timeline().eventAt(*(after - 1))->kind == trace::EventKind::Persisted;
}

trace::RddId activeRddOf(const trace::Trace& trace, const trace::Event& event) {
    const bool isAtEndOfTask =
        event.kind == trace::EventKind::ShuffleWritten || event.rdd == trace::none ||
        (event.kind == trace::EventKind::Combined && trace.records[event.record].role == trace::RecordRole::MapPartial);
    if (event.task != trace::none && isAtEndOfTask)
        return trace.stages[trace.tasks[event.task].stage].lastRdd;
    return event.rdd;
}

} // namespace rddlab::visual
