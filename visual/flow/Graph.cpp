// Which columns a job has, and how they feed each other.

#include "visual/flow/Diagram.h"
#include "visual/flow/FlowText.h"
#include "visual/lineage/LineageWords.h"
#include "visual/narration/ActionKind.h"
#include "visual/narration/Names.h"
#include "visual/picture/Text.h"

#include <algorithm>
#include <map>
#include <set>

namespace rddlab::visual::flow {
namespace {

/// A stage with more RDDs than this keeps only those at its ends, and those where records meet or are stored.
constexpr std::size_t mostRddsUnfolded = 12;
constexpr std::size_t rddsKeptAtEachEnd = 3;

/// The column that readers take their records from, and how many RDDs were folded since that column.
struct Outlet {
    Index column = none;
    int folded = 0;
};

/// The attempts of one stage of the job.
struct StagePlan {
    std::vector<trace::StageId> attempts{};
    bool isRead = false;
    bool isSkipped = true;
    /// The RDDs that it computes or reads from the cache, each with its number of readers. Empty if only its blocks
    /// show.
    std::map<trace::RddId, int> rdds{};
    std::set<trace::RddId> cached{};
};

class GraphBuilder {
public:
    GraphBuilder(const trace::Moment& horizon, const Extent& extent)
        : m_horizon(horizon), m_trace(horizon.trace()), m_job(m_trace.jobs[extent.job]) {
        m_diagram.extent = extent;
    }

    Diagram build() {
        std::vector<trace::ShuffleId> order;
        for (const trace::StageId stage : m_job.stages) {
            StagePlan& plan = m_plans[m_trace.stages[stage].shuffle];
            if (plan.attempts.empty())
                order.push_back(m_trace.stages[stage].shuffle);
            plan.attempts.push_back(stage);
            plan.isSkipped &= m_trace.stages[stage].status == trace::Status::Skipped &&
                              m_horizon.stagePhase(stage) == trace::Phase::Ended;
        }
        // A shuffle's inputs were made before it, whatever the order of the attempts was.
        std::sort(order.begin(), order.end(),
                  [this](trace::ShuffleId a, trace::ShuffleId b) { return rank(a) < rank(b); });
        const trace::StageId only = m_diagram.extent.stage;
        const trace::ShuffleId root = only == none ? none : m_trace.stages[only].shuffle;
        m_plans[root].isRead = true;
        for (auto shuffle = order.rbegin(); shuffle != order.rend(); ++shuffle) {
            StagePlan& plan = m_plans[*shuffle];
            if (plan.isRead && (*shuffle == root || (only == none && !plan.isSkipped)))
                findRdds(plan);
        }
        for (const trace::ShuffleId shuffle : order) {
            if (m_plans[shuffle].isRead)
                addStage(shuffle, m_plans[shuffle]);
        }
        findLanes();
        addPanels(m_diagram, m_horizon);
        return std::move(m_diagram);
    }

private:
    std::pair<trace::RddId, trace::ShuffleId> rank(trace::ShuffleId shuffle) const {
        return {shuffle == none ? static_cast<trace::RddId>(m_trace.rdds.size()) : m_trace.shuffles[shuffle].child,
                shuffle};
    }

    bool isAlwaysCached(const StagePlan& plan, trace::RddId rdd) const {
        if (m_trace.rdds[rdd].storageLevel.empty() || m_trace.rdds[rdd].partitionCount <= 0)
            return false;
        for (const trace::StageId attempt : plan.attempts) {
            const trace::Step begin = m_horizon.replay().timeline().stageSpan(attempt).begin;
            const trace::Moment start(m_horizon.replay(), std::min(begin, m_horizon.step()));
            for (int partition = 0; partition < m_trace.rdds[rdd].partitionCount; ++partition) {
                if (!start.isCached(rdd, partition))
                    return false;
            }
        }
        return true;
    }

    bool isCheckpointed(const trace::Stage& stage, trace::RddId rdd) const {
        return std::binary_search(stage.rdds.begin(), stage.rdds.end(), m_trace.rdds[rdd].checkpoint);
    }

    void findRdds(StagePlan& plan) {
        const trace::Stage& stage = m_trace.stages[plan.attempts.front()];
        plan.rdds[stage.lastRdd] = 1;
        for (auto rdd = stage.rdds.rbegin(); rdd != stage.rdds.rend(); ++rdd) {
            if (!plan.rdds.contains(*rdd))
                continue;
            if (isCheckpointed(stage, *rdd) || isAlwaysCached(plan, *rdd)) {
                plan.cached.insert(*rdd);
                continue;
            }
            for (const trace::Dependency& dependency : m_trace.rdds[*rdd].dependencies) {
                if (!dependency.isShuffle())
                    ++plan.rdds[dependency.parent];
                else if (m_plans.contains(dependency.shuffle))
                    m_plans[dependency.shuffle].isRead = true;
            }
        }
    }

    static bool isFoldable(const trace::Rdd& rdd) {
        return rdd.dependencies.size() == 1 && !rdd.dependencies.front().isShuffle() &&
               rdd.dependencies.front().parentPartitions.empty() && rdd.storageLevel.empty();
    }

    Index add(Column column) {
        column.partitions = std::max(0, m_trace.rdds[column.rdd].partitionCount);
        m_diagram.columns.push_back(std::move(column));
        return static_cast<Index>(m_diagram.columns.size()) - 1;
    }

    void describe(Column& column, int folded, bool isStored) const {
        const trace::Rdd& rdd = m_trace.rdds[column.rdd];
        const QString call = operatorName(m_trace, column.rdd);
        // In a call of several RDDs, such as a join, the last one's function is Spark's and not the learner's.
        const bool hasFunction =
            !rdd.function.empty() && !(rdd.scope != none && m_trace.scopes[rdd.scope].rdds.size() > 1 &&
                                       m_trace.scopes[rdd.scope].rdds.back() == column.rdd);
        const QString applied = !hasFunction ? call : call + u'(' + codeLine(rdd.function) + u')';
        const bool isInner = rdd.scope != none && m_trace.scopes[rdd.scope].rdds.back() != column.rdd;
        column.title = rddName(m_trace, column.rdd);
        if (folded > 0)
            column.title = FlowText::tr("… %1 more … %2").arg(countText(folded), column.title);
        if (isStored)
            column.subtitle =
                rdd.storageLevel.empty() ? FlowText::tr("from its checkpoint") : FlowText::tr("from the cache");
        else if (isInner)
            column.subtitle = FlowText::tr("inside %1").arg(oneLine(m_trace.scopes[rdd.scope].call));
        else if (!rdd.variable.empty() || hasFunction)
            column.subtitle = rdd.variable.empty() ? codeLine(rdd.function) : applied;
        if (!isStored && !isInner)
            column.subtitleFace = Face::CodeSmall;
        column.tooltip = LineageWords::ofClass(m_trace, column.rdd) + u'\n' + applied;
        if (!rdd.elementType.empty())
            column.tooltip += u'\n' + LineageWords::ofType(m_trace, column.rdd);
        if (!rdd.partitioner.text.empty())
            column.tooltip += u'\n' + oneLine(rdd.partitioner.text);
    }

    /// Returns the column of the stage's last RDD.
    Index addRdds(trace::ShuffleId shuffle, const StagePlan& plan) {
        std::map<trace::RddId, Outlet> outlets;
        const bool isLong = !m_diagram.extent.unfold && plan.rdds.size() > mostRddsUnfolded;
        for (const auto& [id, readers] : plan.rdds) {
            const trace::Rdd& rdd = m_trace.rdds[id];
            const bool isStored = plan.cached.contains(id);
            const bool isInMiddle =
                outlets.size() >= rddsKeptAtEachEnd && outlets.size() + rddsKeptAtEachEnd < plan.rdds.size();
            const bool isFolded = isLong && isInMiddle && readers == 1 && !isStored && isFoldable(rdd);
            if (isFolded || (trace::isRewrapping(m_trace, id) && id != plan.rdds.rbegin()->first)) {
                outlets[id] = rdd.dependencies.empty() ? Outlet() : outlets[rdd.dependencies.front().parent];
                outlets[id].folded += isFolded;
                continue;
            }
            Column column{.kind = rdd.kind == trace::RddKind::Group && !isStored ? ColumnKind::Groups
                                                                                 : ColumnKind::Elements,
                          .rdd = id,
                          .shuffle = shuffle};
            int folded = 0;
            for (const trace::Dependency& dependency : rdd.dependencies) {
                const auto& sources = dependency.isShuffle() ? m_blocks : outlets;
                const auto source = sources.find(dependency.isShuffle() ? dependency.shuffle : dependency.parent);
                if (!isStored && source != sources.end() && source->second.column != none) {
                    column.inputs.push_back({source->second.column, &dependency});
                    folded += source->second.folded;
                }
            }
            column.isSource = column.inputs.empty();
            describe(column, folded, isStored);
            outlets[id] = {m_diagram.columnOfRdd[{shuffle, id}] = add(std::move(column)), 0};
        }
        return outlets.empty() ? none : outlets.rbegin()->second.column;
    }

    void addStage(trace::ShuffleId shuffle, const StagePlan& plan) {
        const trace::Stage& stage = m_trace.stages[plan.attempts.front()];
        Index last = addRdds(shuffle, plan);
        const auto append = [&](ColumnKind kind, const QString& title, const QString& subtitle,
                                const QString& tooltip) {
            last = add({.kind = kind,
                        .rdd = stage.lastRdd,
                        .shuffle = shuffle,
                        .inputs = last == none ? std::vector<Input>() : std::vector<Input>{{last}},
                        .title = title,
                        .subtitle = subtitle,
                        .tooltip = tooltip});
        };
        if (shuffle == none) {
            append(ColumnKind::Action,
                   actionKindOf(m_job) == ActionKind::Samples ? FlowText::tr("sample of keys") : oneLine(m_job.action),
                   m_job.function.empty() ? FlowText::tr("job %1").arg(m_diagram.extent.job) : codeLine(m_job.function),
                   FlowText::tr("Each task does its part of the action, then reports to the driver."));
            if (!m_job.function.empty())
                m_diagram.columns[last].subtitleFace = Face::CodeSmall;
            return;
        }
        if (last != none && m_trace.shuffles[shuffle].combinesOnMapSide)
            append(ColumnKind::Combiner, FlowText::tr("combine"), FlowText::tr("map side"),
                   FlowText::tr("Before the shuffle, each task folds its own records into one for each key."));
        const QString title = last != none     ? FlowText::tr("shuffle blocks")
                              : plan.isSkipped ? FlowText::tr("stage %1 skipped").arg(stage.number)
                                               : FlowText::tr("blocks of stage %1").arg(stage.number);
        append(ColumnKind::Blocks, title,
               last != none     ? FlowText::tr("written by stage %1").arg(stage.number)
               : plan.isSkipped ? FlowText::tr("its blocks are reused")
                                : rddName(m_trace, stage.lastRdd),
               FlowText::tr(
                   "Each task writes one block for each partition that its keys go to. The blocks stay on disk."));
        m_blocks[shuffle] = {last, 0};
    }

    void findLanes() {
        std::vector<int> readers(m_diagram.columns.size());
        for (const Column& column : m_diagram.columns) {
            for (const Input& input : column.inputs)
                ++readers[input.column];
        }
        for (Index index = 0; index < std::ssize(m_diagram.columns); ++index) {
            Column& column = m_diagram.columns[index];
            const Input input = column.inputs.size() == 1 ? column.inputs.front() : Input{};
            const bool linesUp =
                input.column != none && readers[input.column] == 1 &&
                m_diagram.columns[input.column].partitions == column.partitions &&
                (!input.dependency || (!input.dependency->isShuffle() && input.dependency->parentPartitions.empty()));
            if (!linesUp)
                m_diagram.lanes.emplace_back();
            column.lane =
                linesUp ? m_diagram.columns[input.column].lane : static_cast<Index>(m_diagram.lanes.size()) - 1;
            m_diagram.lanes[column.lane].columns.push_back(index);
        }
    }

    const trace::Moment& m_horizon;
    const trace::Trace& m_trace;
    const trace::Job& m_job;
    std::map<trace::ShuffleId, StagePlan> m_plans;
    std::map<trace::ShuffleId, Outlet> m_blocks;
    Diagram m_diagram;
};

} // namespace

Diagram graphOf(const trace::Moment& horizon, const Extent& extent) {
    return GraphBuilder(horizon, extent).build();
}

} // namespace rddlab::visual::flow
