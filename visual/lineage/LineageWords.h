#pragma once

#include "core/trace/Moment.h"
#include "visual/lineage/LineageGraph.h"
#include "visual/picture/Theme.h"

#include <QCoreApplication>

namespace rddlab::visual {

/// The RDD that the learner gave to a call, where the call first wraps it in a step of its own, as intersection does.
trace::RddId inputOf(const trace::Trace& trace, trace::RddId child, const trace::Dependency& dependency);

/// What the views and DOT write about RDDs, stages and jobs. All of it is plain text on one line, except
/// tooltips.
class LineageWords {
    Q_DECLARE_TR_FUNCTIONS(LineageWords)

public:
    struct NodeText {
        QString title;
        QString detail;
        QString type;
    };
    /// A word on the state of a stage or a cache.
    struct Mark {
        QString text;
        Ink ink = Ink::Muted;
    };

    static NodeText ofNode(const trace::Trace& trace, const LineageGraph& graph, const LineageGraph::Node& node);
    /// "report = leftOuterJoin".
    static QString ofScope(const trace::Trace& trace, trace::ScopeId scope);
    /// "MapPartitionsRDD[2]".
    static QString ofClass(const trace::Trace& trace, trace::RddId rdd);
    /// "RDD[(String, Int)]"; empty if the type is unknown.
    static QString ofType(const trace::Trace& trace, trace::RddId rdd);
    /// "3 partitions · HashPartitioner(3)"; empty if the partitions were never needed.
    static QString ofPartitioning(const trace::Trace& trace, trace::RddId rdd);
    /// "Job 0 · collect, line 11".
    static QString ofJob(const trace::Trace& trace, trace::JobId job);
    /// "Stage 2".
    static QString ofStage(const trace::Trace& trace, trace::StageId stage);
    /// "task 2 of 3" or "skipped", of the stage's latest attempt so far.
    static Mark stateOf(const trace::Moment& moment, trace::StageId stage);
    /// "Stage 2 · done".
    static QString ofStageWithState(const trace::Moment& moment, trace::StageId stage);
    /// Why an input is shuffled, or is not.
    static QString ofDependency(const trace::Trace& trace, trace::RddId child, const trace::Dependency& dependency);
    static QString tooltipOf(const trace::Trace& trace, trace::RddId rdd);
};

} // namespace rddlab::visual
