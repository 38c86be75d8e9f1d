#include "core/engine/tracing/Recorder.h"

#include "core/engine/tracing/Snapshot.h"

#include <algorithm>

namespace rddlab::engine {
namespace {

// More than anyone steps through or reads, and little enough for a window to hold.
constexpr std::size_t mostStatements = 20'000;
constexpr std::size_t mostOutputLines = 100'000;
constexpr std::size_t mostOutputBytes = std::size_t{16} << 20U;
constexpr std::size_t mostNotes = 100;

} // namespace

Recorder::Recorder(const Settings& settings) : m_settings(settings) {
    m_trace.cores = settings.cores;
    m_trace.executors = settings.executors;
    m_trace.sampling.followedKey = settings.followedKey.value_or("");
}

trace::Id Recorder::addText(std::string text) {
    m_trace.texts.push_back(std::move(text));
    return lastIdOf(m_trace.texts);
}

std::string Recorder::sourceText(SourceRange range) {
    const std::string& source = m_trace.source;
    if (m_lineStarts.empty()) {
        m_lineStarts.push_back(source.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        for (std::size_t end = source.find('\n'); end != std::string::npos; end = source.find('\n', end + 1))
            m_lineStarts.push_back(end + 1);
    }
    if (!range.isKnown() || range.end.line > std::ssize(m_lineStarts))
        return {};
    const auto offsetOf = [&](SourcePosition position) {
        std::size_t offset = m_lineStarts[static_cast<std::size_t>(position.line - 1)];
        for (std::int32_t column = 1; column < position.column && offset < source.size(); ++column) {
            const int length = std::max(std::countl_one(static_cast<unsigned char>(source[offset])), 1);
            // Four bytes are two UTF-16 units.
            column += length == 4 ? 1 : 0;
            offset += static_cast<std::size_t>(length);
        }
        return std::min(offset, source.size());
    };
    const std::size_t begin = offsetOf(range.begin);
    return source.substr(begin, offsetOf(range.end) - begin);
}

void Recorder::statementReached(SourceRange range) {
    if (m_trace.statements.size() == mostStatements) {
        m_trace.sampling.areStatementsCut = true;
        return;
    }
    m_trace.statements.push_back(range);
    emit({.kind = trace::EventKind::StatementReached, .subject = lastIdOf(m_trace.statements)});
}

void Recorder::note(Diagnostic diagnostic) {
    std::vector<Diagnostic>& known = m_trace.diagnostics;
    const auto isSame = [&](const Diagnostic& other) {
        return other.range == diagnostic.range && other.message == diagnostic.message;
    };
    if (known.size() < mostNotes && std::none_of(known.begin(), known.end(), isSame))
        known.push_back(std::move(diagnostic));
}

void Recorder::printed(const PrintedText& piece, trace::TaskId task) {
    const bool isError = piece.stream == Stream::Error;
    for (std::string_view rest = piece.text; !rest.empty();) {
        if (m_trace.output.size() >= mostOutputLines || m_outputBytes >= mostOutputBytes) {
            m_trace.sampling.isOutputCut = true;
            return;
        }
        if (!m_openLineEvent || m_trace.output.back().isError != isError) {
            m_trace.output.push_back({.isError = isError, .task = task, .record = piece.record});
            m_openLineEvent = m_trace.events.size();
            emit({.kind = trace::EventKind::Printed,
                  .task = task,
                  .record = piece.record,
                  .subject = lastIdOf(m_trace.output)});
        }
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        m_trace.output.back().text += rest.substr(0, end);
        m_outputBytes += end;
        if (end < rest.size()) {
            linkToDeliveredRecord(m_trace.output.back());
            m_openLineEvent.reset();
        }
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
}

void Recorder::linkToDeliveredRecord(trace::OutputLine& line) {
    const auto found = m_delivered.find(line.text);
    if (line.task != trace::none || found == m_delivered.end() || found->second.empty())
        return;
    line.record = found->second.front();
    found->second.pop_front();
    m_trace.events[*m_openLineEvent].record = line.record;
}

void Recorder::zeroUsed(const Value& zero) {
    if (isDetailed())
        emit({.kind = trace::EventKind::ZeroUsed, .subject = addText(snapshotOf(zero))});
}

void Recorder::resultMerged(const Value& total) {
    if (isDetailed()) {
        emit({.kind = trace::EventKind::ResultMerged,
              .record = m_actionPartial,
              .subject = addText(snapshotOf(total)),
              .number = lastIdOf(m_trace.tasks)});
    }
}

void Recorder::actionReturned(std::size_t firstJob, const Value& result) {
    if (isDetailed() && firstJob < m_trace.jobs.size())
        m_trace.jobs.back().result = snapshotOf(result);
}

std::int64_t Recorder::budgetForEachOf(std::size_t taskCount) const {
    // A stage may use a third of what is left. Few of many tasks have much data, so each gets more than an equal share.
    constexpr std::int64_t overbooking = 8;
    constexpr std::int64_t busyTasks = 32;
    const std::int64_t allowance = (m_settings.eventBudget - m_taskEventCount) / 3;
    const auto tasks = static_cast<std::int64_t>(taskCount);
    return std::min(allowance / std::min(tasks, busyTasks), overbooking * allowance / tasks);
}

TaskLog::Terms Recorder::termsWith(std::int64_t eventBudget) const {
    return {static_cast<trace::RecordId>(m_trace.records.size()), eventBudget, &m_settings.followedKey};
}

RecordShift Recorder::merge(TaskLog& log, const std::vector<PrintedText>& output) {
    const trace::TaskId task = lastIdOf(m_trace.tasks);
    const trace::RecordId first = log.terms().firstRecord;
    const RecordShift shift{first, static_cast<trace::RecordId>(m_trace.records.size()) - first};
    mergeRecords(log, shift, task);

    const auto firstText = static_cast<trace::Id>(m_trace.texts.size());
    std::move(log.texts.begin(), log.texts.end(), std::back_inserter(m_trace.texts));
    for (trace::Event event : log.events) {
        event.task = task;
        if (event.kind == trace::EventKind::Printed) {
            PrintedText piece = output[event.subject];
            shift.apply(piece.record);
            printed(piece, task);
        } else {
            mergeEvent(event, shift, firstText);
        }
    }
    m_taskEventCount += std::ssize(log.events);
    m_actionPartial = log.actionPartial;
    shift.apply(m_actionPartial);

    for (const trace::PartitionCount& count : log.summary.counts) {
        std::int64_t& most = m_trace.rdds[count.rdd].recordCounts[count.partition];
        most = std::max(most, count.records);
    }
    m_trace.sampling.isSampled = m_trace.sampling.isSampled || !log.isComplete();
    return shift;
}

void Recorder::mergeRecords(TaskLog& log, RecordShift shift, trace::TaskId task) {
    for (trace::Record& record : log.records) {
        record.task = task;
        for (trace::RecordId& parent : record.parents)
            shift.apply(parent);
        for (std::vector<trace::RecordId>& side : record.members) {
            for (trace::RecordId& member : side)
                shift.apply(member);
        }
        m_trace.records.push_back(std::move(record));
    }
}

void Recorder::mergeEvent(trace::Event event, RecordShift shift, trace::Id firstText) {
    shift.apply(event.record);
    switch (event.kind) {
    case trace::EventKind::Combined:
        shift.apply(event.subject);
        shift.apply(event.number);
        break;
    case trace::EventKind::FunctionReturned:
    case trace::EventKind::ZeroUsed:
    case trace::EventKind::CapturedChanged: event.subject += firstText; break;
    case trace::EventKind::Delivered:
        if (const SourceRange action = m_trace.jobs[event.subject].range; action != m_deliveringAction) {
            m_delivered.clear();
            m_deliveringAction = action;
        }
        m_delivered[m_trace.records[event.record].text].push_back(event.record);
        break;
    default: break;
    }
    m_trace.events.push_back(event);
}

} // namespace rddlab::engine
