#include "core/scala/library/collections/Parts.h"
#include "core/value/collections/Heap.h"
#include "core/value/collections/Tables.h"

#include <algorithm>

// Changing buffers, sets and maps in place.

namespace rddlab::scala::collections {

namespace {

Value addListed(Call& call) {
    for (const Value& element : call.arguments())
        addElement(call.self(), element);
    return call.self();
}

Value addEvery(Call& call) {
    const Indexed added(call[0]);
    if (call.self().tryAs<Heap>() != nullptr) {
        call.self().mutate<Heap>().addAll(added);
        return call.self();
    }
    if (tryTable(call.self()) != nullptr && knownSizeOf(call[0]) > 0)
        changingTable(call.self()).expect(added.size());
    for (const Value& element : added)
        addElement(call.self(), element);
    return call.self();
}

Value removeEach(const Value& collection, std::span<const Value> elements) {
    for (const Value& element : elements)
        removeElement(collection, element);
    return collection;
}

Value prependListed(Call& call) {
    insertAt(call.self(), 0, call.arguments());
    return call.self();
}

Value prependEvery(Call& call) {
    insertAt(call.self(), 0, Indexed(call[0]));
    return call.self();
}

/// Keeps only the elements from `from` up to `until`, which may lie outside the buffer.
Value trimTo(const Value& buffer, std::int64_t from, std::int64_t until) {
    Sequence& sequence = buffer.mutate<Sequence>();
    const auto within = [&](std::int64_t index) {
        return static_cast<std::size_t>(std::clamp<std::int64_t>(index, 0, static_cast<std::int64_t>(sequence.size())));
    };
    sequence.erase(within(until), sequence.size());
    sequence.erase(0, within(from));
    return buffer;
}

std::int64_t lengthOfReceiver(const Call& call) {
    return static_cast<std::int64_t>(sizeOf(call.self()));
}

Value removeRun(Call& call) {
    Sequence& buffer = call.self().mutate<Sequence>();
    const std::int64_t count = call[1].asInt();
    if (count < 0)
        throwIllegalArgument("removing negative number of elements: " + std::to_string(count));
    if (count > 0) {
        const std::size_t from = buffer.checked(call[0].asInt());
        buffer.erase(from, buffer.checked(call[0].asInt() + count - 1) + 1);
    }
    return {};
}

Value filterReceiver(Call& call) {
    keepElements(call.self(), call.function(0), true);
    return call.self();
}

Value mapReceiver(Call& call) {
    replaceElements(call.self(), drain(*mapped(iterate(call.self()), call.keptFunction(0))));
    return call.self();
}

void defineGrowing(Library& library) {
    BuiltinType& growable = library.reopen("scala.collection.mutable.Growable");
    defineAll(growable,
              {"+=(elem: A): this.type", "+=(elem1: A, elem2: A, elems: A*): this.type", "addOne(elem: A): this.type"},
              "Adds to this very collection.", addListed);
    defineAll(growable, {"++=(elems: IterableOnce[A]): this.type", "addAll(elems: IterableOnce[A]): this.type"},
              "Adds all of elems to this very collection.", addEvery);
    growable.def("clear(): Unit", "Removes every element.", clearReceiver)
        .def("sizeHint(size: Int): Unit", "Prepares for this many elements.", [](Call& call) {
            if (tryTable(call.self()) != nullptr)
                changingTable(call.self()).expect(countOf(call[0]));
            return Value();
        });
    BuiltinType& shrinkable = library.reopen("scala.collection.mutable.Shrinkable");
    defineAll(
        shrinkable,
        {"-=(elem: A): this.type", "-=(elem1: A, elem2: A, elems: A*): this.type", "subtractOne(elem: A): this.type"},
        "Removes from this very collection.", [](Call& call) { return removeEach(call.self(), call.arguments()); });
    defineAll(shrinkable, {"--=(elems: IterableOnce[A]): this.type", "subtractAll(elems: IterableOnce[A]): this.type"},
              "Removes all of elems from this very collection.",
              [](Call& call) { return removeEach(call.self(), Indexed(call[0])); });
    for (const std::string owner : {"Seq", "Set", "Map", "PriorityQueue"})
        library.reopen("scala.collection.mutable." + owner)
            .def("clone(): C", "A new collection with the same elements.", cloneReceiver);
    for (const char* owner : {"scala.collection.mutable.Seq", "scala.Array"})
        library.reopen(owner).def("mapInPlace(f: A => A): this.type", "Replaces each element by what f gives.",
                                  mapReceiver);
    library.reopen("scala.collection.mutable.Queue")
        .def("enqueue(elems: A*): this.type", "Adds at the end.", addListed)
        .def("enqueueAll(elems: IterableOnce[A]): this.type", "Adds all of elems at the end.", addEvery);
    library.reopen("scala.collection.mutable.PriorityQueue")
        .def("enqueue(elems: A*): Unit = { this ++= elems; () }", "Adds the elements.");
}

void defineBuffers(BuiltinType& buffer) {
    defineAll(buffer, {"+=:(elem: A): this.type", "prepend(elems: A*): this.type"}, "Adds in front.", prependListed);
    defineAll(buffer, {"++=:(elems: IterableOnce[A]): this.type", "prependAll(elems: IterableOnce[A]): this.type"},
              "Adds all of elems in front.", prependEvery);
    buffer.def("append(elems: A*): this.type", "Adds at the end.", addListed)
        .def("appendAll(elems: IterableOnce[A]): this.type", "Adds all of elems at the end.", addEvery)
        .def("insert(index: Int, elem: A): Unit", "Inserts elem at index.",
             [](Call& call) {
                 insertAt(call.self(), call[0].asInt(), call.arguments().subspan(1));
                 return Value();
             })
        .def("insertAll(index: Int, elems: IterableOnce[A]): Unit", "Inserts all of elems at index.",
             [](Call& call) {
                 insertAt(call.self(), call[0].asInt(), Indexed(call[1]));
                 return Value();
             })
        .def("remove(index: Int): A", "Takes out the element at index.",
             [](Call& call) { return removeAt(call.self(), call[0].asInt()); })
        .def("remove(index: Int, count: Int): Unit", "Removes count elements, starting at index.", removeRun)
        .def("filterInPlace(p: A => Boolean): this.type", "Keeps only the elements that pass p.", filterReceiver)
        .def("flatMapInPlace(f: A => IterableOnce[A]): this.type",
             "Replaces each element by the elements that f gives.",
             [](Call& call) {
                 replaceElements(call.self(), drain(*flatMapped(iterate(call.self()), call.keptFunction(0))));
                 return call.self();
             })
        .def("takeInPlace(n: Int): this.type", "Keeps only the first n elements.",
             [](Call& call) { return trimTo(call.self(), 0, call[0].asInt()); })
        .def("dropInPlace(n: Int): this.type", "Removes the first n elements.",
             [](Call& call) { return trimTo(call.self(), call[0].asInt(), lengthOfReceiver(call)); })
        .def("takeRightInPlace(n: Int): this.type", "Keeps only the last n elements.",
             [](Call& call) {
                 return trimTo(call.self(), lengthOfReceiver(call) - call[0].asInt(), lengthOfReceiver(call));
             })
        .def("dropRightInPlace(n: Int): this.type", "Removes the last n elements.",
             [](Call& call) { return trimTo(call.self(), 0, lengthOfReceiver(call) - call[0].asInt()); })
        .def("sliceInPlace(from: Int, until: Int): this.type", "Keeps only the elements between two indices.",
             [](Call& call) { return trimTo(call.self(), call[0].asInt(), call[1].asInt()); })
        .def("takeWhileInPlace(p: A => Boolean): this.type = this.takeInPlace(this.segmentLength(p))",
             "Keeps only the elements before the first that fails p.")
        .def("dropWhileInPlace(p: A => Boolean): this.type = this.dropInPlace(this.segmentLength(p))",
             "Removes the elements before the first that fails p.")
        .def("padToInPlace(len: Int, elem: A): this.type = this ++= Iterator.fill(len - this.length)(elem)",
             "Appends elem until the length is len.")
        .def("trimStart(n: Int): Unit = { this.dropInPlace(n); () }", "Removes the first n elements.")
        .def("trimEnd(n: Int): Unit = { this.dropRightInPlace(n); () }", "Removes the last n elements.");
}

Value filterEntries(Call& call) {
    const Ref<Function> test = makeFunction(
        1, [&call](const Value* pair) { return call.function(0)(asPair(*pair).field(0), asPair(*pair).field(1)); });
    keepElements(call.self(), *test, true);
    return call.self();
}

Value mapEntryValues(Call& call) {
    for (const Value& pair : vectorOf(call.self())) {
        const Value& key = asPair(pair).field(0);
        Value value = call.function(0)(key, asPair(pair).field(1));
        changingTable(call.self()).put(key, std::move(value));
    }
    return call.self();
}

void defineMutableTables(Library& library) {
    BuiltinType& set = library.reopen("scala.collection.mutable.Set");
    defineAll(set, {"filterInPlace(p: A => Boolean): this.type", "retain(p: A => Boolean): this.type"},
              "Keeps only the elements that pass p.", filterReceiver);
    set.def("add(elem: A): Boolean", "Adds elem, and says whether it is new.",
            [](Call& call) -> Value { return addElement(call.self(), call[0]); })
        .def("remove(elem: A): Boolean", "Removes elem, and says whether it was there.",
             [](Call& call) -> Value { return removeElement(call.self(), call[0]); })
        .def("update(elem: A, included: Boolean): Unit = { if (included) this.add(elem) else this.remove(elem); () }",
             "Adds or removes elem.");

    BuiltinType& map = library.reopen("scala.collection.mutable.Map");
    defineAll(map, {"filterInPlace(p: (K, V) => Boolean): this.type", "retain(p: (K, V) => Boolean): this.type"},
              "Keeps only the entries that pass p.", filterEntries);
    defineAll(map, {"mapValuesInPlace(f: (K, V) => V): this.type", "transform(f: (K, V) => V): this.type"},
              "Replaces each value by what f gives.", mapEntryValues);
    map.def("update(key: K, value: V): Unit", "Sets the value of key: what m(key) = value calls.",
            [](Call& call) {
                changingTable(call.self()).put(call[0], call[1]);
                return Value();
            })
        .def("put(key: K, value: V): Option[V]", "Sets the value of key, and gives the one it had.",
             [](Call& call) {
                 Value previous = presentValue(call.self(), call[0]);
                 changingTable(call.self()).put(call[0], call[1]);
                 return previous;
             })
        .def("remove(key: K): Option[V]", "Removes key, and gives the value it had.",
             [](Call& call) {
                 Value previous = presentValue(call.self(), call[0]);
                 removeElement(call.self(), call[0]);
                 return previous;
             })
        .def("getOrElseUpdate(key: K, default: => V): V",
             "The value of key; if it is missing, default is stored first.",
             [](Call& call) {
                 Value value;
                 if (!asTable(call.self()).find(call[0], value)) {
                     value = call.function(1)();
                     changingTable(call.self()).put(call[0], value);
                 }
                 return value;
             })
        .def("updateWith(key: K)(f: Option[V] => Option[V]): Option[V]",
             "Lets f decide the value of key, or remove it.",
             [](Call& call) { return updateEntry(call.self(), call[0], call.function(1)); });
}

} // namespace

Table& changingTable(const Value& value) {
    Table& table = asTable(value);
    table.beforeMutation();
    return table;
}

bool addElement(const Value& collection, const Value& element) {
    if (tryTable(collection) != nullptr)
        return changingTable(collection).add(element);
    if (collection.tryAs<Heap>() != nullptr)
        collection.mutate<Heap>().add(element);
    else
        growingPartOf(collection).mutate<Sequence>().append(element);
    return true;
}

bool removeElement(const Value& collection, const Value& element) {
    if (tryTable(collection) != nullptr)
        return changingTable(collection).remove(element);
    const std::vector<Value> elements = vectorOf(collection);
    const auto areEqual = tryCollection(collection)->traits().isJava ? javaEquals : scalaEquals;
    const auto found = std::ranges::find_if(elements, [&](const Value& other) { return areEqual(element, other); });
    if (found != elements.end())
        removeAt(collection, found - elements.begin());
    return found != elements.end();
}

bool keepElements(const Value& collection, const Function& predicate, bool wanted) {
    const Table* const table = tryTable(collection);
    const std::vector<Value> elements = vectorOf(collection);
    std::vector<Value> kept;
    for (const Value& element : elements) {
        if (predicate.test(element) == wanted)
            kept.push_back(element);
        else if (table != nullptr)
            removeElement(collection, table->isMap() ? asPair(element).field(0) : element);
    }
    if (table == nullptr)
        replaceElements(collection, kept);
    return kept.size() != elements.size();
}

void replaceElements(const Value& collection, std::span<const Value> elements) {
    if (collection.tryAs<Heap>() != nullptr) {
        Heap& heap = collection.mutate<Heap>();
        heap.clear();
        return heap.addAll(elements);
    }
    Sequence& sequence = collection.mutate<Sequence>();
    if (sequence.size() == elements.size()) {
        std::ranges::copy(elements, sequence.slots().begin());
    } else {
        sequence.erase(0, sequence.size());
        sequence.insert(0, elements);
    }
}

Value updateEntry(const Value& map, const Value& key, const Function& remap) {
    Value outcome = remap(presentValue(map, key));
    if (const Value* const value = contentOf(outcome))
        changingTable(map).put(key, *value);
    else
        changingTable(map).remove(key);
    return outcome;
}

Value clearReceiver(Call& call) {
    if (tryTable(call.self()) != nullptr)
        changingTable(call.self()).clear();
    else
        replaceElements(growingPartOf(call.self()), {});
    return {};
}

Ref<Table> copyOfTable(const Table& table) {
    const CollectionKind kind = table.collectionKind();
    if ((kind != CollectionKind::MutableSet && kind != CollectionKind::MutableMap) || table.fallback())
        return table.clone();
    Ref<Table> copy = makeTable(kind);
    copy->expect(table.size());
    const Ref<EntryIterator> entries = table.entries();
    for (Value key, value; entries->pullEntry(key, value);)
        copy->put(key, value);
    return copy;
}

Value cloneReceiver(Call& call) {
    if (const Table* const table = tryTable(call.self()))
        return copyOfTable(*table);
    if (const Heap* const heap = call.self().tryAs<Heap>())
        return heap->clone();
    return sliced(call.self(), 0, toTheEnd);
}

Value removeAt(const Value& buffer, std::int64_t index) {
    if (buffer.tryAs<Heap>() != nullptr)
        return buffer.mutate<Heap>().removeAt(static_cast<std::size_t>(index));
    Sequence& sequence = buffer.mutate<Sequence>();
    const std::size_t position = sequence.checked(index);
    Value removed = sequence.elements()[position];
    sequence.erase(position, position + 1);
    return removed;
}

void insertAt(const Value& buffer, std::int64_t index, std::span<const Value> added) {
    Sequence& sequence = buffer.mutate<Sequence>();
    sequence.insert(static_cast<std::size_t>(index) == sequence.size() ? sequence.size() : sequence.checked(index),
                    added);
}

void defineMutation(Library& library) {
    defineGrowing(library);
    defineBuffers(library.reopen("scala.collection.mutable.Buffer"));
    defineMutableTables(library);
}

} // namespace rddlab::scala::collections
