#include "core/scala/spark/SparkLibrary.h"

#include "core/base/Phrase.h"
#include "core/engine/Settings.h"
#include "core/engine/operations/Actions.h"
#include "core/engine/operations/PairTransformations.h"
#include "core/scala/spark/SparkCall.h"

#include <cstdint>
#include <optional>

namespace rddlab::scala {

namespace {

std::string tupleText(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts)
        text.append(text.empty() ? "(" : ", ").append(part);
    return text + ")";
}

/// Types the two RDDs that `cogroup` makes, of which `groups` is the second.
void describeGroups(const SparkCall& spark, const engine::RddPtr& groups, const std::string& key,
                    const std::vector<std::string>& values) {
    std::vector<std::string> sides;
    sides.reserve(values.size());
    for (const std::string& value : values)
        sides.push_back("Iterable[" + value + "]");
    spark.describe(groups, tupleText({key, tupleText(sides)}));
    spark.describe(groups->parent(), tupleText({key, "Array[Iterable[_]]"}));
}

Value cogroupAll(Call& call) {
    const SparkCall spark(call);
    const std::vector<engine::RddPtr> rdds = spark.rdds();
    const Ref<engine::Partitioner> partitioner = spark.partitionerOrDefault(rdds.size() - 1);
    refuseArrayKeys(spark.keyType(), partitioner, false);
    const engine::RddPtr groups = engine::cogroup(rdds, partitioner);
    spark.describe(groups->parent(), tupleText({spark.keyType().text(), "Array[Iterable[_]]"}));
    return spark.result(groups);
}

engine::RddPtr intersect(const SparkCall& spark, const Type& other) {
    const std::string element = spark.elementType().text();
    if (other.text() != element && other.form == Type::Form::Class && spark.elementType().form == Type::Form::Class &&
        spark.context().environment().settings().joinSwitch)
        throw Refusal{
            {.message = translate("Spark", "`intersection` needs equal element types, but they are `%1` and `%2`.")
                            .with(element, other.text()),
             .hint = translate("Spark", "A join compares keys only; an intersection compares whole records.")}};
    refuseArrayKeys(spark.elementType(), spark.partitioner(1), false);
    engine::RddPtr keys = engine::intersection(spark.rdd(), spark.rdd(0), spark.partitioner(1));
    const engine::RddPtr& groups = keys->parent()->parent();
    describeGroups(spark, groups, element, {"Null", "Null"});
    spark.describe(keys->parent(), tupleText({element, "(Iterable[Null], Iterable[Null])"}));
    for (const engine::Dependency& side : groups->parent()->dependencies())
        spark.describe(side.parent, tupleText({element, "Null"}));
    spark.describe(keys, element);
    return keys;
}

/// One of the four joins or `intersection`, with the types of all the RDDs that it makes.
engine::RddPtr combineSides(const SparkCall& spark, std::string_view operation, const Type& other) {
    if (operation == "intersection")
        return intersect(spark, other);
    if (spark.elementType().form == Type::Form::Class && spark.elementType().className() != "scala.Tuple2")
        throw Refusal{{.message = translate("Spark", "`%1` needs an RDD of pairs, and these elements are `%2`.")
                                      .with(operation, spark.elementType().text())}};
    const engine::JoinKind kind{.keepsLeft = operation == "leftOuterJoin" || operation == "fullOuterJoin",
                                .keepsRight = operation == "rightOuterJoin" || operation == "fullOuterJoin"};
    const Ref<engine::Partitioner> partitioner = spark.partitionerOrDefault(1);
    refuseArrayKeys(spark.keyType(), partitioner, false);
    engine::RddPtr rows = engine::join(spark.rdd(), spark.rdd(0), kind, partitioner);
    const std::string key = spark.keyType().text();
    const std::string left = spark.elementType().argument(1).text();
    const std::string right = other.argument(1).text();
    describeGroups(spark, rows->parent(), key, {left, right});
    spark.describe(rows, tupleText({key, tupleText({kind.keepsRight ? "Option[" + left + "]" : left,
                                                    kind.keepsLeft ? "Option[" + right + "]" : right})}));
    return rows;
}

Value joinOrIntersect(Call& call) {
    const SparkCall spark(call);
    const Type& other = call.site().arguments[0].type->argument(0);
    const std::optional<engine::JoinSwitch>& switched = call.environment().settings().joinSwitch;
    constexpr std::int64_t rddsOfJoin = 3;
    constexpr std::int64_t rddsOfIntersection = 6;
    const std::int64_t rddsMade = call.site().name == "intersection" ? rddsOfIntersection : rddsOfJoin;
    if (!switched || switched->rdd >= std::ssize(spark.context().trace().rdds) + rddsMade)
        return combineSides(spark, call.site().name, other);
    const engine::OperationScope replacement(spark.context(), switched->operation, operatorRangeOf(call));
    const engine::RddPtr rows = combineSides(spark, switched->operation, other);
    const engine::OperationScope action(spark.context(), "collect", operatorRangeOf(call));
    engine::collect(rows);
    throw engine::RunEnded{};
}

} // namespace

void defineJoins(Library& library) {
    BuiltinType& pairs = library.extension("[K, V]", "RDD[(K, V)]", "an RDD of pairs");
    defineWithPartitioning(pairs, "join[W](other: RDD[(K, W)]§): RDD[(K, (V, W))]",
                           "For each key on both sides, every left value with every right value.", joinOrIntersect);
    defineWithPartitioning(pairs, "leftOuterJoin[W](other: RDD[(K, W)]§): RDD[(K, (V, Option[W]))]",
                           "As join, and keeps the left pairs that have no partner, with None.", joinOrIntersect);
    defineWithPartitioning(pairs, "rightOuterJoin[W](other: RDD[(K, W)]§): RDD[(K, (Option[V], W))]",
                           "As join, and keeps the right pairs that have no partner, with None.", joinOrIntersect);
    defineWithPartitioning(pairs, "fullOuterJoin[W](other: RDD[(K, W)]§): RDD[(K, (Option[V], Option[W]))]",
                           "As join, and keeps the pairs of either side that have no partner.", joinOrIntersect);
    defineWithPartitioning(library.reopen(rddClassName), "intersection(other: RDD[T]§): RDD[T]",
                           "The records that are in both, each once. Built on cogroup.", joinOrIntersect);
    for (
        const char* form :
        {"[W](other: RDD[(K, W)]§): RDD[(K, (Iterable[V], Iterable[W]))]",
         "[W1, W2](other1: RDD[(K, W1)], other2: RDD[(K, W2)]§): RDD[(K, (Iterable[V], Iterable[W1], Iterable[W2]))]",
         "[W1, W2, W3](other1: RDD[(K, W1)], other2: RDD[(K, W2)], other3: RDD[(K, W3)]§): RDD[(K, (Iterable[V], Iterable[W1], Iterable[W2], Iterable[W3]))]"}) {
        defineWithPartitioning(pairs, std::string("cogroup") + form,
                               "For each key on any side, one group of values from each RDD.", cogroupAll);
        std::string plain = std::string("groupWith") + form;
        pairs.def(plain.erase(plain.find("§"), std::string_view("§").size()), "The same as cogroup.", cogroupAll);
    }
}

} // namespace rddlab::scala
