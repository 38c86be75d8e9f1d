#pragma once

// The lineage as a plain graph, before any layout. Once a job has started, each of its stages holds its own copy of
// the RDDs that it computes, as in Spark's UI: an RDD in two stages really is computed twice, and no narrow edge ever
// leaves a stage.

#include "core/trace/Trace.h"

#include <compare>
#include <map>
#include <optional>

namespace rddlab::visual {

/// A part of the graph that can be shown as one node. A page is a few neighbours in a long row, named by its first.
struct Fold {
    enum class Kind : std::uint8_t { Scope, Stage, RddPage, StagePage };
    Kind kind = Kind::Scope;
    trace::Id id = trace::none;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 that this implies.
    friend auto operator<=>(const Fold&, const Fold&) = default;
};

struct LineageQuery {
    /// Whose stages to show; may be `none`.
    trace::JobId job = trace::none;
    /// The RDDs from `firstRdd` up to `endRdd`, and `extraRdd`, are shown too, with their ancestors.
    trace::RddId firstRdd = 0;
    trace::RddId endRdd = 0;
    trace::RddId extraRdd = trace::none;
    /// Those whose parents a checkpoint has replaced, ascending.
    std::vector<trace::RddId> checkpointed{};

    bool foldsScopes = false;
    /// Folds stages and long rows, except around the focus.
    bool foldsRows = false;
    trace::StageId focusStage = trace::none;
    trace::RddId focusRdd = trace::none;
    /// What the user has folded (true) or unfolded.
    std::map<Fold, bool> chosenFolds{};

    friend bool operator==(const LineageQuery&, const LineageQuery&) = default;
};

struct LineageGraph {
    static constexpr int noGroup = -1;

    /// The box of a stage or of a scope.
    struct Group {
        Fold fold{};
        int parent = noGroup;
    };
    struct Node {
        /// One, unless the node is folded. The last is the one that the others lead to.
        std::vector<trace::RddId> rdds{};
        /// The first attempts of the stages that it lies in or stands for.
        std::vector<trace::StageId> stages{};
        int group = noGroup;
        std::optional<Fold> fold{};
    };
    struct Edge {
        int from = 0;
        int to = 0;
        trace::ShuffleId shuffle = trace::none;
    };

    std::vector<Group> groups;
    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

LineageGraph lineageGraph(const trace::Trace& trace, const LineageQuery& query);

/// A job's stages without their later attempts, parents first.
std::vector<trace::StageId> firstAttempts(const trace::Trace& trace, trace::JobId job);

} // namespace rddlab::visual
