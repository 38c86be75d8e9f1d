// What happens to one record.

#include "visual/narration/ActionKind.h"
#include "visual/narration/Names.h"
#include "visual/narration/Narration.h"
#include "visual/narration/Phrases.h"
#include "visual/narration/Sentences.h"
#include "visual/picture/Text.h"

#include <algorithm>

namespace rddlab::visual {
namespace {

const trace::Job& jobOfTask(const trace::Trace& run, trace::TaskId task) {
    return run.jobs[run.stages[run.tasks[task].stage].job];
}

QString sideName(const trace::Rdd& rdd, int side) {
    if (rdd.dependencies.size() < 2)
        return Narration::tr("the group");
    if (rdd.dependencies.size() > 2)
        return Narration::tr("group %1").arg(side + 1);
    return side == 0 ? Narration::tr("the left group") : Narration::tr("the right group");
}

QString narrateGroup(const trace::Trace& run, trace::RecordId id) {
    const trace::Record& record = run.records[id];
    const QString name = operatorName(run, record.rdd);
    if (record.groupSizes.size() == 2)
        return Narration::tr("%1 has read all its input, and hands on key %2 with %3 on the left and %4 on the right.")
            .arg(name, briefKey(run, id), recordsText(record.groupSizes[0]), recordsText(record.groupSizes[1]));
    return Narration::tr("%1 has read all its input, and hands on the finished group %2.")
        .arg(name, briefRecord(run, id));
}

QString narrateJoinRow(const trace::Trace& run, trace::RecordId id) {
    const trace::Record& row = run.records[id];
    const QString name = operatorName(run, row.rdd);
    if (!row.members[0].empty() && !row.members[1].empty())
        return Narration::tr("%1 pairs %2 from the left with %3 from the right, giving the row %4.")
            .arg(name, brief(run.records[row.members[0].front()].value),
                 brief(run.records[row.members[1].front()].value), briefRecord(run, id));
    if (row.sources == trace::Sources::Sampled)
        return Narration::tr("%1 gives the row %2.").arg(name, briefRecord(run, id));
    return (row.members[1].empty()
                ? Narration::tr("Key %1 has nothing on the right, so %2 puts None there, giving the row %3.")
                : Narration::tr("Key %1 has nothing on the left, so %2 puts None there, giving the row %3."))
        .arg(briefKey(run, id), name, briefRecord(run, id));
}

bool isReadFromCache(const trace::Replay& replay, const trace::Record& record) {
    if (!record.parents.empty()) {
        const trace::Record& parent = replay.trace().records[record.parents.front()];
        return parent.rdd == record.rdd && parent.role == trace::RecordRole::Element;
    }
    const auto passes = replay.computations(record.rdd, record.partition);
    return std::any_of(passes.begin(), passes.end(), [&record](const trace::Computation& pass) {
        return pass.task == record.task && pass.count.isFromCache;
    });
}

QString narrateDrop(const trace::Trace& run, const trace::Event& event) {
    const trace::Rdd& rdd = run.rdds[event.rdd];
    const trace::Record& record = run.records[event.record];
    const QString name = operatorName(run, event.rdd);
    const QString text = briefRecord(run, event.record);
    const bool isInsideCall = rdd.scope != trace::none && run.rdds[record.rdd].scope == rdd.scope;
    if (isInsideCall && record.groupSizes.size() == 2)
        return (record.groupSizes[0] == 0
                    ? Narration::tr("Key %1 has nothing on the left, so %2 gives no row for it.")
                    : Narration::tr("Key %1 has nothing on the right, so %2 gives no row for it."))
            .arg(briefKey(run, event.record), brief(run.scopes[rdd.scope].call));
    switch (static_cast<trace::DropReason>(event.number)) {
    case trace::DropReason::Predicate:
        if (rdd.function.empty())
            return Narration::tr("%1 drops %2, for which its test is false.").arg(name, text);
        return Narration::tr("%1 drops %2, because %3 is false for it.").arg(name, text, brief(codeLine(rdd.function)));
    case trace::DropReason::EmptyResult:
        return Narration::tr("%1 gets an empty result for %2, so nothing comes out for it.").arg(name, text);
    case trace::DropReason::NotSampled:
        return Narration::tr("%1 leaves out %2 by the luck of the draw.").arg(name, text);
    case trace::DropReason::Subtracted:
        return Narration::tr("%1 removes %2, because the right side has its key too.").arg(name, text);
    default:
        return Narration::tr("%1 is on the right side of %2, so it only removes its key from the left.")
            .arg(text, name);
    }
}

QString narrateCombination(const trace::Trace& run, const trace::Event& event) {
    const trace::Record& partial = run.records[event.record];
    const QString input = briefRecord(run, event.subject);
    if (event.number != trace::none && event.subject == event.number)
        return Narration::tr("With the records that are not shown, %1 has become %2.")
            .arg(input, briefRecord(run, event.record));
    if (partial.role == trace::RecordRole::ActionPartial)
        return Narration::tr("%1 takes in %2, and the running value of task %3 is now %4.")
            .arg(brief(jobOfTask(run, event.task).action), input, QString::number(run.tasks[event.task].partition),
                 briefRecord(run, event.record));
    const QString key = briefKey(run, event.record);
    const QString value = brief(partial.value);
    const bool isMapSide = partial.role == trace::RecordRole::MapPartial;
    if (event.number == trace::none)
        return (isMapSide
                    ? Narration::tr(
                          "%1 is this task's first record with key %2, so the key's running value starts as %3.")
                    : Narration::tr(
                          "%1 is the first with key %2 to reach this partition, so the key's value starts as %3."))
            .arg(input, key, value);
    return (isMapSide ? Narration::tr(
                            "Before the shuffle, %1 is combined with the %2 that this task has for key %3, giving %4.")
                      : Narration::tr("%1 is merged with the %2 that this partition has for key %3, giving %4."))
        .arg(input, brief(run.records[event.number].value), key, value);
}

QString narrateDelivery(const trace::Trace& run, const trace::Event& event) {
    const trace::Job& job = run.jobs[event.subject];
    const QString text = briefRecord(run, event.record);
    const QString action = brief(job.action);
    switch (actionKindOf(job)) {
    case ActionKind::Gathers:
        return Narration::tr("%1 adds %2 to this task's result, which goes to the driver when the task ends.")
            .arg(action, text);
    case ActionKind::Counts:
        return Narration::tr("%1 counts %2 and lets it go, which makes %3 in this partition.")
            .arg(action, text, countText(run.records[event.record].position + 1));
    case ActionKind::Saves: return Narration::tr("%1 writes %2 to this partition's file.").arg(action, text);
    case ActionKind::Samples: return Narration::tr("The count and sample, %1, become this task's result.").arg(text);
    default: return Narration::tr("%1 is handed to %2, on the executor.").arg(text, action);
    }
}

} // namespace

QString narrateIterator(const trace::Trace& trace, const trace::Event& event) {
    using enum trace::EventKind;
    const bool isAction = event.rdd == trace::none;
    const trace::Job& job = jobOfTask(trace, event.task);
    const QString name = isAction ? brief(job.action) : operatorName(trace, event.rdd);
    const trace::RddKind kind = isAction ? trace::RddKind::Map : trace.rdds[event.rdd].kind;
    if (event.kind == HasNextCalled)
        return (kind == trace::RddKind::Filter
                    ? Narration::tr(
                          "hasNext is called on %1, which can only answer by looking ahead for a record to keep.")
                : kind == trace::RddKind::FlatMap
                    ? Narration::tr(
                          "hasNext is called on %1, which asks its inner iterator first, and its parent if that is used up.")
                    : Narration::tr("hasNext is called on %1: is there another record?"))
            .arg(name);
    if (event.kind == HasNextAnswered)
        return (event.number == 1 ? Narration::tr("%1 answers true: it has another record.")
                                  : Narration::tr("%1 answers false: its partition is used up."))
            .arg(name);
    if (event.kind == NextCalled)
        return Narration::tr("next() is called on %1, to pull one record.").arg(name);
    const std::string& source = isAction ? job.function : trace.rdds[event.rdd].function;
    const QString function = source.empty() ? Narration::tr("its function") : brief(codeLine(source));
    const QString input = briefRecord(trace, event.record);
    if (event.kind == FunctionCalled)
        return Narration::tr("%1 calls %2 on %3.").arg(name, function, input);
    if (kind == trace::RddKind::Filter)
        return (event.number == 1 ? Narration::tr("The test is true for %1, so %2 holds it until next() is called.")
                                  : Narration::tr("The test is false for %1, so %2 must look further."))
            .arg(input, name);
    const QString result = event.subject == trace::none ? QStringLiteral("()") : brief(trace.texts[event.subject]);
    if (kind == trace::RddKind::FlatMap)
        return Narration::tr("For %1 the function returns %2, which becomes the inner iterator of %3.")
            .arg(input, result, name);
    return Narration::tr("For %1 the function of %2 returns %3.").arg(input, name, result);
}

QString narrateProduced(const trace::Replay& replay, const trace::Event& event) {
    using enum trace::RddKind;
    const trace::Trace& run = replay.trace();
    const trace::Record& record = run.records[event.record];
    const trace::Rdd& rdd = run.rdds[event.rdd];
    const QString text = briefRecord(run, event.record);
    const QString name = operatorName(run, event.rdd);
    const QString partition = QString::number(record.partition);
    const trace::RecordId parent = record.parents.empty() ? trace::none : record.parents.front();
    if (isReadFromCache(replay, record))
        return Narration::tr("%1 is read from the cached partition %2 of %3.")
            .arg(text, partition, rddPhrase(run, event.rdd));
    const bool unwrapsSource = rdd.dependencies.size() == 1 &&
                               run.rdds[rdd.dependencies.front().parent].kind == Source &&
                               trace::isRewrapping(run, rdd.dependencies.front().parent);
    switch (unwrapsSource ? Source : rdd.kind) {
    case Source:
        return Narration::tr("The task reads %1 from partition %2 of %3.")
            .arg(text, partition, rddPhrase(run, event.rdd));
    case Map:
        if (parent != trace::none && run.records[parent].text == record.text)
            return Narration::tr("%1 passes on %2, which looks just as it did.").arg(name, text);
        return Narration::tr("%1 turns %2 into %3.").arg(name, briefRecord(run, parent), text);
    case Filter: return Narration::tr("%1 keeps %2 and passes it on.").arg(name, text);
    case FlatMap:
        if (record.members.size() == 2)
            return narrateJoinRow(run, event.record);
        return Narration::tr("%1 hands on %2, from what its function made of %3.")
            .arg(name, text, briefRecord(run, parent));
    case WholePartition:
        if (const trace::Job& job = jobOfTask(run, event.task);
            job.rdd == event.rdd && actionKindOf(job) == ActionKind::Samples)
            return Narration::tr("The task counts this partition's keys and keeps a sample of them: %1.").arg(text);
        return Narration::tr("%1, which is given the whole partition as an iterator, hands on %2.").arg(name, text);
    case Move: {
        const trace::ShuffleId shuffle = rdd.dependencies.empty() ? trace::none : rdd.dependencies.front().shuffle;
        if (shuffle != trace::none && run.shuffles[shuffle].sortsByKey)
            return Narration::tr("Partition %1 has fetched and sorted all its records; the next in order is %2.")
                .arg(partition, text);
        return Narration::tr("Partition %1 fetches %2 from its shuffle block and passes it on unchanged.")
            .arg(partition, text);
    }
    case Combine: return Narration::tr("%1 has read all its input, so %2 is final, and is handed on.").arg(name, text);
    case Group: return narrateGroup(run, event.record);
    case Subtract: return Narration::tr("%1 hands on %2, whose key the right side does not have.").arg(name, text);
    case Concatenate:
        if (parent == trace::none)
            return Narration::tr("%1 passes on %2 unchanged.").arg(name, text);
        return Narration::tr("%1 passes %2 from partition %3 of %4 into its own partition %5, within the same task.")
            .arg(name, text, QString::number(run.records[parent].partition), rddPhrase(run, run.records[parent].rdd),
                 partition);
    default:
        return Narration::tr("%1 pairs %2 with %3, giving %4.").arg(name, brief(record.key), brief(record.value), text);
    }
}

QString narrateMovement(const trace::Replay& replay, trace::Step step) {
    using enum trace::EventKind;
    const trace::Trace& run = replay.trace();
    const trace::Event& event = *replay.timeline().eventAt(step);
    const QString text = briefRecord(run, event.record);
    switch (event.kind) {
    case Dropped: return narrateDrop(run, event);
    case Combined: return narrateCombination(run, event);
    case ShuffleWritten:
        return Narration::tr("%1 is written to a shuffle block: %2.").arg(text, explainPlacement(run, event));
    case Fetched:
        return Narration::tr("%1 is fetched from the block that task %2 of the map stage wrote for this partition.")
            .arg(text, QString::number(event.number));
    case Grouped: {
        const trace::Rdd& rdd = run.rdds[event.rdd];
        const bool wasFetched =
            event.number < std::ssize(rdd.dependencies) && rdd.dependencies[event.number].isShuffle();
        return (wasFetched
                    ? Narration::tr("%1 is fetched from its shuffle block, and joins %2 of key %3.")
                    : Narration::tr("%1 is already in the right partition, and joins %2 of key %3 with no shuffle."))
            .arg(text, sideName(rdd, event.number), briefKey(run, event.record));
    }
    default: return narrateDelivery(run, event);
    }
}

} // namespace rddlab::visual
