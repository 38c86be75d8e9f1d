#include "core/scala/library/collections/Parts.h"
#include "core/value/collections/Range.h"

#include <algorithm>

// Finding elements and slices in a Seq.

namespace rddlab::scala::collections {

namespace {

template <typename Test>
Value firstIndex(const Value& iterable, const Value& from, Test test) {
    std::int32_t index = 0;
    for (const Value& element : Elements(iterable)) {
        if (index >= from.asInt() && test(element))
            return index;
        ++index;
    }
    return -1;
}

template <typename Test>
Value lastIndex(const Value& iterable, const Value& end, Test test) {
    const Indexed elements(iterable);
    std::int32_t index = std::min(end.asInt(), intOf(elements.size()).asInt() - 1);
    while (index >= 0 && !test(Value(elements[static_cast<std::size_t>(index)])))
        --index;
    return std::max(index, -1);
}

auto equalTo(const Value& wanted) {
    return [&wanted](const Value& element) { return scalaEquals(wanted, element); };
}

auto passing(const Function& predicate) {
    return [&predicate](const Value& element) { return predicate.test(element); };
}

bool occursAt(std::span<const Value> elements, std::span<const Value> part, std::size_t index) {
    return index + part.size() <= elements.size() &&
           std::ranges::equal(elements.subspan(index, part.size()), part, scalaEquals);
}

std::int32_t firstOccurrence(Call& call, std::size_t from) {
    const Indexed elements(call.self());
    const Indexed part(call[0]);
    for (std::size_t index = from; index <= elements.size(); ++index) {
        if (occursAt(elements, part, index))
            return static_cast<std::int32_t>(index);
    }
    return -1;
}

Value lastOccurrence(Call& call) {
    const Indexed elements(call.self());
    const Indexed part(call[0]);
    std::int32_t index = std::min(call[1].asInt(), intOf(elements.size()).asInt());
    while (index >= 0 && !occursAt(elements, part, static_cast<std::size_t>(index)))
        --index;
    return std::max(index, -1);
}

Value startsWithElements(Call& call) {
    const Ref<Iterator> elements = iterate(sliced(call.self(), countOf(call[1]), toTheEnd));
    Value element;
    for (const Value& wanted : Elements(call[0])) {
        if (!elements->pull(element) || !scalaEquals(element, wanted))
            return false;
    }
    return true;
}

Value lengthOfSegment(Call& call) {
    std::size_t length = 0;
    for (const Value& element : Elements(sliced(call.self(), countOf(call[1]), toTheEnd))) {
        if (!call.function(0).test(element))
            break;
        ++length;
    }
    return intOf(length);
}

bool hasIndex(const Value& sequence, const Value& index) {
    if (index.asInt() < 0)
        return false;
    const std::optional<std::size_t> size = quickSizeOf(sequence);
    return size ? countOf(index) < *size : !hasNoElements(sliced(sequence, countOf(index), toTheEnd));
}

Value elementAtIndex(Call& call) {
    return elementAt(call.self(), call[0].asInt());
}

} // namespace

void defineSearching(Library& library) {
    const char* const results = "scala.collection.Searching";
    library.type("scala.collection", "object Searching", "The results of search.");
    library.type(results, "sealed abstract class SearchResult extends Serializable { def insertionPoint: Int }",
                 "Where an element is, or would go.");
    library.type(
        results,
        "final case class Found(foundIndex: Int) extends SearchResult { def insertionPoint: Int = foundIndex }",
        "Where an element is.");
    library.type(results, "final case class InsertionPoint(insertionPoint: Int) extends SearchResult",
                 "Where a missing element would go.");
    library.reopen("scala.collection.Seq")
        .def(R"(search[B >: A](elem: B)(implicit ord: Ordering[B]): Searching.SearchResult = {
  val isIndexed = this.isInstanceOf[IndexedSeq[_]] || this.isInstanceOf[Array[_]] || this.isInstanceOf[String]
  def between(from: Int, until: Int): Searching.SearchResult = if (from >= until) Searching.InsertionPoint(from) else {
    val index = if (isIndexed) from + (until - from - 1) / 2 else from
    val order = ord.compare(elem, this(index))
    if (order == 0) Searching.Found(index) else if (order < 0) between(from, index) else between(index + 1, until)
  }
  between(0, this.length)
})",
             "Finds elem in a sorted sequence.");
    for (const char* owner : {"scala.collection.Seq", "scala.collection.Iterator"}) {
        library.reopen(owner)
            .def("contains(elem: Any): Boolean", "Whether some element equals elem.",
                 [](Call& call) -> Value {
                     const Range* const range = call.self().tryAs<Range>();
                     return range ? range->contains(call[0])
                                  : firstIndex(call.self(), 0, equalTo(call[0])).asInt() >= 0;
                 })
            .def("indexOf(elem: Any, from: Int = 0): Int", "The index of the first element equal to elem, or -1.",
                 [](Call& call) { return firstIndex(call.self(), call[1], equalTo(call[0])); })
            .def("indexWhere(p: A => Boolean, from: Int = 0): Int",
                 "The index of the first element that passes p, or -1.",
                 [](Call& call) { return firstIndex(call.self(), call[1], passing(call.function(0))); });
    }
    library.reopen("scala.Array").def("apply(i: Int): A", "The element at index i, counting from 0.", elementAtIndex);
    library.reopen("scala.collection.Seq")
        .def("apply(i: Int): A", "The element at index i, counting from 0.", elementAtIndex)
        .def("isDefinedAt(i: Int): Boolean", "Whether i is a valid index.",
             [](Call& call) -> Value { return hasIndex(call.self(), call[0]); })
        .def("lift(i: Int): Option[A]", "The element at index i, if there is one.",
             [](Call& call) { return hasIndex(call.self(), call[0]) ? makeSome(elementAtIndex(call)) : none(); })
        .def("applyOrElse[B >: A](i: Int, default: Int => B): B", "The element at index i, or else what default gives.",
             [](Call& call) {
                 return hasIndex(call.self(), call[0]) ? elementAtIndex(call) : call.function(1)(call[0]);
             })
        .def(
            "indices: Range", "The valid indices.",
            [](Call& call) -> Value { return make<Range>(Kind::Int, 0, intOf(sizeOf(call.self())).asInt(), 1, false); })
        .def("lastIndexOf(elem: Any, end: Int = 2147483647): Int",
             "The index of the last element equal to elem, or -1.",
             [](Call& call) { return lastIndex(call.self(), call[1], equalTo(call[0])); })
        .def("lastIndexWhere(p: A => Boolean, end: Int = 2147483647): Int",
             "The index of the last element that passes p, or -1.",
             [](Call& call) { return lastIndex(call.self(), call[1], passing(call.function(0))); })
        .def("findLast(p: A => Boolean): Option[A] = this.reverseIterator.find(p)",
             "The last element that passes p, if any.")
        .def("indexOfSlice(that: Seq[Any], from: Int = 0): Int", "Where that first occurs, or -1.",
             [](Call& call) -> Value { return firstOccurrence(call, countOf(call[1])); })
        .def("lastIndexOfSlice(that: Seq[Any], end: Int = 2147483647): Int", "Where that last occurs, or -1.",
             lastOccurrence)
        .def("containsSlice(that: Seq[Any]): Boolean", "Whether that occurs as a run of elements.",
             [](Call& call) -> Value { return firstOccurrence(call, 0) >= 0; })
        .def("startsWith(that: IterableOnce[Any], offset: Int = 0): Boolean",
             "Whether the first elements are those of that.", startsWithElements)
        .def("endsWith(that: Iterable[Any]): Boolean", "Whether the last elements are those of that.",
             [](Call& call) -> Value {
                 const Indexed elements(call.self());
                 const Indexed part(call[0]);
                 return part.size() <= elements.size() && occursAt(elements, part, elements.size() - part.size());
             })
        .def("segmentLength(p: A => Boolean, from: Int = 0): Int", "How many elements in a row pass p.",
             lengthOfSegment)
        .def("prefixLength(p: A => Boolean): Int = this.segmentLength(p, 0)", "How many of the first elements pass p.");
}

} // namespace rddlab::scala::collections
