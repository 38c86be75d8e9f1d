#pragma once

#include "core/engine/Environment.h"
#include "core/engine/Rdd.h"
#include "core/engine/tracing/Recorder.h"

#include <map>

namespace rddlab::engine {

class Accumulator;
class ContextHandle;
class SessionHandle;
class WorkerPool;

/// SparkConf's settings, in CESU-8.
using Configuration = std::map<std::string, std::string, std::less<>>;

/// The driver's state: what a SparkContext holds. A run has one, which starts afresh if the script stops its
/// SparkContext and makes another.
class Context {
public:
    explicit Context(Environment& environment);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    Environment& environment() const { return m_environment; }
    Recorder& recorder() const { return m_environment.recorder(); }
    trace::Trace& trace() const { return recorder().trace(); }
    WorkerPool& workers() const { return *m_workers; }

    /// Takes the core count from `spark.master`, where that names one.
    void start(Configuration configuration);
    void stop();
    bool isRunning() const { return m_isRunning; }
    /// Counts the starts, so that an earlier SparkContext can tell that it has stopped.
    std::int32_t generation() const { return m_generation; }
    /// The one SparkContext and SparkSession of the latest start.
    const Ref<ContextHandle>& handle() const { return m_handle; }
    const Ref<SessionHandle>& session() const { return m_session; }
    const Configuration& configuration() const { return m_configuration; }
    /// `spark.default.parallelism`, if it is set.
    std::optional<std::int32_t> configuredParallelism() const { return m_configuredParallelism; }
    std::int32_t defaultParallelism() const { return m_configuredParallelism.value_or(trace().cores); }
    /// The first RDD and task of the running SparkContext.
    trace::RddId firstRdd() const { return m_firstRdd; }
    trace::TaskId firstTask() const { return m_firstTask; }

    /// The user's call that is being carried out; see OperationScope.
    const trace::Scope& currentCall() const { return m_call; }
    /// "map at script.scala:3".
    std::string callSite() const;
    trace::ScopeId scopeForNewRdd(trace::RddId rdd);

    std::int32_t newStageNumber() { return m_stageCount++; }
    /// Spark broadcasts each stage's code and each file's configuration, which uses up ids too.
    std::int64_t newBroadcastNumber() { return m_broadcastCount++; }

    std::map<trace::RddId, RddPtr>& persistentRdds() { return m_persistentRdds; }
    /// Those of the script's own classes, which every task must make a fresh copy of before it starts.
    std::vector<Ref<Accumulator>>& scriptAccumulators() { return m_scriptAccumulators; }
    /// So that a lost executor can take its part of the shuffle's output with it.
    void watch(const std::shared_ptr<Shuffle>& shuffle);
    /// Drops the executor's cached blocks and shuffle output.
    void loseExecutor(std::int32_t executor);

    std::optional<std::string> checkpointFolder;
    /// What `setLocalProperty` set, which tasks can read.
    Configuration localProperties;

private:
    friend class OperationScope;

    Environment& m_environment;
    std::unique_ptr<WorkerPool> m_workers;
    Ref<ContextHandle> m_handle;
    Ref<SessionHandle> m_session;
    Configuration m_configuration;
    std::optional<std::int32_t> m_configuredParallelism;
    bool m_isRunning = false;
    std::int32_t m_generation = 0;
    trace::RddId m_firstRdd = 0;
    trace::TaskId m_firstTask = 0;
    std::int32_t m_stageCount = 0;
    std::int64_t m_broadcastCount = 0;
    trace::Scope m_call;
    trace::ScopeId m_scope = trace::none;
    std::map<trace::RddId, RddPtr> m_persistentRdds;
    std::vector<Ref<Accumulator>> m_scriptAccumulators;
    std::vector<std::weak_ptr<Shuffle>> m_shuffles;
};

/// While it lives, the RDDs and jobs that the engine creates belong to one call that the user wrote. Throws inside a
/// task, where there is no SparkContext.
class OperationScope {
public:
    OperationScope(Context& context, std::string_view call, SourceRange range = {});
    OperationScope(const OperationScope&) = delete;
    OperationScope& operator=(const OperationScope&) = delete;
    ~OperationScope();

private:
    Context& m_context;
    trace::Scope m_outerCall;
    trace::ScopeId m_outerScope;
};

} // namespace rddlab::engine
