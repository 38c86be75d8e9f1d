#pragma once

// A Probe watches one partition of one RDD inside one task. It sits on that partition's iterator, counts what passes
// and makes a trace record of each element that is followed. An element is followed if it is among the first of a
// source, if it came from a followed one, or if it has the key that the learner asked for.
//
// Each probe tells its consumer's probe which record it just handed over, so that provenance needs no help from map,
// filter and their kin. Operators that reorder records name the origin themselves, with `setInput` or `setGroup`.
// When a run is not traced there are no probes at all.

#include "core/engine/tracing/TaskLog.h"
#include "core/value/Iterator.h"

#include <array>
#include <limits>
#include <memory>

namespace rddlab::engine {

/// One key's records, per side.
struct FollowedGroup {
    std::vector<std::int64_t> sizes;
    std::vector<std::vector<FollowedRecord>> members;
};

/// What an RDD inside a join or cogroup does with its parent's groups.
enum class GroupUse : std::uint8_t { None, Keeps, PairsUp };

class Probe {
public:
    struct Place {
        trace::RddId rdd = trace::none;
        std::int32_t partition = 0;
        trace::RddKind kind = trace::RddKind::Source;
        GroupUse groupUse = GroupUse::None;
        /// The probe of whoever pulls, and which of its inputs this is. Null for the task's own probe, which stands for
        /// the action or the shuffle writer.
        Probe* consumer = nullptr;
        std::size_t side = 0;
    };
    Probe(TaskLog& log, Place place) : m_log(log), m_place(place) {}

    /// `source`, reporting to this probe.
    Ref<Iterator> watch(Ref<Iterator> source);

    /// For records that were produced a moment ago and stored: tells the consumer about each, and makes no new ones.
    Ref<Iterator> relay(Ref<Iterator> source);

    TaskLog& log() const { return m_log; }
    /// The RDD to name in a function's events; none for the action's function.
    trace::RddId functionOwner() const { return m_place.consumer ? m_place.rdd : trace::none; }
    /// The record of the latest input; none if it is not followed.
    trace::RecordId input() const { return m_input; }
    /// Names the origin of the next element.
    void setInput(trace::RecordId record) { m_input = record; }
    /// The next element is this group; null if none of its records is followed.
    void setGroup(std::shared_ptr<const FollowedGroup> group) { m_group = std::move(group); }
    /// For a source: follows all of a classroom-sized RDD, and only the first records of a larger one.
    void expect(std::int64_t recordsInRdd, std::int32_t partitionCount);
    /// For the task's own probe: each input is delivered to this job's action.
    void deliverTo(trace::JobId job) { m_job = job; }
    void markCacheHit();

    /// Emits an event about `record`, if that is followed.
    void report(trace::EventKind kind, trace::RecordId record, trace::Id subject, std::int32_t number) const {
        if (record != trace::none)
            m_log.emit({.kind = kind, .rdd = m_place.rdd, .record = record, .subject = subject, .number = number});
    }
    void dropped(trace::RecordId record, trace::DropReason reason) const {
        report(trace::EventKind::Dropped, record, trace::none, static_cast<std::int32_t>(reason));
    }

private:
    class Watcher;

    void produced(const Value& element);
    void handOver(trace::RecordId record);
    trace::RecordId follow(const Value& element);
    /// Fills in where the element came from; false if that gives no reason to follow it.
    bool findOrigin(trace::Record& record);
    bool findPulledOrigin(trace::Record& record);
    bool findRowOrigin(trace::Record& record);
    bool mayFollow() const;
    void take(const Probe& from, trace::RecordId record);
    trace::PartitionCount& count() const { return m_log.summary.counts[m_countIndex]; }

    TaskLog& m_log;
    Place m_place;
    std::size_t m_countIndex = 0;
    std::int64_t m_position = 0;
    std::int64_t m_quota = std::numeric_limits<std::int64_t>::max();
    trace::JobId m_job = trace::none;
    trace::RecordId m_input = trace::none;
    std::array<trace::RecordId, 2> m_sides{trace::none, trace::none};
    std::shared_ptr<const FollowedGroup> m_group;
    std::int64_t m_row = 0;
    std::vector<trace::RecordId> m_pulled;
    bool m_isPulledUsed = false;
    /// How many more outputs of a function of iterators are worth following, once the data is known to be large.
    std::int64_t m_credit = 1;
};

} // namespace rddlab::engine
