#include "core/scala/library/collections/Parts.h"
#include "core/value/collections/Tables.h"

#include <algorithm>
#include <array>

namespace rddlab::scala::collections {

namespace {

template <CollectionKind Target>
Value convertedTo(Call& call) {
    return collected(Target, call.self());
}

bool isImmutableSeq(const Value& value) {
    const Collection* const collection = tryCollection(value);
    return collection && collection->traits().family == CollectionTraits::Family::Seq &&
           !collection->traits().isMutable;
}

bool isIndexed(const Value& value) {
    using enum CollectionKind;
    const Collection* const collection = tryCollection(value);
    if (collection == nullptr)
        return value.isString();
    constexpr std::array kinds{Vector, ArraySeq, WrappedString, Array, MutableArraySeq, ArrayBuffer,
                               Queue,  Stack,    ArrayDeque,    Range, NumericRange};
    return std::ranges::find(kinds, collection->collectionKind()) != kinds.end();
}

/// An Array or String as the Seq that wraps it, and all else as `otherwise`.
Value wrappedOr(const Value& value, CollectionKind otherwise) {
    if (value.isString())
        return collected(CollectionKind::WrappedString, value);
    return collected(isArray(value) ? CollectionKind::ArraySeq : otherwise, value);
}

Value convertToSeq(Call& call) {
    return isImmutableSeq(call.self()) ? call.self() : wrappedOr(call.self(), CollectionKind::List);
}

Value viewOf(Call& call) {
    using enum CollectionKind;
    const Value& self = call.self();
    if (isView(self))
        return self;
    if (const Table* const table = tryTable(self); table && table->isMap())
        return makeTableView(MapView, Ref<Table>(table));
    const Collection* const collection = tryCollection(self);
    const bool isSeq = collection && collection->traits().family == CollectionTraits::Family::Seq;
    return collected(isIndexed(self) ? IndexedSeqView : isSeq ? SeqView : View, self);
}

Value copyIntoArray(Call& call) {
    Sequence& array = call[0].mutate<Sequence>();
    const std::int64_t start = call[1].asInt();
    const std::int64_t end = std::min(start + call[2].asInt(), static_cast<std::int64_t>(array.size()));
    const Ref<Iterator> elements = iterate(call.self());
    std::int64_t index = start;
    for (Value element; index < end && elements->pull(element); ++index)
        array.slots()[array.checked(index)] = element;
    return static_cast<std::int32_t>(index - start);
}

} // namespace

void defineConversions(Library& library) {
    using enum CollectionKind;
    BuiltinType& once = library.reopen("scala.collection.IterableOnce");
    defineAll(once, {"iterator: Iterator[A]", "toIterator: Iterator[A]"}, "An iterator over the elements.",
              [](Call& call) -> Value { return scriptIteratorOf(call.self()); });
    defineAll(once, {"toIterable: Iterable[A]", "toTraversable: Iterable[A]"}, "The elements as a collection.",
              [](Call& call) {
                  const Value& self = call.self();
                  return tryCollection(self) && !isArray(self) ? self : convertToSeq(call);
              });
    once.def("toList: List[A]", "The elements as a List.", convertedTo<List>)
        .def("toVector: Vector[A]", "The elements as a Vector.", convertedTo<Vector>)
        .def("toBuffer[B >: A]: mutable.Buffer[B]", "The elements as an ArrayBuffer.", convertedTo<ArrayBuffer>)
        .def("toSet[B >: A]: immutable.Set[B]", "The distinct elements as a Set.", convertedTo<Set>)
        .def("toStream: Stream[A]", "The elements as a Stream.", convertedTo<Stream>)
        .def("toSeq: immutable.Seq[A]", "The elements as a Seq.", convertToSeq)
        .def("toIndexedSeq: immutable.IndexedSeq[A]", "The elements as an IndexedSeq.",
             [](Call& call) {
                 return isImmutableSeq(call.self()) && isIndexed(call.self()) ? call.self()
                                                                              : wrappedOr(call.self(), Vector);
             })
        .def("toArray[B >: A]: Array[B]", "The elements as a new Array.",
             [](Call& call) { return collectedArray(call.self(), resultOf(call)); })
        .def("copyToArray[B >: A](xs: Array[B], start: Int = 0, len: Int = 2147483647): Int",
             "Copies elements into xs, and says how many.", copyIntoArray);
    library.extension("[K, V]", "IterableOnce[(K, V)]", "a collection of pairs")
        .def("toMap[K1 >: K, V1 >: V]: scala.collection.immutable.Map[K1, V1]",
             "The pairs as a Map; the last value of a key wins.", convertedTo<Map>);

    const char* const viewHelp = "A view, on which map and filter wait until their result is used.";
    library.reopen("scala.collection.Iterable").def("view: View[A]", viewHelp, viewOf);
    library.reopen("scala.collection.Seq").def("view: SeqView[A]", viewHelp, viewOf);
    library.reopen("scala.collection.Map").def("view: MapView[K, V]", viewHelp, viewOf);
    library.reopen("scala.collection.View")
        .def("force: immutable.IndexedSeq[A]", "Computes the elements.", convertedTo<Vector>);
    library.reopen("scala.collection.immutable.WrappedString")
        .def("unwrap: String", "The String itself.", [](Call& call) -> Value { return toString(call.self()); });
    library.reopen("java.lang.String").def("toSeq: WrappedString", "The characters as a Seq.", convertToSeq);
    library.reopen("scala.collection.mutable.ListBuffer")
        .def("result(): List[A]", "The elements as a List.", convertedTo<List>);
}

} // namespace rddlab::scala::collections
