#pragma once

#include <cstdint>
#include <optional>

namespace rddlab {

/// java.util.Random's ways of turning bits into numbers. As on the JVM, another generator replaces only `next`.
class RandomBits {
public:
    RandomBits() = default;
    RandomBits(const RandomBits&) = default;
    RandomBits& operator=(const RandomBits&) = default;
    virtual ~RandomBits() = default;

    /// Up to 32 random bits.
    virtual std::int32_t next(int bits) = 0;

    std::int32_t nextInt() { return next(32); }
    /// Throws IllegalArgumentException unless `bound` is positive.
    std::int32_t nextInt(std::int32_t bound);
    std::int64_t nextLong();
    bool nextBoolean() { return next(1) != 0; }
    float nextFloat() { return static_cast<float>(next(24)) * 0x1p-24F; }
    double nextDouble() {
        const std::int64_t high = next(26);
        return static_cast<double>((high << 27) + next(27)) * 0x1p-53;
    }
    double nextGaussian();

private:
    std::optional<double> m_spareGaussian;
};

/// java.util.Random, bit for bit.
class JavaRandom final : public RandomBits {
public:
    explicit JavaRandom(std::int64_t seed) : m_state((static_cast<std::uint64_t>(seed) ^ multiplier) & mask) {}

    std::int32_t next(int bits) override {
        m_state = (m_state * multiplier + 11) & mask;
        return static_cast<std::int32_t>(m_state >> (48 - bits));
    }

private:
    static constexpr std::uint64_t multiplier = 0x5DEECE66D;
    static constexpr std::uint64_t mask = (std::uint64_t{1} << 48U) - 1;

    std::uint64_t m_state;
};

} // namespace rddlab
