// Jobs, stages and tasks.

#include "visual/narration/ActionKind.h"
#include "visual/narration/Names.h"
#include "visual/narration/Phrases.h"
#include "visual/narration/Sentences.h"
#include "visual/picture/Text.h"

#include <algorithm>

namespace rddlab::visual {
namespace {

QString narrateJobStart(const trace::Trace& run, trace::JobId id) {
    const trace::Job& job = run.jobs[id];
    const QString action = brief(job.action);
    const QString number = QString::number(id);
    if (actionKindOf(job) == ActionKind::Samples)
        return Narration::tr(
                   "%1 is no action, yet it starts job %2: it samples the keys to choose each partition's range.")
            .arg(action, number);
    if (job.action == "zipWithIndex")
        return Narration::tr(
                   "zipWithIndex is no action, yet it starts job %1 to learn where each partition's indexes begin.")
            .arg(number);
    if (id > 0 && run.jobs[id - 1].range == job.range && run.jobs[id - 1].rdd == job.rdd &&
        run.jobs[id - 1].result.empty() && (job.action == "take" || job.action == "first" || job.action == "isEmpty"))
        return Narration::tr("%1 has not found enough yet, so it starts job %2 on further partitions.")
            .arg(action, number);
    const auto stages = std::count_if(job.stages.begin(), job.stages.end(),
                                      [&run](trace::StageId stage) { return run.stages[stage].attempt == 0; });
    if (stages == 0)
        return Narration::tr("%1 starts job %2, which has no stages, since the RDD has no partitions.")
            .arg(action, number);
    if (stages == 1)
        return Narration::tr("The action %1 starts job %2; with no shuffle in its lineage, it has one stage.")
            .arg(action, number);
    return Narration::tr("The action %1 starts job %2, which is cut at each shuffle into %3 stages.")
        .arg(action, number, QString::number(stages));
}

QString narrateJobEnd(const trace::Trace& run, trace::JobId id) {
    const trace::Job& job = run.jobs[id];
    const QString number = QString::number(id);
    if (job.status != trace::Status::Succeeded)
        return Narration::tr("Job %1 is aborted, and %2 throws an exception on the driver.")
            .arg(number, brief(job.action));
    if (actionKindOf(job) == ActionKind::Samples)
        return Narration::tr("Job %1 is done: the driver has its sample of the keys, and nothing is sorted yet.")
            .arg(number);
    if (!sendsResults(job))
        return Narration::tr(
                   "Job %1 is done: %2 did its work on the executors, and no records come back to the driver.")
            .arg(number, brief(job.action));
    if (job.result.empty())
        return Narration::tr("Job %1 is done, and the driver has the results of its tasks.").arg(number);
    return Narration::tr("Job %1 is done, and %2 returns %3 to the driver.")
        .arg(number, brief(job.action), brief(job.result));
}

QString narrateStageStart(const trace::Trace& run, const trace::Stage& stage) {
    const QString number = QString::number(stage.number);
    const QString last = rddPhrase(run, stage.lastRdd);
    if (stage.attempt > 0)
        return Narration::tr("Stage %1 runs again, for just the partitions whose output is missing.").arg(number);
    if (stage.shuffle != trace::none)
        return Narration::tr(
                   "Stage %1 starts: each task computes one partition of %2 and writes it out for the shuffle into %3.")
            .arg(number, last, operatorName(run, run.shuffles[stage.shuffle].child));
    return Narration::tr("Stage %1, the result stage, starts: each task computes one partition of %2 for %3.")
        .arg(number, last, brief(run.jobs[stage.job].action));
}

QString narrateStageEnd(const trace::Trace& run, const trace::Stage& stage) {
    const QString number = QString::number(stage.number);
    if (stage.status == trace::Status::Failed)
        return Narration::tr("Stage %1 fails with its task, and its other tasks are cancelled.").arg(number);
    if (stage.status == trace::Status::Interrupted)
        return Narration::tr("Stage %1 stops until what was lost has been computed again.").arg(number);
    if (stage.shuffle == trace::none)
        return Narration::tr("Stage %1 is done: all of its tasks have reported to the driver.").arg(number);
    qint64 written = 0;
    for (const trace::TaskId task : stage.tasks)
        written += run.tasks[task].shuffleWritten;
    return Narration::tr("Stage %1 is done: it wrote %2 to shuffle files, which stay on the executors' disks.")
        .arg(number, recordsText(written));
}

QString narrateTaskEnd(const trace::Trace& run, const trace::Task& task) {
    const trace::Stage& stage = run.stages[task.stage];
    const QString number = QString::number(task.partition);
    if (task.status != trace::Status::Succeeded)
        return Narration::tr("Task %1 has failed, and whatever it computed is thrown away.").arg(number);
    const trace::PartitionCount count =
        task.counts.empty() ? trace::PartitionCount{.isExhausted = true} : task.counts.front();
    if (stage.shuffle != trace::none) {
        if (task.shuffleWritten == 0)
            return Narration::tr("Task %1 is done: its partition is empty, so it wrote nothing.").arg(number);
        if (task.shuffleWritten < count.records)
            return Narration::tr("Task %1 is done: combining on the map side turned %2 into %3 to shuffle.")
                .arg(number, recordsText(count.records), recordsText(task.shuffleWritten));
        if (task.written.size() == 1)
            return Narration::tr("Task %1 is done: it wrote %2 into one shuffle block.")
                .arg(number, recordsText(task.shuffleWritten));
        return Narration::tr("Task %1 is done: it wrote %2 into %3 shuffle blocks.")
            .arg(number, recordsText(task.shuffleWritten), countText(std::ssize(task.written)));
    }
    const trace::Job& job = run.jobs[stage.job];
    const QString records = recordsText(count.records);
    if (!count.isExhausted)
        return Narration::tr("Task %1 stops after %2: %3 asks for no more, so no more is computed.")
            .arg(number, records, brief(job.action));
    switch (actionKindOf(job)) {
    case ActionKind::Gathers: return Narration::tr("Task %1 is done, and sends %2 to the driver.").arg(number, records);
    case ActionKind::Counts:
        return Narration::tr("Task %1 is done, and sends the driver only its count, %2.")
            .arg(number, countText(count.records));
    case ActionKind::Folds:
        return Narration::tr("Task %1 is done with %2, and sends the driver only its partial result.")
            .arg(number, records);
    case ActionKind::Samples:
        return Narration::tr("Task %1 is done, and sends the driver its sample of keys.").arg(number);
    case ActionKind::Saves: return Narration::tr("Task %1 is done: it wrote %2 to its own file.").arg(number, records);
    default: return Narration::tr("Task %1 is done: it handed %2 to %3.").arg(number, records, brief(job.action));
    }
}

QString narrateFailure(const trace::Trace& run, const trace::Event& event) {
    const QString task = QString::number(run.tasks[event.task].partition);
    QString exception = oneLine(run.texts[event.subject]);
    exception = brief(exception.mid(exception.left(exception.indexOf(u':')).lastIndexOf(u'.') + 1));
    if (event.record == trace::none)
        return Narration::tr("Task %1 fails with %2.").arg(task, exception);
    const QString where = event.rdd == trace::none ? brief(run.jobs[run.stages[run.tasks[event.task].stage].job].action)
                                                   : operatorName(run, event.rdd);
    return Narration::tr("Task %1 fails in %2 on %3, with %4.")
        .arg(task, where, briefRecord(run, event.record), exception);
}

} // namespace

QString narrateScheduler(const trace::Moment& moment, trace::Step step) {
    using enum trace::EventKind;
    const trace::Trace& run = moment.trace();
    const trace::Event& event = *moment.replay().timeline().eventAt(step);
    switch (event.kind) {
    case JobStarted: return narrateJobStart(run, event.subject);
    case JobEnded: return narrateJobEnd(run, event.subject);
    case StageStarted: return narrateStageStart(run, run.stages[event.subject]);
    case StageEnded: return narrateStageEnd(run, run.stages[event.subject]);
    case StageSkipped: {
        const trace::Stage& stage = run.stages[event.subject];
        const bool hasFiles = stage.shuffle != trace::none && moment.hasMapOutput(stage.shuffle, 0);
        return (hasFiles
                    ? Narration::tr(
                          "Stage %1 is skipped, which is no failure: its shuffle files are still there from before.")
                    : Narration::tr("Stage %1 is skipped, which is no failure: this job does not need its output."))
            .arg(stage.number);
    }
    case TaskStarted: {
        const trace::Task& task = run.tasks[event.task];
        return Narration::tr("Task %1 of stage %2 starts on executor %3, to compute partition %1 of %4.")
            .arg(QString::number(task.partition), QString::number(run.stages[task.stage].number),
                 QString::number(task.executor), rddPhrase(run, run.stages[task.stage].lastRdd));
    }
    case TaskEnded: return narrateTaskEnd(run, run.tasks[event.task]);
    case TaskFailed: return narrateFailure(run, event);
    case ExecutorLost: {
        const trace::ExecutorLoss& loss = run.losses[event.subject];
        return Narration::
            tr("Executor %1 is lost with what it held (cached partitions: %2, map outputs: %3); the lineage can rebuild them.")
                .arg(loss.executor)
                .arg(loss.cachedBlocks.size())
                .arg(loss.mapOutputs.size());
    }
    default:
        return Narration::tr(
                   "Task %1 goes on through the rest of its partition: every record is counted, but not all are shown.")
            .arg(run.tasks[event.task].partition);
    }
}

} // namespace rddlab::visual
