#include "core/base/Phrase.h"
#include "core/scala/library/collections/Parts.h"
#include "core/value/Ordering.h"
#include "core/value/collections/Heap.h"
#include "core/value/collections/Tables.h"

#include <algorithm>

// java.util's lists, queues and sets, and the converters between Java's collections and Scala's.

namespace rddlab::scala::collections {

namespace {

class JavaIterator final : public Iterator {
public:
    explicit JavaIterator(Value collection) : m_collection(std::move(collection)), m_source(iterate(m_collection)) {}

    bool hasNext() override { return m_source->hasNext(); }
    Value next() override {
        m_latest = m_source->next();
        ++m_position;
        return *m_latest;
    }
    void remove() {
        if (isCollectionOf(m_collection, CollectionKind::JavaMapValues))
            throwUnsupported(translate("Runtime", "rddlab cannot remove from a map through its `values`."),
                             translate("Runtime", "Iterate over `entrySet` instead."));
        if (!m_latest)
            throwJava("java.lang.IllegalStateException", nullptr);
        // What is still to come is set aside, since the collection's own iterator does not survive a change.
        if (!std::exchange(m_hasRemoved, true))
            m_source = iterateOver(drain(*m_source));
        if (m_collection.tryAs<Sequence>() != nullptr)
            removeAt(m_collection, --m_position);
        else
            removeElement(m_collection, *m_latest);
        m_latest.reset();
    }

private:
    Value m_collection;
    Ref<Iterator> m_source;
    std::optional<Value> m_latest;
    std::int64_t m_position = 0;
    bool m_hasRemoved = false;
};

Value removeLatest(Call& call) {
    if (call.self().tryAs<JavaIterator>() == nullptr)
        throwUnsupportedOperation("remove");
    call.self().mutate<JavaIterator>().remove();
    return {};
}

std::int32_t javaIndexOf(const Value& collection, const Value& wanted) {
    std::int32_t index = 0;
    for (const Value& element : Elements(collection)) {
        if (javaEquals(wanted, element))
            return index;
        ++index;
    }
    return -1;
}

bool javaContains(const Value& collection, const Value& wanted) {
    const Table* const table = tryTable(collection);
    return table ? table->contains(wanted) : javaIndexOf(collection, wanted) >= 0;
}

bool addEachOf(const Value& collection, std::span<const Value> elements) {
    bool hasChanged = false;
    for (const Value& element : elements)
        hasChanged = addElement(collection, element) || hasChanged;
    return hasChanged;
}

/// The argument, if there is one, is a capacity, a comparator or the elements to start with.
template <CollectionKind Kind>
Value constructJava(Call& call) {
    const Value argument = call.size() > 0 ? call[call.size() - 1] : nullptr;
    const bool hasElements = tryCollection(argument) != nullptr;
    Value order = hasElements || argument.isNumber() ? nullptr : argument;
    // A sorted copy of a TreeSet keeps its comparator.
    if ((Kind == CollectionKind::JavaTreeSet || Kind == CollectionKind::JavaPriorityQueue) &&
        isCollectionOf(argument, CollectionKind::JavaTreeSet))
        order = asTable(argument).ordering();
    Value collection = collected(Kind, emptyList(), order);
    if (hasElements)
        addEachOf(collection, Indexed(argument));
    return collection;
}

template <bool KeepsShared>
Value keepByMembership(Call& call) {
    return keepElements(
        call.self(),
        *makeFunction(1, [&call](const Value* element) -> Value { return javaContains(call[0], *element); }),
        KeepsShared);
}

enum class End { First, Last };

/// Null if there is no element, unless one is required.
template <End Which, bool Removes, bool IsRequired>
Value endOfQueue(Call& call) {
    const Value& queue = call.self();
    const auto size = static_cast<std::int64_t>(sizeOf(queue));
    if (size == 0 && IsRequired)
        throwNoSuchElement(nullptr);
    if (size == 0)
        return nullptr;
    const std::int64_t index = Which == End::First ? 0 : size - 1;
    if (!Removes)
        return elementAt(queue, index);
    if (tryTable(queue) == nullptr)
        return removeAt(queue, index);
    Value element = elementAt(queue, index);
    removeElement(queue, element);
    return element;
}

Value javaSubList(Call& call) {
    const std::int32_t from = call[0].asInt();
    const std::int32_t to = call[1].asInt();
    if (from < 0)
        throwIndexOutOfBounds("fromIndex = " + std::to_string(from));
    if (countOf(to) > sizeOf(call.self()))
        throwIndexOutOfBounds("toIndex = " + std::to_string(to));
    if (from > to)
        throwIllegalArgument("fromIndex(" + std::to_string(from) + ") > toIndex(" + std::to_string(to) + ")");
    return sliced(call.self(), countOf(from), countOf(to));
}

Value addToReceiver(Call& call) {
    return addElement(call.self(), call[0]);
}

Value addInFront(Call& call) {
    insertAt(call.self(), 0, call.arguments());
    return {};
}

/// Tables are wrapped, and so share their entries; lists are copied.
template <CollectionKind ForList, CollectionKind ForSet, CollectionKind ForMap>
Value acrossLanguages(Call& call) {
    if (const Table* const table = tryTable(call.self()))
        return makeTableView(table->isMap() ? ForMap : ForSet, Ref<Table>(table));
    return isIterator(call.self()) ? Value(iterate(call.self())) : collected(ForList, call.self());
}

void defineCollection(BuiltinType& collection) {
    collection.def("size(): Int", "The number of elements.", [](Call& call) { return intOf(sizeOf(call.self())); })
        .def("isEmpty(): Boolean", "Whether there is no element.",
             [](Call& call) -> Value { return hasNoElements(call.self()); })
        .def("contains(o: Any): Boolean", "Whether some element equals o.",
             [](Call& call) -> Value { return javaContains(call.self(), call[0]); })
        .def("containsAll[B](c: Collection[B]): Boolean = c.asScala.forall(o => this.contains(o))",
             "Whether it has every element of c.")
        .def("iterator(): Iterator[E]", "An iterator over the elements.",
             [](Call& call) -> Value { return make<JavaIterator>(call.self()); })
        .def("add(e: E): Boolean", "Adds e, and says whether that changed anything.", addToReceiver)
        .def("addAll[B <: E](c: Collection[B]): Boolean", "Adds every element of c.",
             [](Call& call) -> Value { return addEachOf(call.self(), Indexed(call[0])); })
        .def("remove(o: Any): Boolean", "Removes an element that equals o.",
             [](Call& call) -> Value { return removeElement(call.self(), call[0]); })
        .def("removeAll[B](c: Collection[B]): Boolean", "Removes the elements that c has.", keepByMembership<false>)
        .def("retainAll[B](c: Collection[B]): Boolean", "Keeps only the elements that c has.", keepByMembership<true>)
        .def("removeIf(p: E => Boolean): Boolean", "Removes the elements that pass p.",
             [](Call& call) -> Value { return keepElements(call.self(), call.function(0), false); })
        .def("forEach[U](f: E => U): Unit = this.iterator().asScala.foreach(f)", "Runs f on each element.")
        .def("clear(): Unit", "Removes every element.", clearReceiver)
        .def("clone(): AnyRef", "A new collection with the same elements.", cloneReceiver)
        .def("toArray(): Array[AnyRef]", "The elements as an array.",
             [](Call& call) { return collectedArray(call.self(), resultOf(call)); })
        .def("toArray[B](a: Array[B]): Array[B]", "The elements as an array like a.",
             [](Call& call) { return collectedArray(call.self(), resultOf(call)); });
}

void defineList(BuiltinType& list) {
    list.def("get(index: Int): E", "The element at index.",
             [](Call& call) { return elementAt(call.self(), call[0].asInt()); })
        .def("set(index: Int, e: E): E", "Replaces the element at index, and gives the old one.",
             [](Call& call) {
                 Sequence& elements = call.self().mutate<Sequence>();
                 return std::exchange(elements.slots()[elements.checked(call[0].asInt())], call[1]);
             })
        .def("add(index: Int, e: E): Unit", "Inserts e at index.",
             [](Call& call) {
                 insertAt(call.self(), call[0].asInt(), call.arguments().subspan(1));
                 return Value();
             })
        .def("remove(index: Int): E", "Takes out the element at index.",
             [](Call& call) { return removeAt(call.self(), call[0].asInt()); })
        .def("indexOf(o: Any): Int", "The index of the first element equal to o, or -1.",
             [](Call& call) -> Value { return javaIndexOf(call.self(), call[0]); })
        .def("lastIndexOf(o: Any): Int = this.asScala.lastIndexOf(o)",
             "The index of the last element equal to o, or -1.")
        .def("subList(from: Int, to: Int): List[E]", "The elements from one index up to, but without, another.",
             javaSubList)
        .def("sort(c: Comparator[E]): Unit = Collections.sort(this, c)", "Sorts this very list.");
}

void defineQueueEnds(Library& library) {
    using enum End;
    BuiltinType& queue = library.type("java.util", "trait Queue[E] extends Collection[E]", "Java's queue.");
    queue.def("offer(e: E): Boolean", "Adds e.", addToReceiver)
        .def("peek(): E", "The first element, or null.", endOfQueue<First, false, false>)
        .def("poll(): E", "Takes out the first element; null if there is none.", endOfQueue<First, true, false>)
        .def("element(): E", "The first element.", endOfQueue<First, false, true>)
        .def("remove(): E", "Takes out the first element.", endOfQueue<First, true, true>);
    BuiltinType& deque = library.type("java.util", "trait Deque[E] extends Queue[E]", "Java's queue with two ends.");
    defineAll(deque, {"addFirst(e: E): Unit", "push(e: E): Unit"}, "Adds e in front.", addInFront);
    defineAll(deque, {"removeFirst(): E", "pop(): E"}, "Takes out the first element.", endOfQueue<First, true, true>);
    deque.def("addLast(e: E): Unit = { this.add(e); () }", "Adds e at the end.")
        .def("getFirst(): E", "The first element.", endOfQueue<First, false, true>)
        .def("getLast(): E", "The last element.", endOfQueue<Last, false, true>)
        .def("peekFirst(): E", "The first element, or null.", endOfQueue<First, false, false>)
        .def("peekLast(): E", "The last element, or null.", endOfQueue<Last, false, false>)
        .def("removeLast(): E", "Takes out the last element.", endOfQueue<Last, true, true>);
    library.reopen("java.util.TreeSet")
        .def("first(): E", "The least element.", endOfQueue<First, false, true>)
        .def("last(): E", "The greatest element.", endOfQueue<Last, false, true>);
    for (const char* owner : {"java.util.Deque", "java.util.TreeSet"}) {
        library.reopen(owner)
            .def("pollFirst(): E", "Takes out the first element; null if there is none.",
                 endOfQueue<First, true, false>)
            .def("pollLast(): E", "Takes out the last element; null if there is none.", endOfQueue<Last, true, false>);
    }
}

void defineClasses(Library& library) {
    using enum CollectionKind;
    const auto define = [&](const char* declaration, const char* help, Native construct) -> BuiltinType& {
        return library.type("java.util", declaration, help)
            .constructor("()", "An empty collection.", construct)
            .constructor("(c: Collection[E])", "A collection of the elements of c.", construct);
    };
    const char* const sized = "(initialCapacity: Int)";
    const char* const ordered = "(c: Comparator[E])";
    define("final class ArrayList[E] extends List[E]", "Java's array that grows.", constructJava<JavaArrayList>)
        .constructor(sized, "An empty list.", constructJava<JavaArrayList>);
    define("final class LinkedList[E] extends List[E] with Deque[E]", "Java's linked list.",
           constructJava<JavaLinkedList>);
    define("final class HashSet[E] extends Set[E]", "Java's set in hash order.", constructJava<JavaHashSet>);
    define("final class LinkedHashSet[E] extends Set[E]", "Java's set in insertion order.",
           constructJava<JavaLinkedHashSet>);
    define("final class TreeSet[E] extends Set[E]", "Java's sorted set.", constructJava<JavaTreeSet>)
        .constructor(ordered, "An empty set in the order of c.", constructJava<JavaTreeSet>);
    define("final class PriorityQueue[E] extends Queue[E]", "Java's queue that gives its least element first.",
           constructJava<JavaPriorityQueue>)
        .constructor(sized, "An empty queue.", constructJava<JavaPriorityQueue>)
        .constructor(ordered, "An empty queue in the order of c.", constructJava<JavaPriorityQueue>)
        .constructor("(initialCapacity: Int, c: Comparator[E])", "An empty queue in the order of c.",
                     constructJava<JavaPriorityQueue>);
    library.alias("java.util.ArrayDeque", "java.util.LinkedList");
}

void defineHelpers(Library& library) {
    library.type("java.util", "object List", "Makes Java lists.")
        .def("of[E](elems: E*): List[E] = Arrays.asList(elems: _*)", "A list of the given elements.");
    library.type("java.util", "object Collections", "Java's helpers for collections.")
        .def("emptyList[E](): List[E] = new ArrayList[E]()", "A list with no elements.")
        .def("singletonList[E](e: E): List[E] = Arrays.asList(e)", "A list of one element.")
        .def("nCopies[E](n: Int, e: E): List[E] = scala.List.fill(n)(e).asJava", "A list that has e n times.")
        .def("max[E](c: Collection[E])(implicit ord: Ordering[E]): E = c.asScala.max(ord)", "The greatest element.")
        .def("min[E](c: Collection[E])(implicit ord: Ordering[E]): E = c.asScala.min(ord)", "The least element.")
        .def("frequency[E](c: Collection[E], o: Any): Int = c.asScala.count(_ == o)", "How many elements equal o.")
        .def("swap[E](list: List[E], i: Int, j: Int): Unit = { list.set(i, list.set(j, list.get(i))); () }",
             "Exchanges two elements.")
        .def("addAll[E](c: Collection[E], elems: E*): Boolean = c.addAll(elems.asJava)",
             "Adds the given elements to c.")
        .def("reverse[E](list: List[E]): Unit", "Reverses the list in place.",
             [](Call& call) {
                 std::ranges::reverse(call[0].mutate<Sequence>().slots());
                 return Value();
             })
        .def("reverseOrder[E](): Comparator[E]", "The natural order, reversed.",
             [](Call&) { return reversedOrdering(naturalOrdering()); });
}

void defineConverters(Library& library) {
    using enum CollectionKind;
    const auto toScala = [&](const char* owner, const char* signature, Native body) {
        library.reopen(owner).def(signature, "The same elements as a Scala collection.", body);
    };
    constexpr Native wrapJava = acrossLanguages<WrappedJavaList, WrappedJavaSet, WrappedJavaMap>;
    toScala("java.util.Iterator", "asScala: scala.collection.Iterator[E]", wrapJava);
    toScala("java.util.Collection", "asScala: scala.collection.Iterable[E]",
            acrossLanguages<MapValues, WrappedJavaSet, WrappedJavaMap>);
    toScala("java.util.List", "asScala: scala.collection.mutable.Buffer[E]", wrapJava);
    toScala("java.util.Set", "asScala: scala.collection.mutable.Set[E]", wrapJava);
    toScala("java.util.Map", "asScala: scala.collection.mutable.Map[K, V]", wrapJava);
    const auto toJava = [&](const char* owner, const char* signature) {
        library.reopen(owner).def(signature, "The same elements as a Java collection.",
                                  acrossLanguages<JavaArrayList, JavaKeySet, WrappedScalaMap>);
    };
    toJava("scala.collection.Iterator", "asJava: java.util.Iterator[A]");
    toJava("scala.collection.Iterable", "asJava: java.util.Collection[A]");
    toJava("scala.collection.Iterable", "asJavaCollection: java.util.Collection[A]");
    toJava("scala.collection.Seq", "asJava: java.util.List[A]");
    toJava("scala.collection.Set", "asJava: java.util.Set[A]");
    toJava("scala.collection.Map", "asJava: java.util.Map[K, V]");
    library.type("scala.jdk", "object CollectionConverters", "Import its members for asScala and asJava.")
        .def("asScalaBuffer[A](list: java.util.List[A]): scala.collection.mutable.Buffer[A] = list.asScala",
             "The older spelling of asScala.")
        .def("asScalaIterator[A](it: java.util.Iterator[A]): scala.collection.Iterator[A] = it.asScala",
             "The older spelling of asScala.")
        .def("seqAsJavaList[A](seq: scala.collection.Seq[A]): java.util.List[A] = seq.asJava",
             "The older spelling of asJava.");
    library.alias("scala.collection.JavaConverters", "scala.jdk.CollectionConverters");
}

} // namespace

void defineJavaCollections(Library& library) {
    library.type("java.util", "trait Iterator[E]", "Java's iterator.")
        .def("remove(): Unit", "Removes the element that next gave from its collection.", removeLatest);
    defineCollection(library.type("java.util", "trait Collection[E]", "Any of Java's lists, queues and sets."));
    defineList(library.type("java.util", "trait List[E] extends Collection[E]", "Java's list."));
    library.type("java.util", "trait Set[E] extends Collection[E]", "Java's set.");
    defineClasses(library);
    defineQueueEnds(library);
    defineHelpers(library);
    defineConverters(library);
}

} // namespace rddlab::scala::collections
