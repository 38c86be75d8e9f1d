#include "core/engine/Context.h"

#include "core/base/Phrase.h"
#include "core/engine/Failures.h"
#include "core/engine/Handles.h"
#include "core/engine/SharedVariables.h"
#include "core/engine/Task.h"
#include "core/engine/WorkerPool.h"
#include "core/engine/shuffle/Shuffle.h"
#include "core/value/Text.h"

#include <charconv>

namespace rddlab::engine {
namespace {

std::optional<std::int32_t> leadingNumberOf(std::string_view text) {
    std::int32_t number = 0;
    const bool isNumber = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
    return isNumber ? std::optional(number) : std::nullopt;
}

std::optional<std::int32_t> coresOf(std::string_view master) {
    constexpr std::string_view counted = "local[";
    if (master == "local")
        return 1;
    return master.starts_with(counted) ? leadingNumberOf(master.substr(counted.size())) : std::nullopt;
}

} // namespace

Context::Context(Environment& environment)
    : m_environment(environment), m_workers(std::make_unique<WorkerPool>(environment.settings().threads)) {}

Context::~Context() = default;

void Context::start(Configuration configuration) {
    const std::int32_t defaultCores = m_environment.settings().cores;
    configuration.try_emplace("spark.master", "local[" + std::to_string(defaultCores) + "]");
    const std::int32_t cores = coresOf(configuration["spark.master"]).value_or(defaultCores);
    if (cores <= 0)
        throwJava(sparkException, "Asked to run locally with " + std::to_string(cores) + " threads");
    checkPartitionCount(cores);
    trace().cores = cores;
    const auto parallelism = configuration.find("spark.default.parallelism");
    m_configuredParallelism = parallelism == configuration.end() ? std::nullopt : leadingNumberOf(parallelism->second);
    m_configuration = std::move(configuration);
    if (std::exchange(m_isRunning, true))
        return;
    ++m_generation;
    m_handle = make<ContextHandle>(*this);
    m_session = make<SessionHandle>(m_handle);
    m_firstRdd = static_cast<trace::RddId>(trace().rdds.size());
    m_firstTask = static_cast<trace::TaskId>(trace().tasks.size());
    m_stageCount = 0;
    m_broadcastCount = 0;
    checkpointFolder.reset();
    localProperties.clear();
}

void Context::stop() {
    m_isRunning = false;
    m_persistentRdds.clear();
    m_scriptAccumulators.clear();
}

std::string Context::callSite() const {
    const std::string& path = trace().fileName;
    const std::string file = path.substr(path.find_last_of('/') + 1);
    return (m_call.call == "++" ? "$plus$plus" : m_call.call) + " at " +
           (file.find('.') == std::string::npos ? "<console>" : fromUtf8(file)) + ":" +
           std::to_string(m_call.range.begin.line);
}

trace::ScopeId Context::scopeForNewRdd(trace::RddId rdd) {
    std::vector<trace::Scope>& scopes = trace().scopes;
    if (m_scope == trace::none) {
        scopes.push_back(m_call);
        m_scope = lastIdOf(scopes);
    }
    scopes[m_scope].rdds.push_back(rdd);
    return m_scope;
}

void Context::watch(const std::shared_ptr<Shuffle>& shuffle) {
    if (!m_environment.settings().losses.empty())
        m_shuffles.push_back(shuffle);
}

void Context::loseExecutor(std::int32_t executor) {
    trace::ExecutorLoss loss{.executor = executor};
    for (const auto& [id, rdd] : m_persistentRdds) {
        for (std::int32_t partition = 0; rdd->cachedPartitionCount() > 0 && partition < rdd->partitionCount();
             ++partition) {
            if (rdd->block(partition) && rdd->block(partition)->executor == executor) {
                rdd->setBlock(partition, nullptr);
                loss.cachedBlocks.push_back({id, partition});
            }
        }
    }
    for (const std::weak_ptr<Shuffle>& watched : m_shuffles) {
        if (const std::shared_ptr<Shuffle> shuffle = watched.lock())
            shuffle->dropOutputOf(executor, loss.mapOutputs);
    }
    trace().losses.push_back(std::move(loss));
    recorder().emit({.kind = trace::EventKind::ExecutorLost, .subject = lastIdOf(trace().losses)});
}

OperationScope::OperationScope(Context& context, std::string_view call, SourceRange range) : m_context(context) {
    if (Task::current()) {
        throwJava(
            sparkException,
            "This RDD lacks a SparkContext. RDD transformations and actions can only be invoked by the driver, not "
            "inside of other transformations.",
            translate("Engine", "An RDD cannot be used inside another RDD's function. Join the two, or collect the "
                                "small one first and use the result, perhaps as a broadcast."));
    }
    m_outerCall = std::exchange(context.m_call, {.call = std::string(call), .range = range});
    m_outerScope = std::exchange(context.m_scope, trace::none);
}

OperationScope::~OperationScope() {
    m_context.m_call = std::move(m_outerCall);
    m_context.m_scope = m_outerScope;
}

} // namespace rddlab::engine
