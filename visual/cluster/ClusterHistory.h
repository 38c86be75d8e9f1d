#pragma once

#include "core/trace/Moment.h"

#include <map>

namespace rddlab::visual {

/// Something that an executor holds for a while.
struct Holding {
    enum class Kind : std::uint8_t { ShuffleFile, CachedBlock, Broadcast };

    Kind kind = Kind::ShuffleFile;
    /// The shuffle, the RDD, or the index in `broadcasts`.
    trace::Id owner = trace::none;
    std::int32_t partition = 0;
    /// The task that brought it; its executor holds it.
    trace::TaskId task = trace::none;
    trace::Step since = 0;
    /// When it went down with its executor.
    trace::Step lost = trace::never;
    /// When it was unpersisted, or made again after being lost.
    trace::Step gone = trace::never;
};

/// What the executors and the driver hold over a whole run.
class ClusterHistory {
public:
    explicit ClusterHistory(const trace::Trace& trace);

    /// In order of arrival, lost ones included until they are made again.
    std::vector<const Holding*> holdings(const trace::Moment& moment, std::int32_t executor) const;
    /// The latest copy of it to have arrived, anywhere; null without one.
    const Holding* find(const trace::Moment& moment, Holding::Kind kind, trace::Id owner, std::int32_t partition) const;
    /// The events of that kind so far; kept for losses, broadcasts, accumulators, merged results and changed captures.
    std::vector<const trace::Event*> eventsSoFar(const trace::Moment& moment, trace::EventKind kind) const;

private:
    std::vector<Holding> m_holdings;
    std::map<trace::EventKind, std::vector<trace::Step>> m_steps;
};

} // namespace rddlab::visual
