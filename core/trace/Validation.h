#pragma once

#include "core/trace/Trace.h"

namespace rddlab::trace {

/// Throws TraceFileError unless every id, partition number and enumerator is in range and every graph is acyclic, so
/// that code reading the trace may index without checking.
void validate(const Trace& trace);

[[noreturn]] void throwDamaged();

inline void requireIntact(bool isIntact) {
    if (!isIntact)
        throwDamaged();
}

} // namespace rddlab::trace
