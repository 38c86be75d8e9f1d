#include "core/value/JavaRandom.h"

#include "core/value/Errors.h"

#include <cmath>
#include <limits>

namespace rddlab {

std::int32_t RandomBits::nextInt(std::int32_t bound) {
    if (bound <= 0)
        throwJava("java.lang.IllegalArgumentException", "bound must be positive");
    if ((bound & (bound - 1)) == 0)
        return static_cast<std::int32_t>(std::int64_t{bound} * next(31) >> 31);
    for (;;) {
        const std::int64_t drawn = next(31);
        const std::int64_t remainder = drawn % bound;
        if (drawn - remainder + bound - 1 <= std::numeric_limits<std::int32_t>::max())
            return static_cast<std::int32_t>(remainder);
    }
}

std::int64_t RandomBits::nextLong() {
    const auto high = static_cast<std::uint64_t>(next(32));
    return static_cast<std::int64_t>((high << 32U) + static_cast<std::uint64_t>(next(32)));
}

double RandomBits::nextGaussian() {
    if (m_spareGaussian)
        return *std::exchange(m_spareGaussian, std::nullopt);
    for (;;) {
        const double x = 2 * nextDouble() - 1;
        const double y = 2 * nextDouble() - 1;
        const double square = x * x + y * y;
        if (square < 1 && square != 0) {
            const double scale = std::sqrt(-2 * std::log(square) / square);
            m_spareGaussian = y * scale;
            return x * scale;
        }
    }
}

} // namespace rddlab
