#pragma once

#include "core/trace/Trace.h"

#include <stdexcept>
#include <string>
#include <string_view>

namespace rddlab::trace {

/// Says, in the user's language, why some bytes are not a trace that this version can open.
class TraceFileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The versioned file form of a trace; see docs/trace-format.md.
std::string serialize(const Trace& trace);

/// Whether the bytes begin as a trace file does.
bool looksLikeTrace(std::string_view bytes);

/// Traces come from other people, so every id and count in the result has been checked. Throws TraceFileError.
Trace deserialize(std::string_view bytes);

} // namespace rddlab::trace
