#include "core/lesson/Queries.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <tuple>

namespace rddlab::lesson {
namespace {

using trace::EventKind;
using trace::none;

[[noreturn]] void throwNeverHappens(const Selector& selector) {
    throw LessonError{selector.line,
                      QCoreApplication::translate("Lesson", "The run never reaches \"%1\".").arg(selector.text)};
}

bool isInSameCall(const trace::Trace& run, trace::RddId a, trace::RddId b) {
    return a != none && (a == b || (run.rdds[a].scope != none && run.rdds[a].scope == run.rdds[b].scope));
}

bool isAboutRdd(const trace::Trace& run, const trace::Event& event, trace::RddId rdd) {
    switch (event.kind) {
    case EventKind::JobStarted:
    case EventKind::JobEnded: return run.jobs[event.subject].rdd == rdd;
    case EventKind::StageStarted:
    case EventKind::StageEnded:
    case EventKind::StageSkipped:
    case EventKind::TaskStarted:
    case EventKind::TaskEnded: return std::ranges::binary_search(run.stages[event.subject].rdds, rdd);
    case EventKind::ShuffleWritten: return run.shuffles[event.subject].parent == rdd;
    // The variable of a join names its last RDD, but an earlier one fetches and groups.
    case EventKind::RddCreated:
    case EventKind::Fetched:
    case EventKind::Grouped:
    case EventKind::Combined:
    case EventKind::Dropped: return isInSameCall(run, event.rdd, rdd);
    default: return event.rdd == rdd;
    }
}

int partitionOfEvent(const trace::Trace& run, const trace::Event& event) {
    if (event.kind == EventKind::Produced) {
        return run.records[event.record].partition;
    }
    return event.task == none ? none : run.tasks[event.task].partition;
}

const std::string& keyOrText(const trace::Record& record) {
    return record.isPair ? record.key : record.text;
}

QString textOfEvent(const trace::Trace& run, const Selector& selector) {
    const trace::Event& event = run.events[stepOf(run, selector) - 1];
    if (event.kind == EventKind::Printed) {
        return QString::fromStdString(run.output[event.subject].text);
    }
    if (event.record == none) {
        throw LessonError{
            selector.line,
            QCoreApplication::translate("Lesson", "\"%1\" is a moment, and has no value.").arg(selector.text)};
    }
    return QString::fromStdString(run.records[event.record].text);
}

qsizetype countEvents(const trace::Trace& run, const Fact& fact) {
    const trace::Step until = fact.until ? stepOf(run, *fact.until) : trace::never;
    const std::vector<trace::Step> steps = stepsOf(run, fact.what);
    return std::ranges::upper_bound(steps, until) - steps.begin();
}

QString contentsOf(const trace::Trace& run, const Selector& selector) {
    QStringList texts;
    for (const trace::RecordId record : recordsOf(run, selector)) {
        texts.append(QString::fromStdString(run.records[record].text));
    }
    return texts.isEmpty() ? noContents : texts.join(' ');
}

int partitionHolding(const trace::Trace& run, const Selector& selector) {
    if (selector.partition) {
        return *selector.partition;
    }
    const std::vector<trace::RecordId> records = recordsOf(run, selector);
    if (records.empty()) {
        throwNeverHappens(selector);
    }
    return run.records[records.front()].partition;
}

qsizetype countShuffles(const trace::Trace& run, const Selector& selector) {
    const trace::RddId rdd = selector.rdd.isEmpty() ? none : rddNamed(run, selector.rdd, selector.line);
    return std::ranges::count_if(run.shuffles, [&](const trace::Shuffle& shuffle) {
        return rdd == none || isInSameCall(run, shuffle.child, rdd);
    });
}

std::int64_t largestFetch(const trace::Trace& run) {
    std::int64_t largest = 0;
    for (const trace::Task& task : run.tasks) {
        largest = std::max(largest, task.shuffleRead);
    }
    return largest;
}

} // namespace

trace::RddId rddNamed(const trace::Trace& run, const QString& name, int line) {
    const std::string variable = name.section('.', 0, 0).toStdString();
    const std::string operation = name.section('.', 1).toStdString();
    const auto named = std::ranges::find(run.rdds.rbegin(), run.rdds.rend(), variable, &trace::Rdd::variable);
    if (named != run.rdds.rend() && operation.empty()) {
        return trace::RddId(run.rdds.rend() - named) - 1;
    }
    if (named != run.rdds.rend() && named->scope != none) {
        for (const trace::RddId inner : run.scopes[named->scope].rdds) {
            if (run.rdds[inner].operation == operation) {
                return inner;
            }
        }
    }
    throw LessonError{line, QCoreApplication::translate("Lesson", "The script has no RDD named %1.").arg(name)};
}

std::vector<trace::Step> stepsOf(const trace::Trace& run, const Selector& selector) {
    const trace::RddId rdd = selector.rdd.isEmpty() ? none : rddNamed(run, selector.rdd, selector.line);
    std::vector<trace::Step> steps;
    trace::Step step = 0;
    trace::JobId job = none;
    for (const trace::Event& event : run.events) {
        ++step;
        job = event.kind == EventKind::JobStarted ? event.subject : job;
        if (event.kind == selector.event && (rdd == none || isAboutRdd(run, event, rdd)) &&
            (!selector.job || job == selector.job) &&
            (!selector.partition || partitionOfEvent(run, event) == selector.partition) &&
            (!selector.key || (event.record != none && keyOrText(run.records[event.record]) == selector.key))) {
            steps.push_back(step);
        }
    }
    return steps;
}

trace::Step stepOf(const trace::Trace& run, const Selector& moment) {
    if (moment.noun != Noun::Event) {
        return moment.noun == Noun::Start ? 0 : trace::Step(run.events.size());
    }
    const std::vector<trace::Step> steps = stepsOf(run, moment);
    const int ordinal = moment.ordinal < 0 ? int(steps.size()) : std::max(moment.ordinal, 1);
    if (steps.empty() || ordinal > std::ssize(steps)) {
        throwNeverHappens(moment);
    }
    return steps[ordinal - 1] - (moment.isBefore ? 1 : 0);
}

std::vector<trace::RecordId> recordsOf(const trace::Trace& run, const Selector& selector) {
    Selector produced = selector;
    produced.event = EventKind::Produced;
    std::map<std::tuple<trace::RddId, int, std::int64_t>, trace::RecordId> byPlace;
    for (const trace::Step step : stepsOf(run, produced)) {
        const trace::RecordId id = run.events[step - 1].record;
        const trace::Record& record = run.records[id];
        byPlace.try_emplace({record.rdd, record.partition, record.position}, id);
    }
    std::vector<trace::RecordId> records;
    records.reserve(byPlace.size());
    for (const auto& [place, id] : byPlace) {
        records.push_back(id);
    }
    return records;
}

QString valueOf(const trace::Trace& run, const Fact& fact) {
    const Selector& what = fact.what;
    if (run.sampling.isSampled) {
        throw LessonError{what.line, QCoreApplication::translate(
                                         "Lesson", "The run is too large to follow every record. Use less data.")};
    }
    const auto rdd = [&]() -> const trace::Rdd& { return run.rdds[rddNamed(run, what.rdd, what.line)]; };
    switch (what.noun) {
    case Noun::Contents: return contentsOf(run, what);
    case Noun::Partition: return QString::number(partitionHolding(run, what));
    case Noun::Partitions: return QString::number(rdd().partitionCount);
    case Noun::EmptyPartitions: return QString::number(std::ranges::count(rdd().recordCounts, 0));
    case Noun::LargestPartition:
        return QString::number(std::ranges::max_element(rdd().recordCounts) - rdd().recordCounts.begin());
    case Noun::LargestFetch: return QString::number(largestFetch(run));
    case Noun::Partitioner:
        return rdd().partitioner.kind == trace::PartitionerKind::None ? "None"
                                                                      : QString::fromStdString(rdd().partitioner.text);
    case Noun::Type: return QString::fromStdString(rdd().elementType);
    case Noun::Shuffles: return QString::number(countShuffles(run, what));
    default: return what.ordinal == 0 ? QString::number(countEvents(run, fact)) : textOfEvent(run, what);
    }
}

trace::TaskId taskAfter(const trace::Trace& run, const Loss& loss) {
    const auto from = run.events.begin() + std::max(stepOf(run, loss.moment) - 1, 0);
    const auto start = std::ranges::find(from, run.events.end(), EventKind::TaskStarted, &trace::Event::kind);
    if (start == run.events.end() || loss.executor >= run.executors) {
        throw LessonError{loss.moment.line,
                          QCoreApplication::translate(
                              "Lesson", "Executor %1 cannot be lost then: it must exist, and a task must follow.")
                              .arg(loss.executor)};
    }
    return start->task;
}

std::vector<Target> targetsOf(const trace::Trace& run, const Selector& pointer) {
    const trace::RddId rdd = rddNamed(run, pointer.rdd, pointer.line);
    if (pointer.noun == Noun::Partition) {
        const int partition = partitionHolding(run, pointer);
        if (partition >= run.rdds[rdd].partitionCount) {
            throwNeverHappens(pointer);
        }
        return {{.rdd = rdd, .partition = partition}};
    }
    if (pointer.event == EventKind::RddCreated) {
        return {{.rdd = rdd}};
    }
    std::vector<Target> targets;
    for (const trace::RecordId record : recordsOf(run, pointer)) {
        targets.push_back({.rdd = rdd, .record = record});
    }
    if (targets.empty()) {
        throwNeverHappens(pointer);
    }
    return targets;
}

} // namespace rddlab::lesson
