#pragma once

#include "core/value/Value.h"

#include <span>
#include <vector>

// Scala has dozens of collection classes, and a learner can tell them apart by how they print and in what order they
// iterate. Here a few data structures serve them all: each object carries a CollectionKind, and one table says what
// each kind is called, what it equals and what its methods build.

namespace rddlab {

enum class CollectionKind : std::uint8_t {
    // A Sequence. A List may also start with cons cells, and an updated Vector may be a tree.
    List,
    Vector,
    ArraySeq,
    ImmutableQueue,
    WrappedString,
    /// Spark's CompactBuffer.
    Group,
    MapValues,
    Array,
    MutableArraySeq,
    ArrayBuffer,
    ListBuffer,
    Queue,
    Stack,
    ArrayDeque,
    WrappedJavaList,
    JavaArrayList,
    JavaLinkedList,
    JavaMapValues,
    // Each with a class of its own.
    Range,
    NumericRange,
    LazyList,
    Stream,
    View,
    SeqView,
    IndexedSeqView,
    PriorityQueue,
    JavaPriorityQueue,
    // A Table. Set and Map keep insertion order, and turn into HashSet and HashMap at the fifth key.
    Set,
    HashSet,
    ListSet,
    TreeSet,
    BitSet,
    /// The values of an Enumeration, which its ordering prints as.
    ValueSet,
    KeySet,
    LinkedKeySet,
    MutableSet,
    LinkedHashSet,
    MutableTreeSet,
    MutableBitSet,
    WrappedJavaSet,
    JavaHashSet,
    JavaLinkedHashSet,
    JavaTreeSet,
    JavaKeySet,
    Map,
    HashMap,
    ListMap,
    VectorMap,
    TreeMap,
    MapView,
    MutableMap,
    LinkedHashMap,
    MutableTreeMap,
    WrappedJavaMap,
    JavaHashMap,
    JavaLinkedHashMap,
    JavaTreeMap,
    JavaConcurrentMap,
    JavaProperties,
    WrappedScalaMap,
};

struct CollectionTraits {
    /// Collections can be equal only within a family. Those of none are compared by identity.
    enum class Family : std::uint8_t { None, Seq, Set, Map };

    std::string_view className;
    /// What `toString` puts before the parenthesis.
    std::string_view prefix;
    Family family;
    /// The kind that `map`, `filter` and their kin give.
    CollectionKind builds;
    bool isMutable;
    /// Prints, hashes and compares by Java's rules.
    bool isJava;
};
const CollectionTraits& traitsOf(CollectionKind kind);

class Collection : public Object {
public:
    CollectionKind collectionKind() const { return m_collectionKind; }
    const CollectionTraits& traits() const { return traitsOf(m_collectionKind); }

    /// A lazy collection is run to its end.
    virtual std::size_t size() const;
    /// By iterating, unless the class knows better. Throws what the JVM throws for an index out of bounds.
    virtual Value at(std::int64_t index) const;

    std::string_view className() const override { return traits().className; }
    void appendTo(std::string& out) const override;
    std::int32_t hashCode() const override;
    bool equals(const Value& other) const override;

protected:
    explicit Collection(CollectionKind kind) : Object(Kind::Collection), m_collectionKind(kind) {}
    [[noreturn]] void throwOutOfBounds(std::int64_t index) const;

    CollectionKind m_collectionKind;
};

/// Null for anything else, such as a String, an Option or an iterator.
inline Collection* tryCollection(const Value& value) {
    return value.kind() == Kind::Collection ? static_cast<Collection*>(value.tryAs<Object>()) : nullptr;
}
inline bool isCollectionOf(const Value& value, CollectionKind kind) {
    const Collection* const collection = tryCollection(value);
    return collection != nullptr && collection->collectionKind() == kind;
}

/// The elements of anything iterable. They are copied into `scratch` only if they are not contiguous, or if a script
/// could move them by growing the collection.
std::span<const Value> elementsOf(const Value& iterable, std::vector<Value>& scratch);

} // namespace rddlab
