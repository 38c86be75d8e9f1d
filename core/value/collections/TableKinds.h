#pragma once

#include "core/value/collections/Tables.h"

// The three structures behind `makeTable`.

namespace rddlab {

/// Immutable Map and Set: a list of up to four entries, then a hash trie.
Ref<Table> makeTrieTable(CollectionKind kind);
/// Buckets with chains: Scala's and Java's hash tables, and whatever keeps insertion order.
Ref<Table> makeChainedTable(CollectionKind kind, std::size_t knownSize);
/// A balanced search tree.
Ref<Table> makeTreeTable(CollectionKind kind, Value ordering);

/// An EntryIterator over `table` from a C++ lambda `bool(Value& key, Value& value)`.
template <typename Step>
Ref<EntryIterator> makeEntryIterator(const Table& table, Step step) {
    class Lambda final : public EntryIterator {
    public:
        Lambda(bool givesPairs, Step code) : EntryIterator(givesPairs), m_step(std::move(code)) {}
        bool pullEntry(Value& key, Value& value) override { return m_step(key, value); }

    private:
        Step m_step;
    };
    return make<Lambda>(table.isMap(), std::move(step));
}

} // namespace rddlab
