#include "core/scala/library/collections/Parts.h"
#include "core/value/Isolation.h"
#include "core/value/Ordering.h"
#include "core/value/collections/Range.h"
#include "core/value/collections/Tables.h"

#include <algorithm>
#include <bit>
#include <memory>

// The companions: List(1, 2), Array.fill, Map.empty. Each method gives the elements, and a Maker turns them into its
// companion's kind.

namespace rddlab::scala::collections {

namespace {

using Maker = Value (*)(const Value& elements, const Type& type, const Value& ordering);

template <CollectionKind Kind>
Value makeOfKind(const Value& elements, const Type& type, const Value& ordering) {
    return Kind == CollectionKind::Array ? collectedArray(elements, type) : collected(Kind, elements, ordering);
}

Value makeIteratorOf(const Value& elements, const Type&, const Value&) {
    return scriptIteratorOf(elements);
}

/// What `newBuilder` gives.
class PendingCollection final : public Object {
public:
    PendingCollection(Maker maker, const Type& type, Value ordering, Value elements)
        : m_maker(maker), m_type(type), m_ordering(std::move(ordering)), m_elements(std::move(elements)) {}

    const Value& elements() const { return m_elements; }
    Value result() const { return m_maker(m_elements, m_type, m_ordering); }
    std::string_view className() const override { return "scala.collection.mutable.Builder"; }
    Value copied(Copier& copier) const override {
        Value twin = make<PendingCollection>(m_maker, m_type, m_ordering, copier.copy(m_elements));
        copier.remember(*this, twin);
        return twin;
    }

private:
    Maker m_maker;
    const Type& m_type;
    Value m_ordering;
    Value m_elements;
};

/// `fill` and `tabulate` in any number of dimensions: the sizes, then the function.
Value grid(Maker maker, const Type& type, std::span<const Value> sizes, const Ref<Function>& cell,
           const std::vector<Value>& indices) {
    const std::size_t count = countOf(sizes.front());
    if (sizes.size() == 1 && indices.empty())
        return maker(generated(count, cell), type, nullptr);
    const auto row = [=, &type, inner = std::vector<Value>(sizes.begin() + 1, sizes.end())](const Value* index) {
        std::vector<Value> position = indices;
        position.push_back(*index);
        return inner.empty() ? cell->apply(position.data()) : grid(maker, type.argument(0), inner, cell, position);
    };
    return maker(generated(count, makeFunction(1, row)), type, nullptr);
}

Value gridElements(Call& call, Maker maker) {
    return grid(maker, resultOf(call), call.arguments().first(call.size() - 1), call.keptFunction(call.size() - 1), {});
}

Value rangeElements(Call& call) {
    if (call.size() > 2 && call[2].asLong() == 0)
        throwIllegalArgument("zero step");
    return make<Range>(call[0].kind(), call[0].asLong(), call[1].asLong(), call.size() > 2 ? call[2].asLong() : 1,
                       false);
}

Value iteratedElements(Call& call) {
    return iterated(call[0], countOf(call[1]), call.keptFunction(2));
}

Value unfoldedElements(Call& call) {
    return makeIterator([state = std::optional(call[0]), step = call.keptFunction(1)](Value& element) mutable {
        const Value outcome = state ? (*step)(*state) : none();
        const Value* const pair = contentOf(outcome);
        state = pair ? std::optional(asPair(*pair).field(1)) : std::nullopt;
        element = pair ? asPair(*pair).field(0) : Value();
        return pair != nullptr;
    });
}

Value joinedElements(Call& call) {
    Value whole = emptyIterator();
    for (const Value& part : call.arguments())
        whole = concatenated(whole, part);
    return whole;
}

Value listedElements(Call& call) {
    return Sequence::copyOf(CollectionKind::MutableArraySeq, call.arguments());
}

template <Maker Make, Native Source>
Value made(Call& call) {
    return Make(Source(call), resultOf(call), nullptr);
}

template <CollectionKind Kind>
Value listedSequence(Call& call) {
    Ref<Sequence> elements = Sequence::copyOf(Kind, call.arguments());
    return Kind == CollectionKind::Array ? typedArray(std::move(elements), resultOf(call)) : Value(std::move(elements));
}

Value startBuilder(Call& call, Maker maker) {
    return make<PendingCollection>(maker, resultOf(call).argument(1), call.size() > 0 ? call[0] : nullptr,
                                   Sequence::withRoom(CollectionKind::ArrayBuffer, 0));
}

/// The bodies of one companion. For a sorted kind, the last argument of each is the ordering.
struct Bodies {
    Native listed;
    Native from;
    Native newBuilder;
    Native grid = nullptr;
    Native range = nullptr;
    Native iterate = nullptr;
    Native unfold = nullptr;
    Native concat = nullptr;
};

template <Maker Make>
constexpr Bodies plainBodies(Native listed = made<Make, listedElements>) {
    return {listed,
            made<Make, returnArgument>,
            [](Call& call) { return startBuilder(call, Make); },
            [](Call& call) { return gridElements(call, Make); },
            made<Make, rangeElements>,
            made<Make, iteratedElements>,
            made<Make, unfoldedElements>,
            made<Make, joinedElements>};
}

template <CollectionKind Kind>
constexpr Bodies sequenceBodies = plainBodies<makeOfKind<Kind>>(listedSequence<Kind>);

template <CollectionKind Kind>
constexpr Bodies tableBodies{made<makeOfKind<Kind>, listedElements>, made<makeOfKind<Kind>, returnArgument>,
                             [](Call& call) { return startBuilder(call, makeOfKind<Kind>); }};

template <CollectionKind Kind>
constexpr Bodies sortedBodies{
    [](Call& call) {
        const std::size_t count = call.size() - 1;
        return collected(Kind, Sequence::copyOf(CollectionKind::List, call.arguments().first(count)), call[count]);
    },
    [](Call& call) { return collected(Kind, call[0], call[1]); }, tableBodies<Kind>.newBuilder};

enum class Shape { Seq, Set, SortedSet, Map, SortedMap };

void defineGenerators(BuiltinType& companion, const std::string& name, const Bodies& bodies) {
    const std::string one = name + "[A]";
    const std::string two = name + "[" + one + "]";
    const std::string three = name + "[" + two + "]";
    defineAll(companion,
              {"fill[A](n: Int)(elem: => A): " + one, "fill[A](n1: Int, n2: Int)(elem: => A): " + two,
               "fill[A](n1: Int, n2: Int, n3: Int)(elem: => A): " + three},
              "Evaluates elem anew for each element.", bodies.grid);
    defineAll(companion,
              {"tabulate[A](n: Int)(f: Int => A): " + one, "tabulate[A](n1: Int, n2: Int)(f: (Int, Int) => A): " + two,
               "tabulate[A](n1: Int, n2: Int, n3: Int)(f: (Int, Int, Int) => A): " + three},
              "Computes each element from its index.", bodies.grid);
    defineAll(companion,
              {"range(start: Int, end: Int, step: Int = 1): " + name + "[Int]",
               "range(start: Long, end: Long, step: Long = 1L): " + name + "[Long]",
               "range(start: Char, end: Char): " + name + "[Char]"},
              "The numbers from start up to, but without, end.", bodies.range);
    companion
        .def("iterate[A](start: A, len: Int)(f: A => A): " + one,
             "The first len of start, f(start), f(f(start)) and so on.", bodies.iterate)
        .def("unfold[A, S](init: S)(f: S => Option[(A, S)]): " + one,
             "The elements that f gives, each with the next state, until it gives None.", bodies.unfold)
        .def("concat[A](parts: IterableOnce[A]*): " + one, "The elements of all the parts.", bodies.concat);
}

void defineCompanion(Library& library, const char* package, const std::string& name, Shape shape,
                     const Bodies& bodies) {
    const bool isMap = shape == Shape::Map || shape == Shape::SortedMap;
    const std::string parameters = isMap ? "[K, V]" : "[A]";
    const std::string element = isMap ? "(K, V)" : "A";
    const std::string ordering = shape == Shape::SortedMap   ? "(implicit ord: Ordering[K])"
                                 : shape == Shape::SortedSet ? "(implicit ord: Ordering[A])"
                                                             : "";
    const std::string type = name + parameters;
    BuiltinType& companion = library.type(package, "object " + name, "Makes collections of this kind.");
    companion
        .def("apply" + parameters + "(elems: " + element + "*)" + ordering + ": " + type,
             "A collection of the given elements.", bodies.listed)
        .def("empty" + parameters + ordering + ": " + type, "A collection with no elements.", bodies.listed)
        .def("from" + parameters + "(source: IterableOnce[" + element + "])" + ordering + ": " + type,
             "A collection of the elements of source.", bodies.from)
        .def("newBuilder" + parameters + ordering + ": scala.collection.mutable.Builder[" + element + ", " + type + "]",
             "A builder: add elements with +=, then call result().", bodies.newBuilder);
    if (shape == Shape::Seq)
        companion.def("unapplySeq[A](x: " + type + "): " + type, "Matches the elements one by one.", returnArgument);
    if (bodies.grid != nullptr)
        defineGenerators(companion, name, bodies);
}

void defineSequenceCompanions(Library& library) {
    using enum CollectionKind;
    const auto define = [&](const char* package, const char* name, const Bodies& bodies) {
        defineCompanion(library, package, name, Shape::Seq, bodies);
    };
    define("scala", "Array", sequenceBodies<Array>);
    const char* package = "scala.collection";
    define(package, "Iterator", plainBodies<makeIteratorOf>());
    define(package, "Iterable", sequenceBodies<List>);
    define(package, "Seq", sequenceBodies<List>);
    define(package, "IndexedSeq", sequenceBodies<Vector>);
    package = "scala.collection.immutable";
    define(package, "Seq", sequenceBodies<List>);
    define(package, "List", sequenceBodies<List>);
    define(package, "IndexedSeq", sequenceBodies<Vector>);
    define(package, "Vector", sequenceBodies<Vector>);
    define(package, "ArraySeq", sequenceBodies<ArraySeq>);
    define(package, "Queue", sequenceBodies<ImmutableQueue>);
    define(package, "LazyList", plainBodies<makeOfKind<LazyList>>());
    define(package, "Stream", plainBodies<makeOfKind<Stream>>());
    package = "scala.collection.mutable";
    for (const char* name : {"Seq", "IndexedSeq", "Buffer", "ArrayBuffer"})
        define(package, name, sequenceBodies<ArrayBuffer>);
    define(package, "ArraySeq", sequenceBodies<MutableArraySeq>);
    define(package, "ListBuffer", sequenceBodies<ListBuffer>);
    define(package, "ArrayDeque", sequenceBodies<ArrayDeque>);
    define(package, "Queue", sequenceBodies<Queue>);
    define(package, "Stack", sequenceBodies<Stack>);
}

void defineTableCompanions(Library& library) {
    using enum CollectionKind;
    for (const char* package : {"scala.collection", "scala.collection.immutable"}) {
        defineCompanion(library, package, "Set", Shape::Set, plainBodies<makeOfKind<Set>>());
        defineCompanion(library, package, "Map", Shape::Map, tableBodies<Map>);
        defineCompanion(library, package, "SortedSet", Shape::SortedSet, sortedBodies<TreeSet>);
        defineCompanion(library, package, "SortedMap", Shape::SortedMap, sortedBodies<TreeMap>);
    }
    const char* package = "scala.collection.immutable";
    defineCompanion(library, package, "HashSet", Shape::Set, tableBodies<HashSet>);
    defineCompanion(library, package, "ListSet", Shape::Set, tableBodies<ListSet>);
    defineCompanion(library, package, "TreeSet", Shape::SortedSet, sortedBodies<TreeSet>);
    defineCompanion(library, package, "HashMap", Shape::Map, tableBodies<HashMap>);
    defineCompanion(library, package, "ListMap", Shape::Map, tableBodies<ListMap>);
    defineCompanion(library, package, "VectorMap", Shape::Map, tableBodies<VectorMap>);
    defineCompanion(library, package, "TreeMap", Shape::SortedMap, sortedBodies<TreeMap>);
    package = "scala.collection.mutable";
    for (const std::string prefix : {"", "Hash"}) {
        defineCompanion(library, package, prefix + "Set", Shape::Set, tableBodies<MutableSet>);
        defineCompanion(library, package, prefix + "Map", Shape::Map, tableBodies<MutableMap>);
    }
    for (const std::string prefix : {"Sorted", "Tree"}) {
        defineCompanion(library, package, prefix + "Set", Shape::SortedSet, sortedBodies<MutableTreeSet>);
        defineCompanion(library, package, prefix + "Map", Shape::SortedMap, sortedBodies<MutableTreeMap>);
    }
    defineCompanion(library, package, "LinkedHashSet", Shape::Set, tableBodies<LinkedHashSet>);
    defineCompanion(library, package, "LinkedHashMap", Shape::Map, tableBodies<LinkedHashMap>);
    defineCompanion(library, package, "PriorityQueue", Shape::SortedSet, sortedBodies<PriorityQueue>);
}

template <CollectionKind Kind>
Value constructEmpty(Call&) {
    return collected(Kind, emptyList());
}

/// The argument is the initial capacity.
template <CollectionKind Kind>
Value constructSized(Call& call) {
    return tableOfCapacity(Kind, countOf(call[0]));
}

void defineBitSets(Library& library, const char* package, const Bodies& bodies) {
    library.type(package, "object BitSet", "Makes collections of this kind.")
        .def("apply(elems: Int*): BitSet", "A collection of the given elements.", bodies.listed)
        .def("empty: BitSet", "A collection with no elements.", bodies.listed)
        .def("fromSpecific(source: IterableOnce[Int]): BitSet", "A collection of the elements of source.", bodies.from)
        .def("from(source: IterableOnce[Int]): BitSet", "A collection of the elements of source.", bodies.from);
}

void defineConstructors(Library& library) {
    using enum CollectionKind;
    const auto define = [&](const char* name, const char* parameters, Native body) {
        library.reopen(std::string("scala.collection.") + name).constructor(parameters, "An empty collection.", body);
    };
    define("mutable.ArrayBuffer", "(initialSize: Int = 16)", constructEmpty<ArrayBuffer>);
    define("mutable.ListBuffer", "()", constructEmpty<ListBuffer>);
    define("mutable.ArrayDeque", "(initialSize: Int = 16)", constructEmpty<ArrayDeque>);
    define("mutable.Queue", "(initialSize: Int = 16)", constructEmpty<Queue>);
    define("mutable.Stack", "(initialSize: Int = 16)", constructEmpty<Stack>);
    define("mutable.HashSet", "(initialCapacity: Int = 16, loadFactor: Double = 0.75)", constructSized<MutableSet>);
    define("mutable.HashMap", "(initialCapacity: Int = 16, loadFactor: Double = 0.75)", constructSized<MutableMap>);
    define("mutable.LinkedHashSet", "()", constructEmpty<LinkedHashSet>);
    define("mutable.LinkedHashMap", "()", constructEmpty<LinkedHashMap>);
    define("mutable.BitSet", "(initSize: Int = 0)", constructEmpty<MutableBitSet>);
    define("immutable.HashSet", "()", constructEmpty<HashSet>);
    define("immutable.HashMap", "()", constructEmpty<HashMap>);
    define("immutable.ListMap", "()", constructEmpty<ListMap>);
    define("mutable.PriorityQueue", "()(implicit ord: Ordering[A])", sortedBodies<PriorityQueue>.listed);
    define("mutable.TreeSet", "()(implicit ord: Ordering[A])", sortedBodies<MutableTreeSet>.listed);
    define("mutable.TreeMap", "()(implicit ord: Ordering[K])", sortedBodies<MutableTreeMap>.listed);
    define("immutable.TreeSet", "()(implicit ord: Ordering[A])", sortedBodies<TreeSet>.listed);
    define("immutable.TreeMap", "()(implicit ord: Ordering[K])", sortedBodies<TreeMap>.listed);
}

} // namespace

Ref<Iterator> generated(std::size_t count, Ref<Function> function) {
    const bool isEndless = count == toTheEnd;
    const Value indices = isEndless ? make<Range>(Kind::Long, 0, INT64_MAX, 1, false)
                                    : make<Range>(Kind::Int, 0, static_cast<std::int64_t>(count), 1, false);
    if (function->arity() == 0)
        function = makeFunction(1, [function](const Value*) { return (*function)(); });
    return mapped(iterate(indices), std::move(function));
}

Ref<Iterator> iterated(Value start, std::size_t count, Ref<Function> function) {
    return generated(count, makeFunction(1, [latest = std::make_shared<Value>(std::move(start)),
                                             function = std::move(function)](const Value* index) {
                         return index->asLong() == 0 ? *latest : *latest = (*function)(*latest);
                     }));
}

Value tableOfCapacity(CollectionKind kind, std::size_t capacity) {
    // The size for which a table is given that many buckets.
    return makeTable(kind, nullptr, std::max<std::size_t>(std::bit_ceil(capacity) / 2, 1));
}

const Value& growingPartOf(const Value& growable) {
    const PendingCollection* const builder = growable.tryAs<PendingCollection>();
    return builder ? builder->elements() : growable;
}

void defineFactories(Library& library) {
    defineSequenceCompanions(library);
    defineTableCompanions(library);
    defineBitSets(library, "scala.collection", tableBodies<CollectionKind::BitSet>);
    defineBitSets(library, "scala.collection.immutable", tableBodies<CollectionKind::BitSet>);
    defineBitSets(library, "scala.collection.mutable", tableBodies<CollectionKind::MutableBitSet>);
    library.reopen("scala.collection.BitSet")
        .def("^(that: BitSet): C = (this | that) -- (this & that)", "The elements that are in exactly one set.");
    library.reopen("scala.collection.mutable.BitSet")
        .def("|=(elems: scala.collection.BitSet): this.type = this ++= elems",
             "Adds all of elems to this very collection.")
        .def("&=(c: scala.collection.BitSet): this.type = this --= (this -- c)", "Keeps only the elements that c has.");
    defineConstructors(library);
    library.reopen("scala.collection.mutable.Builder")
        .def("result(): To", "The collection of what was added.",
             [](Call& call) { return call.self().as<PendingCollection>().result(); });
    library.type("scala.collection.mutable", "object ArrayBuilder", "Makes builders of arrays.")
        .def("make[A]: Builder[A, Array[A]]", "A builder: add elements with +=, then call result().",
             sequenceBodies<CollectionKind::Array>.newBuilder);
}

} // namespace rddlab::scala::collections
