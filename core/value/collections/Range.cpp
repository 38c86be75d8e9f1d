#include "core/value/collections/Range.h"

#include "core/value/Errors.h"
#include "core/value/Iterator.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace rddlab {

namespace {

std::uint64_t distanceBetween(std::int64_t a, std::int64_t b) {
    return static_cast<std::uint64_t>(std::max(a, b)) - static_cast<std::uint64_t>(std::min(a, b));
}

class RangeIterator final : public Iterator {
public:
    explicit RangeIterator(const Range& range) : m_range(&range) {}

    bool hasNext() override { return m_index < m_range->count(); }
    Value next() override {
        if (!hasNext())
            throwExhausted();
        return m_range->boxed(m_range->numberAt(m_index++));
    }
    bool pull(Value& element) override {
        if (!hasNext())
            return false;
        element = m_range->boxed(m_range->numberAt(m_index++));
        return true;
    }

private:
    Ref<Range> m_range;
    std::uint64_t m_index = 0;
};

} // namespace

Range::Range(Kind elementKind, std::int64_t start, std::int64_t end, std::int64_t step, bool isInclusive)
    : Collection(elementKind == Kind::Int ? CollectionKind::Range : CollectionKind::NumericRange),
      m_elementKind(elementKind), m_isInclusive(isInclusive), m_start(start), m_end(end), m_step(step) {
    if (step == 0)
        throwJava("java.lang.IllegalArgumentException", "step cannot be 0.");
    if (start == end ? isInclusive : (start < end) == (step > 0))
        m_count = std::min((distanceBetween(start, end) - (isInclusive ? 0 : 1)) / distanceBetween(step, 0),
                           std::numeric_limits<std::uint64_t>::max() - 1) +
                  1;
}

bool Range::contains(const Value& element) const {
    if (element.isReal()) {
        const double number = element.asDouble();
        return std::abs(number) < 0x1p63 && static_cast<double>(static_cast<std::int64_t>(number)) == number &&
               contains(static_cast<std::int64_t>(number));
    }
    if (!element.isWhole() || (element.asLong() != m_start && (element.asLong() > m_start) != (m_step > 0)))
        return false;
    const std::uint64_t distance = distanceBetween(element.asLong(), m_start);
    const std::uint64_t stride = distanceBetween(m_step, 0);
    return distance % stride == 0 && distance / stride < m_count;
}

Ref<Range> Range::slice(std::uint64_t from, std::uint64_t until) const {
    if (from >= until)
        return make<Range>(m_elementKind, numberAt(from), numberAt(from), m_step, false);
    return make<Range>(m_elementKind, numberAt(from), numberAt(until - 1), m_step, true);
}

Ref<Range> Range::reversed() const {
    return m_count == 0 ? Ref<Range>(this) : make<Range>(m_elementKind, numberAt(m_count - 1), m_start, -m_step, true);
}

std::size_t Range::size() const {
    if (m_count <= static_cast<std::uint64_t>(std::numeric_limits<std::int32_t>::max()))
        return m_count;
    if (m_elementKind != Kind::Int)
        throwJava("java.lang.IllegalArgumentException", "More than Int.MaxValue elements.");
    throwJava("java.lang.IllegalArgumentException",
              description() + (m_step == 1 ? " by 1" : "") + ": seqs cannot contain more than Int.MaxValue elements.");
}

Value Range::at(std::int64_t index) const {
    if (static_cast<std::uint64_t>(index) >= m_count)
        throwOutOfBounds(index);
    return boxed(numberAt(static_cast<std::uint64_t>(index)));
}

std::string Range::description() const {
    std::string text = toString(boxed(m_start)) + (m_isInclusive ? " to " : " until ") + toString(boxed(m_end));
    return m_step == 1 ? text : text + " by " + toString(boxed(m_step));
}

void Range::appendTo(std::string& out) const {
    if (m_count == 0)
        out += "empty ";
    else if (m_elementKind == Kind::Int && (m_end - m_start) % m_step != 0)
        out += "inexact ";
    out.append(traits().prefix).append(" ").append(description());
}

Ref<Iterator> Range::iterator() const {
    return make<RangeIterator>(*this);
}

} // namespace rddlab
