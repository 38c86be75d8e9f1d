#pragma once

#include "core/trace/Replay.h"

#include <map>

namespace rddlab::visual {

/// One iterator of a task, or the task's own end of the chain.
struct IteratorState {
    enum class Call : std::uint8_t { None, HasNext, Next };

    /// What it has been asked and has not yet answered.
    Call call = Call::None;
    trace::Step lastActive = 0;
    bool isExhausted = false;
    /// Of its current partition.
    std::vector<trace::RecordId> produced;
    std::vector<trace::RecordId> dropped;
    std::vector<trace::RecordId> fetched;

    /// The function's latest input, and its FunctionReturned event once it has one.
    trace::RecordId input = trace::none;
    const trace::Event* returned = nullptr;
    /// How many records had been produced when the function was last called.
    std::size_t producedBeforeInput = 0;

    /// Its hash table: for each key, in order of arrival, the latest partial, or else the records of each side.
    struct Entry {
        trace::RecordId latest = trace::none;
        std::vector<std::vector<trace::RecordId>> sides;
        bool isGone = false;
    };
    std::vector<Entry> table;
    std::map<std::string_view, std::size_t> entryOfKey;
};

/// A task's iterators after some of its events.
class PipelineState {
public:
    PipelineState(const trace::Replay& replay, trace::TaskId task);

    /// Only forwards.
    void advanceTo(trace::Step step);

    trace::TaskId task() const { return m_task; }
    trace::Step step() const { return m_step; }
    /// `none` is the task's own end: the action, or the shuffle writer.
    const IteratorState& of(trace::RddId rdd) const;
    /// The iterators from a source to the stage's last RDD. Of several parents it takes the one last asked.
    std::vector<trace::RddId> chain() const;
    /// The pass over an RDD that is under way, or else the next one.
    const trace::Computation* passOver(trace::RddId rdd) const;
    /// Which iterator an event of this task belongs to.
    trace::RddId ownerOf(const trace::Event& event) const;

    /// The ShuffleWritten or Delivered events so far.
    const std::vector<const trace::Event*>& handedOver() const { return m_handedOver; }
    const std::vector<trace::Id>& printed() const { return m_printed; }
    bool hasEnded() const { return m_step == m_replay.timeline().taskSpan(m_task).end; }
    bool hasDetailEnded() const { return m_hasDetailEnded; }
    /// The TaskFailed event; null without one.
    const trace::Event* failure() const { return m_failure; }

private:
    void apply(const trace::Event& event);
    void produce(IteratorState& state, trace::RecordId record);
    IteratorState::Entry& entryFor(IteratorState& state, trace::RecordId record);
    void release(IteratorState& state, trace::RecordId record);

    const trace::Replay& m_replay;
    const trace::Trace& m_trace;
    trace::TaskId m_task;
    trace::Step m_step;
    std::map<trace::RddId, IteratorState> m_iterators;
    /// The first partition of each RDD that the task opens.
    std::map<trace::RddId, const trace::PartitionCount*> m_opened;
    std::vector<const trace::Event*> m_handedOver;
    std::vector<trace::Id> m_printed;
    bool m_hasDetailEnded = false;
    const trace::Event* m_failure = nullptr;
};

} // namespace rddlab::visual
