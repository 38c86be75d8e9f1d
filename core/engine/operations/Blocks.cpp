#include "core/engine/operations/Blocks.h"

#include "core/value/Errors.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>

namespace rddlab::engine {
namespace {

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

class RangeBlocks final : public BlockIterator {
public:
    explicit RangeBlocks(Ref<Range> range) : BlockIterator(emptyIterator()), m_range(std::move(range)) {}

private:
    bool refill() override {
        m_numbers.resize(std::min<std::uint64_t>(blockSize, m_range->count() - m_done));
        const Kind kind = m_range->elementKind();
        const auto step = static_cast<std::uint64_t>(m_range->step());
        auto next = static_cast<std::uint64_t>(m_range->numberAt(m_done));
        for (Value& number : m_numbers)
            Value::ofBits(kind, static_cast<std::int64_t>(std::exchange(next, next + step))).lendTo(&number);
        m_done += m_numbers.size();
        offer(m_numbers);
        return !m_numbers.empty();
    }

    Ref<Range> m_range;
    std::uint64_t m_done = 0;
    std::vector<Value> m_numbers;
};

class LentBlocks final : public BlockIterator {
public:
    explicit LentBlocks(std::shared_ptr<const std::vector<Value>> elements)
        : BlockIterator(emptyIterator()), m_elements(std::move(elements)) {
        lend(*m_elements);
    }

private:
    bool refill() override { return false; }

    std::shared_ptr<const std::vector<Value>> m_elements;
};

class StepBlocks final : public BlockIterator {
public:
    StepBlocks(BlockStep step, Ref<BlockIterator> input, Ref<Function> function, Ref<Iterator> lazy)
        : BlockIterator(std::move(lazy)), m_step(step), m_input(std::move(input)), m_function(std::move(function)) {}

private:
    bool refill() override {
        std::span<const Value> inputs = m_input->block();
        if (inputs.empty())
            return false;
        // Blocks start small, so that `first` and `take` cause little work that they do not need.
        inputs = inputs.first(std::min(inputs.size(), m_wanted));
        constexpr std::size_t growth = 8;
        m_wanted = std::min(growth * m_wanted, blockSize);
        m_results.resize(std::max(m_results.size(), inputs.size()));
        const SourceRange* const outerCall = currentCall;
        try {
            const std::optional<std::size_t> count = resultsOf(inputs);
            if (!count)
                return false;
            m_input->skip(inputs.size());
            offer({m_results.data(), *count});
            return true;
        } catch (const Thrown&) {
            currentCall = outerCall;
            return false;
        } catch (const BlockAbandoned&) {
            return false;
        }
    }

    std::optional<std::size_t> resultsOf(std::span<const Value> inputs) {
        switch (m_step) {
        case BlockStep::Map: m_function->applyToEach(inputs, m_results.data()); return inputs.size();
        case BlockStep::MapValues: return mapValues(inputs);
        case BlockStep::Filter: return filter(inputs);
        default: return flatMap(inputs);
        }
    }

    std::size_t mapValues(std::span<const Value> pairs) {
        LentValues<blockSize> lent;
        for (std::size_t index = 0; index < pairs.size(); ++index)
            asPair(pairs[index]).field(1).lendTo(lent.values + index);
        m_function->applyToEach({lent.values, pairs.size()}, m_results.data());
        for (std::size_t index = 0; index < pairs.size(); ++index)
            m_results[index] = makePair(asPair(pairs[index]).field(0), std::move(m_results[index]));
        return pairs.size();
    }

    std::size_t filter(std::span<const Value> inputs) {
        m_function->applyToEach(inputs, m_results.data());
        Column<std::uint8_t> passing;
        std::size_t count = 0;
        // Noting every index costs less than a branch that cannot be predicted.
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            passing[count] = static_cast<std::uint8_t>(index);
            count += static_cast<std::size_t>(m_results[index].asBoolean());
        }
        for (std::size_t index = 0; index < count; ++index)
            m_results[index] = m_input->take(inputs[passing[index]]);
        return count;
    }

    /// Nothing if some result is long or lazy, or could change before its turn.
    std::optional<std::size_t> flatMap(std::span<const Value> inputs) {
        constexpr std::size_t longest = 16;
        if (!m_listing)
            m_listing = std::make_unique<Listing>();
        Listing& listing = *m_listing;
        m_function->listEach(inputs, listing);
        std::size_t count = 0;
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            if (m_results.size() < count + longest)
                m_results.resize(2 * (count + longest));
            if (const std::size_t size = listing.sizes[index]; size != Listing::unopened) {
                for (std::size_t column = 0; column < size; ++column)
                    m_results[count++] = std::move(listing.columns[column][index]);
                continue;
            }
            const Value& result = listing.columns[0][index];
            const Sequence* const sequence = result.tryAs<Sequence>();
            if (sequence && sequence->collectionKind() < CollectionKind::Array && sequence->size() <= longest) {
                for (const Value& element : sequence->elements())
                    m_results[count++] = element;
            } else if (const Value* const content = contentOf(result)) {
                m_results[count++] = *content;
            } else if (!isInstanceOf(result, noneClass)) {
                return std::nullopt;
            }
        }
        return count;
    }

    BlockStep m_step;
    Ref<BlockIterator> m_input;
    Ref<Function> m_function;
    std::size_t m_wanted = 1;
    std::vector<Value> m_results;
    std::unique_ptr<Listing> m_listing;
};

} // namespace

Ref<Iterator> blocksOf(Ref<Range> range) {
    return make<RangeBlocks>(std::move(range));
}

Ref<Iterator> blocksOf(std::shared_ptr<const std::vector<Value>> elements) {
    return make<LentBlocks>(std::move(elements));
}

Ref<Iterator> inBlocks(BlockStep step, const Ref<Iterator>& input, const Ref<Function>& function, Ref<Iterator> lazy) {
    const auto* const blocks =
        function->purity() == Purity::Impure ? nullptr : dynamic_cast<BlockIterator*>(input.get());
    if (blocks == nullptr)
        return lazy;
    return make<StepBlocks>(step, Ref<BlockIterator>(blocks), function, std::move(lazy));
}

void consumeBlocks(Iterator& input, const std::function<void(std::span<const Value>)>& use) {
    auto* const blocks = dynamic_cast<BlockIterator*>(&input);
    for (std::span<const Value> block; blocks && !(block = blocks->block()).empty(); blocks->skip(block.size()))
        use(block);
}

} // namespace rddlab::engine
