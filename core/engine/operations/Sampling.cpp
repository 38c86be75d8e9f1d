#include "core/engine/operations/Sampling.h"

#include "core/engine/Failures.h"
#include "core/engine/operations/Actions.h"
#include "core/engine/operations/Pipelines.h"
#include "core/engine/operations/Random.h"
#include "core/engine/operations/Transformations.h"
#include "core/value/collections/Sequences.h"
#include "core/value/collections/Tables.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace rddlab::engine {
namespace {

/// How many copies of a record a sample holds. It belongs to one task, and is asked about each record in turn.
using Sampler = std::function<std::int64_t(const Value& element)>;
using SamplerFactory = std::function<Sampler(std::int32_t partition)>;

/// Up to this fraction Spark draws the gaps between kept records instead of a number for each.
constexpr double largestGapFraction = 0.4;

class GapSampler {
public:
    GapSampler(Replacement replacement, double fraction, std::int64_t seed)
        : m_replacement(replacement), m_fraction(fraction), m_random(seed) {
        drawGap();
    }

    std::int64_t operator()(const Value&) {
        if (m_gap-- > 0)
            return 0;
        const std::int64_t copies = m_replacement == Replacement::With ? drawAtLeastOne() : 1;
        drawGap();
        return copies;
    }

private:
    void drawGap() {
        constexpr double smallestDraw = 5e-11;
        const double divisor = m_replacement == Replacement::With ? -m_fraction : std::log1p(-m_fraction);
        const double gap = std::log(std::max(m_random.nextDouble(), smallestDraw)) / divisor;
        m_gap = static_cast<std::int32_t>(std::min<double>(gap, std::numeric_limits<std::int32_t>::max()));
    }
    std::int64_t drawAtLeastOne() {
        const double floor = std::exp(-m_fraction);
        std::int64_t copies = 0;
        double product = floor + (1 - floor) * m_random.nextDouble();
        do {
            product *= m_random.nextDouble();
            ++copies;
        } while (product > floor);
        return copies;
    }

    Replacement m_replacement;
    double m_fraction;
    XorShiftRandom m_random;
    std::int64_t m_gap = 0;
};

Sampler samplerFor(Replacement replacement, double fraction, std::int64_t seed) {
    if (fraction <= 0 || (fraction >= 1 && replacement == Replacement::Without))
        return [copies = fraction <= 0 ? 0 : 1](const Value&) { return copies; };
    if (fraction <= largestGapFraction)
        return GapSampler(replacement, fraction, seed);
    if (replacement == Replacement::With)
        return [random = PoissonRandom(fraction, seed)](const Value&) mutable { return random.draw(); };
    return [random = XorShiftRandom(seed), fraction](const Value&) mutable {
        return random.nextDouble() <= fraction ? 1 : 0;
    };
}

RddPtr sampled(const RddPtr& rdd, Recipe recipe, Replacement replacement, Placement placement, SamplerFactory factory) {
    recipe.kind = replacement == Replacement::With ? trace::RddKind::FlatMap : trace::RddKind::Filter;
    return derive(rdd, std::move(recipe), placement,
                  [replacement, factory = std::move(factory)](const Computation& computation, Ref<Iterator> input) {
                      const Sampler copiesOf = factory(computation.partition);
                      if (replacement == Replacement::Without) {
                          const auto isKept = [copiesOf](const Value* element) -> Value {
                              return copiesOf(*element) > 0;
                          };
                          return filterStep(std::move(input), Step(computation, makeFunction(1, isKept)),
                                            trace::DropReason::NotSampled);
                      }
                      const auto copies = [copiesOf](const Value* element) {
                          return makeList(std::vector<Value>(copiesOf(*element), *element));
                      };
                      return flatMapStep(std::move(input), Step(computation, makeFunction(1, copies)), Operand::Record);
                  });
}

std::int64_t seedOfPartition(std::int64_t seed, std::int32_t partition) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(seed) + partition);
}

double fractionFor(const Value& fractions, const Value& key) {
    const Table& table = asTable(fractions);
    Value fraction;
    if (table.find(key, fraction))
        return fraction.toDouble();
    if (!table.fallback())
        throwJava("java.util.NoSuchElementException", "key not found: " + toString(key));
    return (*table.fallback())(key).toDouble();
}

/// How much to ask for, so that a sample is very likely to hold at least `wanted` records.
double fractionToDraw(Replacement replacement, double wanted, double total) {
    constexpr double smallestFraction = 1e-10;
    if (replacement == Replacement::With)
        return std::max(wanted + (wanted < 6 ? 12 : wanted < 16 ? 9 : 6) * std::sqrt(wanted), smallestFraction) / total;
    const double fraction = wanted / total;
    const double margin = -std::log(1e-4) / total;
    return std::clamp(fraction + margin + std::sqrt(margin * margin + 2 * margin * fraction), smallestFraction, 1.0);
}

} // namespace

RddPtr sample(const RddPtr& rdd, Replacement replacement, double fraction, std::int64_t seed, bool keepsPartitioner) {
    constexpr double rounding = 1e-6;
    require(fraction >= 0, "Fraction must be nonnegative, but got " + toString(fraction));
    require(replacement == Replacement::With || fraction <= 1 + rounding,
            "Sampling fraction (" + toString(fraction) + ") must be on interval [0, 1]");
    if (fraction > std::numeric_limits<std::int32_t>::max())
        throwJava("java.lang.OutOfMemoryError", "Java heap space");
    return sampled(rdd, {.className = "PartitionwiseSampledRDD", .operation = "sample"}, replacement,
                   keepsPartitioner ? Placement::Kept : Placement::Lost, [=](std::int32_t partition) {
                       JavaRandom seeds(seed);
                       for (std::int32_t earlier = 0; earlier < partition; ++earlier)
                           seeds.nextLong();
                       return samplerFor(replacement, fraction, seeds.nextLong());
                   });
}

std::vector<RddPtr> randomSplit(const RddPtr& rdd, const std::vector<double>& weights, std::int64_t seed) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    require(std::all_of(weights.begin(), weights.end(), [](double weight) { return weight >= 0; }),
            "Weights must be nonnegative");
    require(total > 0, "Sum of weights must be positive");
    std::vector<RddPtr> splits;
    double upper = 0;
    for (const double weight : weights) {
        const double lower = std::exchange(upper, upper + weight / total);
        splits.push_back(sampled(rdd, {.operation = "randomSplit"}, Replacement::Without, Placement::Kept,
                                 [=](std::int32_t partition) -> Sampler {
                                     return [=, random = XorShiftRandom(seedOfPartition(seed, partition))](
                                                const Value&) mutable {
                                         const double draw = random.nextDouble();
                                         return draw >= lower && draw < upper ? 1 : 0;
                                     };
                                 }));
    }
    return splits;
}

RddPtr sampleByKey(const RddPtr& rdd, Replacement replacement, const Value& fractions, std::int64_t seed) {
    for (const Value& entry : drain(*iterate(fractions)))
        require(asPair(entry).field(1).toDouble() >= 0, "Negative sampling rates.");
    return sampled(rdd, {.operation = "sampleByKey"}, replacement, Placement::Kept,
                   [=](std::int32_t partition) -> Sampler {
                       const std::int64_t ownSeed = seedOfPartition(seed, partition);
                       return [=, random = XorShiftRandom(ownSeed), poissons = std::map<double, PoissonRandom>()](
                                  const Value& pair) mutable -> std::int64_t {
                           const double fraction = fractionFor(fractions, asPair(pair).field(0));
                           if (replacement == Replacement::Without)
                               return random.nextDouble() < fraction ? 1 : 0;
                           return poissons.try_emplace(fraction, fraction, ownSeed).first->second.draw();
                       };
                   });
}

RddPtr sampleByKeyExact(const RddPtr& rdd, const Value& fractions, std::int64_t seed) {
    const RddPtr drawn = summarizePartitions(rdd, "", [seed](const Computation& computation, Iterator& input) {
        XorShiftRandom random(seedOfPartition(seed, computation.partition));
        std::vector<Value> draws;
        for (Value pair; input.pull(pair);)
            draws.push_back(makePair(asPair(pair).field(0), random.nextDouble()));
        return makeList(std::move(draws));
    });
    std::vector<Value> draws;
    for (const Value& ofPartition : collect(drawn)) {
        for (const Value& draw : ofPartition.as<Sequence>().elements())
            draws.push_back(draw);
    }
    std::stable_sort(draws.begin(), draws.end(), [](const Value& a, const Value& b) {
        return asPair(a).field(1).asDouble() < asPair(b).field(1).asDouble();
    });
    const Ref<Table> drawsByKey = makeTable(CollectionKind::MutableMap);
    for (const Value& draw : draws) {
        Value ofKey;
        if (!drawsByKey->find(asPair(draw).field(0), ofKey))
            drawsByKey->put(asPair(draw).field(0), ofKey = makeGroup());
        ofKey.as<Sequence>().append(asPair(draw).field(1));
    }
    const Ref<Table> thresholds = makeTable(CollectionKind::MutableMap);
    const Ref<EntryIterator> entries = drawsByKey->entries();
    for (Value key, ofKey; entries->pullEntry(key, ofKey);) {
        const std::span<const Value> ascending = ofKey.as<Sequence>().elements();
        const auto size = static_cast<double>(ascending.size());
        const double wanted = std::ceil(size * fractionFor(fractions, key));
        thresholds->put(key, wanted >= 0 && wanted < size ? ascending[static_cast<std::size_t>(wanted)] : Value(1.0));
    }
    return sampleByKey(rdd, Replacement::Without, thresholds, seed);
}

std::vector<Value> takeSample(const RddPtr& rdd, Replacement replacement, std::int32_t wanted, std::int64_t seed) {
    require(wanted >= 0, "Negative number of elements requested");
    const std::int64_t total = wanted == 0 ? 0 : count(rdd);
    if (total == 0)
        return {};
    JavaRandom random(seed);
    std::vector<Value> drawn;
    if (replacement == Replacement::Without && wanted >= total) {
        drawn = collect(rdd);
    } else {
        const double fraction = fractionToDraw(replacement, wanted, static_cast<double>(total));
        while (std::ssize(drawn) < wanted)
            drawn = collect(sample(rdd, replacement, fraction, random.nextInt()));
    }
    for (auto last = static_cast<std::int32_t>(drawn.size()) - 1; last > 0; --last)
        std::swap(drawn[last], drawn[random.nextInt(last + 1)]);
    drawn.resize(std::min<std::size_t>(drawn.size(), wanted));
    return drawn;
}

} // namespace rddlab::engine
