#include "core/scala/spark/SparkLibrary.h"

#include "core/engine/Failures.h"
#include "core/engine/operations/Actions.h"
#include "core/engine/operations/Transformations.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/text/Formatter.h"
#include "core/scala/spark/SparkCall.h"
#include "core/value/Numeric.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace rddlab::scala {

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Spark's running statistics, with its order of operations, since that decides the last digits.
class StatCounter final : public CopiedIntoTasks<StatCounter> {
public:
    void add(double value) {
        const double delta = value - mean;
        mean += delta / static_cast<double>(++count);
        squares += delta * (value - mean);
        widen(value, value);
    }
    void merge(const StatCounter& other) {
        if (other.count == 0)
            return;
        const double delta = other.mean - mean;
        const auto mine = static_cast<double>(count);
        const auto theirs = static_cast<double>(other.count);
        const double both = mine + theirs;
        squares += count == 0 ? other.squares : other.squares + delta * delta * mine * theirs / both;
        mean = count == 0           ? other.mean
               : theirs * 10 < mine ? mean + delta * theirs / both
               : mine * 10 < theirs ? other.mean - delta * mine / both
                                    : (mean * mine + other.mean * theirs) / both;
        count += other.count;
        widen(other.least, other.greatest);
    }
    /// With `lostDegrees` 1, the estimate from a sample.
    double variance(std::int64_t lostDegrees) const {
        return count <= lostDegrees ? std::nan("") : squares / static_cast<double>(count - lostDegrees);
    }

    std::string_view className() const override { return "org.apache.spark.util.StatCounter"; }
    void appendTo(std::string& out) const override {
        const std::array<Value, 5> figures{count, mean, std::sqrt(variance(0)), greatest, least};
        out += formatText("(count: %d, mean: %f, stdev: %f, max: %f, min: %f)", figures);
    }

    std::int64_t count = 0;
    double mean = 0;
    double squares = 0;
    double least = infinity;
    double greatest = -infinity;

private:
    void widen(double low, double high) {
        least = std::isnan(low) ? low : std::min(least, low);
        greatest = std::isnan(high) ? high : std::max(greatest, high);
    }
};

/// The figure that a method of StatCounter, or of an RDD of numbers, is named for.
Value figureNamed(std::string_view name, const StatCounter& stats) {
    if (name == "count")
        return stats.count;
    if (name == "mean" || name == "sum")
        return name == "mean" ? stats.mean : static_cast<double>(stats.count) * stats.mean;
    if (name == "min" || name == "max")
        return name == "min" ? stats.least : stats.greatest;
    const double variance = stats.variance(name.starts_with("sample") ? 1 : 0);
    return name.ends_with("tdev") ? std::sqrt(variance) : variance;
}

Value countedFrom(Iterator& values) {
    Ref<StatCounter> stats = make<StatCounter>();
    for (Value value; values.pull(value);)
        stats->add(value.toDouble());
    return stats;
}

/// Spark's methods are for Doubles, so other numbers first pass through a `map`. The Numeric is the last argument.
engine::RddPtr doublesOf(const SparkCall& spark, const Call& call) {
    if (spark.elementType().className() == "scala.Double")
        return spark.rdd();
    const engine::BoundBody toDouble = [](const Value& numeric, const Value&, const Value* number) -> Value {
        return number->isNumber() ? number->toDouble() : Arithmetic(numeric).toDouble(*number);
    };
    engine::RddPtr doubles =
        engine::map(spark.rdd(), {engine::bindFunction(1, call[call.size() - 1], {}, toDouble), "_.toDouble"});
    spark.describe(doubles, "Double");
    return doubles;
}

Value statisticsOf(const engine::RddPtr& doubles) {
    const Ref<Function> merge = makeFunction(2, [](const Value* both) -> Value {
        Ref<StatCounter> merged = make<StatCounter>(both[0].as<StatCounter>());
        merged->merge(both[1].as<StatCounter>());
        return merged;
    });
    const auto summarize = [](const engine::Computation&, Iterator& values) { return countedFrom(values); };
    return engine::reduce(engine::summarizePartitions(doubles, "StatCounter(_)", summarize), {merge, "_ merge _"});
}

Value statisticOfRdd(Call& call) {
    const SparkCall spark(call);
    const Value stats = statisticsOf(doublesOf(spark, call));
    return spark.answer(call.site().name == "stats" ? stats : figureNamed(call.site().name, stats.as<StatCounter>()));
}

/// The bucket of `value`, or -1. Only the last bucket takes in its upper edge.
std::ptrdiff_t bucketOf(double value, const std::vector<double>& edges, bool areEven) {
    if (!(value >= edges.front() && value <= edges.back()))
        return -1;
    const std::ptrdiff_t count = std::ssize(edges) - 1;
    const double share = (value - edges.front()) / (edges.back() - edges.front());
    const std::ptrdiff_t bucket =
        areEven ? (std::isnan(share) ? 0 : static_cast<std::ptrdiff_t>(share * static_cast<double>(count)))
                : std::upper_bound(edges.begin(), edges.end(), value) - edges.begin() - 1;
    return std::clamp<std::ptrdiff_t>(bucket, 0, count - 1);
}

Value longArrayOf(const std::vector<std::int64_t>& counts) {
    return makeArray({counts.begin(), counts.end()}, ElementClass::named("scala.Long"));
}

Value bucketCounts(const engine::RddPtr& doubles, const std::vector<double>& edges, bool areEven) {
    if (edges.size() < 2)
        throwIllegalArgument("buckets array must have at least two elements");
    if (doubles->partitionCount() == 0)
        return longArrayOf(std::vector<std::int64_t>(edges.size() - 1));
    const auto countPartition = [edges, areEven](const engine::Computation&, Iterator& values) {
        std::vector<std::int64_t> counts(edges.size() - 1);
        for (Value value; values.pull(value);) {
            if (const std::ptrdiff_t bucket = bucketOf(value.toDouble(), edges, areEven); bucket >= 0)
                ++counts[static_cast<std::size_t>(bucket)];
        }
        return longArrayOf(counts);
    };
    const Ref<Function> add = makeFunction(2, [](const Value* both) {
        std::vector<std::int64_t> sums;
        for (const Value& count : both[0].as<Sequence>().elements())
            sums.push_back(count.asLong() + both[1].as<Sequence>().elements()[sums.size()].asLong());
        return longArrayOf(sums);
    });
    return engine::reduce(engine::summarizePartitions(doubles, "count each bucket", countPartition),
                          {add, "add the counts"});
}

Value evenHistogram(Call& call) {
    const SparkCall spark(call);
    const engine::RddPtr doubles = doublesOf(spark, call);
    const Value summary = statisticsOf(doubles);
    const StatCounter& stats = summary.as<StatCounter>();
    if (!std::isfinite(stats.least) || !std::isfinite(stats.greatest))
        throwJava(engine::sparkUnsupportedOperation,
                  "Histogram on either an empty RDD or RDD containing +/-infinity or NaN");
    const std::int32_t count = stats.least == stats.greatest ? 1 : call[0].asInt();
    std::vector<double> edges;
    edges.reserve(static_cast<std::size_t>(std::max(count, 0)) + 1);
    for (std::int32_t i = 0; i < count; ++i)
        edges.push_back(stats.least + i * (stats.greatest - stats.least) / count);
    edges.push_back(stats.greatest);
    return spark.answer(makePair(makeArray({edges.begin(), edges.end()}, ElementClass::named("scala.Double")),
                                 bucketCounts(doubles, edges, true)));
}

} // namespace

void defineStatistics(Library& library) {
    const Native counterOf = [](Call& call) { return countedFrom(*iterate(call[0])); };
    BuiltinType& counter =
        library
            .type("org.apache.spark.util", "final class StatCounter extends Serializable",
                  "The count, mean and spread of some numbers.")
            .constructor("(values: IterableOnce[Double] = Nil)", "Of these numbers.", counterOf)
            .def("merge(value: Double): StatCounter", "Adds a number.",
                 [](Call& call) {
                     call.self().mutate<StatCounter>().add(call[0].asDouble());
                     return call.self();
                 })
            .def("merge(other: StatCounter): StatCounter", "Adds the numbers of another.",
                 [](Call& call) {
                     call.self().mutate<StatCounter>().merge(StatCounter(call[0].as<StatCounter>()));
                     return call.self();
                 })
            .def("merge(values: IterableOnce[Double]): StatCounter = { values.foreach(v => merge(v)); this }",
                 "Adds numbers.")
            .def("copy(): StatCounter = new StatCounter().merge(this)", "A counter of the same numbers.");
    library.type("org.apache.spark.util", "object StatCounter", "Makes StatCounters.")
        .def("apply(values: IterableOnce[Double]): StatCounter", "Of these numbers.", counterOf)
        .def("apply(values: Double*): StatCounter = new StatCounter(values)", "Of these numbers.");

    BuiltinType& rdd =
        library.reopen(rddClassName)
            .def("sum()(implicit num: Numeric[T]): Double", "Action: the sum of the numbers, as a Double.",
                 [](Call& call) {
                     const SparkCall spark(call);
                     const engine::Closure add{
                         makeFunction(
                             2, [](const Value* both) -> Value { return both[0].toDouble() + both[1].toDouble(); }),
                         "_ + _"};
                     return spark.answer(engine::aggregate(doublesOf(spark, call), 0.0, add, add));
                 })
            .def("stats()(implicit num: Numeric[T]): StatCounter",
                 "Action: the count, mean, spread and range of the numbers, in one pass.", statisticOfRdd)
            .def("histogram(bucketCount: Int)(implicit num: Numeric[T]): (Array[Double], Array[Long])",
                 "Action: the edges of equally wide buckets, and how many numbers are in each.", evenHistogram)
            .def(
                "histogram(buckets: Array[Double], evenBuckets: Boolean = false)(implicit num: Numeric[T]): Array[Long]",
                "Action: how many numbers lie between each two edges.", [](Call& call) {
                    const SparkCall spark(call);
                    std::vector<double> edges;
                    for (const Value& edge : drain(*iterate(call[0])))
                        edges.push_back(edge.toDouble());
                    return spark.answer(bucketCounts(doublesOf(spark, call), edges, call[1].asBoolean()));
                });
    const Native figureOfCounter = [](Call& call) {
        return figureNamed(call.site().name, call.self().as<StatCounter>());
    };
    counter.def("count: Long", "How many numbers there are.", figureOfCounter)
        .def("sum: Double", "Their sum.", figureOfCounter)
        .def("min: Double", "The least.", figureOfCounter)
        .def("max: Double", "The greatest.", figureOfCounter);
    for (const auto& [name, help] :
         {std::pair{"mean", "The average."},
          {"variance", "The variance of the numbers as a whole population."},
          {"popVariance", "The variance of the numbers as a whole population."},
          {"stdev", "The standard deviation of the numbers as a whole population."},
          {"popStdev", "The standard deviation of the numbers as a whole population."},
          {"sampleVariance", "The variance, estimated from the numbers as a sample."},
          {"sampleStdev", "The standard deviation, estimated from the numbers as a sample."}}) {
        counter.def(std::string(name) + ": Double", help, figureOfCounter);
        rdd.def(std::string(name) + "()(implicit num: Numeric[T]): Double", help, statisticOfRdd);
    }
}

} // namespace rddlab::scala
