#pragma once

#include "core/engine/Rdd.h"
#include "core/engine/shuffle/Shuffle.h"
#include "core/engine/tracing/Recorder.h"
#include "core/value/Isolation.h"

#include <exception>

namespace rddlab {
struct Thrown;
}

namespace rddlab::engine {

class Accumulator;

/// The work on one partition of a stage. Whatever it does to the world is held here until the scheduler commits it, in
/// order, so that tasks may run side by side, and one that should not have run can be thrown away.
class Task {
public:
    struct Plan {
        std::int32_t stageNumber;
        std::int32_t partition;
        std::int32_t executor;
        /// Spark's TID.
        std::int64_t number;
        bool isParallel;
        /// None for a map task.
        trace::JobId deliveringJob;
        TaskLog::Terms terms;
    };
    struct CachePut {
        RddPtr rdd;
        std::int32_t partition;
        std::shared_ptr<StoredBlock> block;
    };
    struct AccumulatorPart {
        Ref<Accumulator> total;
        Ref<Accumulator> part;
    };
    /// The innermost function that an exception came out of, and the record that it had been given.
    struct Blame {
        Value exception;
        trace::RddId rdd;
        Value element;
        trace::RecordId record;
    };
    using Work = std::function<void(const Computation&, Iterator&)>;

    Task(Context& context, Plan plan);
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task();

    /// Null on the driver.
    static Task* current() { return s_current; }
    const Plan& plan() const { return m_plan; }
    /// Null unless the run is traced.
    TaskLog* log() const { return m_log.get(); }

    /// Gives `work` the plan's partition of `rdd`. Whatever it throws is kept in `failure`.
    void run(const Rdd& rdd, const Work& work) noexcept;

    /// From the cache if it is there. `consumer` and `side` are as in Probe::Place.
    Ref<Iterator> open(const Rdd& rdd, std::int32_t partition, Probe* consumer, std::size_t side);
    /// All that one task copies shares one set of copies, as if it had been serialized together.
    Value copy(const Value& value) { return copier().copy(value); }
    Copier& copier() { return m_scope->copier(); }

    void print(Stream stream, std::string_view text);
    /// The how-manieth random seed this task asks for.
    std::int64_t nextSeedIndex() { return m_seedCount++; }
    void blameFor(const Thrown& thrown, trace::RddId rdd, const Value& element, trace::RecordId record);

    std::vector<Value> results;
    MapOutput mapOutput;
    std::int64_t shuffleRead = 0;
    std::vector<PrintedText> output;
    std::vector<Diagnostic> notes;
    std::vector<CachePut> cachePuts;
    std::vector<AccumulatorPart> accumulatorParts;
    std::exception_ptr failure;
    std::optional<Blame> blame;
    /// It was about to change something that other tasks can see, so it must run again by itself.
    bool hasTouchedSharedState = false;

private:
    Probe* newProbe(Probe::Place place);
    std::shared_ptr<const StoredBlock> findBlock(const Rdd& rdd, std::int32_t partition) const;
    Ref<Iterator> computeAndStore(const Rdd& rdd, std::int32_t partition, Probe* consumer, std::size_t side);

    static inline constinit thread_local Task* s_current = nullptr;

    Context& m_context;
    Plan m_plan;
    TaskScope* m_scope = nullptr;
    std::unique_ptr<TaskLog> m_log;
    std::deque<Probe> m_probes;
    std::size_t m_heldOutputBytes = 0;
    std::int64_t m_seedCount = 0;
};

} // namespace rddlab::engine
