#include "core/value/collections/Collection.h"

#include "core/value/Errors.h"
#include "core/value/Hashing.h"
#include "core/value/Iterator.h"
#include "core/value/collections/Sequences.h"

#include <array>

namespace rddlab {

namespace {

constexpr auto collectionTraits = [] {
    using enum CollectionKind;
    using Family = CollectionTraits::Family;
    std::array<CollectionTraits, static_cast<std::size_t>(WrappedScalaMap) + 1> all{};
    Family family = Family::Seq;
    bool isMutable = false;
    const auto scala = [&](CollectionKind kind, std::string_view name, std::string_view prefix, CollectionKind builds) {
        all[static_cast<std::size_t>(kind)] = {name, prefix, family, builds, isMutable, false};
    };
    const auto plain = [&](CollectionKind kind, std::string_view name) {
        scala(kind, name, name.substr(name.rfind('.') + 1), kind);
    };
    const auto java = [&](CollectionKind kind, std::string_view name) {
        all[static_cast<std::size_t>(kind)] = {name, "", family, kind, true, true};
    };

    plain(List, "scala.collection.immutable.List");
    plain(Vector, "scala.collection.immutable.Vector");
    plain(ArraySeq, "scala.collection.immutable.ArraySeq");
    plain(ImmutableQueue, "scala.collection.immutable.Queue");
    plain(WrappedString, "scala.collection.immutable.WrappedString");
    plain(LazyList, "scala.collection.immutable.LazyList");
    plain(Stream, "scala.collection.immutable.Stream");
    scala(Group, "org.apache.spark.util.collection.CompactBuffer", "Seq", List);
    scala(Range, "scala.collection.immutable.Range", "Range", Vector);
    scala(NumericRange, "scala.collection.immutable.NumericRange", "NumericRange", Vector);
    family = Family::Set;
    plain(Set, "scala.collection.immutable.Set");
    plain(HashSet, "scala.collection.immutable.HashSet");
    plain(ListSet, "scala.collection.immutable.ListSet");
    plain(TreeSet, "scala.collection.immutable.TreeSet");
    plain(BitSet, "scala.collection.immutable.BitSet");
    scala(ValueSet, "scala.EnumerationValueSet", ".ValueSet", ValueSet);
    scala(KeySet, "scala.collection.immutable.Set", "Set", Set);
    scala(LinkedKeySet, "scala.collection.Set", "Set", LinkedHashSet);
    family = Family::Map;
    plain(Map, "scala.collection.immutable.Map");
    plain(HashMap, "scala.collection.immutable.HashMap");
    plain(ListMap, "scala.collection.immutable.ListMap");
    plain(VectorMap, "scala.collection.immutable.VectorMap");
    plain(TreeMap, "scala.collection.immutable.TreeMap");
    family = Family::None;
    scala(MapValues, "scala.collection.Iterable", "Iterable", List);
    scala(MapView, "scala.collection.MapView", "MapView", View);
    plain(View, "scala.collection.View");
    plain(SeqView, "scala.collection.SeqView");
    plain(IndexedSeqView, "scala.collection.IndexedSeqView");

    isMutable = true;
    plain(Array, "scala.Array");
    plain(PriorityQueue, "scala.collection.mutable.PriorityQueue");
    java(JavaMapValues, "java.util.Collection");
    java(JavaPriorityQueue, "java.util.PriorityQueue");
    family = Family::Seq;
    plain(MutableArraySeq, "scala.collection.mutable.ArraySeq");
    plain(ArrayBuffer, "scala.collection.mutable.ArrayBuffer");
    plain(ListBuffer, "scala.collection.mutable.ListBuffer");
    plain(Queue, "scala.collection.mutable.Queue");
    plain(Stack, "scala.collection.mutable.Stack");
    plain(ArrayDeque, "scala.collection.mutable.ArrayDeque");
    scala(WrappedJavaList, "scala.collection.mutable.Buffer", "Buffer", ArrayBuffer);
    java(JavaArrayList, "java.util.ArrayList");
    java(JavaLinkedList, "java.util.LinkedList");
    family = Family::Set;
    scala(MutableSet, "scala.collection.mutable.HashSet", "HashSet", MutableSet);
    plain(LinkedHashSet, "scala.collection.mutable.LinkedHashSet");
    plain(MutableTreeSet, "scala.collection.mutable.TreeSet");
    plain(MutableBitSet, "scala.collection.mutable.BitSet");
    scala(WrappedJavaSet, "scala.collection.mutable.Set", "Set", MutableSet);
    java(JavaHashSet, "java.util.HashSet");
    java(JavaLinkedHashSet, "java.util.LinkedHashSet");
    java(JavaTreeSet, "java.util.TreeSet");
    java(JavaKeySet, "java.util.Set");
    family = Family::Map;
    plain(MutableMap, "scala.collection.mutable.HashMap");
    plain(LinkedHashMap, "scala.collection.mutable.LinkedHashMap");
    plain(MutableTreeMap, "scala.collection.mutable.TreeMap");
    scala(WrappedJavaMap, "scala.collection.mutable.Map", "Map", MutableMap);
    java(JavaHashMap, "java.util.HashMap");
    java(JavaLinkedHashMap, "java.util.LinkedHashMap");
    java(JavaTreeMap, "java.util.TreeMap");
    java(JavaConcurrentMap, "java.util.concurrent.ConcurrentHashMap");
    java(JavaProperties, "java.util.Properties");
    java(WrappedScalaMap, "java.util.Map");
    return all;
}();

/// Evenly spaced elements hash as a Range does, so that a Range need not be walked.
std::int32_t orderedHash(Iterator& elements) {
    constexpr std::uint32_t seed = 83007;
    std::uint32_t hash = seed;
    std::uint32_t count = 0;
    std::uint32_t first = 0;
    std::uint32_t previous = 0;
    std::uint32_t step = 0;
    bool isEvenlySpaced = true;
    for (Value element; elements.pull(element); ++count) {
        const auto current = static_cast<std::uint32_t>(scalaHash(element));
        hash = murmur::mix(hash, current);
        if (count == 0)
            first = current;
        else if (count == 1)
            step = current - previous;
        else if (step == 0 || step != current - previous)
            isEvenlySpaced = false;
        previous = current;
    }
    if (count < 2 || !isEvenlySpaced)
        return static_cast<std::int32_t>(murmur::finish(hash, count));
    return static_cast<std::int32_t>(
        murmur::avalanche(murmur::mix(murmur::mix(murmur::mix(seed, first), step), previous)));
}

std::int32_t javaListHash(Iterator& elements) {
    std::uint32_t hash = 1;
    for (Value element; elements.pull(element);)
        hash = 31 * hash + static_cast<std::uint32_t>(hashCode(element));
    return static_cast<std::int32_t>(hash);
}

} // namespace

const CollectionTraits& traitsOf(CollectionKind kind) {
    return collectionTraits[static_cast<std::size_t>(kind)];
}

std::size_t Collection::size() const {
    const Ref<Iterator> elements = iterator();
    std::size_t count = 0;
    for (Value element; elements->pull(element);)
        ++count;
    return count;
}

Value Collection::at(std::int64_t index) const {
    const Ref<Iterator> elements = iterator();
    Value element;
    for (std::int64_t position = 0; index >= 0 && elements->pull(element); ++position) {
        if (position == index)
            return element;
    }
    throwOutOfBounds(index);
}

void Collection::throwOutOfBounds(std::int64_t index) const {
    using enum CollectionKind;
    constexpr std::string_view general = "java.lang.IndexOutOfBoundsException";
    const std::string number = std::to_string(index);
    const auto javaMessage = [&] { return "Index " + number + " out of bounds for length " + std::to_string(size()); };
    switch (m_collectionKind) {
    case Array:
    case ArraySeq:
    case MutableArraySeq: throwJava("java.lang.ArrayIndexOutOfBoundsException", javaMessage());
    case WrappedString: throwJava("java.lang.StringIndexOutOfBoundsException", "String index out of range: " + number);
    case WrappedJavaList:
    case JavaArrayList: throwJava(general, javaMessage());
    case JavaLinkedList: throwJava(general, "Index: " + number + ", Size: " + std::to_string(size()));
    case Group: throwJava(general, nullptr);
    case List:
    case ListBuffer:
    case ImmutableQueue:
    case LazyList:
    case Stream:
    case SeqView: throwJava(general, number);
    default:
        if (m_collectionKind == Vector && size() == 0)
            throwJava(general, number + " is out of bounds (empty vector)");
        throwJava(general, number + " is out of bounds (min 0, max " +
                               std::to_string(static_cast<std::int64_t>(size()) - 1) + ")");
    }
}

void Collection::appendTo(std::string& out) const {
    const bool isJava = traits().isJava;
    out.append(traits().prefix).push_back(isJava ? '[' : '(');
    const Ref<Iterator> elements = iterator();
    const char* separator = "";
    for (Value element; elements->pull(element);)
        rddlab::appendTo(out.append(std::exchange(separator, ", ")), element);
    out += isJava ? ']' : ')';
}

std::int32_t Collection::hashCode() const {
    if (traits().family != CollectionTraits::Family::Seq)
        return Object::hashCode();
    return traits().isJava ? javaListHash(*iterator()) : orderedHash(*iterator());
}

bool Collection::equals(const Value& other) const {
    const Collection* const that = tryCollection(other);
    if (that == this)
        return true;
    if (that == nullptr || traits().family != CollectionTraits::Family::Seq ||
        that->traits().family != CollectionTraits::Family::Seq || that->traits().isJava != traits().isJava)
        return false;
    checkStack();
    const auto areEqual = traits().isJava ? javaEquals : scalaEquals;
    const Ref<Iterator> mine = iterator();
    const Ref<Iterator> theirs = that->iterator();
    Value a;
    Value b;
    while (mine->pull(a)) {
        if (!theirs->pull(b) || !areEqual(a, b))
            return false;
    }
    return !theirs->hasNext();
}

std::span<const Value> elementsOf(const Value& iterable, std::vector<Value>& scratch) {
    if (const Sequence* const sequence = iterable.tryAs<Sequence>()) {
        if (!sequence->isGrowable())
            return sequence->elements();
        scratch.assign(sequence->elements().begin(), sequence->elements().end());
    } else {
        scratch = drain(*iterate(iterable));
    }
    return scratch;
}

} // namespace rddlab
