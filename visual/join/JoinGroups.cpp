#include "visual/join/JoinGroups.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace rddlab::visual {

JoinGroups::JoinGroups(const trace::Trace& trace, const JoinCall& join) : m_join(join) {
    const std::size_t sides = trace.rdds[join.cogroup].dependencies.size();
    std::map<std::pair<trace::TaskId, std::string_view>, std::size_t> gathering;
    // From the cogroup's records, and those made of them inside the call, to their key.
    std::unordered_map<trace::RecordId, std::size_t> groupOfRecord;
    trace::Step step = 0;
    for (const trace::Event& event : trace.events) {
        ++step;
        if (event.rdd < join.cogroup || event.rdd > join.result || event.record == trace::none)
            continue;
        const trace::Record& record = trace.records[event.record];
        if (event.kind == trace::EventKind::Grouped && event.rdd == join.cogroup && std::size_t(event.number) < sides) {
            const auto [found, isNew] = gathering.try_emplace({event.task, record.key}, m_groups.size());
            if (isNew) {
                m_groupsOfTask[event.task].push_back(m_groups.size());
                m_groups.push_back({.task = event.task, .first = {event.record, step}});
                m_groups.back().sides.resize(sides);
            }
            m_groups[found->second].sides[event.number].push_back({event.record, step});
            m_groups[found->second].steps.push_back(step);
        } else if (event.kind == trace::EventKind::Produced && event.rdd == join.cogroup) {
            const auto found = gathering.find({event.task, record.key});
            if (found == gathering.end())
                continue;
            m_groups[found->second].record = event.record;
            m_groups[found->second].steps.push_back(step);
            m_groups[found->second].partition = record.partition;
            groupOfRecord[event.record] = found->second;
            gathering.erase(found);
        } else if (event.kind == trace::EventKind::Produced && !record.parents.empty()) {
            const auto found = groupOfRecord.find(record.parents.front());
            if (found == groupOfRecord.end())
                continue;
            const std::size_t group = found->second;
            m_groups[group].steps.push_back(step);
            if (event.rdd == join.result)
                m_groups[group].rows.push_back(event.record);
            else
                groupOfRecord[event.record] = group;
        } else if (event.kind == trace::EventKind::Dropped && groupOfRecord.contains(event.record)) {
            JoinGroup& group = m_groups[groupOfRecord[event.record]];
            group.dropped = step;
            group.steps.push_back(step);
        }
    }
}

std::vector<JoinGroups::Entry> JoinGroups::at(const trace::Moment& moment, bool conceal) const {
    std::vector<Entry> entries;
    for (std::int32_t partition = 0; partition < moment.trace().rdds[m_join.cogroup].partitionCount; ++partition) {
        // The latest task to gather this partition; one that read it from the cache gathered nothing.
        const std::vector<std::size_t>* groups = nullptr;
        for (const trace::Computation& pass : moment.replay().computations(m_join.cogroup, partition)) {
            const auto found = m_groupsOfTask.find(pass.task);
            if (found != m_groupsOfTask.end() && moment.taskPhase(pass.task) != trace::Phase::Waiting)
                groups = &found->second;
        }
        if (!groups)
            continue;
        const auto first = std::ssize(entries);
        for (const std::size_t group : *groups) {
            if (moment.has(m_groups[group].first.step) &&
                (m_groups[group].partition == partition || m_groups[group].partition == trace::none))
                entries.push_back({partition, &m_groups[group]});
        }
        // As unsigned numbers, keys that never come out stand last.
        if (!conceal)
            std::stable_sort(entries.begin() + first, entries.end(), [](const Entry& a, const Entry& b) {
                return std::uint32_t(a.group->record) < std::uint32_t(b.group->record);
            });
    }
    return entries;
}

} // namespace rddlab::visual
