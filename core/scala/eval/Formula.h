#pragma once

#include "core/scala/eval/Arithmetic.h"

#include <algorithm>
#include <span>
#include <vector>

namespace rddlab::scala {

/// A run of operations on whole numbers, each taking the result before it as its left side: `x * 31 % 7 == 0`.
/// A call of a node costs more than any of these, so conditions, assignments and functions hold one of these in place.
class Formula {
public:
    struct Step {
        Operator operation;
        bool isLong;
        Operand right;
        const SourceRange* range;
    };

    /// `kind` is that of the result.
    explicit Formula(Operand first = {}, Kind kind = Kind::Boolean) : m_first(first), m_kind(kind) {}
    void append(Step step, Kind kind) {
        m_steps.push_back(step);
        m_kind = kind;
    }

    [[gnu::always_inline]] std::int64_t whole(Frame& frame) const {
        std::int64_t number = m_first.whole(frame);
        for (const Step& step : m_steps)
            number = take(step, number, step.right.whole(frame));
        return number;
    }
    [[gnu::always_inline]] Value eval(Frame& frame) const { return Value::whole(m_kind, whole(frame)); }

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
        return Value::whole(m_kind, number);
    }

    /// `evalLeaf` of a function of one parameter, a step at a time for all arguments. The results are `spacing` apart,
    /// and may replace the arguments.
    void evalLeafForEach(std::span<const Value> arguments, const Value* captures, Value* results,
                         std::size_t spacing) const;

private:
    // Tests rather than a jump table, since they are predicted far better.
    template <bool IsLeaf = false>
    [[gnu::always_inline]] static std::int64_t take(const Step& step, std::int64_t a, std::int64_t b) {
        const Operator operation = step.operation;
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
    static std::int64_t takeRare(const Step& step, std::int64_t a, std::int64_t b);

    Operand m_first;
    std::vector<Step> m_steps;
    Kind m_kind;
};

} // namespace rddlab::scala
