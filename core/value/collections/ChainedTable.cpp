#include "core/value/Errors.h"
#include "core/value/Hashing.h"
#include "core/value/collections/TableKinds.h"

#include <algorithm>

namespace rddlab {

namespace {

/// The entries lie in insertion order, and each bucket chains its own by index. Scala keeps a chain sorted by hash and
/// Java by arrival; the linked kinds iterate the entries and not the buckets.
class ChainedTable final : public Table {
public:
    ChainedTable(CollectionKind kind, std::size_t knownSize)
        : Table(kind), m_isJava(traits().isJava),
          m_buckets(knownSize == 0 ? defaultCapacity : capacityFor(knownSize), noEntry) {}

    std::size_t size() const override { return m_size; }
    Ref<Table> clone() const override { return make<ChainedTable>(*this); }

    bool find(const Value& key, Value& value) const override {
        const std::uint32_t index = indexOf(key, hashOf(key));
        if (index != noEntry)
            value = m_entries[index].value;
        return index != noEntry;
    }

    Ref<EntryIterator> entries() const override {
        return makeEntryIterator(
            *this, [table = Ref<ChainedTable>(this), size = m_size,
                    walk = Walk{0, isLinked() ? m_firstLive : noEntry}](Value& key, Value& value) mutable {
                if (table->m_isJava && table->m_size != size && !table->isConcurrent())
                    throwJava("java.util.ConcurrentModificationException", nullptr);
                const Entry* const entry = table->step(walk);
                if (entry == nullptr)
                    return false;
                key = entry->key;
                value = entry->value;
                return true;
            });
    }

    bool put(const Value& key, Value value) override {
        if (!m_isJava && m_size + 1 >= threshold())
            rebuild(2 * m_buckets.size());
        const std::int32_t hash = hashOf(key);
        if (const std::uint32_t index = indexOf(key, hash); index != noEntry) {
            m_entries[index].value = std::move(value);
            return false;
        }
        m_entries.push_back({key, std::move(value), hash, noEntry, true});
        const std::size_t ahead = link(m_entries.size() - 1);
        ++m_size;
        if (m_isJava && ahead >= javaLongestChain && m_buckets.size() < javaTreeCapacity)
            rebuild(2 * m_buckets.size());
        if (m_isJava && m_size >= threshold() && isConcurrent())
            growConcurrent();
        else if (m_isJava && m_size > threshold())
            rebuild(2 * m_buckets.size());
        return true;
    }

    /// A HashMap then grows before the change, not after it, and a new key goes to the front of its chain.
    void putComputed(const Value& key, Value value) override {
        if (m_collectionKind != CollectionKind::JavaHashMap)
            return Table::putComputed(key, std::move(value));
        if (m_size > threshold())
            rebuild(2 * m_buckets.size());
        const std::int32_t hash = hashOf(key);
        if (const std::uint32_t index = indexOf(key, hash); index != noEntry) {
            m_entries[index].value = std::move(value);
            return;
        }
        const auto index = static_cast<std::uint32_t>(m_entries.size());
        m_entries.push_back({key, std::move(value), hash, std::exchange(m_buckets[bucketOf(hash)], index), true});
        m_chainsDifferFromEntries = true;
        ++m_size;
    }

    bool remove(const Value& key) override {
        const std::uint32_t index = indexOf(key, hashOf(key));
        if (index == noEntry)
            return false;
        Entry& entry = m_entries[index];
        std::uint32_t* from = &m_buckets[bucketOf(entry.hash)];
        while (*from != index)
            from = &m_entries[*from].next;
        *from = entry.next;
        entry = {{}, {}, entry.hash, entry.next, false};
        --m_size;
        while (m_firstLive < m_entries.size() && !m_entries[m_firstLive].isLive)
            ++m_firstLive;
        // Late enough that removing what an iteration has visited never moves the entries under it.
        if (m_entries.size() > 2 * m_buckets.size())
            rebuild(m_buckets.size());
        return true;
    }

    void clear() override {
        m_entries.clear();
        m_chainsDifferFromEntries = false;
        m_size = 0;
        rebuild(m_buckets.size());
    }

    void expect(std::size_t count) override {
        if (capacityFor(count) > m_buckets.size() && !m_isJava)
            rebuild(capacityFor(count));
    }

private:
    static constexpr std::uint32_t noEntry = 0xFFFFFFFFU;
    static constexpr std::size_t defaultCapacity = 16;
    /// Java doubles a table below this capacity rather than let a chain grow longer than that.
    static constexpr std::size_t javaTreeCapacity = 64;
    static constexpr std::size_t javaLongestChain = 8;

    struct Entry {
        Value key;
        Value value;
        std::int32_t hash;
        std::uint32_t next;
        bool isLive;
    };
    struct Walk {
        std::size_t bucket;
        std::uint32_t entry;
    };

    static std::size_t capacityFor(std::size_t count) {
        return std::bit_ceil(std::max<std::size_t>((count + 1) * 4 / 3, 8));
    }
    std::size_t threshold() const { return m_buckets.size() * 3 / 4; }
    std::size_t bucketOf(std::int32_t hash) const { return static_cast<std::uint32_t>(hash) & (m_buckets.size() - 1); }
    bool isLinked() const {
        using enum CollectionKind;
        const CollectionKind kind = m_collectionKind;
        return kind != MutableMap && kind != MutableSet && kind != JavaHashMap && kind != JavaHashSet &&
               !isConcurrent();
    }
    bool isConcurrent() const {
        return m_collectionKind == CollectionKind::JavaConcurrentMap ||
               m_collectionKind == CollectionKind::JavaProperties;
    }

    std::int32_t hashOf(const Value& key) const {
        const auto hash = static_cast<std::uint32_t>(m_isJava ? rddlab::hashCode(key) : scalaHash(key));
        return static_cast<std::int32_t>(hash ^ hash >> 16U);
    }

    std::uint32_t indexOf(const Value& key, std::int32_t hash) const {
        std::uint32_t index = m_buckets[bucketOf(hash)];
        for (; index != noEntry; index = m_entries[index].next) {
            const Entry& entry = m_entries[index];
            if (entry.hash == hash && (m_isJava ? javaEquals(key, entry.key) : scalaEquals(key, entry.key)))
                break;
        }
        return index;
    }

    /// Returns how many entries are ahead of it in its chain.
    std::size_t link(std::size_t index) {
        Entry& entry = m_entries[index];
        std::uint32_t* from = &m_buckets[bucketOf(entry.hash)];
        std::size_t ahead = 0;
        for (; *from != noEntry && (m_isJava || m_entries[*from].hash <= entry.hash); ++ahead)
            from = &m_entries[*from].next;
        entry.next = std::exchange(*from, static_cast<std::uint32_t>(index));
        return ahead;
    }

    void rebuild(std::size_t capacity) {
        if (std::exchange(m_chainsDifferFromEntries, false)) {
            std::vector<Entry> ordered;
            Walk walk{0, noEntry};
            while (const Entry* const entry = step(walk))
                ordered.push_back(*entry);
            m_entries = std::move(ordered);
        }
        std::erase_if(m_entries, [](const Entry& entry) { return !entry.isLive; });
        m_firstLive = 0;
        m_buckets.assign(capacity, noEntry);
        for (std::size_t index = 0; index < m_entries.size(); ++index)
            link(index);
    }

    /// A ConcurrentHashMap reverses each chain, but for the run at its end that moves to one bucket.
    void growConcurrent() {
        const auto movesUp = [&](const Entry& entry) {
            return (static_cast<std::uint32_t>(entry.hash) & m_buckets.size()) != 0;
        };
        std::vector<Entry> ordered;
        for (std::uint32_t index : m_buckets) {
            const std::ptrdiff_t first = std::ssize(ordered);
            for (; index != noEntry; index = m_entries[index].next)
                ordered.push_back(m_entries[index]);
            auto lastRun = ordered.end();
            while (lastRun != ordered.begin() + first && movesUp(lastRun[-1]) == movesUp(ordered.back()))
                --lastRun;
            std::reverse(ordered.begin() + first, lastRun);
        }
        m_entries = std::move(ordered);
        rebuild(2 * m_buckets.size());
    }

    /// Stays within bounds even if the table has changed since the last step.
    const Entry* step(Walk& walk) const {
        const bool byInsertion = isLinked();
        while (true) {
            while (walk.entry >= m_entries.size()) {
                if (byInsertion || walk.bucket >= m_buckets.size())
                    return nullptr;
                walk.entry = m_buckets[walk.bucket++];
            }
            const Entry& entry = m_entries[walk.entry];
            walk.entry = byInsertion ? walk.entry + 1 : entry.next;
            if (entry.isLive)
                return &entry;
        }
    }

    bool m_isJava;
    bool m_chainsDifferFromEntries = false;
    std::vector<std::uint32_t> m_buckets;
    std::vector<Entry> m_entries;
    std::size_t m_size = 0;
    std::uint32_t m_firstLive = 0;
};

} // namespace

Ref<Table> makeChainedTable(CollectionKind kind, std::size_t knownSize) {
    return make<ChainedTable>(kind, knownSize);
}

} // namespace rddlab
