#pragma once

#include "core/scala/eval/Arithmetic.h"

#include <libdivide.h>

#include <algorithm>
#include <span>
#include <vector>

namespace rddlab::scala {

/// A run of operations on whole numbers, each taking the result before it as its left side: `x * 31 % 7 == 0`.
/// A call of a node costs more than any of these, so conditions, assignments and functions hold one of these in place.
class Formula {
public:
    using Divider = libdivide::branchfree_divider<std::int64_t>;
    struct Step {
        Operator operation;
        bool isLong;
        Operand right;
        const SourceRange* range;
        /// Of a constant right side: dividing by it is then a multiplication, which takes a fraction of the time.
        std::optional<Divider> divider{};
    };

    /// `kind` is that of the result.
    explicit Formula(Operand first = {}, Kind kind = Kind::Boolean) : m_first(first), m_kind(kind) {}
    void append(Step step, Kind kind);

    [[gnu::always_inline]] std::int64_t whole(Frame& frame) const {
        std::int64_t number = m_first.whole(frame);
        for (const Step& step : m_steps)
            number = take(step, number, step.right.whole(frame));
        return number;
    }
    [[gnu::always_inline]] Value eval(Frame& frame) const { return Value::ofBits(m_kind, whole(frame)); }

    /// Whether it only reads variables and constants and does the commonest operations, so that it calls nothing.
    bool isLeaf() const {
        return m_first.isSlot() && std::all_of(m_steps.begin(), m_steps.end(), [](const Step& step) {
                   return step.right.isSlot() &&
                          (step.operation <= Operator::Remainder || step.operation >= Operator::Less);
               });
    }
    [[gnu::always_inline]] Value evalLeaf(const Frame& frame) const {
        std::int64_t number = m_first.slot(frame).asLong();
        for (const Step& step : m_steps)
            number = take<true>(step, number, step.right.slot(frame).asLong());
        return Value::ofBits(m_kind, number);
    }

    // A step at a time, for all lanes.
    void bitsEach(const Lanes& lanes, std::int64_t* results) const;
    void evalEach(const Lanes& lanes, Value* results) const;
    /// Takes out the lanes in which this condition holds.
    Lanes takeTrue(Lanes& lanes) const;

private:
    // Tests rather than a jump table, since they are predicted far better.
    template <bool IsLeaf = false>
    [[gnu::always_inline]] static std::int64_t take(const Step& step, std::int64_t a, std::int64_t b) {
        const Operator operation = step.operation;
        if (step.divider) {
            const std::int64_t quotient = a / *step.divider;
            return operation == Operator::Divide ? quotient : a - quotient * b;
        }
        if (operation >= Operator::Less) {
            // For each comparison, three bits: its answer for less, equal and greater.
            constexpr unsigned answers = 0b101'010'110'100'011'001U;
            const auto row = static_cast<unsigned>(operation) - static_cast<unsigned>(Operator::Less);
            return answers >> (3 * row + static_cast<unsigned>(a >= b) + static_cast<unsigned>(a > b)) & 1U;
        }
        std::int64_t result = 0;
        if (operation == Operator::Add)
            result = calculate<Operator::Add>(a, b, *step.range);
        else if (operation == Operator::Multiply)
            result = calculate<Operator::Multiply>(a, b, *step.range);
        else if (operation == Operator::Remainder)
            result = calculate<Operator::Remainder>(a, b, *step.range);
        else if (operation == Operator::Subtract)
            result = calculate<Operator::Subtract>(a, b, *step.range);
        else if (IsLeaf || operation == Operator::Divide)
            result = calculate<Operator::Divide>(a, b, *step.range);
        else
            result = takeRare(step, a, b);
        return step.isLong ? result : static_cast<std::int32_t>(result);
    }
    /// Only for a division by more than 1, which can neither fail nor overflow.
    static std::optional<Divider> dividerFor(const Step& step, std::int64_t right);
    static std::int64_t takeRare(const Step& step, std::int64_t a, std::int64_t b);

    Operand m_first;
    std::vector<Step> m_steps;
    Kind m_kind;
};

} // namespace rddlab::scala
