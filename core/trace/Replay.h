#pragma once

#include "core/trace/Provenance.h"
#include "core/trace/Timeline.h"

#include <map>
#include <memory>

namespace rddlab::trace {

/// One pass of one task over one partition of an RDD.
struct Computation {
    TaskId task = none;
    PartitionCount count{};
    /// The elements that were followed, in order.
    std::vector<RecordId> records{};
};

/// A trace with the indexes that playing it needs. Building one takes linear time, so do it off the GUI thread; it
/// never changes afterwards, and any thread may read it.
class Replay {
public:
    explicit Replay(Trace trace);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    const Trace& trace() const { return m_trace; }
    const Timeline& timeline() const { return m_timeline; }
    const Provenance& provenance() const { return m_provenance; }

    /// Keys are numbered as they first appear, which gives each its colour. A string that is a key elsewhere has that
    /// key's number; any other record that is no pair has `none`.
    Id keyOf(RecordId record) const { return m_keyOfRecord[record]; }
    const std::vector<std::string_view>& keys() const { return m_keys; }

    /// In order of time.
    std::span<const Computation> computations(RddId rdd, std::int32_t partition) const;
    /// The steps at which a cached partition was stored, unpersisted or lost, ascending.
    std::span<const Step> cacheChanges(RddId rdd, std::int32_t partition) const;
    /// The steps at which a map task's output was completed (its TaskEnded) or lost, ascending.
    std::span<const Step> mapOutputChanges(ShuffleId shuffle, std::int32_t partition) const;

private:
    using Place = std::pair<Id, std::int32_t>;

    void numberKeys();
    void indexComputations();
    void indexBlocks();

    Trace m_trace;
    Timeline m_timeline;
    Provenance m_provenance;
    std::vector<Id> m_keyOfRecord;
    std::vector<std::string_view> m_keys;
    std::map<Place, std::vector<Computation>> m_computations;
    std::map<Place, std::vector<Step>> m_cacheChanges;
    std::map<Place, std::vector<Step>> m_mapOutputChanges;
};

using ReplayPtr = std::shared_ptr<const Replay>;

} // namespace rddlab::trace
