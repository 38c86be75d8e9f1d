#pragma once

#include "core/engine/Rdd.h"

namespace rddlab::engine {

enum class Replacement : bool { Without, With };

RddPtr sample(const RddPtr& rdd, Replacement replacement, double fraction, std::int64_t seed,
              bool keepsPartitioner = true);
std::vector<RddPtr> randomSplit(const RddPtr& rdd, const std::vector<double>& weights, std::int64_t seed);
/// `fractions` is a Map from key to Double.
RddPtr sampleByKey(const RddPtr& rdd, Replacement replacement, const Value& fractions, std::int64_t seed);
/// Runs a job to choose just enough records of each key, and with replacement another to count them first.
RddPtr sampleByKeyExact(const RddPtr& rdd, Replacement replacement, const Value& fractions, std::int64_t seed);
std::vector<Value> takeSample(const RddPtr& rdd, Replacement replacement, std::int32_t count, std::int64_t seed);

} // namespace rddlab::engine
