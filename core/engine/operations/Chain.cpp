#include "core/engine/operations/Chain.h"

#include "core/engine/operations/BlockIterator.h"
#include "core/value/Instance.h"

namespace rddlab::engine {
namespace {

class ChainIterator final : public Iterator {
public:
    explicit ChainIterator(PartOpener openPart) : m_openPart(std::move(openPart)) {}

    bool hasNext() override {
        while (!m_isReady && !(part() && part()->hasNext())) {
            if (!openNext())
                return false;
        }
        m_isReady = true;
        return true;
    }
    Value next() override {
        if (!hasNext())
            throwExhausted();
        m_isReady = false;
        return finish(part()->next());
    }
    bool pull(Value& element) override {
        if (m_isReady)
            return Iterator::pull(element);
        while (!part() || !part()->pull(element)) {
            if (!openNext())
                return false;
        }
        element = finish(std::move(element));
        return true;
    }

    Iterator* part() const { return m_part.elements.get(); }
    bool openNext() {
        m_part.elements = nullptr;
        if (!m_isAtEnd)
            m_part = m_openPart();
        m_isAtEnd = !part();
        return !m_isAtEnd;
    }
    Value finish(Value element) const {
        return m_part.first ? makePair(*m_part.first, std::move(element)) : std::move(element);
    }

private:
    PartOpener m_openPart;
    ChainPart m_part;
    bool m_isReady = false;
    bool m_isAtEnd = false;
};

/// Gives blocks for as long as the parts do, and are long enough to gain by it.
class ChainBlocks final : public BlockIterator {
public:
    explicit ChainBlocks(const Ref<ChainIterator>& chain) : BlockIterator(chain), m_chain(*chain) {}

private:
    bool refill() override {
        if (!m_chain.part() && !m_chain.openNext())
            return false;
        auto* const blocks = dynamic_cast<BlockIterator*>(m_chain.part());
        if (blocks == nullptr)
            return false;
        const std::span<const Value> inputs = blocks->block();
        if (constexpr std::size_t fewest = 32; inputs.empty())
            return std::exchange(m_givenOfPart, 0) >= fewest && !blocks->hasNext() && m_chain.openNext();
        m_results.resize(inputs.size());
        std::ranges::transform(inputs, m_results.begin(),
                               [&](const Value& input) { return m_chain.finish(blocks->take(input)); });
        blocks->skip(inputs.size());
        m_givenOfPart += inputs.size();
        offer(m_results);
        return true;
    }

    ChainIterator& m_chain;
    std::vector<Value> m_results;
    std::size_t m_givenOfPart = 0;
};

} // namespace

Ref<Iterator> chained(PartOpener openPart) {
    return make<ChainBlocks>(make<ChainIterator>(std::move(openPart)));
}

} // namespace rddlab::engine
