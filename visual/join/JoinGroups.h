#pragma once

#include "visual/join/JoinQuery.h"

#include <map>

namespace rddlab::visual {

/// What one task did with one key of a join, from first to last.
struct JoinGroup {
    struct Member {
        trace::RecordId record = trace::none;
        trace::Step step = 0;
    };

    trace::TaskId task = trace::none;
    /// The first to arrive, which names the key.
    Member first{};
    std::vector<std::vector<Member>> sides{};
    /// The cogroup's record for this key; `none` if the task never asked for it.
    trace::RecordId record = trace::none;
    /// That record's, since a task may compute several partitions, as under coalesce.
    std::int32_t partition = trace::none;
    std::vector<trace::RecordId> rows{};
    /// When the key turned out to give no row.
    trace::Step dropped = trace::never;
    /// Every step above, ascending.
    std::vector<trace::Step> steps{};
};

/// The keys of one join, gathered once from the whole trace.
class JoinGroups {
public:
    JoinGroups(const trace::Trace& trace, const JoinCall& join);

    struct Entry {
        std::int32_t partition = 0;
        const JoinGroup* group = nullptr;
    };

    const JoinCall& join() const { return m_join; }
    /// The keys that have arrived, partition by partition. They stand in the order in which they will come out or, if
    /// that is concealed, in which they arrived.
    std::vector<Entry> at(const trace::Moment& moment, bool conceal) const;

private:
    JoinCall m_join;
    std::vector<JoinGroup> m_groups;
    std::map<trace::TaskId, std::vector<std::size_t>> m_groupsOfTask;
};

} // namespace rddlab::visual
