#include "core/engine/operations/Actions.h"

#include "core/engine/Scheduler.h"
#include "core/engine/operations/Blocks.h"
#include "core/engine/operations/PairTransformations.h"
#include "core/engine/operations/Pipelines.h"
#include "core/engine/operations/Transformations.h"
#include "core/engine/tracing/Snapshot.h"
#include "core/value/Errors.h"
#include "core/value/collections/Tables.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace rddlab::engine {
namespace {

/// What `task` returns for each partition, joined in partition order.
std::vector<Value> gatherResults(const RddPtr& rdd, const std::vector<std::int32_t>& partitions,
                                 decltype(JobBody::task) task) {
    std::map<std::int32_t, std::vector<Value>> parts;
    std::size_t total = 0;
    runJob(rdd, partitions, {.task = std::move(task), .merge = [&](std::int32_t partition, std::vector<Value> part) {
                                 total += part.size();
                                 parts[partition] = std::move(part);
                             }});
    std::vector<Value> results;
    results.reserve(total);
    for (auto& [partition, part] : parts) {
        std::move(part.begin(), part.end(), std::back_inserter(results));
        part = std::vector<Value>();
    }
    return results;
}

/// After `scanned` partitions gave `found` records and `missing` more are wanted.
std::int64_t partitionsToTryNext(std::int64_t scanned, std::size_t found, std::size_t missing) {
    constexpr std::int64_t growth = 4;
    if (scanned == 0)
        return 1;
    if (found == 0)
        return scanned * growth;
    const double estimate =
        std::ceil(1.5 * static_cast<double>(missing) * static_cast<double>(scanned) / static_cast<double>(found));
    return std::min(static_cast<std::int64_t>(estimate), scanned * growth);
}

} // namespace

std::vector<Value> collect(const RddPtr& rdd) {
    return collect(rdd, partitionsBetween(0, rdd->partitionCount()));
}

std::vector<Value> collect(const RddPtr& rdd, const std::vector<std::int32_t>& partitions) {
    return gatherResults(rdd, partitions, [](const Computation&, Iterator& input) { return drain(input); });
}

std::vector<std::int64_t> partitionSizes(const RddPtr& rdd, std::int32_t partitionCount) {
    const auto countRecords = [](const Computation&, Iterator& input) {
        std::int64_t size = 0;
        consumeBlocks(input, [&](std::span<const Value> block) { size += std::ssize(block); });
        for (Value element; input.pull(element);)
            ++size;
        return std::vector<Value>{size};
    };
    std::vector<std::int64_t> sizes;
    for (const Value& size : gatherResults(rdd, partitionsBetween(0, partitionCount), countRecords))
        sizes.push_back(size.asLong());
    return sizes;
}

std::int64_t count(const RddPtr& rdd) {
    const std::vector<std::int64_t> sizes = partitionSizes(rdd, rdd->partitionCount());
    return std::accumulate(sizes.begin(), sizes.end(), std::int64_t{0});
}

std::vector<Value> take(const RddPtr& rdd, std::int32_t wanted) {
    std::vector<Value> taken;
    for (std::int32_t scanned = 0; std::ssize(taken) < wanted && scanned < rdd->partitionCount();) {
        const std::size_t missing = wanted - taken.size();
        const auto end = static_cast<std::int32_t>(std::min<std::int64_t>(
            scanned + partitionsToTryNext(scanned, taken.size(), missing), rdd->partitionCount()));
        std::vector<Value> found =
            gatherResults(rdd, partitionsBetween(scanned, end), [missing](const Computation&, Iterator& input) {
                std::vector<Value> first;
                while (first.size() < missing && input.hasNext())
                    first.push_back(input.next());
                return first;
            });
        found.resize(std::min(found.size(), missing));
        std::move(found.begin(), found.end(), std::back_inserter(taken));
        scanned = end;
    }
    return taken;
}

void foreach (const RddPtr& rdd, const Closure& closure) {
    runJob(rdd, {.function = closure.text, .task = [&](const Computation& computation, Iterator& input) {
                     const Step step(computation, closure.function);
                     for (Value element; input.pull(element);)
                         step.apply(element, &element);
                     return std::vector<Value>();
                 }});
}

void foreachPartition(const RddPtr& rdd, const Closure& closure) {
    runJob(rdd, {.function = closure.text, .task = [&](const Computation& computation, Iterator& input) {
                     applyToPartition(computation, closure.function, {}, {Ref<Iterator>(&input)});
                     return std::vector<Value>();
                 }});
}

std::vector<Value> runOnPartitions(const RddPtr& rdd, const Closure& closure, const Value& leading,
                                   const std::vector<std::int32_t>& partitions) {
    std::vector<std::int32_t> distinct;
    std::map<std::int32_t, Value> results;
    for (const std::int32_t partition : partitions) {
        if (partition < 0 || partition >= rdd->partitionCount())
            throwJava("java.lang.IllegalArgumentException",
                      "Attempting to access a non-existent partition: " + std::to_string(partition) +
                          ". Total number of partitions: " + std::to_string(rdd->partitionCount()));
        if (results.try_emplace(partition).second)
            distinct.push_back(partition);
    }
    const auto task = [&](const Computation& computation, Iterator& input) {
        std::vector<Value> before(leading.isNull() ? 0 : 1, leading);
        return std::vector<Value>{applyToPartition(computation, closure.function, before, {Ref<Iterator>(&input)})};
    };
    runJob(rdd, distinct,
           {.function = closure.text, .task = task, .merge = [&](std::int32_t partition, std::vector<Value> result) {
                results[partition] = std::move(result[0]);
            }});
    std::vector<Value> ordered;
    ordered.reserve(partitions.size());
    for (const std::int32_t partition : partitions)
        ordered.push_back(results[partition]);
    return ordered;
}

Value countByKey(const RddPtr& rdd) {
    const RddPtr ones = mapValues(
        rdd, {makeFunction<Purity::Total>(1, [](const Value*) -> Value { return std::int64_t{1}; }), "_ => 1L"});
    const auto add = [](const Value* counts) -> Value { return counts[0].asLong() + counts[1].asLong(); };
    return makeMap(
        collect(reduceByKey(ones, {makeFunction<Purity::Total>(2, add), "_ + _"}, defaultPartitioner({ones}))));
}

std::vector<Value> lookup(const RddPtr& rdd, const Value& key) {
    const BoundBody hasKey = [](const Value& wanted, const Value&, const Value* pair) -> Value {
        return scalaEquals(asPair(*pair).field(0), wanted);
    };
    if (!rdd->partitioner())
        return collect(values(filter(rdd, {bindFunction(1, key, {}, hasKey), "_._1 == " + snapshotOf(key)})));
    const std::int32_t partition = rdd->partitioner()->partitionOf(key);
    if (partition < 0 || partition >= rdd->partitionCount())
        throwJava("java.lang.IllegalArgumentException",
                  "Attempting to access a non-existent partition: " + std::to_string(partition));
    return gatherResults(rdd, {partition}, [&](const Computation&, Iterator& input) {
        std::vector<Value> found;
        for (Value pair; input.pull(pair);) {
            if (hasKey(key, {}, &pair).asBoolean())
                found.push_back(asPair(pair).field(1));
        }
        return found;
    });
}

} // namespace rddlab::engine
