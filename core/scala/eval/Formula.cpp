#include "core/scala/eval/Formula.h"

namespace rddlab::scala {

namespace {

void divideEach(Operator operation, Formula::Divider divider, std::int64_t divisor, const Lanes& lanes,
                std::int64_t* numbers) {
    if (operation == Operator::Divide)
        lanes.forEach([=](std::size_t lane) { numbers[lane] = numbers[lane] / divider; });
    else
        lanes.forEach([=](std::size_t lane) { numbers[lane] -= numbers[lane] / divider * divisor; });
}

} // namespace

void Formula::append(Step step, Kind kind) {
    if (step.right.isConstant())
        step.divider = dividerFor(step, step.right.slot({}).asLong());
    m_steps.push_back(step);
    m_kind = kind;
}

std::optional<Formula::Divider> Formula::dividerFor(const Step& step, std::int64_t right) {
    const bool divides = step.operation == Operator::Divide || step.operation == Operator::Remainder;
    return divides && right > 1 ? std::optional<Divider>(right) : std::nullopt;
}

std::int64_t Formula::takeRare(const Step& step, std::int64_t a, std::int64_t b) {
    return withOperation(step.operation, step.isLong ? Kind::Long : Kind::Int, [&](auto op, auto zero) {
        return static_cast<std::int64_t>(
            calculate<op()>(static_cast<decltype(zero)>(a), static_cast<decltype(zero)>(b), *step.range));
    });
}

void Formula::bitsEach(const Lanes& lanes, std::int64_t* results) const {
    m_first.bitsEach(lanes, results);
    for (const Step& step : m_steps) {
        Frame anyFrame = lanes.frameOf(0);
        const std::int64_t right = step.right.isUniform() ? step.right.whole(anyFrame) : 0;
        if (const std::optional<Divider> divider = step.divider ? step.divider : dividerFor(step, right)) {
            divideEach(step.operation, *divider, right, lanes, results);
            continue;
        }
        withOperation(step.operation, step.isLong ? Kind::Long : Kind::Int, [&](auto op, auto zero) {
            using Number = decltype(zero);
            const auto combine = [&](std::int64_t a, std::int64_t b) {
                return static_cast<std::int64_t>(
                    calculate<op()>(static_cast<Number>(a), static_cast<Number>(b), *step.range));
            };
            if constexpr (std::is_integral_v<Number>)
                step.right.combineEach(lanes, results, combine);
        });
    }
}

void Formula::evalEach(const Lanes& lanes, Value* results) const {
    Column<std::int64_t> numbers;
    bitsEach(lanes, numbers.data());
    boxEach(lanes, m_kind, numbers.data(), results);
}

Lanes Formula::takeTrue(Lanes& lanes) const {
    Column<std::int64_t> answers;
    bitsEach(lanes, answers.data());
    return lanes.takeWhere([&](std::size_t lane) { return answers[lane] != 0; });
}

} // namespace rddlab::scala
