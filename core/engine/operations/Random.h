#pragma once

#include "core/value/JavaRandom.h"

#include <array>

// Spark's random numbers, bit for bit, so that a seeded sample holds the same records.

namespace rddlab::engine {

class XorShiftRandom final : public RandomBits {
public:
    explicit XorShiftRandom(std::int64_t seed);

    std::int32_t next(int bits) override {
        m_state ^= m_state << 21U;
        m_state ^= m_state >> 35U;
        m_state ^= m_state << 4U;
        return static_cast<std::int32_t>(m_state & ((std::uint64_t{1} << bits) - 1));
    }

private:
    std::uint64_t m_state;
};

/// Apache Commons Math's Poisson distribution on its Well19937c generator.
class PoissonRandom {
public:
    PoissonRandom(double mean, std::int64_t seed);

    std::int64_t draw();

private:
    static constexpr std::size_t wordCount = 624;

    std::uint32_t nextWord();
    double nextDouble();

    double m_mean;
    std::array<std::uint32_t, wordCount> m_words{};
    std::size_t m_index = 0;
};

} // namespace rddlab::engine
