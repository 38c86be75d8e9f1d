#include "core/engine/operations/Random.h"

#include "core/value/Hashing.h"

#include <algorithm>
#include <cmath>

namespace rddlab::engine {

XorShiftRandom::XorShiftRandom(std::int64_t seed) {
    const std::uint64_t bytes = __builtin_bswap64(static_cast<std::uint64_t>(seed));
    const auto hashWith = [bytes](std::uint32_t start) {
        const std::uint32_t first = murmur::mix(start, static_cast<std::uint32_t>(bytes));
        return murmur::finish(murmur::mix(first, static_cast<std::uint32_t>(bytes >> 32U)), sizeof bytes);
    };
    const std::uint32_t low = hashWith(0x3c074a61U);
    m_state = std::uint64_t{hashWith(low)} << 32U | low;
}

PoissonRandom::PoissonRandom(double mean, std::int64_t seed) : m_mean(mean) {
    m_words[0] = static_cast<std::uint32_t>(seed >> 32);
    m_words[1] = static_cast<std::uint32_t>(seed);
    for (std::size_t index = 2; index < wordCount; ++index) {
        const std::int64_t earlier = static_cast<std::int32_t>(m_words[index - 2]);
        m_words[index] =
            static_cast<std::uint32_t>(1812433253 * (earlier ^ earlier >> 30) + static_cast<std::int64_t>(index));
    }
}

std::uint32_t PoissonRandom::nextWord() {
    const auto word = [this](std::size_t ahead) -> std::uint32_t& { return m_words[(m_index + ahead) % wordCount]; };
    constexpr std::uint32_t topBit = 0x80000000U;
    const std::uint32_t z0 = (word(wordCount - 1) & topBit) | (word(wordCount - 2) & ~topBit);
    const std::uint32_t z1 = word(0) ^ word(0) << 25U ^ word(70) ^ word(70) >> 27U;
    const std::uint32_t z2 = word(179) >> 9U ^ word(449) ^ word(449) >> 1U;
    const std::uint32_t z3 = z1 ^ z2;
    std::uint32_t z4 = z0 ^ z1 ^ z1 << 9U ^ z2 ^ z2 << 21U ^ z3 ^ z3 >> 21U;
    word(0) = z3;
    word(wordCount - 1) = z4;
    word(wordCount - 2) &= topBit;
    m_index = (m_index + wordCount - 1) % wordCount;
    z4 ^= z4 << 7U & 0xe46e1700U;
    return z4 ^ (z4 << 15U & 0x9b868000U);
}

double PoissonRandom::nextDouble() {
    const std::uint64_t high = nextWord() >> 6U;
    return static_cast<double>(high << 26U | nextWord() >> 6U) * 0x1p-52;
}

/// From a mean of 40 Commons Math changes its method. Here such a mean is a sum of smaller ones, so the draws differ.
std::int64_t PoissonRandom::draw() {
    constexpr double largestPart = 40;
    std::int64_t count = 0;
    for (double rest = m_mean; rest > 0; rest -= largestPart) {
        const double floor = std::exp(-std::min(rest, largestPart));
        for (double product = nextDouble(); product >= floor; product *= nextDouble())
            ++count;
    }
    return count;
}

} // namespace rddlab::engine
