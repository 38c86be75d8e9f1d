#pragma once

#include "core/trace/Trace.h"

namespace rddlab::app {

/// What a run cost, in exact counts.
struct RunCosts {
    std::int64_t stages = 0;
    std::int64_t tasks = 0;
    std::int64_t shuffled = 0;
    /// Records that were computed again, for a partition that an earlier task had computed.
    std::int64_t recomputed = 0;
};

RunCosts costsOf(const trace::Trace& run);

enum class Likeness {
    Equal,
    EqualAsFarAsKept, ///< A result was too long to be kept whole.
    Reordered,        ///< The same lines in another order.
    Different,
    NoResult,
};

struct ResultComparison {
    Likeness likeness = Likeness::NoResult;
    /// Different only: the first line that differs, from 1.
    std::size_t line = 0;
};

/// Compares what the runs printed; or, if one printed nothing, what their last actions returned.
ResultComparison compareResults(const trace::Trace& left, const trace::Trace& right);

} // namespace rddlab::app
