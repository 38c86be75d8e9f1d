#include "visual/narration/Narration.h"

#include "visual/narration/Names.h"
#include "visual/narration/Phrases.h"
#include "visual/narration/Sentences.h"

#include <algorithm>
#include <set>
#include <utility>

namespace rddlab::visual {
namespace {

constexpr std::size_t mostOriginsNamed = 3;

QString narrateStep(const trace::Moment& moment, trace::Step step) {
    using enum trace::EventKind;
    const trace::Event& event = *moment.replay().timeline().eventAt(step);
    switch (event.kind) {
    case JobStarted:
    case JobEnded:
    case StageStarted:
    case StageEnded:
    case StageSkipped:
    case TaskStarted:
    case TaskEnded:
    case TaskFailed:
    case ExecutorLost:
    case DetailEnded: return narrateScheduler(moment, step);
    case HasNextCalled:
    case HasNextAnswered:
    case NextCalled:
    case FunctionCalled:
    case FunctionReturned: return narrateIterator(moment.trace(), event);
    case Produced: return narrateProduced(moment.replay(), event);
    case Dropped:
    case Combined:
    case ShuffleWritten:
    case Fetched:
    case Grouped:
    case Delivered: return narrateMovement(moment.replay(), step);
    default: return narrateDriver(moment, step);
    }
}

QString originsOf(const trace::Replay& replay, trace::RecordId record) {
    const trace::Trace& run = replay.trace();
    const std::vector<trace::RecordId> origins = replay.provenance().origins(record);
    if (origins.size() == 1 && origins.front() == record)
        return Narration::tr("%1 starts in partition %2 of %3.")
            .arg(briefRecord(run, record), QString::number(run.records[record].partition),
                 rddPhrase(run, run.records[record].rdd));
    std::set<std::pair<trace::RddId, int>> places;
    for (const trace::RecordId origin : origins)
        places.emplace(run.records[origin].rdd, run.records[origin].partition);
    if (places.empty())
        return Narration::tr("%1 comes from records that were not followed.").arg(briefRecord(run, record));
    QStringList names;
    for (const auto& [rdd, partition] : places) {
        if (std::cmp_equal(names.size(), mostOriginsNamed)) {
            names.append(QStringLiteral("…"));
            break;
        }
        const trace::ScopeId scope = run.rdds[rdd].scope;
        const bool isHidden = trace::isRewrapping(run, rdd);
        names.append(rddName(run, isHidden ? run.scopes[scope].rdds.back() : rdd) + u' ' + partitionName(partition));
    }
    std::vector<trace::RecordId> way = replay.provenance().ancestors(record);
    way.push_back(record);
    const auto passes = [&](trace::Sources sources) {
        return std::any_of(way.begin(), way.end(),
                           [&](trace::RecordId id) { return run.records[id].sources == sources; });
    };
    const QString sentence =
        passes(trace::Sources::Sampled) ? Narration::tr("%1 comes from at least %2 (%3); not all were followed.")
        : passes(trace::Sources::PulledSoFar)
            ? Narration::tr("%1 was made after pulling %2 (%3); a function of a whole partition may have used others.")
            : Narration::tr("%1 comes from %2 (%3).");
    return sentence.arg(briefRecord(run, record), recordsText(std::ssize(origins)), names.join(QLatin1String(", ")));
}

} // namespace

QString narrate(const trace::Moment& moment) {
    const std::vector<trace::Step>& current = moment.current();
    if (current.empty())
        return moment.trace().events.empty() ? Narration::tr("Nothing has run.")
                                             : Narration::tr("The driver is about to run the script, line by line.");
    if (current.size() == 1)
        return narrateStep(moment, current.front());
    const trace::Timeline& timeline = moment.replay().timeline();
    const trace::Wave& wave = *timeline.waveAt(moment.step());
    const trace::Trace& run = moment.trace();
    if (timeline.eventAt(current.front())->kind == trace::EventKind::TaskStarted)
        return Narration::tr("%1 tasks of stage %2 start at once, one to a core, since local[%3] has %3 cores.")
            .arg(wave.tasks.size())
            .arg(run.stages[run.tasks[wave.leader].stage].number)
            .arg(run.cores);
    const auto leads = [&](trace::Step step) { return timeline.eventAt(step)->task == wave.leader; };
    return Narration::tr("%1 tasks work at once. In task %2: %3")
        .arg(QString::number(current.size()), QString::number(run.tasks[wave.leader].partition),
             narrateStep(moment, *std::find_if(current.begin(), current.end(), leads)));
}

QString explainRecord(const trace::Moment& moment, trace::RecordId record) {
    const trace::Step vanished = moment.replay().provenance().vanishedAt(record);
    const QString origins = originsOf(moment.replay(), record);
    if (!moment.has(vanished))
        return origins;
    return Narration::tr("%1 It goes no further: %2").arg(origins, narrateMovement(moment.replay(), vanished));
}

QString explainPlacement(const trace::Trace& trace, const trace::Event& written) {
    const trace::Rdd& child = trace.rdds[trace.shuffles[written.subject].child];
    const trace::Partitioner& partitioner = child.partitioner;
    const QString key = briefKey(trace, written.record);
    const QString target = QString::number(written.number);
    const trace::Record& record = trace.records[written.record];
    if (partitioner.kind == trace::PartitionerKind::Hash) {
        if (record.key == "null" && !record.isString)
            return Narration::tr("a null key → partition 0");
        return Narration::tr("%1.hashCode = %2, and %2 mod %3 = %4 → partition %4")
            .arg(key, QString::number(record.keyHash), QString::number(child.partitionCount), target);
    }
    const auto bounds = std::ssize(partitioner.bounds);
    const auto below = partitioner.isDescending ? bounds - written.number : written.number;
    if (partitioner.kind != trace::PartitionerKind::Range || below < 0 || below > bounds)
        return Narration::tr("getPartition(%1) = %2 → partition %2").arg(key, target);
    if (bounds == 0)
        return Narration::tr("there is only one range → partition 0");
    const QString lower = below > 0 ? brief(partitioner.bounds[below - 1]) + QStringLiteral(" < ") : QString();
    const QString upper = below < bounds ? QStringLiteral(" ≤ ") + brief(partitioner.bounds[below]) : QString();
    return Narration::tr("%1 → partition %2").arg(lower + brief(record.key) + upper, target);
}

} // namespace rddlab::visual
