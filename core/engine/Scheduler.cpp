#include "core/engine/Scheduler.h"

#include "core/base/Phrase.h"
#include "core/engine/Context.h"
#include "core/engine/StageRun.h"
#include "core/value/Errors.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace rddlab::engine {
namespace {

/// Visits `last` and its narrow ancestors once each, first parents first. `enter` says whether to go on past an RDD.
void walkStage(const Rdd& last, const std::function<bool(const Rdd&)>& enter,
               const std::function<void(const Dependency&)>& reachShuffle) {
    std::unordered_set<trace::RddId> seen;
    const Dependency start{.parent = RddPtr(&last)};
    for (std::vector<const Dependency*> waiting{&start}; !waiting.empty();) {
        const Dependency& dependency = *waiting.back();
        waiting.pop_back();
        const Rdd& rdd = *dependency.parent;
        if (dependency.shuffle) {
            reachShuffle(dependency);
        } else if (seen.insert(rdd.id()).second && enter(rdd)) {
            for (auto parent = rdd.dependencies().rbegin(); parent != rdd.dependencies().rend(); ++parent)
                waiting.push_back(&*parent);
        }
    }
}

class JobRun {
public:
    JobRun(const RddPtr& rdd, std::vector<std::int32_t> partitions, const JobBody& body)
        : m_context(rdd->context()), m_trace(m_context.trace()), m_body(body), m_unfinished(std::move(partitions)),
          m_result(plan(rdd, nullptr)) {}

    void run() {
        const trace::Scope& call = m_context.currentCall();
        m_trace.jobs.push_back(
            {.action = call.call, .range = call.range, .function = m_body.function, .rdd = m_result.rdd->id()});
        m_job = lastIdOf(m_trace.jobs);
        emit(trace::EventKind::JobStarted, m_job);
        try {
            if (!m_unfinished.empty()) {
                announceStages();
                runStage(m_result);
            }
        } catch (...) {
            end(trace::Status::Failed);
            throw;
        }
        end(trace::Status::Succeeded);
    }

private:
    struct Stage {
        RddPtr rdd;
        std::shared_ptr<Shuffle> shuffle;
        std::vector<trace::RddId> rdds{};
        std::vector<Stage*> parents{};
        /// Of its latest attempt.
        trace::StageId id = trace::none;
        bool isNeeded = false;
        bool hasStarted = false;
    };

    /// Also counts the partitions of every RDD, so that a missing file fails before the job exists.
    Stage& plan(const RddPtr& rdd, const std::shared_ptr<Shuffle>& shuffle) {
        checkStack();
        Stage stage{rdd, shuffle};
        walkStage(
            *rdd,
            [&](const Rdd& member) {
                member.partitionCount();
                stage.rdds.push_back(member.id());
                return true;
            },
            [&](const Dependency& input) {
                const auto known = m_stageOf.find(input.shuffle.get());
                stage.parents.push_back(known != m_stageOf.end() ? known->second : &plan(input.parent, input.shuffle));
            });
        std::sort(stage.rdds.begin(), stage.rdds.end());
        return *(m_stageOf[shuffle.get()] = &m_stages.emplace_back(std::move(stage)));
    }

    /// Those whose output is incomplete and is not hidden behind a fully cached RDD.
    std::vector<Stage*> missingParentsOf(const Stage& stage) const {
        std::vector<Stage*> missing;
        walkStage(
            *stage.rdd, [](const Rdd& rdd) { return rdd.cachedPartitionCount() < rdd.partitionCount(); },
            [&](const Dependency& input) {
                if (!input.shuffle->isComplete(*input.parent))
                    missing.push_back(m_stageOf.at(input.shuffle.get()));
            });
        return missing;
    }

    void announceStages() {
        m_result.isNeeded = true;
        for (auto stage = m_stages.rbegin(); stage != m_stages.rend(); ++stage) {
            if (stage->isNeeded) {
                for (Stage* const parent : missingParentsOf(*stage))
                    parent->isNeeded = true;
            }
        }
        for (Stage& stage : m_stages) {
            addAttempt(stage, m_context.newStageNumber(), 0);
            if (!stage.isNeeded)
                emit(trace::EventKind::StageSkipped, stage.id);
        }
    }

    void addAttempt(Stage& stage, std::int32_t number, std::int32_t attempt) {
        trace::Stage description{.number = number,
                                 .attempt = attempt,
                                 .job = m_job,
                                 .rdds = stage.rdds,
                                 .lastRdd = stage.rdd->id(),
                                 .shuffle = stage.shuffle ? stage.shuffle->id() : trace::none,
                                 .status = trace::Status::Skipped};
        for (const Stage* const parent : stage.parents)
            description.parents.push_back(parent->id);
        m_trace.stages.push_back(std::move(description));
        stage.id = lastIdOf(m_trace.stages);
        m_trace.jobs[m_job].stages.push_back(stage.id);
    }

    /// A lost executor may take what a stage has written or still needs, so each attempt starts by looking again.
    void runStage(Stage& stage) {
        checkStack();
        while (stage.shuffle ? !stage.shuffle->isComplete(*stage.rdd) : !m_unfinished.empty()) {
            const std::vector<Stage*> missing = missingParentsOf(stage);
            for (Stage* const parent : missing)
                runStage(*parent);
            if (missing.empty())
                runAttempt(stage);
        }
    }

    void runAttempt(Stage& stage) {
        if (std::exchange(stage.hasStarted, true) || !stage.isNeeded)
            addAttempt(stage, m_trace.stages[stage.id].number, m_trace.stages[stage.id].attempt + 1);
        m_context.newBroadcastNumber();
        emit(trace::EventKind::StageStarted, stage.id);
        StageRun attempt(stage.id, *stage.rdd, stage.shuffle.get(), m_body);
        try {
            m_trace.stages[stage.id].status = trace::Status::Failed;
            std::vector<std::int32_t> unfinished =
                attempt.run(stage.shuffle ? stage.shuffle->missingPartitions(*stage.rdd) : m_unfinished,
                            [&] { return missingParentsOf(stage).empty(); });
            m_trace.stages[stage.id].status =
                unfinished.empty() ? trace::Status::Succeeded : trace::Status::Interrupted;
            if (!stage.shuffle)
                m_unfinished = std::move(unfinished);
        } catch (...) {
            emit(trace::EventKind::StageEnded, stage.id);
            throw;
        }
        emit(trace::EventKind::StageEnded, stage.id);
    }

    void end(trace::Status status) {
        for (const Stage& stage : m_stages) {
            if (!stage.isNeeded || stage.hasStarted)
                continue;
            if (status == trace::Status::Failed)
                m_trace.stages[stage.id].status = status;
            else
                emit(trace::EventKind::StageSkipped, stage.id);
        }
        std::vector<trace::StageId>& stages = m_trace.jobs[m_job].stages;
        std::stable_partition(stages.begin(), stages.end(), [&](trace::StageId id) { return id != m_result.id; });
        m_trace.jobs[m_job].status = status;
        emit(trace::EventKind::JobEnded, m_job);
    }

    void emit(trace::EventKind kind, trace::Id subject) {
        m_context.recorder().emit({.kind = kind, .subject = subject});
    }

    Context& m_context;
    trace::Trace& m_trace;
    const JobBody& m_body;
    std::vector<std::int32_t> m_unfinished;
    /// Parents first.
    std::deque<Stage> m_stages;
    std::unordered_map<const Shuffle*, Stage*> m_stageOf;
    Stage& m_result;
    trace::JobId m_job = trace::none;
};

} // namespace

void runJob(const RddPtr& rdd, const std::vector<std::int32_t>& partitions, const JobBody& body) {
    const Context& context = rdd->context();
    if (!context.isRunning() || rdd->id() < context.firstRdd()) {
        throwJava("java.lang.IllegalStateException", "SparkContext has been shutdown",
                  translate("Engine", "No action can run after stop(). Move stop() to the end of the program."));
    }
    JobRun(rdd, partitions, body).run();
    rdd->takeCheckpoints();
}

void runJob(const RddPtr& rdd, const JobBody& body) {
    runJob(rdd, partitionsBetween(0, rdd->partitionCount()), body);
}

std::vector<std::int32_t> partitionsBetween(std::int32_t from, std::int32_t until) {
    std::vector<std::int32_t> partitions(std::max(until - from, 0));
    std::iota(partitions.begin(), partitions.end(), from);
    return partitions;
}

} // namespace rddlab::engine
