#include "core/scala/library/collections/Parts.h"
#include "core/value/collections/Range.h"

namespace rddlab::scala::collections {

namespace {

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
    const Range& range = call.self().as<Range>();
    return make<Range>(range.elementKind(), range.start(), range.end(), call[0].asLong(), range.isInclusive());
}

template <std::int64_t (Range::*Part)() const>
Value partOfRange(Call& call) {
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
        .def("start: " + element, "The first bound.", partOfRange<&Range::start>)
        .def("end: " + element, "The second bound.", partOfRange<&Range::end>)
        .def("step: " + element, "The distance between elements.", partOfRange<&Range::step>)
        .def("isInclusive: Boolean", "Whether end may be an element.",
             [](Call& call) -> Value { return call.self().as<Range>().isInclusive(); })
        .def("reverse: this.type", "The range from last to first.",
             [](Call& call) -> Value { return call.self().as<Range>().reversed(); });
}

} // namespace

void defineRanges(Library& library) {
    defineBounds<Kind::Int>(library.reopen("scala.Int"), "Int", "Range");
    defineBounds<Kind::Long>(library.reopen("scala.Long"), "Long", "NumericRange[Long]");
    defineBounds<Kind::Char>(library.reopen("scala.Char"), "Char", "NumericRange[Char]");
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
