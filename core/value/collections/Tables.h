#pragma once

#include "core/value/Iterator.h"
#include "core/value/collections/Collection.h"

namespace rddlab {

/// A walk over a Table in its order. As an iterator it gives a set's elements, or a map's pairs.
class EntryIterator : public LookaheadIterator {
public:
    /// Without making a pair. Not to be mixed with the other ways to advance.
    virtual bool pullEntry(Value& key, Value& value) = 0;

protected:
    explicit EntryIterator(bool givesPairs) : m_givesPairs(givesPairs) {}

private:
    bool advance(Value& element) final;

    bool m_givesPairs;
};

/// Every map and set; a set is a map whose values are Unit.
///
/// All of them can be changed in place. An immutable one is changed only while it is new: `m + pair` is `clone` and
/// `put`, and a clone of a trie or tree shares every node until it writes to it.
class Table : public Collection {
public:
    bool isMap() const { return m_collectionKind >= CollectionKind::Map; }

    virtual bool find(const Value& key, Value& value) const = 0;
    bool contains(const Value& key) const;
    virtual Ref<EntryIterator> entries() const = 0;
    /// Null unless the keys are sorted.
    virtual Value ordering() const { return nullptr; }
    virtual Ref<Table> clone() const = 0;

    /// A key that is present keeps its place. True if it is new.
    virtual bool put(const Value& key, Value value) = 0;
    /// `put` as Java's `merge` and `compute` do it, which leaves a HashMap in another order.
    virtual void putComputed(const Value& key, Value value) { put(key, std::move(value)); }
    /// True if it was present.
    virtual bool remove(const Value& key) = 0;
    virtual void clear() = 0;
    /// Scala's `sizeHint`, which changes the order of a mutable hash table.
    virtual void expect(std::size_t) {}
    /// An element of a set, or a pair of a map.
    bool add(const Value& element);

    /// What `withDefault` set: a function from a missing key to its value, or null.
    const Ref<Function>& fallback() const { return m_fallback; }
    void setFallback(Ref<Function> fallback) { m_fallback = std::move(fallback); }

    void appendTo(std::string& out) const override;
    std::int32_t hashCode() const override;
    bool equals(const Value& other) const override;
    Ref<Iterator> iterator() const final { return entries(); }
    Value copied(Copier& copier) const override;

protected:
    using Collection::Collection;

private:
    Ref<Function> m_fallback;
};

inline Table* tryTable(const Value& value) {
    Collection* const collection = tryCollection(value);
    return collection && collection->collectionKind() >= CollectionKind::Set ? static_cast<Table*>(collection)
                                                                             : nullptr;
}
/// Checked.
Table& asTable(const Value& value);

/// An empty map or set of any kind that is not a view. The sorted kinds take an Ordering. `knownSize` is how
/// many elements it is being built from, if Scala would know: a mutable hash table then starts just large enough.
Ref<Table> makeTable(CollectionKind kind, Value ordering = nullptr, std::size_t knownSize = 0);
/// An immutable Map, filled in the order of `pairs`.
Value makeMap(std::span<const Value> pairs);

/// `source` under another kind, such as its KeySet, or WrappedJavaMap for `asScala`. Changes pass both ways. A map
/// may also hide keys, and a MapView compute its values.
Ref<Table> makeTableView(CollectionKind kind, Ref<Table> source, Ref<Function> keyFilter = nullptr,
                         Ref<Function> valueFunction = nullptr);

} // namespace rddlab
