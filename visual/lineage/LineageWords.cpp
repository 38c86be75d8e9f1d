#include "visual/lineage/LineageWords.h"

#include "visual/narration/Names.h"
#include "visual/picture/Text.h"

#include <algorithm>

namespace rddlab::visual {
namespace {

QString boundTo(const trace::Rdd& rdd, const QString& call) {
    return rdd.variable.empty() ? call : oneLine(rdd.variable) + QLatin1String(" = ") + call;
}

/// An RDD that stands apart from the rest of its scope names the call that it belongs to.
QString rddTitle(const trace::Trace& trace, trace::RddId rdd, bool isInScopeBox) {
    const trace::Rdd& info = trace.rdds[rdd];
    if (isInScopeBox)
        return oneLine(info.operation);
    if (info.scope != trace::none && !trace.scopes[info.scope].rdds.empty() &&
        trace.scopes[info.scope].rdds.back() != rdd)
        return oneLine(trace.scopes[info.scope].call) + QStringLiteral(" › ") + oneLine(info.operation);
    return boundTo(info, operatorName(trace, rdd));
}

trace::StageId latestAttempt(const trace::Moment& moment, trace::StageId stage) {
    const trace::Trace& trace = moment.trace();
    if (trace.losses.empty())
        return stage;
    for (const trace::StageId other : trace.jobs[trace.stages[stage].job].stages) {
        if (other > stage && trace.stages[other].number == trace.stages[stage].number &&
            moment.stagePhase(other) != trace::Phase::Waiting)
            stage = other;
    }
    return stage;
}

} // namespace

trace::RddId inputOf(const trace::Trace& trace, trace::RddId child, const trace::Dependency& dependency) {
    const trace::Rdd& parent = trace.rdds[dependency.parent];
    const bool isInner =
        parent.scope != trace::none && parent.scope == trace.rdds[child].scope && parent.dependencies.size() == 1;
    return isInner ? parent.dependencies.front().parent : dependency.parent;
}

LineageWords::NodeText LineageWords::ofNode(const trace::Trace& trace, const LineageGraph& graph,
                                            const LineageGraph::Node& node) {
    if (node.rdds.empty())
        return {};
    const trace::RddId last = node.rdds.back();
    if (!node.fold) {
        const bool isInScopeBox =
            node.group != LineageGraph::noGroup && graph.groups[node.group].fold.kind == Fold::Kind::Scope;
        return {rddTitle(trace, last, isInScopeBox), ofClass(trace, last), ofType(trace, last)};
    }
    const QString count = node.rdds.size() == 1 ? tr("1 RDD") : tr("%1 RDDs").arg(countText(std::ssize(node.rdds)));
    const QString upTo = tr("up to %1").arg(rddName(trace, last));
    switch (node.fold->kind) {
    case Fold::Kind::Scope: return {ofScope(trace, node.fold->id), count, ofType(trace, last)};
    case Fold::Kind::Stage: return {ofStage(trace, node.fold->id), count, upTo};
    case Fold::Kind::StagePage: return {tr("%1 more stages").arg(countText(std::ssize(node.stages))), count, upTo};
    default:
        return {tr("%1 more RDDs").arg(countText(std::ssize(node.rdds))),
                QStringLiteral("[%1] … [%2]").arg(node.rdds.front()).arg(last), upTo};
    }
}

QString LineageWords::ofScope(const trace::Trace& trace, trace::ScopeId scope) {
    const trace::Scope& info = trace.scopes[scope];
    return info.rdds.empty() ? oneLine(info.call) : boundTo(trace.rdds[info.rdds.back()], oneLine(info.call));
}

QString LineageWords::ofClass(const trace::Trace& trace, trace::RddId rdd) {
    return oneLine(trace.rdds[rdd].className) + QStringLiteral("[%1]").arg(rdd);
}

QString LineageWords::ofType(const trace::Trace& trace, trace::RddId rdd) {
    const std::string& type = trace.rdds[rdd].elementType;
    return type.empty() ? QString() : QStringLiteral("RDD[%1]").arg(oneLine(type));
}

QString LineageWords::ofPartitioning(const trace::Trace& trace, trace::RddId rdd) {
    const trace::Rdd& info = trace.rdds[rdd];
    if (info.partitionCount == trace::none)
        return {};
    const QString count =
        info.partitionCount == 1 ? tr("1 partition") : tr("%1 partitions").arg(countText(info.partitionCount));
    return count + QStringLiteral(" · ") +
           (info.partitioner.kind == trace::PartitionerKind::None ? tr("no partitioner")
                                                                  : oneLine(info.partitioner.text));
}

QString LineageWords::ofJob(const trace::Trace& trace, trace::JobId job) {
    const trace::Job& info = trace.jobs[job];
    if (!info.range.isKnown())
        return tr("Job %1 · %2").arg(QString::number(job), oneLine(info.action));
    return tr("Job %1 · %2, line %3")
        .arg(QString::number(job), oneLine(info.action), QString::number(info.range.begin.line));
}

QString LineageWords::ofStage(const trace::Trace& trace, trace::StageId stage) {
    return tr("Stage %1").arg(trace.stages[stage].number);
}

LineageWords::Mark LineageWords::stateOf(const trace::Moment& moment, trace::StageId stage) {
    const trace::StageId attempt = latestAttempt(moment, stage);
    const trace::Stage& info = moment.trace().stages[attempt];
    const trace::Phase phase = moment.stagePhase(attempt);
    if (phase == trace::Phase::Waiting)
        return {moment.jobPhase(info.job) == trace::Phase::Ended ? tr("not run") : tr("waiting"), Ink::Faint};
    if (phase == trace::Phase::Running) {
        const auto begun =
            std::partition_point(info.tasks.begin(), info.tasks.end(),
                                 [&](trace::TaskId task) { return moment.taskPhase(task) != trace::Phase::Waiting; }) -
            info.tasks.begin();
        // A stage that is cut short lists only the tasks that ran, which would give its end away.
        if (begun == 0 || info.status != trace::Status::Succeeded)
            return {tr("running"), Ink::Accent};
        return {tr("task %1 of %2").arg(begun).arg(info.tasks.size()), Ink::Accent};
    }
    switch (info.status) {
    case trace::Status::Failed: return {tr("failed"), Ink::Bad};
    case trace::Status::Interrupted: return {tr("interrupted"), Ink::Bad};
    case trace::Status::Skipped: return {tr("skipped"), Ink::Good};
    default: return {info.attempt > 0 ? tr("done again") : tr("done")};
    }
}

QString LineageWords::ofStageWithState(const trace::Moment& moment, trace::StageId stage) {
    return ofStage(moment.trace(), stage) + QStringLiteral(" · ") + stateOf(moment, stage).text;
}

QString LineageWords::ofDependency(const trace::Trace& trace, trace::RddId child, const trace::Dependency& dependency) {
    const trace::RddId input = inputOf(trace, child, dependency);
    const QString name = uniqueRddName(trace, input);
    const QString has = oneLine(trace.rdds[dependency.parent].partitioner.text);
    const QString needs = oneLine(trace.rdds[child].partitioner.text);
    switch (dependency.reason) {
    case trace::ShuffleReason::SamePartitioner: return tr("%1 is not shuffled: it already has %2.").arg(name, has);
    case trace::ShuffleReason::NoPartitioner:
        return input == dependency.parent ? tr("%1 is shuffled: it has no partitioner.").arg(name)
                                          : tr("%1 is shuffled: its records get new keys.").arg(name);
    case trace::ShuffleReason::OtherPartitioner: return tr("%1 is shuffled: it has %2, not %3.").arg(name, has, needs);
    case trace::ShuffleReason::Requested: return tr("%1 is shuffled: this operator always shuffles.").arg(name);
    default: return tr("%1 is read in place, by a narrow dependency.").arg(name);
    }
}

QString LineageWords::tooltipOf(const trace::Trace& trace, trace::RddId rdd) {
    constexpr std::size_t listedInputs = 4;
    const trace::Rdd& info = trace.rdds[rdd];
    QStringList lines{rddTitle(trace, rdd, false), ofClass(trace, rdd),     ofType(trace, rdd),
                      oneLine(info.name),          codeLine(info.function), ofPartitioning(trace, rdd)};
    for (std::size_t input = 0; input < std::min(info.dependencies.size(), listedInputs); ++input)
        lines.append(ofDependency(trace, rdd, info.dependencies[input]));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace rddlab::visual
