// Which tasks work on each column, and which partitions get panels.

#include "visual/flow/Diagram.h"

#include <algorithm>
#include <map>
#include <set>

namespace rddlab::visual::flow {
namespace {

/// The tasks that have begun, in order: the job's own, and those of earlier jobs that wrote blocks which it shows.
std::vector<trace::TaskId> tasksOf(const Diagram& diagram, const trace::Moment& horizon) {
    const trace::Trace& run = horizon.trace();
    const trace::Timeline& timeline = horizon.replay().timeline();
    const trace::JobId own = diagram.extent.job;
    std::set<trace::ShuffleId> shuffles;
    trace::JobId first = own;
    for (const Column& column : diagram.columns) {
        if (column.kind != ColumnKind::Blocks)
            continue;
        shuffles.insert(column.shuffle);
        // No job can write a shuffle before the RDD that reads it exists.
        first = std::min(first, timeline.latestJob(timeline.stepOfRdd(run.shuffles[column.shuffle].child)));
    }
    std::vector<trace::TaskId> tasks;
    for (trace::JobId job = std::max(first, 0); job <= own; ++job) {
        for (const trace::StageId id : run.jobs[job].stages) {
            if (const trace::Stage& stage = run.stages[id]; job == own || shuffles.contains(stage.shuffle))
                tasks.insert(tasks.end(), stage.tasks.begin(), stage.tasks.end());
        }
    }
    std::erase_if(tasks, [&](trace::TaskId task) { return horizon.taskPhase(task) == trace::Phase::Waiting; });
    std::sort(tasks.begin(), tasks.end());
    return tasks;
}

void addPasses(Diagram& diagram, const trace::Moment& horizon) {
    std::multimap<trace::ShuffleId, Column*> ends;
    for (Column& column : diagram.columns) {
        if (!column.isRdd())
            ends.emplace(column.shuffle, &column);
    }
    for (const trace::TaskId id : tasksOf(diagram, horizon)) {
        const trace::Task& task = horizon.trace().tasks[id];
        const trace::Stage& stage = horizon.trace().stages[task.stage];
        const auto addTo = [&](Column& column, trace::PartitionCount count) {
            // What a task that is still running at the horizon will come to is not known.
            if (horizon.taskPhase(id) != trace::Phase::Ended) {
                count.records = 0;
                count.isExhausted = true;
            }
            column.passes.push_back({id, count});
            diagram.isSampled |= !task.isComplete;
        };
        const bool isOwn = stage.job == diagram.extent.job;
        const std::int64_t handedOver = stage.shuffle != none ? task.shuffleWritten
                                        : task.counts.empty() ? 0
                                                              : task.counts.front().records;
        for (auto [end, stop] = ends.equal_range(stage.shuffle); end != stop; ++end) {
            if (isOwn || end->second->kind == ColumnKind::Blocks)
                addTo(*end->second,
                      {.rdd = stage.lastRdd, .partition = task.partition, .records = handedOver, .isExhausted = true});
        }
        if (!isOwn)
            continue;
        for (const trace::PartitionCount& count : task.counts) {
            if (const auto column = diagram.columnOfRdd.find({stage.shuffle, count.rdd});
                column != diagram.columnOfRdd.end())
                addTo(diagram.columns[column->second], count);
        }
    }
}

int firstPartitionOf(const Diagram& diagram, const Lane& lane) {
    const Column& last = diagram.columns[lane.columns.back()];
    if (last.partitions <= mostPanels)
        return 0;
    const auto pass = std::ranges::find(last.passes, diagram.extent.task, &Pass::task);
    return pass == last.passes.end() ? 0 : pass->count.partition / panelsPerPage * panelsPerPage;
}

void addPanelsOf(Diagram& diagram, Index index, int firstPartition) {
    Column& column = diagram.columns[index];
    const int end = column.partitions <= mostPanels ? column.partitions
                                                    : std::min(column.partitions, firstPartition + panelsPerPage);
    for (int partition = firstPartition; partition < end; ++partition) {
        column.panels.push_back(static_cast<Index>(diagram.panels.size()));
        diagram.panels.push_back({.column = index, .partition = partition});
    }
    for (const Pass& pass : column.passes) {
        diagram.largestPartition = std::max(diagram.largestPartition, pass.count.records);
        if (const Index panel = diagram.panelAt(index, pass.count.partition); panel != none)
            diagram.panels[panel].passes.push_back(pass);
    }
}

} // namespace

void addPanels(Diagram& diagram, const trace::Moment& horizon) {
    addPasses(diagram, horizon);
    for (const Lane& lane : diagram.lanes) {
        const int first = firstPartitionOf(diagram, lane);
        for (const Index column : lane.columns)
            addPanelsOf(diagram, column, first);
    }
}

} // namespace rddlab::visual::flow
