#include "visual/lineage/LineageGraph.h"

#include <algorithm>
#include <functional>
#include <set>
#include <span>
#include <tuple>

namespace rddlab::visual {
namespace {

using trace::none;
using trace::RddId;
using trace::StageId;

constexpr std::size_t foldPageSize = 2;
/// A row of more pages keeps open only its first page, its last, and the one in focus.
constexpr std::size_t mostOpenPages = 5;
/// Of more stages, only the one in focus shows its RDDs.
constexpr std::size_t mostOpenStages = 3;

class LineageBuilder {
public:
    LineageBuilder(const trace::Trace& trace, const LineageQuery& query) : m_trace(trace), m_query(query) {}

    LineageGraph build() {
        if (m_query.job != none)
            addStages(firstAttempts(m_trace, m_query.job));
        addRdds(rddsOutsideStages(), none, LineageGraph::noGroup);
        addEdges();
        return std::move(m_graph);
    }

private:
    /// The RDDs of one scope that lie side by side in one stage.
    using Piece = std::vector<RddId>;

    bool isFolded(Fold fold, bool byDefault) const {
        const auto chosen = m_query.chosenFolds.find(fold);
        return chosen == m_query.chosenFolds.end() ? byDefault : chosen->second;
    }

    /// Calls `open` for each entry of a row that stays in sight, and `fold` for each run of entries that do not.
    void paginate(Fold::Kind kind, const std::vector<trace::Id>& names, std::size_t focus,
                  const std::function<void(std::size_t)>& open,
                  const std::function<void(std::size_t, std::size_t)>& fold) const {
        const std::size_t pages = (names.size() + foldPageSize - 1) / foldPageSize;
        const auto isHidden = [&](std::size_t index) {
            const std::size_t page = index / foldPageSize;
            return m_query.foldsRows && pages > mostOpenPages && page > 0 && page + 1 < pages &&
                   page != focus / foldPageSize && isFolded({kind, names[page * foldPageSize]}, true);
        };
        for (std::size_t index = 0; index < names.size(); ++index) {
            const std::size_t first = index;
            while (isHidden(index))
                ++index;
            if (index > first)
                fold(first, index);
            open(index);
        }
    }

    void addStages(const std::vector<StageId>& stages) {
        const auto focus = std::size_t(std::find(stages.begin(), stages.end(), m_query.focusStage) - stages.begin());
        const auto addOne = [&](std::size_t index) {
            const StageId stage = stages[index];
            const Fold fold{Fold::Kind::Stage, stage};
            if (isFolded(fold, m_query.foldsRows && stages.size() > mostOpenStages && index != focus))
                addFoldedStages(std::span(stages).subspan(index, 1), fold);
            else
                addRdds(m_trace.stages[stage].rdds, stage, addGroup(fold, LineageGraph::noGroup));
        };
        paginate(Fold::Kind::StagePage, stages, focus, addOne, [&](std::size_t first, std::size_t end) {
            addFoldedStages(std::span(stages).subspan(first, end - first), {Fold::Kind::StagePage, stages[first]});
        });
    }

    void addFoldedStages(std::span<const StageId> stages, Fold fold) {
        std::set<RddId> rdds;
        for (const StageId stage : stages) {
            for (const RddId rdd : m_trace.stages[stage].rdds) {
                rdds.insert(rdd);
                place(stage, rdd);
            }
        }
        m_graph.nodes.push_back(
            {{rdds.begin(), rdds.end()}, {stages.begin(), stages.end()}, LineageGraph::noGroup, fold});
    }

    void addRdds(const std::vector<RddId>& rdds, StageId stage, int group) {
        std::vector<Piece> pieces;
        std::vector<trace::Id> names;
        std::size_t focus = 0;
        for (const RddId rdd : rdds) {
            const trace::ScopeId scope = m_trace.rdds[rdd].scope;
            if (pieces.empty() || scope == none || scope != m_trace.rdds[pieces.back().back()].scope) {
                pieces.emplace_back();
                names.push_back(rdd);
            }
            pieces.back().push_back(rdd);
            if (rdd == m_query.focusRdd)
                focus = pieces.size() - 1;
        }
        paginate(
            Fold::Kind::RddPage, names, focus, [&](std::size_t index) { addPiece(pieces[index], stage, group); },
            [&](std::size_t first, std::size_t end) {
                Piece run;
                for (std::size_t index = first; index < end; ++index)
                    run.insert(run.end(), pieces[index].begin(), pieces[index].end());
                addNode(run, stage, group, Fold{Fold::Kind::RddPage, names[first]});
            });
    }

    void addPiece(const Piece& piece, StageId stage, int group) {
        const Fold fold{Fold::Kind::Scope, m_trace.rdds[piece.front()].scope};
        if (piece.size() == 1) {
            addNode(piece, stage, group, {});
        } else if (isFolded(fold, m_query.foldsScopes)) {
            addNode(piece, stage, group, fold);
        } else {
            const int box = addGroup(fold, group);
            for (const RddId rdd : piece)
                addNode({rdd}, stage, box, {});
        }
    }

    int addGroup(Fold fold, int parent) {
        m_graph.groups.push_back({fold, parent});
        return int(m_graph.groups.size()) - 1;
    }

    void addNode(const Piece& rdds, StageId stage, int group, std::optional<Fold> fold) {
        for (const RddId rdd : rdds)
            place(stage, rdd);
        m_graph.nodes.push_back({rdds, stage == none ? std::vector<StageId>() : std::vector{stage}, group, fold});
    }

    /// Notes that the node about to be added holds this RDD.
    void place(StageId stage, RddId rdd) {
        const int node = int(m_graph.nodes.size());
        m_nodeInStage[{stage, rdd}] = node;
        m_firstNode.try_emplace(rdd, node);
        if (stage != none && m_trace.stages[stage].shuffle != none && m_trace.stages[stage].lastRdd == rdd)
            m_writerNode[m_trace.stages[stage].shuffle] = node;
    }

    std::vector<trace::Dependency> dependenciesOf(RddId rdd) const {
        const trace::Rdd& info = m_trace.rdds[rdd];
        if (info.checkpoint != none &&
            std::binary_search(m_query.checkpointed.begin(), m_query.checkpointed.end(), rdd))
            return {{.parent = info.checkpoint}};
        std::vector<trace::Dependency> dependencies;
        for (const trace::Dependency& dependency : info.dependencies)
            dependencies.push_back({.parent = dependency.parent, .shuffle = dependency.shuffle});
        return dependencies;
    }

    std::vector<RddId> rddsOutsideStages() const {
        std::vector<RddId> pending;
        for (RddId rdd = m_query.firstRdd; rdd < m_query.endRdd; ++rdd)
            pending.push_back(rdd);
        if (m_query.extraRdd != none)
            pending.push_back(m_query.extraRdd);
        std::set<RddId> found;
        while (!pending.empty()) {
            const RddId rdd = pending.back();
            pending.pop_back();
            if (m_firstNode.contains(rdd) || !found.insert(rdd).second)
                continue;
            for (const trace::Dependency& dependency : dependenciesOf(rdd))
                pending.push_back(dependency.parent);
        }
        return {found.begin(), found.end()};
    }

    std::optional<int> parentNode(StageId stage, const trace::Dependency& dependency) const {
        if (const auto writer = m_writerNode.find(dependency.shuffle); writer != m_writerNode.end())
            return writer->second;
        if (const auto near = m_nodeInStage.find({stage, dependency.parent}); near != m_nodeInStage.end())
            return near->second;
        const auto anywhere = m_firstNode.find(dependency.parent);
        return anywhere == m_firstNode.end() ? std::nullopt : std::optional(anywhere->second);
    }

    void addEdges() {
        std::set<std::tuple<int, int, bool>> joined;
        for (const auto& [place, node] : m_nodeInStage) {
            for (const trace::Dependency& dependency : dependenciesOf(place.second)) {
                const std::optional<int> parent = parentNode(place.first, dependency);
                if (parent && *parent != node && joined.insert({*parent, node, dependency.isShuffle()}).second)
                    m_graph.edges.push_back({*parent, node, dependency.shuffle});
            }
        }
        std::stable_sort(m_graph.edges.begin(), m_graph.edges.end(),
                         [](const auto& a, const auto& b) { return a.to < b.to; });
    }

    const trace::Trace& m_trace;
    const LineageQuery& m_query;
    LineageGraph m_graph;
    std::map<std::pair<StageId, RddId>, int> m_nodeInStage;
    std::map<RddId, int> m_firstNode;
    std::map<trace::ShuffleId, int> m_writerNode;
};

} // namespace

LineageGraph lineageGraph(const trace::Trace& trace, const LineageQuery& query) {
    return LineageBuilder(trace, query).build();
}

std::vector<StageId> firstAttempts(const trace::Trace& trace, trace::JobId job) {
    std::set<std::int32_t> numbers;
    std::vector<StageId> stages = trace.jobs[job].stages;
    std::erase_if(stages, [&](StageId stage) { return !numbers.insert(trace.stages[stage].number).second; });
    return stages;
}

} // namespace rddlab::visual
