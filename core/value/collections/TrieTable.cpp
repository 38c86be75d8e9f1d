#include "core/value/Hashing.h"
#include "core/value/collections/TableKinds.h"

#include <algorithm>
#include <array>

namespace rddlab {

namespace {

constexpr unsigned trieBranchBits = 5;
constexpr unsigned trieHashBits = 32;

/// A node of a CHAMP trie: the keys that are alone in their branch, then the sub-nodes, each by branch number. With no
/// hash bits left to branch on, it is a plain list in insertion order.
struct TrieNode final : Object {
    struct Entry {
        Value key;
        Value value;
        std::uint32_t hash;
    };

    std::string_view className() const override { return "scala.collection.immutable.Node"; }

    std::uint32_t entryBits = 0;
    std::uint32_t childBits = 0;
    std::vector<Entry> entries;
    std::vector<Ref<TrieNode>> children;
};

std::uint32_t trieHash(const Value& key) {
    auto hash = static_cast<std::uint32_t>(scalaHash(key));
    hash += ~(hash << 9U);
    hash ^= hash >> 14U;
    hash += hash << 4U;
    return hash ^ hash >> 10U;
}

std::uint32_t branchBit(std::uint32_t hash, unsigned shift) {
    return 1U << (hash >> shift & 31U);
}

std::size_t rankAmong(std::uint32_t bits, std::uint32_t bit) {
    return static_cast<std::size_t>(std::popcount(bits & (bit - 1)));
}

template <typename Items>
auto positionAmong(Items& items, std::uint32_t bits, std::uint32_t bit) {
    return items.begin() + static_cast<std::ptrdiff_t>(rankAmong(bits, bit));
}

template <typename Entries>
auto listedEntry(Entries& entries, const Value& key) {
    return std::ranges::find_if(entries, [&](const TrieNode::Entry& entry) { return scalaEquals(key, entry.key); });
}

TrieNode& writableTrieNode(Ref<TrieNode>& node) {
    if (!node->isUnique())
        node = make<TrieNode>(*node);
    return *node;
}

bool putInTrie(Ref<TrieNode>& link, TrieNode::Entry added, unsigned shift) {
    TrieNode& node = writableTrieNode(link);
    if (shift >= trieHashBits) {
        const auto present = listedEntry(node.entries, added.key);
        const bool isNew = present == node.entries.end();
        if (isNew)
            node.entries.push_back(std::move(added));
        else
            present->value = std::move(added.value);
        return isNew;
    }
    const std::uint32_t bit = branchBit(added.hash, shift);
    if ((node.childBits & bit) == 0) {
        const auto place = positionAmong(node.entries, node.entryBits, bit);
        if ((node.entryBits & bit) == 0) {
            node.entries.insert(place, std::move(added));
            node.entryBits |= bit;
            return true;
        }
        if (place->hash == added.hash && scalaEquals(place->key, added.key)) {
            place->value = std::move(added.value);
            return false;
        }
        Ref<TrieNode> child = make<TrieNode>();
        putInTrie(child, std::move(*place), shift + trieBranchBits);
        node.entries.erase(place);
        node.children.insert(positionAmong(node.children, node.childBits, bit), std::move(child));
        node.entryBits ^= bit;
        node.childBits |= bit;
    }
    return putInTrie(node.children[rankAmong(node.childBits, bit)], std::move(added), shift + trieBranchBits);
}

/// The key must be present.
void removeFromTrie(Ref<TrieNode>& link, const Value& key, std::uint32_t hash, unsigned shift) {
    TrieNode& node = writableTrieNode(link);
    if (shift >= trieHashBits) {
        std::erase_if(node.entries, [&](const TrieNode::Entry& entry) { return scalaEquals(key, entry.key); });
        return;
    }
    const std::uint32_t bit = branchBit(hash, shift);
    const auto place = positionAmong(node.entries, node.entryBits, bit);
    if ((node.entryBits & bit) != 0) {
        node.entries.erase(place);
        node.entryBits ^= bit;
        return;
    }
    const auto child = positionAmong(node.children, node.childBits, bit);
    removeFromTrie(*child, key, hash, shift + trieBranchBits);
    if ((*child)->children.empty() && (*child)->entries.size() == 1) {
        node.entries.insert(place, (*child)->entries.front());
        node.children.erase(child);
        node.entryBits |= bit;
        node.childBits ^= bit;
    }
}

class TrieTable final : public Table {
public:
    explicit TrieTable(CollectionKind kind) : Table(kind) {}

    std::size_t size() const override { return m_size; }
    Ref<Table> clone() const override { return make<TrieTable>(*this); }

    bool find(const Value& key, Value& value) const override {
        const TrieNode* node = m_root.get();
        const std::uint32_t hash = hashOf(key);
        for (unsigned shift = rootShift(); shift < trieHashBits; shift += trieBranchBits) {
            const std::uint32_t bit = branchBit(hash, shift);
            if ((node->entryBits & bit) != 0) {
                const TrieNode::Entry& entry = node->entries[rankAmong(node->entryBits, bit)];
                if (entry.hash != hash || !scalaEquals(key, entry.key))
                    return false;
                value = entry.value;
                return true;
            }
            if ((node->childBits & bit) == 0)
                return false;
            node = node->children[rankAmong(node->childBits, bit)].get();
        }
        const auto entry = listedEntry(node->entries, key);
        if (entry != node->entries.end())
            value = entry->value;
        return entry != node->entries.end();
    }

    Ref<EntryIterator> entries() const override {
        struct Visit {
            const TrieNode* node;
            std::size_t next;
        };
        std::array<Visit, trieHashBits / trieBranchBits + 2> start{{{m_root.get(), 0}}};
        return makeEntryIterator(
            *this, [root = m_root, path = start, depth = std::size_t{1}](Value& key, Value& value) mutable {
                while (depth > 0) {
                    const TrieNode& node = *path[depth - 1].node;
                    const std::size_t index = path[depth - 1].next++;
                    if (index < node.entries.size()) {
                        key = node.entries[index].key;
                        value = node.entries[index].value;
                        return true;
                    }
                    if (index - node.entries.size() < node.children.size())
                        path[depth++] = {node.children[index - node.entries.size()].get(), 0};
                    else
                        --depth;
                }
                return false;
            });
    }

    bool put(const Value& key, Value value) override {
        const bool isNew = putInTrie(m_root, {key, std::move(value), hashOf(key)}, rootShift());
        if (isNew && ++m_size > largestList && isList())
            becomeTrie();
        return isNew;
    }

    bool remove(const Value& key) override {
        if (!contains(key))
            return false;
        removeFromTrie(m_root, key, hashOf(key), rootShift());
        --m_size;
        return true;
    }

    void clear() override {
        m_root = make<TrieNode>();
        m_size = 0;
    }

private:
    static constexpr std::size_t largestList = 4;

    bool isList() const { return m_collectionKind == CollectionKind::Map || m_collectionKind == CollectionKind::Set; }
    unsigned rootShift() const { return isList() ? trieHashBits : 0; }
    std::uint32_t hashOf(const Value& key) const { return isList() ? 0 : trieHash(key); }

    void becomeTrie() {
        const Ref<TrieNode> list = std::exchange(m_root, make<TrieNode>());
        m_collectionKind = isMap() ? CollectionKind::HashMap : CollectionKind::HashSet;
        for (const TrieNode::Entry& entry : list->entries)
            putInTrie(m_root, {entry.key, entry.value, trieHash(entry.key)}, 0);
    }

    Ref<TrieNode> m_root = make<TrieNode>();
    std::size_t m_size = 0;
};

} // namespace

Ref<Table> makeTrieTable(CollectionKind kind) {
    return make<TrieTable>(kind);
}

} // namespace rddlab
