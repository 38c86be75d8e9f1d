#include "core/engine/Context.h"
#include "core/engine/Failures.h"
#include "core/engine/Scheduler.h"
#include "core/engine/operations/Actions.h"
#include "core/engine/operations/Blocks.h"
#include "core/engine/operations/PairTransformations.h"
#include "core/engine/operations/Transformations.h"
#include "core/engine/tracing/Partials.h"
#include "core/engine/tracing/Snapshot.h"

#include <algorithm>
#include <cmath>

namespace rddlab::engine {
namespace {

/// A left fold from `zero`, or without one from the first record. With `partials`, each step goes into the trace.
std::optional<Value> foldPartition(const Computation& computation, Iterator& input, const std::optional<Value>& zero,
                                   const Ref<Function>& function, Partials* partials) {
    const Ref<Function> add = computation.copyOf(function);
    const auto report = [&](const Value& state) {
        if (partials && computation.probe->input() != trace::none)
            partials->folded(0, computation.probe->input(), state);
    };
    Value total;
    if (zero)
        total = computation.task.copy(*zero);
    else if (input.pull(total))
        report(total);
    else
        return std::nullopt;
    if (add->purity() == Purity::Total)
        consumeBlocks(input, [&](std::span<const Value> block) { add->foldEach(total, block); });
    forEachElement(input, [&](const Value& element) {
        try {
            total = add->updated(total, element);
        } catch (const Thrown& thrown) {
            Step(computation, nullptr).blame(thrown, element);
            throw;
        }
        report(total);
    });
    return total;
}

std::optional<Value> foldJob(const RddPtr& rdd, const std::optional<Value>& zero, const Closure& add,
                             const Closure& merge) {
    Recorder& recorder = rdd->context().recorder();
    const auto task = [&](const Computation& computation, Iterator& input) {
        TaskLog* const log = computation.task.log();
        std::optional<Partials> partials;
        if (log)
            partials.emplace(*log, trace::RecordRole::ActionPartial, rdd->id(), computation.partition);
        if (log && zero)
            log->emit({.kind = trace::EventKind::ZeroUsed, .subject = log->addText(snapshotOf(*zero))});
        const std::optional<Value> part =
            foldPartition(computation, input, zero, add.function, log ? &*partials : nullptr);
        if (log && part)
            log->actionPartial = partials->settled(0, *part);
        return part ? std::vector<Value>{*part} : std::vector<Value>();
    };
    std::optional<Value> total = zero ? std::optional(Copier().copy(*zero)) : std::nullopt;
    bool isZeroAnnounced = !zero;
    const auto mergePart = [&](std::int32_t, std::vector<Value> part) {
        if (part.empty())
            return;
        if (!std::exchange(isZeroAnnounced, true))
            recorder.zeroUsed(*total);
        total = total ? (*merge.function)(*total, part.front()) : part.front();
        recorder.resultMerged(*total);
    };
    runJob(rdd, {add.function == merge.function ? add.text : add.text + ", " + merge.text, task, mergePart});
    return total;
}

RddPtr keyedByPartitionModulo(const RddPtr& rdd, std::int32_t modulus) {
    return derive(rdd,
                  {.kind = trace::RddKind::Map,
                   .operation = "mapPartitionsWithIndex",
                   .function = "x => (i % " + std::to_string(modulus) + ", x)"},
                  Placement::Lost, [modulus](const Computation& computation, Ref<Iterator> input) {
                      return mapped(std::move(input),
                                    makeFunction(1, [key = computation.partition % modulus](const Value* element) {
                                        return makePair(key, *element);
                                    }));
                  });
}

void requireDepth(std::int32_t depth) {
    require(depth >= 1, "Depth must be greater than or equal to 1 but got " + std::to_string(depth) + ".");
}

} // namespace

Value reduce(const RddPtr& rdd, const Closure& function) {
    std::optional<Value> total = foldJob(rdd, std::nullopt, function, function);
    if (!total)
        throwEmptyCollection();
    return std::move(*total);
}

Value aggregate(const RddPtr& rdd, const Value& zero, const Closure& addElement, const Closure& merge) {
    return *foldJob(rdd, zero, addElement, merge);
}

Value treeAggregate(const RddPtr& rdd, const Value& zero, const Closure& addElement, const Closure& merge,
                    std::int32_t depth) {
    requireDepth(depth);
    if (rdd->partitionCount() == 0)
        return Copier().copy(zero);
    RddPtr parts = summarizePartitions(
        rdd, addElement.text, [zero, add = addElement.function](const Computation& computation, Iterator& input) {
            return *foldPartition(computation, input, zero, add, nullptr);
        });
    std::int32_t count = parts->partitionCount();
    const std::int32_t scale = std::max(static_cast<std::int32_t>(std::ceil(std::pow(count, 1.0 / depth))), 2);
    while (count > scale + (count + scale - 1) / scale) {
        count /= scale;
        parts = values(
            aggregateByKey(keyedByPartitionModulo(parts, count), zero, merge, merge, make<HashPartitioner>(count)));
    }
    return aggregate(parts, Copier().copy(zero), merge, merge);
}

Value treeReduce(const RddPtr& rdd, const Closure& closure, std::int32_t depth) {
    requireDepth(depth);
    const RddPtr options = summarizePartitions(
        rdd, closure.text, [function = closure.function](const Computation& computation, Iterator& input) {
            const std::optional<Value> part = foldPartition(computation, input, std::nullopt, function, nullptr);
            return part ? makeSome(*part) : none();
        });
    const BoundBody mergeOptions = [](const Value& function, const Value&, const Value* sides) {
        const Value* const left = contentOf(sides[0]);
        const Value* const right = contentOf(sides[1]);
        return left && right ? makeSome(function.as<Function>()(*left, *right)) : sides[left ? 0 : 1];
    };
    const Closure merge{bindFunction(2, closure.function, {}, mergeOptions), closure.text};
    const Value total = treeAggregate(options, none(), merge, merge, depth);
    if (!contentOf(total))
        throwEmptyCollection();
    return *contentOf(total);
}

} // namespace rddlab::engine
