#pragma once

#include "core/value/Iterator.h"
#include "core/value/collections/Range.h"

#include <functional>
#include <memory>
#include <span>

// No script can tell when a pure function is called. So where no trace is kept, a chain of them over records that are
// already at hand takes a block of records at a time, which spares most calls between iterators and between nodes.
// A step that throws gives up blocks, and its lazy iterator then fails on the right record at the right time.

namespace rddlab::engine {

Ref<Iterator> blocksOf(Ref<Range> range);
Ref<Iterator> blocksOf(std::shared_ptr<const std::vector<Value>> elements);

enum class BlockStep : std::uint8_t { Map, MapValues, Filter, FlatMap };
/// The same elements as `lazy`, which is that step with that function over `input`.
Ref<Iterator> inBlocks(BlockStep step, const Ref<Iterator>& input, const Ref<Function>& function, Ref<Iterator> lazy);

/// Takes from `input` for as long as it gives blocks. The caller pulls what is left.
void consumeBlocks(Iterator& input, const std::function<void(std::span<const Value>)>& use);

/// Drains `input`, lending each element to `use`.
void forEachElement(Iterator& input, auto use) {
    consumeBlocks(input, [&](std::span<const Value> block) {
        for (const Value& element : block)
            use(element);
    });
    for (Value element; input.pull(element);)
        use(element);
}

} // namespace rddlab::engine
