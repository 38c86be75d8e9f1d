#include "core/engine/operations/Sampling.h"

#include "core/engine/Failures.h"
#include "core/engine/operations/Actions.h"
#include "core/engine/operations/Pipelines.h"
#include "core/engine/operations/Random.h"
#include "core/engine/operations/Transformations.h"
#include "core/engine/shuffle/Sorting.h"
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

double numberFor(const Value& byKey, const Value& key) {
    const Table& table = asTable(byKey);
    Value fraction;
    if (table.find(key, fraction))
        return fraction.toDouble();
    if (!table.fallback())
        throwJava("java.util.NoSuchElementException", "key not found: " + toString(key));
    return (*table.fallback())(key).toDouble();
}

/// How far a Poisson draw with this mean is very unlikely to stray.
double poissonMargin(double mean) {
    return (mean < 6 ? 12 : mean < 16 ? 9 : 6) * std::sqrt(mean);
}

/// One partition's draws for a sample by key: a uniform generator, and a Poisson one for each mean.
class KeyedRandom {
public:
    KeyedRandom(std::int64_t seed, std::int32_t partition)
        : m_seed(seedOfPartition(seed, partition)), m_uniform(m_seed) {}

    double uniform() { return m_uniform.nextDouble(); }
    std::int64_t poisson(double mean) { return m_poissons.try_emplace(mean, mean, m_seed).first->second.draw(); }

private:
    std::int64_t m_seed;
    XorShiftRandom m_uniform;
    std::map<double, PoissonRandom> m_poissons;
};

/// An exact sample gives each candidate copy of a record a ticket, and keeps each key's lowest tickets.
struct Lottery {
    Value fractions;
    /// The number of records of each key; null without replacement, where each record has just one ticket.
    Value counts;

    double winnersAmong(const Value& key, double records) const {
        return std::ceil(records * numberFor(fractions, key));
    }

    std::vector<double> ticketsFor(const Value& key, KeyedRandom& random) const {
        if (counts.isNull())
            return {random.uniform()};
        const double records = numberFor(counts, key);
        const double winners = winnersAmong(key, records);
        const double fewest = std::max(winners - poissonMargin(winners), 1e-15);
        const double most = std::max(winners + poissonMargin(winners), 1e-10);
        constexpr double sureToWin = -1;
        std::vector<double> tickets(random.poisson(fewest / records), sureToWin);
        for (std::int64_t waiting = random.poisson((most - fewest) / records); waiting > 0; --waiting)
            tickets.push_back(random.uniform());
        return tickets;
    }

    /// Runs a job. For each key, its lowest ticket that loses.
    Value thresholdsIn(const RddPtr& rdd, std::int64_t seed) const {
        const RddPtr drawn =
            summarizePartitions(rdd, "", [*this, seed](const Computation& computation, Iterator& input) {
                KeyedRandom random(seed, computation.partition);
                std::vector<Value> tickets;
                for (Value pair; input.pull(pair);) {
                    for (const double ticket : ticketsFor(asPair(pair).field(0), random))
                        tickets.push_back(makePair(asPair(pair).field(0), ticket));
                }
                return makeList(std::move(tickets));
            });
        const Ref<Table> byKey = makeTable(CollectionKind::MutableMap);
        for (const Value& ofPartition : collect(drawn)) {
            for (const Value& ticket : drain(*iterate(ofPartition))) {
                Value ofKey;
                if (!byKey->find(asPair(ticket).field(0), ofKey))
                    byKey->put(asPair(ticket).field(0), ofKey = makeGroup());
                ofKey.as<Sequence>().append(asPair(ticket).field(1));
            }
        }
        const Ref<Table> thresholds = makeTable(CollectionKind::MutableMap);
        const Ref<EntryIterator> entries = byKey->entries();
        for (Value key, ofKey; entries->pullEntry(key, ofKey);) {
            std::vector<Value> tickets = drain(*iterate(ofKey));
            sortValues(tickets, {});
            const auto size = static_cast<double>(tickets.size());
            const double winners = winnersAmong(key, counts.isNull() ? size : numberFor(counts, key));
            thresholds->put(key, winners < size ? tickets[static_cast<std::size_t>(winners)] : Value(1.0));
        }
        return thresholds;
    }
};

void requireNoNegativeRate(const Value& fractions) {
    for (const Value& entry : drain(*iterate(fractions)))
        require(asPair(entry).field(1).toDouble() >= 0, "Negative sampling rates.");
}

/// How much to ask for, so that a sample is very likely to hold at least `wanted` records.
double fractionToDraw(Replacement replacement, double wanted, double total) {
    constexpr double smallestFraction = 1e-10;
    if (replacement == Replacement::With)
        return std::max(wanted + poissonMargin(wanted), smallestFraction) / total;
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
    requireNoNegativeRate(fractions);
    return sampled(rdd, {.operation = "sampleByKey"}, replacement, Placement::Kept, [=](std::int32_t partition) {
        return [=, random = KeyedRandom(seed, partition)](const Value& pair) mutable -> std::int64_t {
            const double fraction = numberFor(fractions, asPair(pair).field(0));
            return replacement == Replacement::With ? random.poisson(fraction) : random.uniform() < fraction ? 1 : 0;
        };
    });
}

RddPtr sampleByKeyExact(const RddPtr& rdd, Replacement replacement, const Value& fractions, std::int64_t seed) {
    requireNoNegativeRate(fractions);
    const Lottery lottery{fractions, replacement == Replacement::With ? countByKey(rdd) : nullptr};
    const Value thresholds = lottery.thresholdsIn(rdd, seed);
    return sampled(rdd, {.operation = "sampleByKeyExact"}, replacement, Placement::Kept, [=](std::int32_t partition) {
        return [=, random = KeyedRandom(seed, partition)](const Value& pair) mutable -> std::int64_t {
            const Value& key = asPair(pair).field(0);
            const std::vector<double> tickets = lottery.ticketsFor(key, random);
            return std::count_if(tickets.begin(), tickets.end(),
                                 [&](double ticket) { return ticket < 0 || ticket < numberFor(thresholds, key); });
        };
    });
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
