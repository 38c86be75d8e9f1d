#include "core/engine/operations/Blocks.h"

#include "core/engine/operations/BlockIterator.h"
#include "core/value/Errors.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>

namespace rddlab::engine {
namespace {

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

/// Calls a pure function on the blocks of its input.
class CallingBlocks : public BlockIterator {
public:
    CallingBlocks(Ref<BlockIterator> source, Ref<Function> callee, Ref<Iterator> lazy)
        : BlockIterator(std::move(lazy)), m_input(std::move(source)), m_function(std::move(callee)) {}

protected:
    BlockIterator& input() const { return *m_input; }
    const Function& function() const { return *m_function; }
    /// Calls `work(inputs)` on the next block, which it does not skip. False if there is none, or the work fails.
    bool tryNextBlock(auto work) {
        std::span<const Value> inputs = m_input->block();
        if (inputs.empty())
            return false;
        // Blocks start small, so that `first` and `take` cause little work that they do not need.
        inputs = inputs.first(std::min(inputs.size(), m_wanted));
        constexpr std::size_t growth = 8;
        m_wanted = std::min(growth * m_wanted, blockSize);
        const SourceRange* const outerCall = currentCall;
        try {
            work(inputs);
            return true;
        } catch (const Thrown&) {
            currentCall = outerCall;
            return false;
        } catch (const BlockAbandoned&) {
            return false;
        }
    }

private:
    Ref<BlockIterator> m_input;
    Ref<Function> m_function;
    std::size_t m_wanted = 1;
};

/// A step that gives at most one result for each input.
template <BlockStep Step>
class SimpleBlocks final : public CallingBlocks {
public:
    using CallingBlocks::CallingBlocks;

private:
    bool refill() override {
        return tryNextBlock([this](std::span<const Value> inputs) {
            m_results.resize(std::max(m_results.size(), inputs.size()));
            std::size_t count = inputs.size();
            if constexpr (Step == BlockStep::Map)
                function().applyToEach(inputs, m_results.data());
            else if constexpr (Step == BlockStep::MapValues)
                mapValues(inputs);
            else
                count = filter(inputs);
            input().skip(inputs.size());
            offer({m_results.data(), count});
        });
    }

    void mapValues(std::span<const Value> pairs) {
        LentValues<blockSize> lent;
        for (std::size_t index = 0; index < pairs.size(); ++index)
            asPair(pairs[index]).field(1).lendTo(lent.values + index);
        function().applyToEach({lent.values, pairs.size()}, m_results.data());
        for (std::size_t index = 0; index < pairs.size(); ++index)
            m_results[index] = makePair(asPair(pairs[index]).field(0), std::move(m_results[index]));
    }

    std::size_t filter(std::span<const Value> inputs) {
        function().applyToEach(inputs, m_results.data());
        Column<std::uint8_t> passing;
        std::size_t count = 0;
        // Noting every index costs less than a branch that cannot be predicted.
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            passing[count] = static_cast<std::uint8_t>(index);
            count += static_cast<std::size_t>(m_results[index].asBoolean());
        }
        for (std::size_t index = 0; index < count; ++index)
            m_results[index] = input().take(inputs[passing[index]]);
        return count;
    }

    std::vector<Value> m_results;
};

class FlatMapBlocks final : public CallingBlocks {
public:
    using CallingBlocks::CallingBlocks;

private:
    bool refill() override {
        const auto list = [this](std::span<const Value> inputs) {
            if (!m_listing)
                m_listing = std::make_unique<Listing>();
            function().listEach(inputs, *m_listing);
            m_listed = inputs.size();
            m_opened = 0;
        };
        if (m_opened == m_listed && !tryNextBlock(list))
            return false;
        const std::size_t first = m_opened;
        m_count = 0;
        while (m_opened < m_listed && m_count < mostResults && open(m_opened))
            ++m_opened;
        input().skip(m_opened - first);
        offer({m_results.data(), m_count});
        return m_opened > first || m_count > 0;
    }

    /// Moves the elements of one result to the block. False if some are left, or if it is lazy or could change.
    bool open(std::size_t index) {
        if (const std::size_t size = m_listing->sizes[index]; size != Listing::unopened) {
            Value* const room = roomFor(size);
            for (std::size_t column = 0; column < size; ++column)
                room[column] = std::move(m_listing->columns[column][index]);
            return true;
        }
        const Value& result = m_listing->columns[0][index];
        if (const auto* const range = result.tryAs<Range>())
            return takePart(range->count(), [range](std::uint64_t at) { return range->boxed(range->numberAt(at)); });
        if (const auto* const list = result.tryAs<Sequence>(); list && list->collectionKind() < CollectionKind::Array)
            return takePart(list->size(), [all = list->elements()](std::uint64_t at) { return all[at]; });
        if (const Value* const content = contentOf(result)) {
            *roomFor(1) = *content;
            return true;
        }
        return isInstanceOf(result, noneClass);
    }

    bool takePart(std::uint64_t size, auto elementAt) {
        const std::size_t count = std::min<std::uint64_t>(size - m_taken, mostResults);
        std::generate_n(roomFor(count), count, [elementAt, at = m_taken]() mutable { return elementAt(at++); });
        m_taken = m_taken + count == size ? 0 : m_taken + count;
        return m_taken == 0;
    }

    Value* roomFor(std::size_t count) {
        if (m_results.size() < m_count + count)
            m_results.resize(2 * (m_count + count));
        return m_results.data() + std::exchange(m_count, m_count + count);
    }

    static constexpr std::size_t mostResults = 4 * blockSize;
    std::unique_ptr<Listing> m_listing;
    std::size_t m_listed = 0;
    std::size_t m_opened = 0;
    /// From the result that is partly given out.
    std::uint64_t m_taken = 0;
    std::vector<Value> m_results;
    std::size_t m_count = 0;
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
    const Ref<BlockIterator> source(blocks);
    switch (step) {
    case BlockStep::Map: return make<SimpleBlocks<BlockStep::Map>>(source, function, std::move(lazy));
    case BlockStep::MapValues: return make<SimpleBlocks<BlockStep::MapValues>>(source, function, std::move(lazy));
    case BlockStep::Filter: return make<SimpleBlocks<BlockStep::Filter>>(source, function, std::move(lazy));
    default: return make<FlatMapBlocks>(source, function, std::move(lazy));
    }
}

void consumeBlocks(Iterator& input, const std::function<void(std::span<const Value>)>& use) {
    auto* const blocks = dynamic_cast<BlockIterator*>(&input);
    for (std::span<const Value> block; blocks && !(block = blocks->block()).empty(); blocks->skip(block.size()))
        use(block);
}

} // namespace rddlab::engine
