#include "core/base/Phrase.h"
#include "core/engine/Context.h"
#include "core/engine/Failures.h"
#include "core/engine/operations/Chain.h"
#include "core/engine/operations/PairTransformations.h"
#include "core/engine/operations/Pipelines.h"
#include "core/engine/operations/Random.h"
#include "core/engine/operations/Transformations.h"

#include <algorithm>
#include <array>

namespace rddlab::engine {
namespace {

class ZippingIterator final : public Iterator {
public:
    explicit ZippingIterator(const Computation& computation)
        : m_left(computation.input(0)), m_right(computation.input(1)) {}

    bool hasNext() override {
        const bool hasLeft = m_left->hasNext();
        if (hasLeft != m_right->hasNext()) {
            throwJava(sparkException, "Can only zip RDDs with same number of elements in each partition",
                      translate("Engine",
                                "zip pairs records by position. For RDDs of other shapes, use zipWithIndex on "
                                "each and join them by the index."));
        }
        return hasLeft;
    }
    Value next() override {
        Value first = m_left->next();
        return makePair(std::move(first), m_right->next());
    }

private:
    Ref<Iterator> m_left;
    Ref<Iterator> m_right;
};

/// Computes the right partition afresh for each left record.
Ref<Iterator> productOf(const Computation& computation) {
    const std::vector<ParentPartition> inputs = computation.rdd.parentPartitions(computation.partition);
    return chained([computation, left = computation.open(inputs[0]), right = inputs[1]] {
        Value first;
        return left->pull(first) ? ChainPart{computation.open(right), std::move(first)} : ChainPart{};
    });
}

Ref<Iterator> concatenated(const Computation& computation) {
    return chained([computation, inputs = computation.rdd.parentPartitions(computation.partition),
                    opened = std::size_t{0}]() mutable {
        return opened < inputs.size() ? ChainPart{computation.open(inputs[opened++])} : ChainPart{};
    });
}

Ref<Iterator> onlyInputOf(const Computation& computation) {
    return computation.open(computation.rdd.parentPartitions(computation.partition).front());
}

std::vector<Dependency> narrowDependencies(const std::vector<RddPtr>& parents,
                                           std::string_view className = Dependency{}.className) {
    std::vector<Dependency> dependencies;
    for (const RddPtr& parent : parents)
        dependencies.push_back({.parent = parent, .className = className});
    return dependencies;
}

std::int64_t commonPartitionCount(const Rdd& zipped) {
    std::string counts;
    bool areEqual = true;
    for (const Dependency& dependency : zipped.dependencies()) {
        counts += (counts.empty() ? "" : ", ") + std::to_string(dependency.parent->partitionCount());
        areEqual = areEqual && dependency.parent->partitionCount() == zipped.parent()->partitionCount();
    }
    if (!areEqual) {
        throwJava("java.lang.IllegalArgumentException",
                  "Can't zip RDDs with unequal numbers of partitions: List(" + counts + ")",
                  translate("Engine", "Make both RDDs with the same number of partitions."));
    }
    return zipped.parent()->partitionCount();
}

void requirePositive(std::int32_t partitionCount) {
    require(partitionCount > 0, "Number of partitions (" + std::to_string(partitionCount) + ") must be positive.");
}

} // namespace

RddPtr unionOf(Context& context, std::vector<RddPtr> rdds) {
    std::erase_if(rdds, [](const RddPtr& rdd) { return rdd->partitionCount() == 0; });
    const auto isLikeFirst = [&](const RddPtr& rdd) {
        return areSame(rdd->partitioner(), rdds.front()->partitioner());
    };
    if (!rdds.empty() && std::all_of(rdds.begin(), rdds.end(), isLikeFirst)) {
        return Rdd::create(context, {.kind = trace::RddKind::Concatenate,
                                     .className = "PartitionerAwareUnionRDD",
                                     .operation = "union",
                                     .dependencies = narrowDependencies(rdds),
                                     .partitioner = rdds.front()->partitioner(),
                                     .compute = concatenated});
    }
    std::vector<std::int64_t> starts{0};
    for (const RddPtr& rdd : rdds)
        starts.push_back(starts.back() + rdd->partitionCount());
    const auto inputOf = [starts](const Rdd&, std::int32_t partition) {
        const auto start = std::upper_bound(starts.begin(), starts.end(), partition) - 1;
        return std::vector<ParentPartition>{
            {static_cast<std::size_t>(start - starts.begin()), static_cast<std::int32_t>(partition - *start)}};
    };
    return Rdd::create(context, {.kind = trace::RddKind::Concatenate,
                                 .className = "UnionRDD",
                                 .operation = "union",
                                 .dependencies = narrowDependencies(rdds, "org.apache.spark.RangeDependency"),
                                 .countPartitions = [count = starts.back()](const Rdd&) { return count; },
                                 .parentPartitions = inputOf,
                                 .compute = onlyInputOf});
}

/// Spark groups partitions by where they are cached, if they are; here the groups are always consecutive runs.
RddPtr coalesce(const RddPtr& rdd, std::int32_t partitionCount) {
    requirePositive(partitionCount);
    const auto runOf = [](const Rdd& coalesced, std::int32_t partition) {
        const std::int64_t total = coalesced.parent()->partitionCount();
        std::vector<ParentPartition> run;
        for (std::int64_t index = partition * total / coalesced.partitionCount();
             index < (partition + 1) * total / coalesced.partitionCount(); ++index)
            run.push_back({0, static_cast<std::int32_t>(index)});
        return run;
    };
    return Rdd::create(rdd->context(), {.kind = trace::RddKind::Concatenate,
                                        .className = "CoalescedRDD",
                                        .operation = "coalesce",
                                        .dependencies = narrowDependencies({rdd}, "org.apache.spark.NarrowDependency"),
                                        .countPartitions =
                                            [partitionCount](const Rdd& self) {
                                                return std::min(partitionCount, self.parent()->partitionCount());
                                            },
                                        .parentPartitions = runOf,
                                        .compute = concatenated});
}

RddPtr repartition(const RddPtr& rdd, std::int32_t partitionCount) {
    requirePositive(partitionCount);
    checkPartitionCount(partitionCount);
    const RddPtr dealt = derive(
        rdd, {.kind = trace::RddKind::Map, .operation = "mapPartitionsWithIndex", .function = "x => (position + 1, x)"},
        Placement::Lost, [partitionCount](const Computation& computation, Ref<Iterator> input) {
            const auto position =
                std::make_shared<std::uint32_t>(XorShiftRandom(computation.partition).nextInt(partitionCount));
            const Ref<Function> withPosition = makeFunction(1, [position](const Value* element) {
                return makePair(static_cast<std::int32_t>(++*position), *element);
            });
            return mapStep(std::move(input), Step(computation, withPosition), Operand::Record);
        });
    return values(coalesce(shuffled(dealt, make<HashPartitioner>(partitionCount), "repartition"), partitionCount));
}

RddPtr prunePartitions(const RddPtr& rdd, std::vector<std::int32_t> kept) {
    const auto count = static_cast<std::int64_t>(kept.size());
    return Rdd::create(rdd->context(),
                       {.kind = trace::RddKind::Concatenate,
                        .className = "PartitionPruningRDD",
                        .operation = "prunePartitions",
                        .dependencies = narrowDependencies({rdd}, "org.apache.spark.rdd.PruneDependency"),
                        .countPartitions = [count](const Rdd&) { return count; },
                        .parentPartitions =
                            [kept = std::move(kept)](const Rdd&, std::int32_t partition) {
                                return std::vector<ParentPartition>{{0, kept[partition]}};
                            },
                        .compute = onlyInputOf});
}

RddPtr cartesian(const RddPtr& left, const RddPtr& right) {
    return Rdd::create(left->context(),
                       {.kind = trace::RddKind::Pairing,
                        .className = "CartesianRDD",
                        .operation = "cartesian",
                        .dependencies = narrowDependencies({left, right}, "org.apache.spark.NarrowDependency"),
                        .countPartitions =
                            [](const Rdd& self) {
                                return std::int64_t{self.parent(0)->partitionCount()} *
                                       self.parent(1)->partitionCount();
                            },
                        .parentPartitions =
                            [](const Rdd& self, std::int32_t partition) {
                                const std::int32_t width = self.parent(1)->partitionCount();
                                return std::vector<ParentPartition>{{0, partition / width}, {1, partition % width}};
                            },
                        .compute = productOf});
}

RddPtr zip(const RddPtr& left, const RddPtr& right) {
    return Rdd::create(left->context(), {.kind = trace::RddKind::Pairing,
                                         .className = "ZippedPartitionsRDD2",
                                         .operation = "zip",
                                         .dependencies = narrowDependencies({left, right}),
                                         .countPartitions = commonPartitionCount,
                                         .compute = [](const Computation& computation) -> Ref<Iterator> {
                                             return make<ZippingIterator>(computation);
                                         }});
}

RddPtr zipPartitions(const std::vector<RddPtr>& rdds, const Closure& closure, Placement placement) {
    static constexpr std::array<std::string_view, 3> classNames{"ZippedPartitionsRDD2", "ZippedPartitionsRDD3",
                                                                "ZippedPartitionsRDD4"};
    const auto compute = [function = closure.function](const Computation& computation) {
        std::vector<Ref<Iterator>> inputs;
        for (std::size_t dependency = 0; dependency < computation.rdd.dependencies().size(); ++dependency)
            inputs.push_back(computation.input(dependency));
        return iterate(applyToPartition(computation, function, {}, inputs));
    };
    return Rdd::create(rdds.front()->context(),
                       {.kind = trace::RddKind::WholePartition,
                        .className = classNames.at(rdds.size() - 2),
                        .operation = "zipPartitions",
                        .function = closure.text,
                        .dependencies = narrowDependencies(rdds),
                        .partitioner = placement == Placement::Kept ? rdds.front()->partitioner() : nullptr,
                        .countPartitions = commonPartitionCount,
                        .compute = compute});
}

} // namespace rddlab::engine
