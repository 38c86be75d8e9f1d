// Misconceptions about when, where and how often a function runs.

#include "core/base/Phrase.h"
#include "core/trace/AdviceRules.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace rddlab::trace {
namespace {

/// Below this many records a second pass costs nothing that a learner could notice.
constexpr std::int64_t recordsWorthCaching = 10'000;
constexpr std::size_t passesWorthCaching = 4;

bool wasComputed(const Rdd& rdd) {
    return std::any_of(rdd.recordCounts.begin(), rdd.recordCounts.end(),
                       [](std::int64_t count) { return count != none; });
}

/// The RDD whose toString, "MapPartitionsRDD[1] at map at ...", is in a printed line.
RddId printedRdd(const Trace& trace, const std::string& line) {
    const std::size_t close = line.find("] at ");
    const std::size_t open = close == std::string::npos ? close : line.rfind('[', close);
    if (open == std::string::npos)
        return none;
    bool isNumber = false;
    const int id = QByteArray::fromStdString(line.substr(open + 1, close - open - 1)).toInt(&isNumber);
    const bool isRdd = isNumber && id >= 0 && id < std::ssize(trace.rdds);
    return isRdd && std::string_view(line).substr(0, open).ends_with(trace.rdds[id].className) ? id : none;
}

/// Whether a function uses its iterator again, unconditionally, after a method that reads it to the end.
bool rereadsItsParameter(const std::string& function) {
    return mentions(function,
                    R"(^[^=]*?\b(\w+)\b[^=]*=>.*?(?<![\w.])\1\.(?:size|length|sum|product|max|min|count|foreach|)"
                    R"(toList|toArray|toSeq|toVector|toSet|mkString|reduce|foldLeft)\b)"
                    R"((?:(?!\belse\b|\bcase\b).)*?(?<![\w."])\1\b(?!\.hasNext|\.isEmpty|\.nonEmpty|\s*=>))");
}

/// The jobs that computed partition 0 of each RDD to its end, less those that Spark starts by itself.
std::vector<std::set<JobId>> fullPasses(const Trace& trace) {
    std::vector<std::set<JobId>> passes(trace.rdds.size());
    for (const Task& task : trace.tasks) {
        const Stage& stage = trace.stages[task.stage];
        if (stage.attempt > 0 ||
            mentions(trace.jobs[stage.job].action,
                     "^(sortBy|RangePartitioner|zipWithIndex|take$|takeSample|first|isEmpty|histogram|checkpoint)"))
            continue;
        for (const PartitionCount& count : task.counts) {
            if (count.partition == 0 && count.isExhausted && !count.isFromCache)
                passes[count.rdd].insert(stage.job);
        }
    }
    return passes;
}

} // namespace

void adviseOnLaziness(const Replay& replay, AdviceList& advice) {
    const Trace& trace = replay.trace();
    const char* const lesson = "pipelines/lazy";
    const QStringList lines = QString::fromStdString(trace.source).split(u'\n');
    for (Id line = 0; line < std::ssize(trace.output); ++line) {
        if (trace.output[line].task != none || printedRdd(trace, trace.output[line].text) == none)
            continue;
        const SourceRange range = replay.timeline().rangeAt(replay.timeline().stepOfOutput(line));
        const std::string code =
            lines.mid(range.begin.line - 1, range.end.line - range.begin.line + 1).join(u' ').toStdString();
        if (!mentions(trace.source, "toDebugString|dependencies") && mentions(code, "print") &&
            !mentions(code, "toString"))
            advice.push_back(
                {range,
                 translate(
                     "Advice",
                     "This prints the RDD's description. An RDD holds a plan, not records: to see them, print its collect() or take(10)."),
                 lesson});
    }
    if (trace.outcome != Outcome::Ok || trace.rdds.empty())
        return;
    const std::size_t known = advice.size();
    for (RddId rdd = 0; rdd < std::ssize(trace.rdds); ++rdd) {
        if (!wasComputed(trace.rdds[rdd]) && mentions(trace.rdds[rdd].function, R"(\bprint(ln|f)?\b)"))
            advice.push_back(
                {scopeOf(trace, rdd).range,
                 translate(
                     "Advice",
                     "This function never ran, so it printed nothing: %1 only adds to a plan, and no action uses it.")
                     .with(scopeOf(trace, rdd).call),
                 lesson});
    }
    const auto last = static_cast<RddId>(trace.rdds.size()) - 1;
    if (advice.size() == known && trace.jobs.empty() && trace.output.empty() && !trace.rdds[last].dependencies.empty())
        advice.push_back(
            {scopeOf(trace, last).range,
             translate(
                 "Advice",
                 "Nothing has been computed: a val holds an RDD's plan, not its records. Add an action such as collect() or count()."),
             lesson});
}

void adviseOnSpentIterators(const Replay& replay, AdviceList& advice) {
    const Trace& trace = replay.trace();
    const auto advise = [&](const std::string& call, const std::string& function, SourceRange range, RddId input) {
        const std::vector<std::int64_t>& counts = trace.rdds[input].recordCounts;
        if (std::any_of(counts.begin(), counts.end(), [](std::int64_t count) { return count > 0; }) &&
            rereadsItsParameter(function))
            advice.push_back(
                {range,
                 translate(
                     "Advice",
                     "The iterator that %1 passes in can be read only once, so its second use finds it empty. Keep the records with toList first.")
                     .with(call),
                 "pipelines/map-partitions"});
    };
    for (RddId id = 0; id < std::ssize(trace.rdds); ++id) {
        const Rdd& rdd = trace.rdds[id];
        if (scopeOf(trace, id).call.starts_with("mapPartitions") && wasComputed(rdd) && !rdd.dependencies.empty())
            advise(scopeOf(trace, id).call, rdd.function, scopeOf(trace, id).range, rdd.dependencies.front().parent);
    }
    for (const Job& job : trace.jobs) {
        if (job.action == "foreachPartition")
            advise(job.action, job.function, job.range, job.rdd);
    }
}

void adviseOnClosures(const Replay& replay, AdviceList& advice) {
    const Trace& trace = replay.trace();
    RddId calling = none;
    for (const Event& event : trace.events) {
        if (event.kind == EventKind::FunctionCalled)
            calling = event.rdd;
        else if (event.kind == EventKind::TaskStarted || event.kind == EventKind::Delivered)
            calling = none;
        if (event.kind != EventKind::CapturedChanged)
            continue;
        const Job& job = trace.jobs[trace.stages[trace.tasks[event.task].stage].job];
        advice.push_back(
            {calling == none ? job.range : scopeOf(trace, calling).range,
             translate(
                 "Advice",
                 "Each task changes its own copy of %1, and the driver's never changes. Return the result with an action, or use an accumulator.")
                 .with(trace.texts[event.subject]),
             "driver/closures"});
    }
}

void adviseOnAccumulators(const Replay& replay, AdviceList& advice) {
    const Trace& trace = replay.trace();
    std::set<TaskId> adding;
    for (const Event& event : trace.events) {
        if (event.kind == EventKind::AccumulatorMerged)
            adding.insert(event.task);
    }
    std::set<std::pair<RddId, std::int32_t>> counted;
    for (const TaskId task : adding) {
        for (const PartitionCount& count : trace.tasks[task].counts) {
            if (!count.isFromCache && mentions(trace.rdds[count.rdd].function, R"([.\s]add\b)") &&
                !counted.emplace(count.rdd, count.partition).second)
                advice.push_back(
                    {scopeOf(trace, count.rdd).range,
                     translate(
                         "Advice",
                         "This %1 ran again on the same records, so the accumulator counted them again. Cache the RDD, or add to the accumulator in an action.")
                         .with(scopeOf(trace, count.rdd).call),
                     "driver/accumulators"});
        }
    }
}

void adviseOnZeros(const Replay& replay, AdviceList& advice) {
    const Trace& trace = replay.trace();
    for (const Event& event : trace.events) {
        if (event.kind != EventKind::ZeroUsed || event.task == none)
            continue;
        const Job& job = trace.jobs[trace.stages[trace.tasks[event.task].stage].job];
        const std::string& zero = trace.texts[event.subject];
        // Only a plain sum or product shows that a zero is not neutral; for max, say, any low value will do.
        const bool adds = mentions(job.function, R"(^[({\s]*(_|\([\w\s:,]+\)\s*=>\s*\w+)\s*\+\s*[\w.]+[)}\s]*($|,))");
        const bool multiplies =
            mentions(job.function, R"(^[({\s]*(_|\([\w\s:,]+\)\s*=>\s*\w+)\s*\*\s*[\w.]+[)}\s]*($|,))");
        const bool isNeutral = adds ? mentions(zero, R"(^(-?0(\.0)?|""|\w*\(\))?$)") : mentions(zero, R"(^1(\.0)?$)");
        if ((adds || multiplies) && !isNeutral && (job.action == "fold" || job.action == "aggregate"))
            advice.push_back(
                {job.range,
                 translate(
                     "Advice",
                     "The zero, %1, goes into the result %2 times: once in each partition, and once more on the driver. Use a value that changes nothing.")
                     .with(zero, trace.rdds[job.rdd].partitionCount + 1),
                 "driver/fold"});
    }
}

void adviseOnCaching(const Replay& replay, AdviceList& advice) {
    const Trace& trace = replay.trace();
    const std::vector<std::set<JobId>> passes = fullPasses(trace);
    // Whether computing an RDD again runs a function of the user's, and whether that can be seen.
    std::vector<bool> hasFunction(trace.rdds.size());
    std::vector<bool> isNoticeable(trace.rdds.size());
    std::vector<bool> isAdvised(trace.rdds.size());
    for (RddId id = 0; id < std::ssize(trace.rdds); ++id) {
        const Rdd& rdd = trace.rdds[id];
        if (!rdd.storageLevel.empty() || !wasComputed(rdd))
            continue;
        hasFunction[id] = mentions(scopeOf(trace, id).call, "^(map|flatMap|filter|keyBy)");
        isNoticeable[id] = hasFunction[id] && (mentions(rdd.function, R"(\bprint|[Rr]andom|sleep)") ||
                                               rdd.recordCounts.front() * rdd.partitionCount >= recordsWorthCaching);
        for (const Dependency& dependency : rdd.dependencies) {
            hasFunction[id] = hasFunction[id] || (!dependency.isShuffle() && hasFunction[dependency.parent]);
            isNoticeable[id] = isNoticeable[id] || (!dependency.isShuffle() && isNoticeable[dependency.parent]);
        }
        isAdvised[id] = hasFunction[id] && !rdd.variable.empty() &&
                        passes[id].size() >= (isNoticeable[id] ? 2 : passesWorthCaching);
    }
    // Caching the last RDD of a chain is enough.
    std::vector<bool> isCovered(trace.rdds.size());
    for (auto id = static_cast<RddId>(trace.rdds.size()) - 1; id >= 0; --id) {
        for (const Dependency& dependency : trace.rdds[id].dependencies) {
            if ((isAdvised[id] || isCovered[id]) && passes[dependency.parent].size() == passes[id].size())
                isCovered[dependency.parent] = true;
        }
        if (isAdvised[id] && !isCovered[id])
            advice.push_back(
                {scopeOf(trace, id).range,
                 translate(
                     "Advice",
                     "%1 was computed %2 times, once for each action, since Spark does not remember results. With %1.cache() it is computed once.")
                     .with(trace.rdds[id].variable, passes[id].size()),
                 "driver/caching"});
    }
}

} // namespace rddlab::trace
