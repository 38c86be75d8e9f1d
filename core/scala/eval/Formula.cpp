#include "core/scala/eval/Formula.h"

#include <utility>

namespace rddlab::scala {

namespace {

/// By Lemire's two multiplications where the numbers are small enough, as a division takes several times as long.
void takeRemainders(std::span<std::int64_t> numbers, std::int64_t divisor) {
    const std::uint64_t reciprocal = UINT64_MAX / static_cast<std::uint64_t>(divisor) + 1;
    for (std::int64_t& number : numbers) {
        const __uint128_t fraction = static_cast<std::uint64_t>(reciprocal * static_cast<std::uint64_t>(number));
        number = std::in_range<std::uint32_t>(number) ? static_cast<std::int64_t>(fraction * divisor >> 64U)
                                                      : number % divisor;
    }
}

} // namespace

void Formula::evalLeafForEach(std::span<const Value> arguments, const Value* captures, Value* results,
                              std::size_t spacing) const {
    std::array<std::int64_t, 128> room;
    std::size_t done = 0;
    while (!arguments.empty()) {
        const std::span<std::int64_t> numbers = std::span(room).first(std::min(room.size(), arguments.size()));
        const Frame frame{{nullptr, arguments.data(), nullptr, captures}};
        // Calls `use` with each number and the operand's value for it.
        const auto withEach = [&](const Operand& operand, auto use) {
            const Value* value = &operand.slot(frame);
            const std::ptrdiff_t stride = operand.isArgument() ? 1 : 0;
            for (std::int64_t& number : numbers)
                number = use(number, std::exchange(value, value + stride)->asLong());
        };
        withEach(m_first, [](std::int64_t, std::int64_t first) { return first; });
        for (const Step& step : m_steps) {
            const std::int64_t right = step.right.slot(frame).asLong();
            if (step.operation == Operator::Remainder && !step.right.isArgument() && right > 0 && right <= UINT32_MAX) {
                takeRemainders(numbers, right);
                continue;
            }

            withOperation(step.operation, Kind::Long, [&]<Operator Op>(std::integral_constant<Operator, Op>, auto) {
                withEach(step.right, [isLong = step.isLong, range = step.range](std::int64_t a, std::int64_t b) {
                    const auto result = static_cast<std::int64_t>(calculate<Op>(a, b, *range));
                    return isLong ? result : static_cast<std::int32_t>(result);
                });
            });
        }
        for (const std::int64_t number : numbers)
            results[spacing * done++] = Value::whole(m_kind, number);
        arguments = arguments.subspan(numbers.size());
    }
}

} // namespace rddlab::scala
