// What the driver does between jobs, and what tasks do besides moving records.

#include "visual/narration/Names.h"
#include "visual/narration/Phrases.h"
#include "visual/narration/Sentences.h"

namespace rddlab::visual {
namespace {

QString narrateCreation(const trace::Trace& run, trace::RddId id, const QString& variable) {
    const trace::Rdd& rdd = run.rdds[id];
    const QString call = operatorName(run, id);
    const QString name = variable.isEmpty() ? QStringLiteral("RDD %1").arg(id) : variable;
    int shuffled = 0;
    int inPlace = 0;
    bool isSource = false;
    const std::vector<trace::RddId> made = rdd.scope == trace::none ? std::vector{id} : run.scopes[rdd.scope].rdds;
    for (const trace::RddId inner : made) {
        if (inner > id)
            break;
        isSource |= run.rdds[inner].kind == trace::RddKind::Source;
        for (const trace::Dependency& dependency : run.rdds[inner].dependencies) {
            shuffled += dependency.isShuffle();
            inPlace += dependency.reason == trace::ShuffleReason::SamePartitioner;
        }
    }
    const QString sentence =
        isSource ? Narration::tr("%1 defines %2, where the lineage begins; nothing is read until an action needs it.")
        : shuffled > 0 && inPlace > 0
            ? Narration::tr(
                  "%1 defines %2, which will shuffle only the input that lacks its partitioner; no record moves yet.")
        : shuffled > 1 ? Narration::tr("%1 defines %2, which will shuffle each of its inputs; no record moves yet.")
        : shuffled > 0 ? Narration::tr("%1 defines %2, which will need a shuffle; no record moves yet.")
        : inPlace > 0
            ? Narration::tr("%1 defines %2 with no shuffle, since the keys are already in the right partitions.")
            : Narration::tr("%1 defines %2 with a narrow dependency; it is only a plan, and no record moves yet.");
    return sentence.arg(call, name);
}

QString narratePrint(const trace::Trace& run, const trace::OutputLine& line) {
    const QString text = line.text.empty() ? Narration::tr("an empty line") : u'“' + brief(line.text) + u'”';
    if (line.task == trace::none)
        return Narration::tr("The driver prints %1.").arg(text);
    return Narration::tr("Task %1 prints %2; on a cluster this would go to the executor's log, not to the driver.")
        .arg(QString::number(run.tasks[line.task].partition), text);
}

QString accumulatorName(const trace::Trace& run, const trace::AccumulatorUpdate& update) {
    const std::string& name = run.accumulators[update.accumulator].name;
    return name.empty() ? Narration::tr("the accumulator") : brief(name);
}

} // namespace

QString narrateDriver(const trace::Moment& moment, trace::Step step) {
    using enum trace::EventKind;
    const trace::Trace& run = moment.trace();
    const trace::Event& event = *moment.replay().timeline().eventAt(step);
    const QString task = event.task == trace::none ? QString() : QString::number(run.tasks[event.task].partition);
    const QString name = event.rdd == trace::none ? QString() : rddPhrase(run, event.rdd);
    switch (event.kind) {
    case RddCreated: return narrateCreation(run, event.rdd, {});
    case RddNamed: {
        const trace::Event* before = moment.replay().timeline().eventAt(step - 1);
        if (before && before->kind == RddCreated && before->rdd == event.rdd)
            return narrateCreation(run, event.rdd, brief(run.texts[event.subject]));
        return Narration::tr("%1 now names RDD %2; a name holds the plan, not the records.")
            .arg(brief(run.texts[event.subject]), QString::number(event.rdd));
    }
    case Persisted:
        return Narration::tr("From now on %1 is to be cached; nothing is stored until a task computes it.").arg(name);
    case Unpersisted:
        return Narration::tr("The cached partitions of %1 are dropped, and would be computed again.").arg(name);
    case Checkpointed:
        return Narration::tr("The checkpoint of %1 is saved, and replaces its parents in the lineage.").arg(name);
    case Echoed: return Narration::tr("spark-shell would show %1.").arg(brief(run.echoes[event.subject].text));
    case FileSaved:
        return Narration::tr("%1 is written to the folder %2.")
            .arg(brief(run.savedFiles[event.subject].name), brief(run.savedFiles[event.subject].folder));
    case ZeroUsed:
        if (event.task == trace::none)
            return Narration::tr(
                       "The driver starts from the zero, %1, too: it is used once more than there are partitions.")
                .arg(brief(run.texts[event.subject]));
        return Narration::tr("Task %1 starts from its own copy of the zero, %2.")
            .arg(task, brief(run.texts[event.subject]));
    case ResultMerged:
        return Narration::tr("The driver takes in the result of task %1, and now has %2.")
            .arg(QString::number(run.tasks[event.number].partition), brief(run.texts[event.subject]));
    case CachePut:
        return Narration::tr("Partition %1 of %2 is complete, and is stored in the executor's cache.")
            .arg(QString::number(event.number), name);
    case CacheHit:
        return Narration::tr("Partition %1 of %2 is found in the cache, so nothing before it is computed.")
            .arg(QString::number(event.number), name);
    case BroadcastCreated:
        return Narration::tr("The driver broadcasts %1: each executor will fetch one copy, which its tasks share.")
            .arg(brief(run.broadcasts[event.subject].value));
    case BroadcastRead:
        return Narration::tr("Task %1 reads its executor's copy of %2.")
            .arg(task, broadcastName(run.broadcasts[event.subject]));
    case AccumulatorMerged: {
        const trace::AccumulatorUpdate& update = run.accumulatorUpdates[event.subject];
        return Narration::tr("The driver adds task %1's part, %2, to %3, which is now %4.")
            .arg(task, brief(update.part), accumulatorName(run, update), brief(update.total));
    }
    case CapturedChanged:
        return Narration::tr("Task %1 changes its own copy of %2; the driver's stays as it was.")
            .arg(task, brief(run.texts[event.subject]));
    case Printed: return narratePrint(run, run.output[event.subject]);
    default:
        return Narration::tr("The driver reaches line %1.").arg(moment.replay().timeline().rangeAt(step).begin.line);
    }
}

} // namespace rddlab::visual
