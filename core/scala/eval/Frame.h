#pragma once

#include "core/value/Value.h"

#include <array>

namespace rddlab::scala {

/// One running call of a routine.
struct Frame {
    /// Constants are an area that starts at address 0.
    enum Area : std::uint8_t { Constants, Arguments, Locals, Captures };
    enum class Jump : std::uint8_t { None, Return, Restart };

    /// Locals that own their values count up from the base. Those that only borrow, as most of a pattern's do, count
    /// down.
    std::array<const Value*, 4> areas;
    Jump jump = Jump::None;

    Value& local(std::ptrdiff_t index) const { return const_cast<Value*>(areas[Locals])[index]; }
};

} // namespace rddlab::scala
