#pragma once

#include "core/value/Iterator.h"

#include <functional>
#include <optional>

namespace rddlab::engine {

struct ChainPart {
    /// Null after the last part.
    Ref<Iterator> elements{};
    /// If set, each element is given as the second of a pair.
    std::optional<Value> first{};
};
using PartOpener = std::function<ChainPart()>;

/// The elements of each part in turn. A part is opened only when the one before it is used up.
Ref<Iterator> chained(PartOpener openPart);

} // namespace rddlab::engine
