#include "core/engine/operations/PairTransformations.h"

#include "core/engine/Context.h"
#include "core/engine/operations/Transformations.h"
#include "core/engine/shuffle/KeyTable.h"
#include "core/engine/shuffle/ReduceSide.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>
#include <cmath>

namespace rddlab::engine {
namespace {

std::span<const Value> groupOn(const Value& groups, std::size_t side) {
    return groups.as<Instance>().field(side).as<Sequence>().elements();
}

/// The rows of one key: left values in the outer loop, right values in the inner, and None for a side that is missing.
class RowIterator final : public LookaheadIterator {
public:
    RowIterator(const Value& groups, JoinKind kind)
        : m_groups(groups), m_left(groupOn(groups, 0)), m_right(groupOn(groups, 1)), m_kind(kind) {}

    static Value rowOf(const Value* left, const Value* right, JoinKind kind) {
        const auto half = [](const Value* value, bool isOptional) {
            return value == nullptr ? none() : isOptional ? makeSome(*value) : *value;
        };
        return makePair(half(left, kind.keepsRight), half(right, kind.keepsLeft));
    }

private:
    bool advance(Value& row) override {
        if (m_leftIndex == std::max<std::size_t>(m_left.size(), 1))
            return false;
        row = rowOf(m_left.empty() ? nullptr : &m_left[m_leftIndex], m_right.empty() ? nullptr : &m_right[m_rightIndex],
                    m_kind);
        if (++m_rightIndex >= m_right.size()) {
            m_rightIndex = 0;
            ++m_leftIndex;
        }
        return true;
    }

    Value m_groups;
    std::span<const Value> m_left;
    std::span<const Value> m_right;
    JoinKind m_kind;
    std::size_t m_leftIndex = 0;
    std::size_t m_rightIndex = 0;
};

Value rowsOf(const Value& groups, JoinKind kind) {
    const bool lacksLeft = groupOn(groups, 0).empty();
    const bool lacksRight = groupOn(groups, 1).empty();
    if ((lacksLeft && !kind.keepsRight) || (lacksRight && !kind.keepsLeft))
        return emptyList();
    return make<RowIterator>(groups, kind);
}

std::string_view pairingTextOf(JoinKind kind) {
    if (kind.keepsLeft && kind.keepsRight)
        return "(vs, ws) => for (v <- orNone(vs); w <- orNone(ws)) yield (v, w)";
    if (kind.keepsLeft)
        return "(vs, ws) => for (v <- vs; w <- orNone(ws)) yield (v, w)";
    return kind.keepsRight ? "(vs, ws) => for (v <- orNone(vs); w <- ws) yield (v, w)"
                           : "(vs, ws) => for (v <- vs; w <- ws) yield (v, w)";
}

/// A ShuffledRDD, or a MapPartitionsRDD where the input is already placed.
RddPtr aggregated(Recipe recipe, Dependency dependency, const Ref<Partitioner>& partitioner) {
    Context& context = dependency.parent->context();
    if (dependency.shuffle)
        recipe.className = "ShuffledRDD";
    recipe.dependencies = {std::move(dependency)};
    recipe.partitioner = partitioner;
    return Rdd::create(context, std::move(recipe));
}

/// Places a pair that is used as a key by its own key.
class FirstHalfPartitioner final : public Partitioner {
public:
    explicit FirstHalfPartitioner(Ref<Partitioner> inner)
        : Partitioner(inner->partitionCount()), m_inner(std::move(inner)) {}

    std::int32_t partitionOf(const Value& key) const override { return m_inner->partitionOf(asPair(key).field(0)); }
    trace::Partitioner description() const override {
        return {.kind = trace::PartitionerKind::Custom, .text = m_inner->description().text + " of _._1"};
    }
    std::string_view className() const override { return "org.apache.spark.Partitioner"; }
    Value copied(Copier& copier) const override {
        return make<FirstHalfPartitioner>(Partitioner::of(copier.copy(m_inner)));
    }

private:
    Ref<Partitioner> m_inner;
};

Ref<Iterator> distinctElements(const Computation&, Ref<Iterator> input) {
    struct Entry {
        Value key;
    };
    KeyTable<Entry> table(KeyTable<Entry>::Keys::Plain);
    for (Value element; input->pull(element);)
        table.find(element, tableHashOf(hashCode(element)));
    std::vector<Value> elements;
    for (const std::uint32_t entry : table.finish())
        elements.push_back(std::move(table[entry].key));
    return rddlab::iterateOver(std::move(elements));
}

} // namespace

Ref<Partitioner> defaultPartitioner(const std::vector<RddPtr>& rdds) {
    std::int32_t largestCount = 0;
    const Rdd* largestPlaced = nullptr;
    for (const RddPtr& rdd : rdds) {
        largestCount = std::max(largestCount, rdd->partitionCount());
        const bool isPlaced = rdd->partitioner() && rdd->partitioner()->partitionCount() > 0;
        if (isPlaced && (!largestPlaced || rdd->partitionCount() > largestPlaced->partitionCount()))
            largestPlaced = rdd.get();
    }
    const std::int32_t defaultCount = rdds.front()->context().configuredParallelism().value_or(largestCount);
    if (largestPlaced) {
        const std::int32_t count = largestPlaced->partitionCount();
        if (std::log10(largestCount) - std::log10(count) < 1 || defaultCount <= count)
            return largestPlaced->partitioner();
    }
    return make<HashPartitioner>(defaultCount);
}

RddPtr shuffled(const RddPtr& rdd, const Ref<Partitioner>& partitioner, std::string_view operation,
                const Value& ordering) {
    Dependency dependency = shuffledBy(rdd, std::make_shared<Shuffle>(partitioner, std::nullopt, !ordering.isNull()));
    if (operation == "repartition" || operation == "sortByKey")
        dependency.reason = trace::ShuffleReason::Requested;
    const auto compute = [ordering](const Computation& computation) {
        return ordering.isNull() ? fetched(computation) : sortedByKey(computation, ordering);
    };
    return aggregated({.kind = trace::RddKind::Move, .operation = operation, .compute = compute}, std::move(dependency),
                      partitioner);
}

RddPtr partitionBy(const RddPtr& rdd, const Ref<Partitioner>& partitioner) {
    return areSame(rdd->partitioner(), partitioner) ? rdd : shuffled(rdd, partitioner, "partitionBy");
}

RddPtr combineByKey(const RddPtr& rdd, const Combining& combining, const Ref<Partitioner>& partitioner) {
    Dependency dependency = placedBy(rdd, partitioner);
    const bool getsCombiners = dependency.shuffle && combining.combinesOnMapSide;
    if (getsCombiners)
        dependency.shuffle = std::make_shared<Shuffle>(partitioner, combining.aggregator);
    const auto compute = [functions = combining.aggregator, getsCombiners](const Computation& computation) {
        return getsCombiners ? combinedByKey(computation, nullptr, functions.mergeCombiners)
                             : combinedByKey(computation, functions.createCombiner, functions.mergeValue);
    };
    return aggregated({.kind = trace::RddKind::Combine,
                       .operation = combining.operation,
                       .function = combining.function,
                       .compute = compute},
                      std::move(dependency), partitioner);
}

RddPtr reduceByKey(const RddPtr& rdd, const Closure& function, const Ref<Partitioner>& partitioner) {
    return combineByKey(
        rdd,
        {{nullptr, function.function, function.function, function.function->purity()}, "reduceByKey", function.text},
        partitioner);
}

RddPtr aggregateByKey(const RddPtr& rdd, const Value& zero, const Closure& addValue, const Closure& merge,
                      const Ref<Partitioner>& partitioner) {
    const BoundBody startFromZero = [](const Value& sharedZero, const Value& add, const Value* value) {
        return add.as<Function>()(Copier().copy(sharedZero), *value);
    };
    const bool isFold = addValue.function == merge.function;
    return combineByKey(rdd,
                        {{bindFunction(1, Copier().copy(zero), addValue.function, startFromZero), addValue.function,
                          merge.function, addValue.function->purity()},
                         isFold ? "foldByKey" : "aggregateByKey",
                         isFold ? addValue.text : addValue.text + ", " + merge.text},
                        partitioner);
}

RddPtr groupByKey(const RddPtr& rdd, const Ref<Partitioner>& partitioner) {
    return aggregated({.kind = trace::RddKind::Group, .operation = "groupByKey", .compute = groupedByKey},
                      placedBy(rdd, partitioner), partitioner);
}

RddPtr distinct(const RddPtr& rdd, std::int32_t partitionCount) {
    if (rdd->partitioner() && partitionCount == rdd->partitionCount())
        return derive(rdd, {.kind = trace::RddKind::WholePartition, .operation = "distinct"}, Placement::Kept,
                      distinctElements);
    const Closure keepFirst{makeFunction<Purity::Total>(2, [](const Value* arguments) { return arguments[0]; }),
                            "(x, _) => x"};
    return keys(reduceByKey(withNullValues(rdd), keepFirst, make<HashPartitioner>(partitionCount)), "map");
}

RddPtr cogroup(const std::vector<RddPtr>& rdds, const Ref<Partitioner>& partitioner) {
    Recipe recipe{.kind = trace::RddKind::Group,
                  .className = "CoGroupedRDD",
                  .operation = "cogroup",
                  .partitioner = partitioner,
                  .countPartitions = [](const Rdd& self) { return self.partitioner()->partitionCount(); },
                  .compute = groupedByKey};
    for (const RddPtr& rdd : rdds)
        recipe.dependencies.push_back(placedBy(rdd, partitioner));
    const Closure asTuple{
        makeFunction(1, [](const Value* groups) { return makeTuple(groups->as<Sequence>().elements()); }),
        rdds.size() == 2 ? "Array(vs, ws) => (vs, ws)" : "Array(vs, ws, ...) => (vs, ws, ...)"};
    return mapValues(Rdd::create(rdds.front()->context(), std::move(recipe)), asTuple, GroupUse::Keeps);
}

RddPtr join(const RddPtr& left, const RddPtr& right, JoinKind kind, const Ref<Partitioner>& partitioner) {
    const Closure everyPairing{makeFunction(1, [kind](const Value* groups) { return rowsOf(*groups, kind); }),
                               std::string(pairingTextOf(kind))};
    return flatMapValues(cogroup({left, right}, partitioner), everyPairing, GroupUse::PairsUp);
}

RddPtr intersection(const RddPtr& left, const RddPtr& right, const Ref<Partitioner>& partitioner) {
    const std::vector<RddPtr> sides{withNullValues(left), withNullValues(right)};
    const auto isOnBothSides = [](const Value* pair) -> Value {
        const Value& groups = asPair(*pair).field(1);
        return !groupOn(groups, 0).empty() && !groupOn(groups, 1).empty();
    };
    return keys(filter(cogroup(sides, partitioner ? partitioner : defaultPartitioner(sides)),
                       {makeFunction(1, isOnBothSides), "(_, (vs, ws)) => vs.nonEmpty && ws.nonEmpty"}));
}

RddPtr subtractByKey(const RddPtr& left, const RddPtr& right, const Ref<Partitioner>& partitioner) {
    Ref<Partitioner> chosen = partitioner ? partitioner : left->partitioner();
    if (!chosen)
        chosen = make<HashPartitioner>(left->partitionCount());
    return Rdd::create(left->context(),
                       {.kind = trace::RddKind::Subtract,
                        .className = "SubtractedRDD",
                        .operation = "subtractByKey",
                        .dependencies = {placedBy(left, chosen), placedBy(right, chosen)},
                        .partitioner = chosen,
                        .countPartitions = [](const Rdd& self) { return self.partitioner()->partitionCount(); },
                        .compute = subtractedByKey});
}

RddPtr subtract(const RddPtr& left, const RddPtr& right, const Ref<Partitioner>& partitioner) {
    Ref<Partitioner> chosen = partitioner;
    if (left->partitioner() && (!partitioner || areSame(left->partitioner(), partitioner)))
        chosen = make<FirstHalfPartitioner>(left->partitioner());
    const RddPtr kept = withNullValues(left);
    return keys(subtractByKey(kept, withNullValues(right), chosen));
}

} // namespace rddlab::engine
