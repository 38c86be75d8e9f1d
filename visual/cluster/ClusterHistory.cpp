#include "visual/cluster/ClusterHistory.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace rddlab::visual {

ClusterHistory::ClusterHistory(const trace::Trace& trace) {
    using Kind = trace::EventKind;
    // Each executor has its own copy of a broadcast, so there the executor takes the partition's place.
    std::map<std::tuple<Holding::Kind, trace::Id, std::int32_t>, std::size_t> latest;
    trace::Step step = 0;
    const auto hold = [&](Holding::Kind kind, trace::Id owner, std::int32_t partition, trace::TaskId task) {
        const auto [found, isNew] = latest.try_emplace({kind, owner, partition}, m_holdings.size());
        if (!isNew) {
            Holding& before = m_holdings[found->second];
            if (kind == Holding::Kind::Broadcast && before.lost == trace::never)
                return;
            before.gone = std::min(before.gone, step);
            found->second = m_holdings.size();
        }
        m_holdings.push_back({kind, owner, partition, task, step});
    };
    for (const trace::Event& event : trace.events) {
        ++step;
        const trace::Task* task = event.task == trace::none ? nullptr : &trace.tasks[event.task];
        if (task && event.kind == Kind::TaskStarted && trace.stages[task->stage].shuffle != trace::none) {
            hold(Holding::Kind::ShuffleFile, trace.stages[task->stage].shuffle, task->partition, event.task);
        } else if (task && event.kind == Kind::TaskFailed && trace.stages[task->stage].shuffle != trace::none) {
            if (const auto file =
                    latest.find({Holding::Kind::ShuffleFile, trace.stages[task->stage].shuffle, task->partition});
                file != latest.end())
                m_holdings[file->second].gone = step;
        } else if (task && event.kind == Kind::CachePut) {
            hold(Holding::Kind::CachedBlock, event.rdd, event.number, event.task);
        } else if (task && event.kind == Kind::BroadcastRead) {
            hold(Holding::Kind::Broadcast, event.subject, task->executor, event.task);
        } else if (event.kind == Kind::Unpersisted) {
            const auto end = latest.lower_bound({Holding::Kind::CachedBlock, event.rdd + 1, 0});
            for (auto block = latest.lower_bound({Holding::Kind::CachedBlock, event.rdd, 0}); block != end; ++block)
                m_holdings[block->second].gone = std::min(m_holdings[block->second].gone, step);
        } else if (event.kind == Kind::ExecutorLost) {
            for (Holding& holding : m_holdings) {
                if (trace.tasks[holding.task].executor == trace.losses[event.subject].executor)
                    holding.lost = std::min(holding.lost, step);
            }
        }
        if (event.kind == Kind::ExecutorLost || event.kind == Kind::BroadcastCreated ||
            event.kind == Kind::AccumulatorMerged || event.kind == Kind::ResultMerged ||
            event.kind == Kind::CapturedChanged)
            m_steps[event.kind].push_back(step);
    }
}

std::vector<const Holding*> ClusterHistory::holdings(const trace::Moment& moment, std::int32_t executor) const {
    std::vector<const Holding*> held;
    for (const Holding& holding : m_holdings) {
        if (moment.trace().tasks[holding.task].executor == executor && moment.has(holding.since) &&
            !moment.has(holding.gone))
            held.push_back(&holding);
    }
    return held;
}

const Holding* ClusterHistory::find(const trace::Moment& moment, Holding::Kind kind, trace::Id owner,
                                    std::int32_t partition) const {
    const auto found = std::find_if(m_holdings.rbegin(), m_holdings.rend(), [&](const Holding& holding) {
        return holding.kind == kind && holding.owner == owner && holding.partition == partition &&
               moment.has(holding.since);
    });
    return found == m_holdings.rend() ? nullptr : &*found;
}

std::vector<const trace::Event*> ClusterHistory::eventsSoFar(const trace::Moment& moment, trace::EventKind kind) const {
    std::vector<const trace::Event*> events;
    if (const auto found = m_steps.find(kind); found != m_steps.end()) {
        for (const trace::Step step : found->second) {
            if (moment.has(step))
                events.push_back(moment.replay().timeline().eventAt(step));
        }
    }
    return events;
}

} // namespace rddlab::visual
