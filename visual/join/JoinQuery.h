#pragma once

#include "core/trace/Moment.h"
#include "visual/picture/Picture.h"

#include <optional>

namespace rddlab::visual {

/// A call that the user wrote and that is built on one cogroup: a join, intersection, or cogroup itself.
struct JoinCall {
    /// Its `call` is the operator's name, and its `range` the code.
    trace::ScopeId scope = trace::none;
    trace::RddId cogroup = trace::none;
    trace::RddId result = trace::none;

    friend bool operator==(const JoinCall&, const JoinCall&) = default;
};

/// The one that the Join view shows: that of the selected RDD or scope, else the one most recently created or
/// computed, else the first. Empty if the script has none.
std::optional<JoinCall> shownJoin(const trace::Moment& moment, Subject selection);

} // namespace rddlab::visual
