#pragma once

#include "core/value/collections/Collection.h"

namespace rddlab {

/// Evenly spaced whole numbers, which are never stored: a Range of Int, or a NumericRange of Long or Char.
class Range final : public Collection {
public:
    /// Throws IllegalArgumentException for a step of 0.
    Range(Kind elementKind, std::int64_t start, std::int64_t end, std::int64_t step, bool isInclusive);

    Kind elementKind() const { return m_elementKind; }
    std::int64_t start() const { return m_start; }
    std::int64_t end() const { return m_end; }
    std::int64_t step() const { return m_step; }
    bool isInclusive() const { return m_isInclusive; }
    /// Unlike `size`, this may pass Int.MaxValue.
    std::uint64_t count() const { return m_count; }
    /// `number` as an Int, Long or Char.
    Value boxed(std::int64_t number) const {
        if (m_elementKind == Kind::Int)
            return static_cast<std::int32_t>(number);
        return m_elementKind == Kind::Long ? Value(number) : Value(static_cast<char16_t>(number));
    }
    /// Unchecked.
    std::int64_t numberAt(std::uint64_t index) const {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(m_start) +
                                         index * static_cast<std::uint64_t>(m_step));
    }
    bool contains(const Value& element) const;
    /// The elements at `from` and after, up to `until`, which is at most `count()`.
    Ref<Range> slice(std::uint64_t from, std::uint64_t until) const;
    Ref<Range> reversed() const;

    std::size_t size() const override;
    Value at(std::int64_t index) const override;
    void appendTo(std::string& out) const override;
    Ref<Iterator> iterator() const override;

private:
    std::string description() const;

    Kind m_elementKind;
    bool m_isInclusive;
    std::int64_t m_start;
    std::int64_t m_end;
    std::int64_t m_step;
    std::uint64_t m_count = 0;
};

} // namespace rddlab
