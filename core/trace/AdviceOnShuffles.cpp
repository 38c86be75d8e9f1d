// Misconceptions about what a shuffle or a join costs and gives.

#include "core/base/Phrase.h"
#include "core/trace/AdviceRules.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace rddlab::trace {
namespace {

/// In fewer records than this, one key that dominates is only a small example.
constexpr std::int64_t fewestSkewedRecords = 20;

std::vector<std::vector<RddId>> readersOf(const Trace& trace) {
    std::vector<std::vector<RddId>> readers(trace.rdds.size());
    for (RddId rdd = 0; rdd < std::ssize(trace.rdds); ++rdd) {
        for (const Dependency& dependency : trace.rdds[rdd].dependencies)
            readers[dependency.parent].push_back(rdd);
    }
    return readers;
}

std::int64_t totalRecords(const Rdd& rdd) {
    return std::accumulate(rdd.recordCounts.begin(), rdd.recordCounts.end(), std::int64_t{0},
                           [](std::int64_t sum, std::int64_t count) { return sum + std::max<std::int64_t>(count, 0); });
}

/// Whether all that a function does with a group is to sum, count or reduce it.
bool onlyReduces(const std::string& function) {
    return mentions(function, R"([\w)]\.(sum|size|length|max|min|product|reduce)\b)") &&
           !mentions(
               function,
               R"(\.(?!(_\d|sum|size|length|max|min|product|reduce|toDouble|toFloat|toLong|toInt)\b)[A-Za-z]|\bfor\b|\bif\b|\$)") &&
           !mentions(
               function,
               R"(=>.*(?<![\w.])([\w.]+)\.(sum|size|length|max|min)\b.*(?<![\w.])\1\s*[,)]|=>.*(?<![\w.])([\w.]+)\s*,.*(?<![\w.])\3\.(sum|size|length|max|min)\b)");
}

/// Follows the only input upwards to a source, or to where lineages meet.
RddId originOf(const Trace& trace, RddId rdd) {
    while (trace.rdds[rdd].dependencies.size() == 1)
        rdd = trace.rdds[rdd].dependencies.front().parent;
    return rdd;
}

} // namespace

void adviseOnGrouping(const Replay& replay, AdviceList& advice) {
    const Trace& trace = replay.trace();
    const std::vector<std::vector<RddId>> readers = readersOf(trace);
    for (const Shuffle& shuffle : trace.shuffles) {
        const std::vector<RddId>& users = readers[shuffle.child];
        if (scopeOf(trace, shuffle.child).call != "groupByKey" || users.size() != 1)
            continue;
        const Rdd& user = trace.rdds[users.front()];
        const std::int64_t shuffled = totalRecords(trace.rdds[shuffle.parent]);
        const bool needsGroups =
            std::any_of(trace.jobs.begin(), trace.jobs.end(), [&](const Job& job) { return job.rdd == shuffle.child; });
        if (user.kind == RddKind::Map && onlyReduces(user.function) && !needsGroups && totalRecords(user) > 0 &&
            shuffled > totalRecords(user))
            advice.push_back(
                {scopeOf(trace, shuffle.child).range,
                 translate(
                     "Advice",
                     "groupByKey shuffled all %1 records, only to reduce each group. reduceByKey or aggregateByKey combines first, and shuffles at most one record per key from each partition.")
                     .with(shuffled),
                 "shuffles/reduce-by-key"});
    }
}

void adviseOnLostPartitioners(const Replay& replay, AdviceList& advice) {
    const Trace& trace = replay.trace();
    std::vector<bool> keepsKeys(trace.rdds.size());
    std::vector<bool> changesKeys(trace.rdds.size());
    for (const Record& record : trace.records) {
        if (record.role != RecordRole::Element || record.parents.size() != 1)
            continue;
        const Record& input = trace.records[record.parents.front()];
        (record.isPair && input.isPair && record.key == input.key ? keepsKeys : changesKeys)[record.rdd] = true;
    }
    for (const Shuffle& shuffle : trace.shuffles) {
        const Rdd& child = trace.rdds[shuffle.child];
        RddId map = shuffle.parent;
        while (mentions(scopeOf(trace, map).call, "^(filter|mapValues|flatMapValues)$") &&
               !trace.rdds[map].dependencies.empty())
            map = trace.rdds[map].dependencies.front().parent;
        if (scopeOf(trace, map).call != "map" || !keepsKeys[map] || changesKeys[map] ||
            trace.rdds[map].dependencies.empty() ||
            child.dependencies[shuffle.side].reason != ShuffleReason::NoPartitioner || totalRecords(child) == 0)
            continue;
        const Partitioner& before = trace.rdds[trace.rdds[map].dependencies.front().parent].partitioner;
        if (before.kind == PartitionerKind::Hash && before.text == child.partitioner.text)
            advice.push_back(
                {scopeOf(trace, map).range,
                 translate(
                     "Advice",
                     "This map leaves the keys as they are, but Spark cannot know that: it forgets the partitioner, and %1 shuffles again. mapValues would keep it.")
                     .with(scopeOf(trace, shuffle.child).call),
                 "shuffles/keep-partitioner"});
    }
}

void adviseOnJoinProducts(const Replay& replay, AdviceList& advice) {
    const Trace& trace = replay.trace();
    // Rows that are shuffled on, or that pair an RDD with itself, are a product on purpose.
    std::vector<bool> isShuffledLater(trace.rdds.size());
    for (auto rdd = static_cast<RddId>(trace.rdds.size()) - 1; rdd >= 0; --rdd) {
        for (const Dependency& dependency : trace.rdds[rdd].dependencies) {
            if (dependency.isShuffle() || isShuffledLater[rdd])
                isShuffledLater[dependency.parent] = true;
        }
    }
    std::set<RddId> seen;
    for (const Record& group : trace.records) {
        const Rdd& rdd = trace.rdds[group.rdd];
        if (rdd.kind != RddKind::Group || group.groupSizes.size() != 2 || rdd.dependencies.size() != 2 ||
            std::min(group.groupSizes[0], group.groupSizes[1]) < 2 || !seen.insert(group.rdd).second)
            continue;
        const Scope& scope = scopeOf(trace, group.rdd);
        if (mentions(scope.call, "[jJ]oin$") && !isShuffledLater[group.rdd] &&
            originOf(trace, rdd.dependencies[0].parent) != originOf(trace, rdd.dependencies[1].parent))
            advice.push_back(
                {scope.range,
                 translate(
                     "Advice",
                     "Key %1 has %2 records on the left and %3 on the right, so %4 pairs each with each and gives %5 rows for it.")
                     .with(group.key, group.groupSizes[0], group.groupSizes[1], scope.call,
                           QString::number(static_cast<double>(group.groupSizes[0]) *
                                               static_cast<double>(group.groupSizes[1]),
                                           'f', 0)
                               .toStdString()),
                 "joins/join"});
    }
}

void adviseOnSkew(const Replay& replay, AdviceList& advice) {
    const Trace& trace = replay.trace();
    std::set<RddId> seen;
    for (const Task& task : trace.tasks) {
        const auto grouping =
            std::find_if(task.counts.begin(), task.counts.end(), [&trace](const PartitionCount& count) {
                return trace.rdds[count.rdd].kind == RddKind::Group && !count.isFromCache;
            });
        if (grouping == task.counts.end() || 3 * task.largestGroup < 2 * fewestSkewedRecords ||
            seen.contains(grouping->rdd))
            continue;
        const Rdd& rdd = trace.rdds[grouping->rdd];
        std::int64_t input = 0;
        for (const Dependency& dependency : rdd.dependencies)
            input += totalRecords(trace.rdds[dependency.parent]);
        // With two keys or one partition, a large share is nothing to remark on.
        if (input >= fewestSkewedRecords && 3 * task.largestGroup >= 2 * input && rdd.partitionCount > 1 &&
            totalRecords(rdd) > 2) {
            seen.insert(grouping->rdd);
            advice.push_back(
                {scopeOf(trace, grouping->rdd).range,
                 translate(
                     "Advice",
                     "Key %1 has %2 of the %3 records, and one task must take them all. More partitions cannot split a key; adding a random salt to it can.")
                     .with(task.largestKey, task.largestGroup, input),
                 "joins/skew"});
        }
    }
}

} // namespace rddlab::trace
