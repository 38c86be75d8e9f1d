#pragma once

#include "core/trace/Trace.h"

#include <map>
#include <optional>

namespace rddlab::engine {

/// A followed record at some position of a shuffle block, a cached block or a group.
struct FollowedRecord {
    std::int64_t position;
    trace::RecordId record;
};

/// Tasks that run together number their records from the same `first` id. This moves one task's to their final place.
struct RecordShift {
    trace::RecordId first = 0;
    std::int32_t distance = 0;

    void apply(trace::RecordId& id) const {
        if (id >= first)
            id += distance;
    }
    void apply(std::vector<FollowedRecord>& followed) const {
        for (FollowedRecord& entry : followed)
            apply(entry.record);
    }
};

/// One task's part of the trace. The task fills it on its own thread, and the Recorder merges it in partition order.
class TaskLog {
public:
    struct Terms {
        trace::RecordId firstRecord = 0;
        std::int64_t eventBudget = 0;
        const std::optional<std::string>* followedKey = nullptr;
    };
    explicit TaskLog(Terms terms) : m_terms(terms) {}

    const Terms& terms() const { return m_terms; }
    /// Whether every record so far was followed. Only then are iterator calls recorded.
    bool isComplete() const { return summary.isComplete; }
    void endDetail() {
        if (summary.isComplete)
            emit({.kind = trace::EventKind::DetailEnded});
        summary.isComplete = false;
    }
    /// Ends the detail if the budget is spent.
    bool hasRoom();

    void emit(trace::Event event) { events.push_back(event); }
    trace::RecordId add(trace::Record record);
    /// Null if an earlier task made it.
    trace::Record* own(trace::RecordId id);
    trace::Id addText(std::string text);
    /// Emits an event the first time that the task does something to `subject`.
    void emitOnce(trace::EventKind kind, trace::Id subject);
    void capturedChanged(std::string_view variable);
    /// The index in `summary.counts`; a partition that is read again, as cartesian does, keeps its entry.
    std::size_t countOf(trace::RddId rdd, std::int32_t partition);

    trace::Task summary;
    std::vector<trace::Event> events;
    std::vector<trace::Record> records;
    std::vector<std::string> texts;
    /// What the task is working on, for the lines that it prints.
    trace::RecordId currentRecord = trace::none;
    trace::RecordId actionPartial = trace::none;

private:
    Terms m_terms;
    std::int64_t m_linkCount = 0;
    std::vector<trace::Event> m_emittedOnce;
    std::map<std::pair<trace::RddId, std::int32_t>, std::size_t> m_countIndexes;
};

} // namespace rddlab::engine
