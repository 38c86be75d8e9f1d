#include "core/engine/operations/Actions.h"
#include "core/engine/operations/Blocks.h"
#include "core/engine/operations/Transformations.h"
#include "core/engine/shuffle/Sorting.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>

// Which of several equal records takeOrdered and top return shows in what a script prints, so they are selected by the
// steps that Spark takes.

namespace rddlab::engine {
namespace {

/// Keeps the smallest `wanted` values in a buffer of twice that, which a quickselect halves whenever it is full.
class SmallestValues {
public:
    SmallestValues(std::size_t wanted, Comparator comparator) : m_wanted(wanted), m_comparator(std::move(comparator)) {}

    void offer(const Value& value) {
        if (m_buffer.size() < m_wanted) {
            if (m_buffer.empty() || m_comparator.compare(value, m_threshold) > 0)
                m_threshold = value;
            m_buffer.push_back(value);
        } else if (m_comparator.less(value, m_threshold)) {
            m_buffer.push_back(value);
            if (m_buffer.size() == 2 * m_wanted)
                trim();
        }
    }

    std::vector<Value> takeSorted() {
        sortValues(m_buffer, m_comparator);
        m_buffer.resize(std::min(m_buffer.size(), m_wanted));
        return std::move(m_buffer);
    }

private:
    void trim() {
        std::size_t left = 0;
        std::size_t right = m_buffer.size() - 1;
        std::size_t leastThreshold = 0;
        for (std::size_t roundsLeft = 3 * std::bit_width(right - 1); left < right;) {
            const std::size_t pivot = partition(left, right);
            if (pivot == m_wanted)
                break;
            if (pivot > m_wanted) {
                right = pivot - 1;
            } else {
                left = std::max(pivot, left + 1);
                leastThreshold = pivot;
            }
            if (roundsLeft-- <= 1) {
                sortBetween(left, right);
                break;
            }
        }
        m_buffer.resize(m_wanted);
        m_threshold = m_buffer[leastThreshold];
        for (std::size_t index = leastThreshold + 1; index < m_wanted; ++index) {
            if (m_comparator.compare(m_buffer[index], m_threshold) > 0)
                m_threshold = m_buffer[index];
        }
    }

    std::size_t partition(std::size_t left, std::size_t right) {
        std::swap(m_buffer[(left + right + 1) / 2], m_buffer[right]);
        std::size_t boundary = left;
        for (std::size_t index = left; index < right; ++index) {
            if (m_comparator.less(m_buffer[index], m_buffer[right]))
                std::swap(m_buffer[boundary++], m_buffer[index]);
        }
        std::swap(m_buffer[boundary], m_buffer[right]);
        return boundary;
    }

    void sortBetween(std::size_t left, std::size_t right) {
        const std::span<Value> part = std::span(m_buffer).subspan(left, right + 1 - left);
        std::vector<Value> sorted(part.begin(), part.end());
        sortValues(sorted, m_comparator);
        std::move(sorted.begin(), sorted.end(), part.begin());
    }

    std::size_t m_wanted;
    Comparator m_comparator;
    std::vector<Value> m_buffer;
    Value m_threshold;
};

/// A tie goes to the side that did not supply the previous value.
Value mergeSmallest(const Value& ordering, const Value& wanted, const Value* arrays) {
    const Comparator comparator(ordering);
    std::array<std::span<const Value>, 2> sides{arrays[0].as<Sequence>().elements(),
                                                arrays[1].as<Sequence>().elements()};
    std::vector<Value> merged;
    std::size_t previous = 1;
    while (std::ssize(merged) < wanted.asInt() && !(sides[0].empty() && sides[1].empty())) {
        const std::size_t other = 1 - previous;
        if (sides[previous].empty() ||
            (!sides[other].empty() && !comparator.less(sides[previous].front(), sides[other].front())))
            previous = other;
        merged.push_back(sides[previous].front());
        sides[previous] = sides[previous].subspan(1);
    }
    return makeArray(std::move(merged), {});
}

} // namespace

std::vector<Value> takeOrdered(const RddPtr& rdd, std::int32_t wanted, const Value& ordering) {
    if (wanted == 0 || rdd->partitionCount() == 0)
        return {};
    if (wanted < 0)
        throwJava("java.lang.IllegalArgumentException", "k cannot be negative but was: " + std::to_string(wanted));
    const std::string text = "_.sorted.take(" + std::to_string(wanted) + ")";
    const RddPtr smallest =
        summarizePartitions(rdd, text, [wanted, ordering](const Computation& computation, Iterator& input) {
            SmallestValues selection(wanted, Comparator(computation.task.copy(ordering)));
            forEachElement(input, [&](const Value& element) { selection.offer(element); });
            return makeArray(selection.takeSorted(), {});
        });
    return drain(*iterate(
        reduce(smallest, {bindFunction(2, ordering, wanted, mergeSmallest), "(a, b) => (a ++ b)" + text.substr(1)})));
}

} // namespace rddlab::engine
