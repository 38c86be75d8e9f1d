#pragma once

#include "core/value/Iterator.h"

#include <algorithm>
#include <span>

namespace rddlab::engine {

/// An iterator whose elements can also be taken in blocks, as Blocks.h explains.
class BlockIterator : public Iterator {
public:
    /// `rest` gives whatever comes after the last block.
    explicit BlockIterator(Ref<Iterator> rest) : m_rest(std::move(rest)) {}

    bool hasNext() final { return !block().empty() || m_rest->hasNext(); }
    Value next() final { return block().empty() ? m_rest->next() : takeFirst(); }
    bool pull(Value& element) final {
        if (m_waiting.empty() && block().empty())
            return m_rest->pull(element);
        element = takeFirst();
        return true;
    }

    /// The next elements, which stay until they are skipped. Empty once there are no more blocks.
    std::span<const Value> block() {
        while (m_waiting.empty() && m_hasBlocks)
            m_hasBlocks = refill();
        return m_waiting.first(std::min(blockSize, m_waiting.size()));
    }
    void skip(std::size_t count) { m_waiting = m_waiting.subspan(count); }
    /// An element of the block that is about to be skipped.
    Value take(const Value& element) const {
        return m_isLent ? Value(element) : Value(std::move(const_cast<Value&>(element)));
    }

protected:
    /// Calls `offer` or `lend`, perhaps with no elements; or gives false.
    virtual bool refill() = 0;
    void offer(std::span<Value> elements) { m_waiting = elements; }
    void lend(std::span<const Value> elements) {
        m_waiting = elements;
        m_isLent = true;
    }

private:
    Value takeFirst() {
        const Value& first = m_waiting.front();
        skip(1);
        return take(first);
    }

    Ref<Iterator> m_rest;
    std::span<const Value> m_waiting;
    bool m_hasBlocks = true;
    bool m_isLent = false;
};

} // namespace rddlab::engine
