#include "core/trace/Validation.h"

#include "core/base/Phrase.h"
#include "core/trace/Moment.h"
#include "core/trace/TraceFile.h"

#include <algorithm>
#include <utility>

namespace rddlab::trace {
namespace {

/// More than any machine has, yet small enough for a view to draw one box for each.
constexpr std::int32_t mostCores = 100'000;

void requireBelow(std::int64_t index, auto count) {
    requireIntact(index >= 0 && std::cmp_less(index, count));
}

void requireIn(Id id, const auto& table) {
    requireBelow(id, table.size());
}

void requireNoneOrIn(Id id, const auto& table) {
    if (id != none)
        requireIn(id, table);
}

void requireAllIn(const std::vector<Id>& ids, const auto& table) {
    for (const Id id : ids)
        requireIn(id, table);
}

/// That each of `members` is in the list of the owner that it names, once, and in no other's.
template <typename Owner, typename Member>
void requireListed(const std::vector<Owner>& owners, std::vector<Id> Owner::*list, const std::vector<Member>& members,
                   Id Member::*owner) {
    std::vector<std::vector<Id>> expected(owners.size());
    for (Id id = 0; std::cmp_less(id, members.size()); ++id) {
        requireIn(members[id].*owner, owners);
        expected[members[id].*owner].push_back(id);
    }
    for (std::size_t index = 0; index < owners.size(); ++index) {
        std::vector<Id> listed = owners[index].*list;
        std::ranges::sort(listed);
        requireIntact(listed == expected[index]);
    }
}

template <typename Enum>
void requireUpTo(Enum value, Enum last) {
    requireIntact(value >= Enum{} && value <= last);
}

class Validator {
public:
    explicit Validator(const Trace& trace) : m_trace(trace) {}

    /// Later parts rely on the earlier ones being sound.
    void run() const {
        checkLineage();
        checkExecution();
        checkRecords();
        checkExtras();
        for (const Event& event : m_trace.events)
            checkEvent(event);
        checkJobOrder();
        checkTaskOrder();
    }

private:
    void requirePartition(RddId rdd, std::int32_t partition) const {
        requireIn(rdd, m_trace.rdds);
        requireBelow(partition, m_trace.rdds[rdd].partitionCount);
    }
    const Shuffle& shuffleAt(ShuffleId id) const {
        requireIn(id, m_trace.shuffles);
        return m_trace.shuffles[id];
    }

    void checkLineage() const {
        requireListed(m_trace.scopes, &Scope::rdds, m_trace.rdds, &Rdd::scope);
        for (RddId id = 0; std::cmp_less(id, m_trace.rdds.size()); ++id)
            checkRdd(id);
        for (ShuffleId id = 0; std::cmp_less(id, m_trace.shuffles.size()); ++id) {
            const Shuffle& shuffle = m_trace.shuffles[id];
            requireIn(shuffle.child, m_trace.rdds);
            const auto& dependencies = m_trace.rdds[shuffle.child].dependencies;
            requireIn(shuffle.side, dependencies);
            requireIntact(dependencies[shuffle.side].shuffle == id);
            requireIntact(dependencies[shuffle.side].parent == shuffle.parent);
        }
    }

    void checkRdd(RddId id) const {
        const Rdd& rdd = m_trace.rdds[id];
        requireUpTo(rdd.kind, RddKind::Pairing);
        requireUpTo(rdd.partitioner.kind, PartitionerKind::Custom);
        requireIntact(!rdd.dependencies.empty() || rdd.kind == RddKind::Source || rdd.kind == RddKind::Concatenate);
        requireNoneOrIn(rdd.checkpoint, m_trace.rdds);
        requireIntact(rdd.partitionCount >= none);
        requireIntact(std::cmp_equal(rdd.recordCounts.size(), std::max(rdd.partitionCount, 0)));
        for (const std::int64_t count : rdd.recordCounts)
            requireIntact(count >= none);
        for (const Dependency& dependency : rdd.dependencies) {
            requireBelow(dependency.parent, id);
            requireUpTo(dependency.reason, ShuffleReason::Requested);
            if (dependency.isShuffle())
                requireIntact(shuffleAt(dependency.shuffle).child == id);
            requireBelow(dependency.firstReader,
                         std::ssize(rdd.recordCounts) - std::ssize(dependency.parentPartitions) + 1);
            for (const auto& partitions : dependency.parentPartitions) {
                for (const std::int32_t partition : partitions)
                    requirePartition(dependency.parent, partition);
            }
        }
    }

    void checkExecution() const {
        requireBelow(std::int64_t{m_trace.cores} - 1, mostCores);
        requireBelow(std::int64_t{m_trace.executors} - 1, mostCores);
        requireListed(m_trace.jobs, &Job::stages, m_trace.stages, &Stage::job);
        requireListed(m_trace.stages, &Stage::tasks, m_trace.tasks, &Task::stage);
        for (const Job& job : m_trace.jobs) {
            requireIn(job.rdd, m_trace.rdds);
            requireIntact(job.stages.empty() || m_trace.stages[job.stages.back()].shuffle == none);
            requireUpTo(job.status, Status::Interrupted);
        }
        for (StageId id = 0; std::cmp_less(id, m_trace.stages.size()); ++id) {
            const Stage& stage = m_trace.stages[id];
            requireAllIn(stage.rdds, m_trace.rdds);
            requireIn(stage.lastRdd, m_trace.rdds);
            requireNoneOrIn(stage.shuffle, m_trace.shuffles);
            requireUpTo(stage.status, Status::Interrupted);
            for (const StageId parent : stage.parents)
                requireBelow(parent, id);
        }
        for (const Task& task : m_trace.tasks)
            checkTask(task);
    }

    void checkTask(const Task& task) const {
        requirePartition(m_trace.stages[task.stage].lastRdd, task.partition);
        requireBelow(task.executor, m_trace.executors);
        requireUpTo(task.status, Status::Interrupted);
        for (const PartitionCount& count : task.counts)
            requirePartition(count.rdd, count.partition);
        for (const BlockCount& block : task.written)
            requirePartition(shuffleAt(block.shuffle).child, block.partition);
        for (const BlockCount& block : task.fetched)
            requirePartition(shuffleAt(block.shuffle).parent, block.partition);
    }

    void checkRecords() const {
        for (RecordId id = 0; std::cmp_less(id, m_trace.records.size()); ++id) {
            const Record& record = m_trace.records[id];
            requireUpTo(record.role, RecordRole::ActionPartial);
            requireUpTo(record.sources, Sources::Sampled);
            requireIn(record.task, m_trace.tasks);
            requireIn(record.rdd, m_trace.rdds);
            const auto& dependencies = m_trace.rdds[record.rdd].dependencies;
            const bool isOnMapSide = record.role == RecordRole::MapPartial;
            requireIntact(record.position >= 0 && (!isOnMapSide || !dependencies.empty()));
            requirePartition(isOnMapSide ? dependencies.front().parent : record.rdd, record.partition);
            for (const RecordId parent : record.parents)
                requireBelow(parent, id);
            for (const auto& side : record.members) {
                for (const RecordId member : side)
                    requireBelow(member, id);
            }
        }
    }

    void checkExtras() const {
        requireUpTo(m_trace.outcome, Outcome::RuntimeError);
        for (const Diagnostic& diagnostic : m_trace.diagnostics)
            requireUpTo(diagnostic.severity, Severity::Note);
        for (const OutputLine& line : m_trace.output) {
            requireNoneOrIn(line.task, m_trace.tasks);
            requireNoneOrIn(line.record, m_trace.records);
        }
        for (const SavedFile& file : m_trace.savedFiles)
            requireIn(file.job, m_trace.jobs);
        for (const AccumulatorUpdate& update : m_trace.accumulatorUpdates)
            requireIn(update.accumulator, m_trace.accumulators);
        for (const ExecutorLoss& loss : m_trace.losses) {
            requireBelow(loss.executor, m_trace.executors);
            for (const BlockId& block : loss.cachedBlocks)
                requirePartition(block.owner, block.partition);
            for (const BlockId& block : loss.mapOutputs)
                requirePartition(shuffleAt(block.owner).parent, block.partition);
        }
    }

    void checkEvent(const Event& event) const {
        const Trace& t = m_trace;
        requireUpTo(event.kind, EventKind::Printed);
        requireNoneOrIn(event.task, t.tasks);
        requireNoneOrIn(event.rdd, t.rdds);
        requireNoneOrIn(event.record, t.records);
        checkEventNames(event);
        switch (event.kind) {
        case EventKind::StatementReached: return requireIn(event.subject, t.statements);
        case EventKind::Echoed: return requireIn(event.subject, t.echoes);
        case EventKind::FileSaved: return requireIn(event.subject, t.savedFiles);
        case EventKind::ExecutorLost: return requireIn(event.subject, t.losses);
        case EventKind::AccumulatorMerged: return requireIn(event.subject, t.accumulatorUpdates);
        case EventKind::Printed: return requireIn(event.subject, t.output);
        case EventKind::JobStarted:
        case EventKind::JobEnded:
        case EventKind::Delivered: return requireIn(event.subject, t.jobs);
        case EventKind::StageStarted:
        case EventKind::StageEnded:
        case EventKind::StageSkipped:
        case EventKind::TaskStarted:
        case EventKind::TaskEnded: return requireIn(event.subject, t.stages);
        case EventKind::BroadcastCreated:
        case EventKind::BroadcastRead: return requireIn(event.subject, t.broadcasts);
        case EventKind::ResultMerged: requireIn(event.number, t.tasks); [[fallthrough]];
        case EventKind::RddNamed:
        case EventKind::TaskFailed:
        case EventKind::FunctionReturned:
        case EventKind::ZeroUsed:
        case EventKind::CapturedChanged: return requireIn(event.subject, t.texts);
        case EventKind::Dropped: return requireBelow(event.number, static_cast<int>(DropReason::Subtrahend) + 1);
        case EventKind::Combined: requireNoneOrIn(event.number, t.records); return requireIn(event.subject, t.records);
        case EventKind::ShuffleWritten: return requirePartition(shuffleAt(event.subject).child, event.number);
        case EventKind::Fetched: return requirePartition(shuffleAt(event.subject).parent, event.number);
        case EventKind::Grouped: return requireIn(event.number, t.rdds[event.rdd].dependencies);
        case EventKind::CachePut:
        case EventKind::CacheHit: return requirePartition(event.rdd, event.number);
        default: return;
        }
    }

    /// That jobs start in turn, that nothing starts or ends twice, and that stages run in their job and tasks in their
    /// stage.
    void checkJobOrder() const {
        std::vector<Phase> jobs(m_trace.jobs.size(), Phase::Waiting);
        std::vector<Phase> stages(m_trace.stages.size(), Phase::Waiting);
        const auto change = [](Phase& phase, Phase from, Phase to) { requireIntact(std::exchange(phase, to) == from); };
        const auto changeStage = [&](StageId stage, Phase from, Phase to) {
            requireIntact(jobs[m_trace.stages[stage].job] == Phase::Running);
            change(stages[stage], from, to);
        };
        for (const Event& event : m_trace.events) {
            switch (const Id id = event.subject; event.kind) {
            case EventKind::JobStarted:
                requireIntact(id == 0 || jobs[id - 1] != Phase::Waiting);
                change(jobs[id], Phase::Waiting, Phase::Running);
                break;
            case EventKind::JobEnded: change(jobs[id], Phase::Running, Phase::Ended); break;
            case EventKind::StageStarted: changeStage(id, Phase::Waiting, Phase::Running); break;
            case EventKind::StageSkipped: changeStage(id, Phase::Waiting, Phase::Ended); break;
            case EventKind::StageEnded: changeStage(id, Phase::Running, Phase::Ended); break;
            case EventKind::TaskStarted:
            case EventKind::TaskEnded:
                requireIntact(id == m_trace.tasks[event.task].stage);
                changeStage(id, Phase::Running, Phase::Running);
                break;
            default: break;
            }
        }
        requireIntact(std::ranges::all_of(jobs, [](Phase phase) { return phase == Phase::Ended; }));
        requireIntact(std::ranges::count(stages, Phase::Running) == 0);
    }

    /// That tasks start and end one after another, each once, with their own events between.
    void checkTaskOrder() const {
        TaskId running = none;
        TaskId started = 0;
        for (const Event& event : m_trace.events) {
            if (event.kind == EventKind::TaskStarted) {
                requireIntact(running == none);
                running = started++;
            }
            requireIntact(event.task == none || event.task == running);
            if (event.kind == EventKind::TaskEnded)
                running = none;
        }
        requireIntact(running == none && std::cmp_equal(started, m_trace.tasks.size()));
    }

    /// That an event names the task, RDD and record which its kind promises.
    static void checkEventNames(const Event& event) {
        const bool hasTask = event.task != none;
        const bool hasRdd = event.rdd != none;
        const bool hasRecord = event.record != none;
        switch (event.kind) {
        case EventKind::RddCreated:
        case EventKind::RddNamed:
        case EventKind::Persisted:
        case EventKind::Unpersisted:
        case EventKind::Checkpointed: return requireIntact(hasRdd);
        case EventKind::TaskStarted:
        case EventKind::TaskEnded:
        case EventKind::TaskFailed:
        case EventKind::DetailEnded:
        case EventKind::BroadcastRead:
        case EventKind::AccumulatorMerged:
        case EventKind::CapturedChanged: return requireIntact(hasTask);
        case EventKind::HasNextCalled:
        case EventKind::HasNextAnswered:
        case EventKind::NextCalled:
        case EventKind::CachePut:
        case EventKind::CacheHit: return requireIntact(hasTask && hasRdd);
        case EventKind::FunctionCalled:
        case EventKind::FunctionReturned: return requireIntact(hasTask && hasRecord);
        case EventKind::Produced:
        case EventKind::Dropped:
        case EventKind::Combined:
        case EventKind::ShuffleWritten:
        case EventKind::Fetched:
        case EventKind::Grouped:
        case EventKind::Delivered: return requireIntact(hasTask && hasRdd && hasRecord);
        default: return;
        }
    }

    const Trace& m_trace;
};

} // namespace

void throwDamaged() {
    throw TraceFileError(translate("TraceFile", "This trace file is damaged."));
}

void validate(const Trace& trace) {
    Validator(trace).run();
}

} // namespace rddlab::trace
