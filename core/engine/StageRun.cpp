#include "core/engine/StageRun.h"

#include "core/engine/Context.h"
#include "core/engine/SharedVariables.h"
#include "core/engine/TaskFailure.h"
#include "core/engine/WorkerPool.h"
#include "core/engine/tracing/Snapshot.h"

#include <algorithm>
#include <set>

namespace rddlab::engine {
namespace {

/// The executor that has this partition, or a narrow ancestor of it, in its cache.
std::optional<std::int32_t> cachingExecutorOf(const Rdd& last, std::int32_t lastPartition) {
    std::set<std::pair<const Rdd*, std::int32_t>> seen;
    for (std::vector<std::pair<const Rdd*, std::int32_t>> waiting{{&last, lastPartition}}; !waiting.empty();) {
        const auto [rdd, partition] = waiting.back();
        waiting.pop_back();
        if (!seen.emplace(rdd, partition).second)
            continue;
        if (rdd->cachedPartitionCount() > 0 && rdd->block(partition))
            return rdd->block(partition)->executor;
        for (const ParentPartition input : rdd->parentPartitions(partition))
            waiting.emplace_back(rdd->parent(input.dependency).get(), input.partition);
    }
    return std::nullopt;
}

bool recomputedCachedBlock(const Task& task) {
    return std::any_of(task.cachePuts.begin(), task.cachePuts.end(), [](const Task::CachePut& put) {
        return put.rdd->cachedPartitionCount() > 0 && put.rdd->block(put.partition);
    });
}

} // namespace

StageRun::StageRun(trace::StageId stage, const Rdd& rdd, Shuffle* shuffle, const JobBody& body)
    : m_context(rdd.context()), m_stage(stage), m_rdd(rdd), m_shuffle(shuffle), m_body(body) {}

std::vector<std::int32_t> StageRun::run(const std::vector<std::int32_t>& partitions,
                                        const std::function<bool()>& hasInputs) {
    const std::vector<Placement> placements = place(partitions);
    m_taskCount = placements.size();
    m_taskBudget = m_context.recorder().budgetForEachOf(m_taskCount);
    bool isParallel = m_context.workers().threadCount() > 1;
    while (m_doneCount < m_taskCount && (!loseDueExecutors() || hasInputs())) {
        const std::size_t count = isParallel ? std::min(m_taskCount - m_doneCount, tasksBeforeNextLoss()) : 1;
        Batch batch = runBatch(std::span(placements).subspan(m_doneCount, count), count > 1);
        for (std::unique_ptr<Task>& task : batch) {
            if (task->hasTouchedSharedState || recomputedCachedBlock(*task)) {
                isParallel = false;
                break;
            }
            commit(*task);
            task.reset();
            ++m_doneCount;
        }
    }
    std::vector<std::int32_t> unfinished;
    for (const Placement& placement : std::span(placements).subspan(m_doneCount))
        unfinished.push_back(placement.partition);
    std::sort(unfinished.begin(), unfinished.end());
    return unfinished;
}

/// As in Spark, tasks whose data is cached go first, and go where it is.
std::vector<StageRun::Placement> StageRun::place(const std::vector<std::int32_t>& partitions) const {
    const std::vector<trace::RddId>& members = m_context.trace().stages[m_stage].rdds;
    const bool mayBeCached = std::any_of(members.begin(), members.end(),
                                         [&](trace::RddId id) { return m_context.persistentRdds().contains(id); });
    std::vector<Placement> cached;
    std::vector<Placement> others;
    for (const std::int32_t partition : partitions) {
        if (const auto executor = mayBeCached ? cachingExecutorOf(m_rdd, partition) : std::nullopt)
            cached.push_back({partition, *executor});
        else
            others.push_back({partition, partition % m_context.trace().executors});
    }
    cached.insert(cached.end(), others.begin(), others.end());
    return cached;
}

bool StageRun::loseDueExecutors() {
    const trace::Trace& trace = m_context.trace();
    const std::size_t before = trace.losses.size();
    std::size_t reached = 0;
    std::vector<PlannedLoss> planned = m_context.environment().settings().losses;
    std::stable_sort(planned.begin(), planned.end(), [](auto a, auto b) { return a.beforeTask < b.beforeTask; });
    for (const PlannedLoss& loss : planned) {
        const bool exists = loss.executor >= 0 && loss.executor < trace.executors;
        if (exists && loss.beforeTask <= std::ssize(trace.tasks) && ++reached > before)
            m_context.loseExecutor(loss.executor);
    }
    return reached > before;
}

std::size_t StageRun::tasksBeforeNextLoss() const {
    std::size_t count = m_taskCount;
    for (const PlannedLoss& loss : m_context.environment().settings().losses) {
        if (const std::int64_t ahead = loss.beforeTask - std::ssize(m_context.trace().tasks); ahead > 0)
            count = std::min(count, static_cast<std::size_t>(ahead));
    }
    return count;
}

StageRun::Batch StageRun::runBatch(std::span<const Placement> placements, bool isParallel) {
    const trace::Stage& stage = m_context.trace().stages[m_stage];
    const std::int64_t firstNumber = std::ssize(m_context.trace().tasks) - m_context.firstTask();
    const TaskLog::Terms terms = m_context.recorder().termsWith(m_taskBudget);
    const auto& reportProgress = m_context.environment().settings().progress;
    Progress progress{stage.job, stage.number, static_cast<std::int32_t>(m_doneCount),
                      static_cast<std::int32_t>(m_taskCount)};
    std::mutex progressMutex;

    Batch batch;
    for (const Placement& placement : placements) {
        batch.push_back(
            std::make_unique<Task>(m_context, Task::Plan{stage.number, placement.partition, placement.executor,
                                                         firstNumber + std::ssize(batch), isParallel,
                                                         m_shuffle ? trace::none : stage.job, terms}));
    }
    const Task::Work work = [this](const Computation& computation, Iterator& input) { this->work(computation, input); };
    std::atomic<std::size_t> nextIndex = 0;
    m_context.workers().run(batch.size(), [&] {
        for (std::size_t index = nextIndex++; index < batch.size(); index = nextIndex++) {
            Task& task = *batch[index];
            task.run(m_rdd, work);
            if (task.failure || task.hasTouchedSharedState) {
                nextIndex = batch.size();
            } else if (reportProgress) {
                const std::scoped_lock lock(progressMutex);
                ++progress.tasksDone;
                reportProgress(progress);
            }
        }
    });
    return batch;
}

void StageRun::work(const Computation& computation, Iterator& input) const {
    Task& task = computation.task;
    if (m_shuffle) {
        task.mapOutput = m_shuffle->write(computation, input);
        return;
    }
    task.results = m_body.task(computation, input);
    Copier toDriver;
    for (Value& result : task.results) {
        if (result.kind() > Kind::LongString)
            result = toDriver.copy(result);
    }
}

void StageRun::commit(Task& task) {
    const RecordShift shift = describeInTrace(task);
    const trace::Event ended{
        .kind = trace::EventKind::TaskEnded, .task = lastIdOf(m_context.trace().tasks), .subject = m_stage};
    try {
        if (task.plan().isParallel) {
            for (const PrintedText& piece : task.output)
                m_context.environment().write(piece.stream, piece.text);
        }
        for (Diagnostic& note : task.notes)
            m_context.recorder().note(std::move(note));
        for (Task::CachePut& put : task.cachePuts) {
            shift.apply(put.block->followed);
            put.rdd->setBlock(put.partition, std::move(put.block));
        }
        if (task.failure)
            fail(task, shift);
        mergeAccumulators(task);
    } catch (...) {
        m_context.recorder().emit(ended);
        throw;
    }
    m_context.recorder().emit(ended);
    if (m_shuffle)
        m_shuffle->commit(m_rdd, task.plan().partition, std::move(task.mapOutput), shift);
    else if (m_body.merge)
        m_body.merge(task.plan().partition, std::move(task.results));
}

RecordShift StageRun::describeInTrace(Task& task) {
    trace::Trace& trace = m_context.trace();
    trace::Task description = task.log() ? task.log()->summary : trace::Task();
    description.stage = m_stage;
    description.partition = task.plan().partition;
    description.executor = task.plan().executor;
    description.status = task.failure ? trace::Status::Failed : trace::Status::Succeeded;
    description.shuffleRead = task.shuffleRead;
    for (const ShuffleBlock& block : task.mapOutput.blocks) {
        description.shuffleWritten += block.recordCount;
        if (task.log())
            description.written.push_back({m_shuffle->id(), block.target, block.recordCount});
    }
    trace.tasks.push_back(std::move(description));
    trace.stages[m_stage].tasks.push_back(lastIdOf(trace.tasks));
    m_context.recorder().emit(
        {.kind = trace::EventKind::TaskStarted, .task = lastIdOf(trace.tasks), .subject = m_stage});
    return task.log() ? m_context.recorder().merge(*task.log(), task.output) : RecordShift();
}

void StageRun::mergeAccumulators(const Task& task) {
    trace::Trace& trace = m_context.trace();
    for (const auto& [total, part] : task.accumulatorParts) {
        if (!task.log()) {
            total->merge(*part);
            continue;
        }
        const std::string added = snapshotOf(part->value());
        const std::string before = snapshotOf(total->value());
        total->merge(*part);
        const std::string after = snapshotOf(total->value());
        // Every task has a part of the script's own accumulators, whether or not it uses them.
        if (after == before && total->scriptValue().kind() == Kind::Instance)
            continue;
        trace.accumulatorUpdates.push_back({total->id(), added, after});
        m_context.recorder().emit({.kind = trace::EventKind::AccumulatorMerged,
                                   .task = lastIdOf(trace.tasks),
                                   .subject = lastIdOf(trace.accumulatorUpdates)});
    }
}

void StageRun::fail(Task& task, RecordShift shift) {
    Thrown abort = jobAbortFor(task, m_context.trace(), m_doneCount);
    Recorder& recorder = m_context.recorder();
    trace::Event event{.kind = trace::EventKind::TaskFailed,
                       .task = lastIdOf(m_context.trace().tasks),
                       .subject = recorder.addText(snapshotOf(rootCauseOf(abort.exception)))};
    if (task.blame) {
        event.rdd = task.blame->rdd;
        event.record = task.blame->record;
        shift.apply(event.record);
    }
    recorder.emit(event);
    throw std::move(abort);
}

} // namespace rddlab::engine
