#include "core/scala/library/collections/Parts.h"
#include "core/value/Hashing.h"
#include "core/value/Isolation.h"
#include "core/value/Ordering.h"
#include "core/value/collections/TableKinds.h"

namespace rddlab::scala::collections {

namespace {

class JavaEntry final : public Object {
public:
    JavaEntry(Value entryMap, Value entryKey, Value entryValue)
        : map(std::move(entryMap)), key(std::move(entryKey)), value(std::move(entryValue)) {}

    std::string_view className() const override { return "java.util.Map.Entry"; }
    void appendTo(std::string& out) const override { out += toString(key) + "=" + toString(value); }
    std::int32_t hashCode() const override { return rddlab::hashCode(key) ^ rddlab::hashCode(value); }
    bool equals(const Value& other) const override {
        const JavaEntry* const that = other.tryAs<JavaEntry>();
        return that != nullptr && javaEquals(key, that->key) && javaEquals(value, that->value);
    }
    Value copied(Copier& copier) const override {
        return make<JavaEntry>(copier.copy(map), copier.copy(key), copier.copy(value));
    }

    Value map;
    Value key;
    Value value;
};

/// What `entrySet` gives: the map is seen through it, and shrinks with it.
class JavaEntrySet final : public Table {
public:
    explicit JavaEntrySet(Value map) : Table(CollectionKind::JavaKeySet), m_map(std::move(map)) {}

    std::size_t size() const override { return sizeOf(m_map); }
    bool find(const Value& element, Value&) const override {
        const JavaEntry* const entry = element.tryAs<JavaEntry>();
        Value value;
        return entry != nullptr && asTable(m_map).find(entry->key, value) && javaEquals(value, entry->value);
    }
    Ref<EntryIterator> entries() const override {
        return makeEntryIterator(*this, [map = m_map, all = asTable(m_map).entries()](Value& entry, Value&) {
            Value key;
            Value value;
            if (!all->pullEntry(key, value))
                return false;
            entry = make<JavaEntry>(map, std::move(key), std::move(value));
            return true;
        });
    }
    Ref<Table> clone() const override { return make<JavaEntrySet>(asTable(m_map).clone()); }
    bool put(const Value&, Value) override { throwUnsupportedOperation(nullptr); }
    bool remove(const Value& element) override {
        return contains(element) && changingTable(m_map).remove(element.as<JavaEntry>().key);
    }
    void clear() override { changingTable(m_map).clear(); }
    Value copied(Copier& copier) const override { return make<JavaEntrySet>(copier.copy(m_map)); }

private:
    Value m_map;
};

Value valueOrNull(const Value& map, const Value& key) {
    Value value;
    return asTable(map).find(key, value) ? value : nullptr;
}

/// Returns the value that the key had, or null.
Value putValue(const Value& map, const Value& key, const Value& value) {
    Value previous = valueOrNull(map, key);
    changingTable(map).put(key, value);
    return previous;
}

/// As Java's `merge` and `compute` do, takes null to mean that the key should go.
Value putOrRemove(const Value& map, const Value& key, Value value) {
    if (value.isNull())
        removeElement(map, key);
    else
        changingTable(map).putComputed(key, value);
    return value;
}

Value putEveryEntry(const Value& map, const Value& source) {
    for (const Value& pair : vectorOf(source))
        addElement(map, pair);
    return map;
}

template <CollectionKind Kind>
Value constructJavaMap(Call& call) {
    if (call.size() == 0)
        return makeTable(Kind);
    if (tryTable(call[0]) != nullptr)
        return putEveryEntry(makeTable(Kind, nullptr, sizeOf(call[0])), call[0]);
    return call[0].isNumber() ? tableOfCapacity(Kind, countOf(call[0])) : Value(makeTable(Kind, call[0]));
}

/// The arguments are each bound and whether it is included; `HasLow` and `HasHigh` say which bounds there are.
template <bool HasLow, bool HasHigh>
Value partOfSortedMap(Call& call) {
    const Table& map = asTable(call.self());
    const auto isWithin =
        [order = Comparator(map.ordering()),
         bounds = std::vector(call.arguments().begin(), call.arguments().end())](const Value* key) -> Value {
        const auto passes = [&](std::size_t bound, int side) {
            const int comparison = order.compare(*key, bounds[bound]);
            return comparison == 0 ? bounds[bound + 1].asBoolean() : (comparison > 0) == (side > 0);
        };
        return (!HasLow || passes(0, 1)) && (!HasHigh || passes(HasLow ? 2 : 0, -1));
    };
    if (HasLow && HasHigh && Comparator(map.ordering()).less(call[2], call[0]))
        throwIllegalArgument("fromKey > toKey");
    return makeTableView(CollectionKind::JavaTreeMap, Ref<Table>(&map), makeFunction(1, isWithin));
}

void defineSortedMap(BuiltinType& map) {
    map.def("firstKey(): K = this.asScala.head._1", "The least key.")
        .def("lastKey(): K = this.asScala.last._1", "The greatest key.")
        .def("firstEntry(): java.util.Map.Entry[K, V] = this.entrySet().asScala.headOption.orNull",
             "The entry of the least key, or null.")
        .def("lastEntry(): java.util.Map.Entry[K, V] = this.entrySet().asScala.lastOption.orNull",
             "The entry of the greatest key, or null.")
        .def("headMap(toKey: K, inclusive: Boolean = false): SortedMap[K, V]", "The part below this key.",
             partOfSortedMap<false, true>)
        .def("tailMap(fromKey: K, inclusive: Boolean = true): SortedMap[K, V]", "The part from this key on.",
             partOfSortedMap<true, false>)
        .def("subMap(fromKey: K, fromInclusive: Boolean, toKey: K, toInclusive: Boolean): SortedMap[K, V]",
             "The part between two keys.", partOfSortedMap<true, true>)
        .def("subMap(fromKey: K, toKey: K): SortedMap[K, V] = subMap(fromKey, true, toKey, false)",
             "The part from one key up to, but without, another.");
}

void defineProperties(Library& library) {
    library.type("java.util", "final class Properties extends Map[AnyRef, AnyRef]", "Settings, as texts by name.")
        .constructor("()", "An empty map.", constructJavaMap<CollectionKind::JavaProperties>)
        .def("setProperty(key: String, value: String): AnyRef = this.put(key, value)", "Sets one setting.")
        .def(
            "getProperty(key: String, default: String = null): String = this.get(key) match { case text: String => text; case _ => default }",
            "A setting, or the default.")
        .def(
            "stringPropertyNames(): Set[String] = { val names = new HashSet[String](); this.keySet().forEach(key => names.add(key.toString)); names }",
            "The keys.")
        .def(
            "asScala: scala.collection.mutable.Map[String, String] = (this: Map[AnyRef, AnyRef]).asScala.asInstanceOf[scala.collection.mutable.Map[String, String]]",
            "The same elements as a Scala collection.");
}

void defineJavaMap(BuiltinType& map) {
    map.def("size(): Int", "The number of entries.", [](Call& call) { return intOf(sizeOf(call.self())); })
        .def("isEmpty(): Boolean", "Whether there is no entry.",
             [](Call& call) -> Value { return hasNoElements(call.self()); })
        .def("get(key: Any): V", "The value of key, or null.",
             [](Call& call) { return valueOrNull(call.self(), call[0]); })
        .def("getOrDefault(key: Any, default: V): V", "The value of key, or else default.",
             [](Call& call) {
                 Value value;
                 return asTable(call.self()).find(call[0], value) ? value : call[1];
             })
        .def("containsKey(key: Any): Boolean", "Whether the map has key.",
             [](Call& call) -> Value { return asTable(call.self()).contains(call[0]); })
        .def("containsValue(value: Any): Boolean = this.values().contains(value)", "Whether some key has this value.")
        .def("put(key: K, value: V): V", "Sets the value of key, and gives the one it had, or null.",
             [](Call& call) { return putValue(call.self(), call[0], call[1]); })
        .def("putIfAbsent(key: K, value: V): V = if (this.containsKey(key)) this.get(key) else this.put(key, value)",
             "Sets the value of key if it has none.")
        .def("replace(key: K, value: V): V = if (this.containsKey(key)) this.put(key, value) else this.get(key)",
             "Sets the value of key if it has one.")
        .def("putAll(m: Map[K, V]): Unit", "Adds every entry of m.",
             [](Call& call) {
                 putEveryEntry(call.self(), call[0]);
                 return Value();
             })
        .def("remove(key: Any): V", "Removes key, and gives the value it had, or null.",
             [](Call& call) {
                 Value previous = valueOrNull(call.self(), call[0]);
                 removeElement(call.self(), call[0]);
                 return previous;
             })
        .def("merge(key: K, value: V, f: (V, V) => V): V",
             "Stores value, or what f makes of the old value and this one.",
             [](Call& call) {
                 const Value previous = valueOrNull(call.self(), call[0]);
                 return putOrRemove(call.self(), call[0],
                                    previous.isNull() ? call[1] : call.function(2)(previous, call[1]));
             })
        .def("compute(key: K, f: (K, V) => V): V", "Stores what f makes of the key and its old value.",
             [](Call& call) {
                 return putOrRemove(call.self(), call[0], call.function(1)(call[0], valueOrNull(call.self(), call[0])));
             })
        .def("computeIfAbsent(key: K, f: K => V): V",
             "The value of key; if it is missing, what f gives is stored first.",
             [](Call& call) {
                 const Value previous = valueOrNull(call.self(), call[0]);
                 return putOrRemove(call.self(), call[0], previous.isNull() ? call.function(1)(call[0]) : previous);
             })
        .def("forEach[U](f: (K, V) => U): Unit = this.asScala.foreachEntry(f)", "Runs f on each key and its value.")
        .def("clear(): Unit", "Removes every entry.", clearReceiver)
        .def("clone(): AnyRef", "A new map with the same entries.", cloneReceiver)
        .def("keySet(): Set[K]", "The keys.",
             [](Call& call) -> Value {
                 return makeTableView(CollectionKind::JavaKeySet, Ref<Table>(&asTable(call.self())));
             })
        .def("values(): Collection[V]", "The values.",
             [](Call& call) { return valuesOf(call.self(), CollectionKind::JavaMapValues); })
        .def("entrySet(): Set[java.util.Map.Entry[K, V]]", "The entries.",
             [](Call& call) -> Value { return make<JavaEntrySet>(call.self()); });
}

} // namespace

void defineJavaMaps(Library& library) {
    using enum CollectionKind;
    defineJavaMap(library.type("java.util", "trait Map[K, V]", "Java's map."));
    library.type("java.util.Map", "trait Entry[K, V]", "A key and its value in a Java map.")
        .def("getKey(): K", "The key.", [](Call& call) { return call.self().as<JavaEntry>().key; })
        .def("getValue(): V", "The value.", [](Call& call) { return call.self().as<JavaEntry>().value; })
        .def("setValue(value: V): V", "Replaces the value in the map, and gives the old one.", [](Call& call) {
            JavaEntry& entry = call.self().mutate<JavaEntry>();
            entry.value = call[0];
            return putValue(entry.map, entry.key, call[0]);
        });
    const auto define = [&](const char* declaration, const char* help, const char* setting, Native construct) {
        library.type("java.util", declaration, help)
            .constructor("()", "An empty map.", construct)
            .constructor(setting, "An empty map.", construct)
            .constructor("(m: Map[K, V])", "A map of the entries of m.", construct);
    };
    define("final class HashMap[K, V] extends Map[K, V]", "Java's map in hash order.", "(initialCapacity: Int)",
           constructJavaMap<JavaHashMap>);
    define("final class LinkedHashMap[K, V] extends Map[K, V]", "Java's map in insertion order.",
           "(initialCapacity: Int)", constructJavaMap<JavaLinkedHashMap>);
    define("final class TreeMap[K, V] extends SortedMap[K, V]", "Java's map sorted by key.", "(c: Comparator[K])",
           constructJavaMap<JavaTreeMap>);
    defineSortedMap(library.type("java.util", "trait SortedMap[K, V] extends Map[K, V]", "Java's map sorted by key."));
    library.alias("java.util.NavigableMap", "java.util.SortedMap");
    library
        .type("java.util.concurrent", "final class ConcurrentHashMap[K, V] extends java.util.Map[K, V]",
              "Java's map for many threads.")
        .constructor("()", "An empty map.", constructJavaMap<JavaConcurrentMap>)
        .constructor("(initialCapacity: Int)", "An empty map.",
                     [](Call& call) { return tableOfCapacity(JavaConcurrentMap, 1 + countOf(call[0]) * 4 / 3); })
        .constructor("(m: java.util.Map[K, V])", "A map of the entries of m.", constructJavaMap<JavaConcurrentMap>);
    defineProperties(library);
}

} // namespace rddlab::scala::collections
