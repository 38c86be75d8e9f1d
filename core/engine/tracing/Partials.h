#pragma once

#include "core/engine/tracing/TaskLog.h"
#include "core/value/Value.h"

#include <unordered_map>

namespace rddlab::engine {

/// Traces the running values of a fold: one per entry of a key table, or a single one for an action.
class Partials {
public:
    Partials(TaskLog& log, trace::RecordRole role, trace::RddId rdd, std::int32_t partition)
        : m_log(log), m_role(role), m_rdd(rdd), m_partition(partition) {}

    /// The followed record `input` has been folded in, giving `state`.
    void folded(std::uint32_t entry, trace::RecordId input, const Value& state);
    /// None if no record of that entry was followed.
    trace::RecordId latest(std::uint32_t entry) const;
    /// As `latest`, but brought up to `state` if records that were not followed have changed it since.
    trace::RecordId settled(std::uint32_t entry, const Value& state);

private:
    TaskLog& m_log;
    trace::RecordRole m_role;
    trace::RddId m_rdd;
    std::int32_t m_partition;
    std::unordered_map<std::uint32_t, trace::RecordId> m_latest;
};

} // namespace rddlab::engine
