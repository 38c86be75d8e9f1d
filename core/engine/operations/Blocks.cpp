#include "core/engine/operations/Blocks.h"

#include "core/value/collections/Sequences.h"

namespace rddlab::engine {
namespace {

/// Small enough that the blocks of a whole chain stay in the first-level cache.
constexpr std::size_t blockSize = 128;

/// From a C++ lambda `bool(std::span<Value>& elements)`.
template <typename Refill>
Ref<Iterator> makeBlockIterator(Refill body) {
    class Lambda final : public BlockIterator {
    public:
        explicit Lambda(Refill code) : m_refill(std::move(code)) {}

    private:
        bool refill(std::span<Value>& elements) override { return m_refill(elements); }
        Refill m_refill;
    };
    return make<Lambda>(std::move(body));
}

void appendElements(const Value& collection, std::vector<Value>& elements) {
    if (const auto* const sequence = collection.tryAs<Sequence>()) {
        elements.insert(elements.end(), sequence->elements().begin(), sequence->elements().end());
        return;
    }
    const Ref<Iterator> inner = iterate(collection);
    for (Value element; inner->pull(element);)
        elements.push_back(std::move(element));
}

} // namespace

bool BlockIterator::hasNext() {
    while (m_waiting.empty()) {
        if (!refill(m_waiting))
            return false;
    }
    return true;
}

Value BlockIterator::next() {
    Value element;
    if (!pull(element))
        throwExhausted();
    return element;
}

bool BlockIterator::pull(Value& element) {
    if (m_waiting.empty() && !hasNext())
        return false;
    element = std::move(m_waiting.front());
    m_waiting = m_waiting.subspan(1);
    return true;
}

std::span<Value> BlockIterator::pullBlock() {
    const std::span<Value> block = hasNext() ? m_waiting.first(std::min(blockSize, m_waiting.size())) : m_waiting;
    m_waiting = m_waiting.subspan(block.size());
    return block;
}

Ref<Iterator> blocksOf(Ref<Range> range) {
    return makeBlockIterator([range = std::move(range), done = std::uint64_t{0},
                              numbers = std::vector<Value>()](std::span<Value>& elements) mutable {
        numbers.resize(std::min<std::uint64_t>(blockSize, range->count() - done));
        for (Value& number : numbers)
            number = range->boxed(range->numberAt(done++));
        elements = numbers;
        return !numbers.empty();
    });
}

Ref<Iterator> mapBlocks(Ref<BlockIterator> input, Ref<Function> function) {
    return makeBlockIterator([input = std::move(input), function = std::move(function)](std::span<Value>& elements) {
        elements = input->pullBlock();
        function->applyToEach(elements, elements.data());
        return !elements.empty();
    });
}

Ref<Iterator> filterBlocks(Ref<BlockIterator> input, Ref<Function> predicate) {
    return makeBlockIterator([input = std::move(input), predicate = std::move(predicate),
                              answers = std::vector<Value>()](std::span<Value>& elements) mutable {
        const std::span<Value> block = input->pullBlock();
        answers.resize(block.size());
        predicate->applyToEach(block, answers.data());
        std::size_t kept = 0;
        // Swapping every element costs less than a branch that cannot be predicted.
        for (std::size_t i = 0; i < block.size(); ++i) {
            std::swap(block[kept], block[i]);
            kept += static_cast<std::size_t>(answers[i].asBoolean());
        }
        elements = block.first(kept);
        return !block.empty();
    });
}

Ref<Iterator> flatMapBlocks(Ref<BlockIterator> input, Ref<Function> function) {
    return makeBlockIterator([input = std::move(input), function = std::move(function),
                              flat = std::vector<Value>()](std::span<Value>& elements) mutable {
        const std::span<Value> block = input->pullBlock();
        if (!function->listElements(block, flat)) {
            flat.clear();

            for (const Value& element : block)
                appendElements((*function)(element), flat);
        }

        elements = flat;
        return !block.empty();
    });
}

Ref<BlockIterator> blocksFor(Iterator& input, const Function& function) {
    return Ref<BlockIterator>(function.isPure() ? dynamic_cast<BlockIterator*>(&input) : nullptr);
}

} // namespace rddlab::engine
