#include "core/base/Phrase.h"
#include "core/scala/library/collections/Parts.h"
#include "core/value/Errors.h"
#include "core/value/Isolation.h"
#include "core/value/Ordering.h"
#include "core/value/collections/Tables.h"

// Reading maps and sets, and making changed copies of them.

namespace rddlab::scala::collections {

namespace {

Ref<Table> keptTable(const Value& table) {
    return Ref<Table>(&asTable(table));
}

Value valueOfKey(Call& call) {
    const Table& map = asTable(call.self());
    if (Value value; map.find(call[0], value))
        return value;
    if (map.fallback())
        return (*map.fallback())(call[0]);
    throwJava("java.util.NoSuchElementException", "key not found: " + toString(call[0]),
              translate("Runtime", "The map has no such key. Use get or getOrElse for a key that may be missing."));
}

Value hasKey(Call& call) {
    return asTable(call.self()).contains(call[0]);
}

Value withoutKeys(const Value& table, std::span<const Value> keys) {
    Ref<Table> rest = asTable(table).clone();
    for (const Value& key : keys)
        rest->remove(key);
    return rest;
}

Value withoutListed(Call& call) {
    return withoutKeys(call.self(), call.arguments());
}

Value withoutAll(Call& call) {
    return withoutKeys(call.self(), Indexed(call[0]));
}

Value keysOfMap(Call& call) {
    const Table& map = asTable(call.self());
    const bool isLinked = map.collectionKind() == CollectionKind::LinkedHashMap;
    Ref<Table> keys =
        makeTableView(isLinked ? CollectionKind::LinkedKeySet : CollectionKind::KeySet, keptTable(call.self()));
    return map.ordering().isNull() ? Value(std::move(keys)) : collected(CollectionKind::TreeSet, keys, map.ordering());
}

/// A mutable map shares its entries with the result, as it does in Scala.
Value withFallback(const Value& map, Ref<Function> fallback) {
    const Table& source = asTable(map);
    Ref<Table> result =
        source.traits().isMutable ? makeTableView(source.collectionKind(), keptTable(map)) : source.clone();
    result->setFallback(std::move(fallback));
    return result;
}

class ConstantFunction final : public Function {
public:
    explicit ConstantFunction(Value constant) : Function(1), m_constant(std::move(constant)) {}
    Value apply(const Value*) const override { return m_constant; }
    Value copied(Copier& copier) const override {
        Value twin = copier.copy(m_constant);
        return twin.isIdenticalTo(m_constant) ? Value::of(*this) : make<ConstantFunction>(std::move(twin));
    }

private:
    Value m_constant;
};

Value transformValues(Call& call) {
    Ref<Table> result = asTable(call.self()).clone();
    const Ref<EntryIterator> entries = asTable(call.self()).entries();
    for (Value key, value; entries->pullEntry(key, value);)
        result->put(key, call.function(0)(key, value));
    return result;
}

/// The part of a sorted collection whose keys are at least `from` and below `until`; either may be absent.
Value keysBetween(const Value& sorted, const Value* from, const Value* until) {
    const Table& table = asTable(sorted);
    const Comparator order(table.ordering());
    Builder builder(sorted, usualRoom);
    for (const Value& element : Elements(sorted)) {
        const Value& key = table.isMap() ? asPair(element).field(0) : element;
        if (until != nullptr && !order.less(key, *until))
            break;
        if (from == nullptr || !order.less(key, *from))
            builder.add(element);
    }
    return builder.finish();
}

void defineMaps(Library& library) {
    BuiltinType& map = library.reopen("scala.collection.Map");
    defineAll(map, {"get(key: K): Option[V]", "lift(key: K): Option[V]"}, "The value of key, if the map has it.",
              [](Call& call) { return presentValue(call.self(), call[0]); });
    defineAll(map, {"contains(key: K): Boolean", "isDefinedAt(key: K): Boolean"}, "Whether the map has key.", hasKey);
    defineAll(map, {"-(key: K): C", "-(key1: K, key2: K, keys: K*): C"}, "A map without the given keys.",
              withoutListed);
    map.def("apply(key: K): V", "The value of key; fails if the map does not have it.", valueOfKey)
        .def("getOrElse[V1 >: V](key: K, default: => V1): V1", "The value of key, or else default.",
             [](Call& call) {
                 Value value;
                 return asTable(call.self()).find(call[0], value) ? value : call.function(1)();
             })
        .def("applyOrElse[V1 >: V](key: K, default: K => V1): V1 = this.getOrElse(key, default(key))",
             "The value of key, or else what default gives.")
        .def("--(keys: IterableOnce[K]): C", "A map without these keys.", withoutAll)
        .def("keys: Iterable[K]", "The keys.",
             [](Call& call) {
                 return isCollectionOf(call.self(), CollectionKind::ListMap)
                            ? collected(CollectionKind::List, keysOfMap(call))
                            : keysOfMap(call);
             })
        .def("keySet: Set[K]", "The keys as a set.", keysOfMap)
        .def("values: Iterable[V]", "The values.",
             [](Call& call) { return valuesOf(call.self(), CollectionKind::MapValues); })
        .def("keysIterator: Iterator[K]", "An iterator over the keys.",
             [](Call& call) -> Value { return iterate(keysOfMap(call)); })
        .def("valuesIterator: Iterator[V] = this.iterator.map(_._2)", "An iterator over the values.")
        .def("foreachEntry[U](f: (K, V) => U): Unit = this.foreach(entry => f(entry._1, entry._2))",
             "Runs f on each key and its value.")
        .def("mapValues[W](f: V => W): MapView[K, W]",
             "A view that applies f to a value whenever it is read; toMap stores it.",
             [](Call& call) -> Value {
                 return makeTableView(CollectionKind::MapView, keptTable(call.self()), nullptr, call.keptFunction(0));
             })
        .def("filterKeys(p: K => Boolean): MapView[K, V]", "A view of the entries whose key passes p; toMap stores it.",
             [](Call& call) -> Value {
                 return makeTableView(CollectionKind::MapView, keptTable(call.self()), call.keptFunction(0));
             });

    library.reopen("scala.collection.immutable.Map")
        .def("keySet: Set[K]", "The keys as a set.", keysOfMap)
        .def("removed(key: K): C", "A map without key.", withoutListed)
        .def("removedAll(keys: IterableOnce[K]): C", "A map without these keys.", withoutAll)
        .def("transform[W](f: (K, V) => W): CC[(K, W)]", "A map whose values are computed from each key and value.",
             transformValues)
        .def("updatedWith[V1 >: V](key: K)(f: Option[V] => Option[V1]): CC[(K, V1)]",
             "A map in which f decides the value of key, or removes it.", [](Call& call) {
                 Value result = asTable(call.self()).clone();
                 updateEntry(result, call[0], call.function(1));
                 return result;
             });
    for (const char* owner : {"scala.collection.immutable.Map", "scala.collection.mutable.Map"}) {
        library.reopen(owner)
            .def("updated[V1 >: V](key: K, value: V1): CC[(K, V1)]", "A map in which key has this value.",
                 [](Call& call) -> Value {
                     Ref<Table> result = isReusableTable(call) ? keptTable(call.self()) : asTable(call.self()).clone();
                     result->put(call[0], call[1]);
                     return result;
                 })
            .def("withDefault(f: K => V): Map[K, V]", "A map whose apply calls f for a missing key.",
                 [](Call& call) { return withFallback(call.self(), call.keptFunction(0)); })
            .def("withDefaultValue(value: V): Map[K, V]", "A map whose apply gives value for a missing key.",
                 [](Call& call) { return withFallback(call.self(), make<ConstantFunction>(call[0])); });
    }
}

template <bool KeepsShared>
Value comparedWithSet(Call& call) {
    const Table& other = asTable(call[0]);
    Builder builder(call.self(), usualRoom);
    for (const Value& element : Elements(call.self())) {
        if (other.contains(element) == KeepsShared)
            builder.add(element);
    }
    return builder.finish();
}

void defineSets(Library& library) {
    BuiltinType& set = library.reopen("scala.collection.Set");
    defineAll(set, {"contains(elem: A): Boolean", "apply(elem: A): Boolean"}, "Whether the set has elem.", hasKey);
    defineAll(set, {"-(elem: A): C", "-(elem1: A, elem2: A, elems: A*): C", "excl(elem: A): C"},
              "A set without the given elements.", withoutListed);
    defineAll(set, {"--(that: IterableOnce[A]): C", "removedAll(that: IterableOnce[A]): C"},
              "A set without these elements.", withoutAll);
    defineAll(set, {"&(that: Set[A]): C", "intersect(that: Set[A]): C"}, "The elements that are in both sets.",
              comparedWithSet<true>);
    defineAll(set, {"&~(that: Set[A]): C", "diff(that: Set[A]): C"}, "The elements that are not in that.",
              comparedWithSet<false>);
    set.def("subsetOf(that: Set[A]): Boolean = this.forall(elem => that.contains(elem))",
            "Whether that has every element of this set.");
}

void defineSorted(BuiltinType& sorted, const std::string& key, const std::string& element) {
    sorted
        .def("ordering: Ordering[" + key + "]", "The order of the keys.",
             [](Call& call) { return asTable(call.self()).ordering(); })
        .def("range(from: " + key + ", until: " + key + "): C", "The part from one key up to, but without, another.",
             [](Call& call) { return keysBetween(call.self(), &call[0], &call[1]); })
        .def("rangeFrom(from: " + key + "): C", "The part from this key on.",
             [](Call& call) { return keysBetween(call.self(), &call[0], nullptr); })
        .def("rangeUntil(until: " + key + "): C", "The part below this key.",
             [](Call& call) { return keysBetween(call.self(), nullptr, &call[0]); })
        .def("rangeTo(to: " + key + "): C", "The part up to and including this key.",
             [](Call& call) {
                 const std::size_t below = sizeOf(keysBetween(call.self(), nullptr, &call[0]));
                 return sliced(call.self(), 0, below + (asTable(call.self()).contains(call[0]) ? 1 : 0));
             })
        .def("iteratorFrom(start: " + key + "): Iterator[" + element + "] = this.rangeFrom(start).iterator",
             "An iterator from this key on.")
        .def("minAfter(key: " + key + "): Option[" + element + "] = this.rangeFrom(key).headOption",
             "The first that is not below key, if any.")
        .def("maxBefore(key: " + key + "): Option[" + element + "] = this.rangeUntil(key).lastOption",
             "The last that is below key, if any.");
}

} // namespace

Value presentValue(const Value& map, const Value& key) {
    Value value;
    return asTable(map).find(key, value) ? makeSome(std::move(value)) : none();
}

Value valuesOf(const Value& map, CollectionKind kind) {
    Ref<Sequence> values = Sequence::withRoom(kind, quickSizeOf(map).value_or(usualRoom));
    const Ref<EntryIterator> entries = asTable(map).entries();
    for (Value key, value; entries->pullEntry(key, value);)
        values->append(std::exchange(value, {}));
    return values;
}

void defineMapsAndSets(Library& library) {
    defineMaps(library);
    defineSets(library);
    defineSorted(library.reopen("scala.collection.SortedSet")
                     .def("firstKey: A = this.head", "The least element.")
                     .def("lastKey: A = this.last", "The greatest element."),
                 "A", "A");
    defineSorted(library.reopen("scala.collection.SortedMap")
                     .def("firstKey: K = this.head._1", "The least key.")
                     .def("lastKey: K = this.last._1", "The greatest key."),
                 "K", "(K, V)");
}

} // namespace rddlab::scala::collections
