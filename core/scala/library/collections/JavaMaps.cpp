#include "core/scala/library/collections/Parts.h"
#include "core/value/Isolation.h"
#include "core/value/collections/Tables.h"

namespace rddlab::scala::collections {

namespace {

class JavaEntry final : public Object {
public:
    JavaEntry(Value entryMap, Value entryKey, Value entryValue)
        : map(std::move(entryMap)), key(std::move(entryKey)), value(std::move(entryValue)) {}

    std::string_view className() const override { return "java.util.Map.Entry"; }
    void appendTo(std::string& out) const override { out += toString(key) + "=" + toString(value); }
    Value copied(Copier& copier) const override {
        return make<JavaEntry>(copier.copy(map), copier.copy(key), copier.copy(value));
    }

    Value map;
    Value key;
    Value value;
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
        putValue(map, key, value);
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

Value entriesOfMap(Call& call) {
    Ref<Table> entries = makeTable(CollectionKind::JavaLinkedHashSet);
    for (const Value& pair : Elements(call.self()))
        entries->add(make<JavaEntry>(call.self(), asPair(pair).field(0), asPair(pair).field(1)));
    return entries;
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
        .def("computeIfAbsent(key: K, f: K => V): V = this.asScala.getOrElseUpdate(key, f(key))",
             "The value of key; if it is missing, what f gives is stored first.")
        .def("forEach[U](f: (K, V) => U): Unit = this.asScala.foreachEntry(f)", "Runs f on each key and its value.")
        .def("clear(): Unit", "Removes every entry.", clearReceiver)
        .def("clone(): AnyRef", "A new map with the same entries.", cloneReceiver)
        .def("keySet(): Set[K]", "The keys.",
             [](Call& call) -> Value {
                 return makeTableView(CollectionKind::JavaKeySet, Ref<Table>(&asTable(call.self())));
             })
        .def("values(): Collection[V]", "The values.",
             [](Call& call) { return valuesOf(call.self(), CollectionKind::JavaArrayList); })
        .def("entrySet(): Set[java.util.Map.Entry[K, V]]", "The entries.", entriesOfMap);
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
    define("final class TreeMap[K, V] extends Map[K, V]", "Java's map sorted by key.", "(c: Comparator[K])",
           constructJavaMap<JavaTreeMap>);
    library.reopen("java.util.TreeMap")
        .def("firstKey(): K = this.asScala.head._1", "The least key.")
        .def("lastKey(): K = this.asScala.last._1", "The greatest key.")
        .def("firstEntry(): java.util.Map.Entry[K, V] = this.entrySet().asScala.headOption.orNull",
             "The entry of the least key, or null.")
        .def("lastEntry(): java.util.Map.Entry[K, V] = this.entrySet().asScala.lastOption.orNull",
             "The entry of the greatest key, or null.");
}

} // namespace rddlab::scala::collections
