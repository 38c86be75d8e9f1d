#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace rddlab {

/// As the JVM casts: a real number saturates on its way to a whole one, and NaN becomes 0.
template <typename To, typename From>
To numberCast(From number) {
    if constexpr (std::is_floating_point_v<From> && std::is_integral_v<To>) {
        // The narrow types are reached through Int.
        using Wide = std::conditional_t<sizeof(To) == sizeof(std::int64_t), std::int64_t, std::int32_t>;
        using Limits = std::numeric_limits<Wide>;
        const Wide wide = std::isnan(number)                           ? 0
                          : number >= static_cast<From>(Limits::max()) ? Limits::max()
                          : number <= static_cast<From>(Limits::min()) ? Limits::min()
                                                                       : static_cast<Wide>(number);
        return static_cast<To>(wide);
    } else {
        return static_cast<To>(number);
    }
}

} // namespace rddlab
