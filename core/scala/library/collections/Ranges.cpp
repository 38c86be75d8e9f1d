#include "core/scala/library/collections/Parts.h"
#include "core/value/Numeric.h"
#include "core/value/collections/Range.h"

#include <limits>

namespace rddlab::scala::collections {

namespace {

/// A NumericRange of BigInt or BigDecimal.
class BigRange final : public Collection {
public:
    BigRange(Value first, Value bound, Value distance, bool includesEnd)
        : Collection(CollectionKind::NumericRange), start(std::move(first)), end(std::move(bound)),
          step(std::move(distance)), isInclusive(includesEnd) {
        if (compareValues(step, 0) == 0)
            throwIllegalArgument("step cannot be 0.");
    }

    std::size_t size() const override {
        const Value span = calculate(Operation::Minus, end, start);
        if (compareValues(span, 0) != 0 && (compareValues(span, 0) < 0) != (compareValues(step, 0) < 0))
            return 0;
        const Value rest = calculate(Operation::Remainder, span, step);
        const Value steps = calculate(Operation::Quotient, calculate(Operation::Minus, span, rest), step);
        if (compareValues(steps, std::numeric_limits<std::int32_t>::max()) >= 0)
            throwIllegalArgument("More than Int.MaxValue elements.");
        return countOf(convertNumber(steps, Kind::Int)) + (isInclusive || compareValues(rest, 0) != 0 ? 1 : 0);
    }
    Value at(std::int64_t index) const override {
        if (static_cast<std::size_t>(index) >= size())
            throwOutOfBounds(index);
        return calculate(Operation::Plus, start, calculate(Operation::Times, step, index));
    }
    Ref<Iterator> iterator() const override {
        return makeIterator([next = start, distance = step, left = size()](Value& element) mutable {
            if (left == 0)
                return false;
            --left;
            element = std::exchange(next, calculate(Operation::Plus, next, distance));
            return true;
        });
    }
    void appendTo(std::string& out) const override {
        out.append(size() == 0 ? "empty NumericRange " : "NumericRange ").append(toString(start));
        out.append(isInclusive ? " to " : " until ").append(toString(end));
        if (compareValues(step, 1) != 0)
            out.append(" by ").append(toString(step));
    }

    const Value start;
    const Value end;
    const Value step;
    const bool isInclusive;
};

template <bool IsInclusive>
Value bigRangeFromReceiver(Call& call) {
    return make<BigRange>(call.self(), call[0], call[1], IsInclusive);
}

Value reversedRange(Call& call) {
    const BigRange* const big = call.self().tryAs<BigRange>();
    if (big == nullptr)
        return call.self().as<Range>().reversed();
    const auto size = static_cast<std::int64_t>(big->size());
    return size == 0 ? call.self()
                     : make<BigRange>(big->at(size - 1), big->start, calculate(Operation::Times, big->step, -1), true);
}

template <Kind Element, bool IsInclusive>
Value rangeFromReceiver(Call& call) {
    return make<Range>(Element, call.self().asLong(), call[0].asLong(), call.size() > 1 ? call[1].asLong() : 1,
                       IsInclusive);
}

template <bool IsInclusive>
Value rangeFromArguments(Call& call) {
    return make<Range>(Kind::Int, call[0].asLong(), call[1].asLong(), call[2].asLong(), IsInclusive);
}

Value withStep(Call& call) {
    if (const BigRange* const big = call.self().tryAs<BigRange>())
        return make<BigRange>(big->start, big->end, call[0], big->isInclusive);
    const Range& range = call.self().as<Range>();
    return make<Range>(range.elementKind(), range.start(), range.end(), call[0].asLong(), range.isInclusive());
}

template <std::int64_t (Range::*Part)() const, const Value BigRange::*BigPart>
Value partOfRange(Call& call) {
    if (const BigRange* const big = call.self().tryAs<BigRange>())
        return big->*BigPart;
    const Range& range = call.self().as<Range>();
    return range.boxed((range.*Part)());
}

template <Kind Element>
void defineBounds(BuiltinType& owner, const std::string& bound, const std::string& result) {
    const std::string end = "(end: " + bound + "): " + result;
    const std::string endAndStep = "(end: " + bound + ", step: " + bound + "): " + result;
    defineAll(owner, {"to" + end, "to" + endAndStep}, "The range from this up to and including end.",
              rangeFromReceiver<Element, true>);
    defineAll(owner, {"until" + end, "until" + endAndStep}, "The range from this up to, but without, end.",
              rangeFromReceiver<Element, false>);
}

void defineRangeParts(BuiltinType& range, const std::string& element) {
    range.def("by(step: " + element + "): this.type", "The same range with another step.", withStep)
        .def("start: " + element, "The first bound.", partOfRange<&Range::start, &BigRange::start>)
        .def("end: " + element, "The second bound.", partOfRange<&Range::end, &BigRange::end>)
        .def("step: " + element, "The distance between elements.", partOfRange<&Range::step, &BigRange::step>)
        .def("isInclusive: Boolean", "Whether end may be an element.",
             [](Call& call) -> Value {
                 const BigRange* const big = call.self().tryAs<BigRange>();
                 return big ? big->isInclusive : call.self().as<Range>().isInclusive();
             })
        .def("reverse: this.type", "The range from last to first.", reversedRange);
}

} // namespace

void defineRanges(Library& library) {
    defineBounds<Kind::Int>(library.reopen("scala.Int"), "Int", "Range");
    defineBounds<Kind::Long>(library.reopen("scala.Long"), "Long", "NumericRange[Long]");
    defineBounds<Kind::Char>(library.reopen("scala.Char"), "Char", "NumericRange[Char]");
    for (const auto& [owner, rest] :
         {std::pair<const char*, std::string>{"scala.math.BigInt",
                                              "(end: BigInt, step: BigInt = BigInt(1)): NumericRange[BigInt]"},
          {"scala.math.BigDecimal", "(end: BigDecimal, step: BigDecimal): NumericRange[BigDecimal]"}})
        library.reopen(owner)
            .def("to" + rest, "The range from this up to and including end.", bigRangeFromReceiver<true>)
            .def("until" + rest, "The range from this up to, but without, end.", bigRangeFromReceiver<false>);
    defineRangeParts(library.reopen("scala.collection.immutable.Range"), "Int");
    defineRangeParts(library.reopen("scala.collection.immutable.NumericRange"), "A");
    library.reopen("scala.collection.immutable.Range")
        .def("inclusive: Range = Range.inclusive(this.start, this.end, this.step)", "The same range, with its end.");
    library.type("scala.collection.immutable", "object Range", "Makes ranges.")
        .def("apply(start: Int, end: Int, step: Int = 1): Range", "The range from start up to, but without, end.",
             rangeFromArguments<false>)
        .def("inclusive(start: Int, end: Int, step: Int = 1): Range", "The range from start up to and including end.",
             rangeFromArguments<true>);
}

} // namespace rddlab::scala::collections
