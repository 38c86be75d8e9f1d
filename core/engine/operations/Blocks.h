#pragma once

#include "core/value/Iterator.h"
#include "core/value/collections/Range.h"

#include <span>

// Pure functions over a range have no effects and cannot fail, so no script can tell when they are called. Where no
// trace is kept, they are called on a block of records at a time, which spares most calls between iterators.

namespace rddlab::engine {

class BlockIterator : public Iterator {
public:
    bool hasNext() final;
    Value next() final;
    bool pull(Value& element) final;
    /// Some of the next elements, which the caller may overwrite. Empty only at the end.
    std::span<Value> pullBlock();

protected:
    /// The elements after those that it gave last, which may be none. False at the end.
    virtual bool refill(std::span<Value>& elements) = 0;

private:
    std::span<Value> m_waiting;
};

Ref<Iterator> blocksOf(Ref<Range> range);
Ref<Iterator> mapBlocks(Ref<BlockIterator> input, Ref<Function> function);
Ref<Iterator> filterBlocks(Ref<BlockIterator> input, Ref<Function> predicate);
Ref<Iterator> flatMapBlocks(Ref<BlockIterator> input, Ref<Function> function);
/// `input`, if it gives blocks and `function` may be called on them; otherwise null.
Ref<BlockIterator> blocksFor(Iterator& input, const Function& function);

} // namespace rddlab::engine
