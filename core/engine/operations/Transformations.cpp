#include "core/engine/operations/Transformations.h"

#include "core/engine/operations/Actions.h"
#include "core/engine/operations/Pipelines.h"
#include "core/value/collections/Sequences.h"

#include <numeric>

namespace rddlab::engine {
namespace {

RddPtr mapOperand(const RddPtr& rdd, const Closure& closure, std::string_view operation, Operand operand,
                  GroupUse groupUse) {
    return derive(rdd,
                  {.kind = trace::RddKind::Map, .operation = operation, .function = closure.text, .groupUse = groupUse},
                  operand == Operand::Record ? Placement::Lost : Placement::Kept,
                  [function = closure.function, operand](const Computation& computation, Ref<Iterator> input) {
                      return mapStep(std::move(input), Step(computation, function), operand);
                  });
}

RddPtr flatMapOperand(const RddPtr& rdd, const Closure& closure, Operand operand, GroupUse groupUse) {
    const std::string_view operation = operand == Operand::Record ? "flatMap" : "flatMapValues";
    return derive(
        rdd, {.kind = trace::RddKind::FlatMap, .operation = operation, .function = closure.text, .groupUse = groupUse},
        operand == Operand::Record ? Placement::Lost : Placement::Kept,
        [function = closure.function, operand](const Computation& computation, Ref<Iterator> input) {
            return flatMapStep(std::move(input), Step(computation, function), operand);
        });
}

/// Pairs each record with `first`, `first + stride` and so on.
Ref<Iterator> numbered(const Computation& computation, Ref<Iterator> input, std::int64_t first, std::int64_t stride) {
    const auto next = std::make_shared<std::int64_t>(first);
    const Ref<Function> pairUp = makeFunction(
        1, [next, stride](const Value* element) { return makePair(*element, std::exchange(*next, *next + stride)); });
    return mapStep(std::move(input), Step(computation, pairUp), Operand::Record);
}

} // namespace

RddPtr derive(const RddPtr& parent, Recipe recipe, Placement placement, PartitionBody body) {
    recipe.dependencies = {{.parent = parent}};
    if (placement == Placement::Kept)
        recipe.partitioner = parent->partitioner();
    recipe.compute = [body = std::move(body)](const Computation& computation) {
        return body(computation, computation.input());
    };
    return Rdd::create(parent->context(), std::move(recipe));
}

RddPtr map(const RddPtr& rdd, const Closure& function, std::string_view operation) {
    return mapOperand(rdd, function, operation, Operand::Record, GroupUse::None);
}

RddPtr mapValues(const RddPtr& rdd, const Closure& function, GroupUse groupUse) {
    return mapOperand(rdd, function, "mapValues", Operand::PairValue, groupUse);
}

RddPtr flatMap(const RddPtr& rdd, const Closure& function) {
    return flatMapOperand(rdd, function, Operand::Record, GroupUse::None);
}

RddPtr flatMapValues(const RddPtr& rdd, const Closure& function, GroupUse groupUse) {
    return flatMapOperand(rdd, function, Operand::PairValue, groupUse);
}

RddPtr filter(const RddPtr& rdd, const Closure& predicate) {
    return derive(rdd, {.kind = trace::RddKind::Filter, .operation = "filter", .function = predicate.text},
                  Placement::Kept,
                  [function = predicate.function](const Computation& computation, Ref<Iterator> input) {
                      return filterStep(std::move(input), Step(computation, function), trace::DropReason::Predicate);
                  });
}

RddPtr mapPartitions(const RddPtr& rdd, const Closure& closure, Placement placement) {
    const bool takesIndex = closure.function->arity() == 2;
    const std::string_view operation = takesIndex ? "mapPartitionsWithIndex" : "mapPartitions";
    return derive(rdd, {.kind = trace::RddKind::WholePartition, .operation = operation, .function = closure.text},
                  placement,
                  [function = closure.function, takesIndex](const Computation& computation, Ref<Iterator> input) {
                      const std::vector<Value> index(takesIndex ? 1 : 0, computation.partition);
                      return iterate(applyToPartition(computation, function, index, {std::move(input)}));
                  });
}

RddPtr summarizePartitions(const RddPtr& rdd, std::string description,
                           std::function<Value(const Computation&, Iterator&)> summarize) {
    return derive(
        rdd, {.kind = trace::RddKind::WholePartition, .operation = "mapPartitions", .function = std::move(description)},
        Placement::Lost, [summarize = std::move(summarize)](const Computation& computation, Ref<Iterator> input) {
            return rddlab::iterateOver({summarize(computation, *input)});
        });
}

RddPtr glom(const RddPtr& rdd, ElementClass elementClass) {
    return derive(rdd, {.kind = trace::RddKind::WholePartition, .operation = "glom"}, Placement::Lost,
                  [elementClass](const Computation&, Ref<Iterator> input) {
                      return rddlab::iterateOver({makeArray(drain(*input), elementClass)});
                  });
}

RddPtr keyBy(const RddPtr& rdd, const Closure& function) {
    const BoundBody withKey = [](const Value& keyOf, const Value&, const Value* element) {
        return makePair(keyOf.as<Function>()(*element), *element);
    };
    return map(rdd, {bindFunction(1, function.function, {}, withKey), function.text}, "keyBy");
}

RddPtr withNullValues(const RddPtr& rdd) {
    return map(rdd, {makeFunction<Purity::Total>(1, [](const Value* element) { return makePair(*element, nullptr); }),
                     "x => (x, null)"});
}

RddPtr keys(const RddPtr& rdd, std::string_view operation) {
    return map(rdd,
               {makeFunction<Purity::MayThrow>(1, [](const Value* pair) { return asPair(*pair).field(0); }), "_._1"},
               operation);
}

RddPtr values(const RddPtr& rdd) {
    return map(rdd,
               {makeFunction<Purity::MayThrow>(1, [](const Value* pair) { return asPair(*pair).field(1); }), "_._2"},
               "values");
}

RddPtr zipWithIndex(const RddPtr& rdd) {
    const auto starts = std::make_shared<std::vector<std::int64_t>>();
    RddPtr zipped =
        derive(rdd, {.kind = trace::RddKind::Map, .className = "ZippedWithIndexRDD", .operation = "zipWithIndex"},
               Placement::Lost, [starts](const Computation& computation, Ref<Iterator> input) {
                   return numbered(computation, std::move(input), (*starts)[computation.partition], 1);
               });
    if (rdd->partitionCount() > 1)
        *starts = partitionSizes(rdd, rdd->partitionCount() - 1);
    starts->insert(starts->begin(), 0);
    std::partial_sum(starts->begin(), starts->end(), starts->begin());
    return zipped;
}

RddPtr zipWithUniqueId(const RddPtr& rdd) {
    return derive(rdd, {.kind = trace::RddKind::Map, .operation = "zipWithUniqueId"}, Placement::Lost,
                  [stride = rdd->partitionCount()](const Computation& computation, Ref<Iterator> input) {
                      return numbered(computation, std::move(input), computation.partition, stride);
                  });
}

} // namespace rddlab::engine
