#pragma once

#include "core/engine/Settings.h"
#include "core/engine/tracing/TaskLog.h"

#include <deque>
#include <unordered_map>

namespace rddlab {
class Value;
}

namespace rddlab::engine {

/// Text that a task printed, in UTF-8, held until the task's turn comes.
struct PrintedText {
    Stream stream;
    std::string text;
    trace::RecordId record;
};

/// Builds a run's trace, on the driver.
class Recorder {
public:
    explicit Recorder(const Settings& settings);

    trace::Trace& trace() { return m_trace; }
    /// Whether events are kept. The tables of lineage, jobs, stages and tasks always are.
    bool isDetailed() const { return m_settings.detail == TraceDetail::Records; }
    void emit(trace::Event event) {
        if (isDetailed())
            m_trace.events.push_back(event);
    }
    trace::Id addText(std::string text);
    /// That part of the script; empty for an unknown range.
    std::string sourceText(SourceRange range);

    void statementReached(SourceRange range);
    void note(Diagnostic diagnostic);
    void printed(const PrintedText& piece, trace::TaskId task);
    void zeroUsed(const Value& zero);
    /// The driver has folded the latest task's result into `total`.
    void resultMerged(const Value& total);
    /// What the action whose jobs began at `firstJob` returned.
    void actionReturned(std::size_t firstJob, const Value& result);

    /// How many events each task of a stage may record.
    std::int64_t budgetForEachOf(std::size_t taskCount) const;
    /// For tasks that are about to run.
    TaskLog::Terms termsWith(std::int64_t eventBudget) const;
    /// Appends the log of the latest task in the trace.
    RecordShift merge(TaskLog& log, const std::vector<PrintedText>& output);

private:
    void mergeRecords(TaskLog& log, RecordShift shift, trace::TaskId task);
    void mergeEvent(trace::Event event, RecordShift shift, trace::Id firstText);
    void linkToDeliveredRecord(trace::OutputLine& line);

    const Settings& m_settings;
    trace::Trace m_trace;
    std::vector<std::size_t> m_lineStarts;
    std::int64_t m_taskEventCount = 0;
    std::size_t m_outputBytes = 0;
    /// The Printed event of the line that still lacks its line feed.
    std::optional<std::size_t> m_openLineEvent;
    trace::RecordId m_actionPartial = trace::none;
    /// By their text, the records that the latest action took and that no printed line is linked to yet.
    std::unordered_map<std::string, std::deque<trace::RecordId>> m_delivered;
    SourceRange m_deliveringAction;
};

/// The id that the last entry of a table has.
trace::Id lastIdOf(const auto& table) {
    return static_cast<trace::Id>(table.size()) - 1;
}

} // namespace rddlab::engine
