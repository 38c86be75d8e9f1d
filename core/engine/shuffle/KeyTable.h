#pragma once

// Spark's AppendOnlyMap. A learner sees its order in every result of reduceByKey or join, so the slots are filled,
// probed and regrown exactly as Spark's are. But a slot holds only a hash and a number: entries lie apart, dense and in
// order of arrival, so that growing never touches a key and a miss seldom does.

#include "core/value/Hashing.h"

#include <vector>

namespace rddlab::engine {

/// What Spark's table makes of a key's `hashCode`. No two hash codes give the same.
constexpr std::uint32_t tableHashOf(std::int32_t hashCode) {
    return murmur::finish(murmur::mix(0, static_cast<std::uint32_t>(hashCode)), 4);
}

/// `Entry` is an aggregate that starts with `Value key`.
template <typename Entry>
class KeyTable {
public:
    enum class Keys : std::uint8_t {
        /// Compared by `equals`. The null key has no slot and comes first.
        Plain,
        /// The second half of a (partition, key) tuple, and so compared by `==`.
        InTuple,
    };
    struct Found {
        std::uint32_t entry;
        bool isNew;
    };

    explicit KeyTable(Keys keys) : m_keys(keys), m_doHashesDecide(keys == Keys::Plain) {}

    /// Adds an entry if there is none, and only then copies or moves the key.
    template <typename Key>
    Found find(Key&& key, std::uint32_t hash) {
        if (key.kind() != Kind::Int) {
            if (key.isNull() && m_keys == Keys::Plain)
                return findNull();
            m_doHashesDecide = false;
        }
        for (std::uint32_t position = hash & m_mask, step = 1;; position = (position + step++) & m_mask) {
            Slot& slot = m_slots[position];
            if (slot.entry == vacant) {
                slot = {hash, size()};
                return add(std::forward<Key>(key));
            }
            if (slot.hash == hash && (m_doHashesDecide || areEqual(key, m_entries[slot.entry].key)))
                return {slot.entry, false};
        }
    }

    // To hide the wait for memory, a caller with several keys at hand calls these in turn for all, and only then
    // `find`.
    void prefetchSlot(std::uint32_t hash) const { __builtin_prefetch(&m_slots[hash & m_mask]); }
    void prefetchEntry(std::uint32_t hash) const { __builtin_prefetch(likelyEntry(hash)); }
    void prefetchKeyObject(std::uint32_t hash) const {
        if (const Entry* const entry = likelyEntry(hash))
            __builtin_prefetch(entry->key.template tryAs<Object>());
    }

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_entries.size()); }
    Entry& operator[](std::uint32_t entry) { return m_entries[entry]; }

    /// The entries' numbers in Spark's order. Nothing can be found afterwards.
    std::vector<std::uint32_t> finish() {
        std::vector<std::uint32_t> order(size() + 1);
        order[0] = m_nullEntry;
        std::size_t count = m_nullEntry == vacant ? 0 : 1;
        for (const Slot& slot : m_slots) {
            order[count] = slot.entry;
            count += slot.entry == vacant ? 0 : 1;
        }
        order.pop_back();
        m_slots = {};
        m_slots.shrink_to_fit();
        return order;
    }

private:
    static constexpr std::uint32_t vacant = ~std::uint32_t{0};
    static constexpr std::uint32_t firstCapacity = 64;
    static constexpr double loadFactor = 0.7;

    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t entry = vacant;
    };

    /// Looks at the first two slots that `find` would.
    const Entry* likelyEntry(std::uint32_t hash) const {
        const std::uint32_t miss = m_slots[hash & m_mask].hash == hash ? 0 : 1;
        const std::uint32_t entry = m_slots[(hash + miss) & m_mask].entry;
        return entry == vacant ? nullptr : &m_entries[entry];
    }
    bool areEqual(const Value& a, const Value& b) const {
        return a.isIdenticalTo(b) || (m_keys == Keys::Plain ? javaEquals(a, b) : scalaEquals(a, b));
    }
    Found findNull() {
        if (m_nullEntry != vacant)
            return {m_nullEntry, false};
        m_nullEntry = size();
        return add(nullptr);
    }
    Found add(Value key) {
        m_entries.emplace_back().key = std::move(key);
        if (size() > m_growthThreshold)
            grow();
        return {size() - 1, true};
    }
    [[gnu::noinline]] void grow() {
        std::vector<Slot> slots(2 * m_slots.size());
        const std::uint32_t mask = 2 * m_mask + 1;
        for (const Slot& slot : m_slots) {
            if (slot.entry == vacant)
                continue;
            std::uint32_t position = slot.hash & mask;
            for (std::uint32_t step = 1; slots[position].entry != vacant; ++step)
                position = (position + step) & mask;
            slots[position] = slot;
        }
        m_slots = std::move(slots);
        m_mask = mask;
        m_growthThreshold = static_cast<std::uint32_t>(loadFactor * static_cast<double>(m_slots.size()));
    }

    Keys m_keys;
    /// While every key is an Int, equal hashes mean equal keys.
    bool m_doHashesDecide;
    std::uint32_t m_mask = firstCapacity - 1;
    std::uint32_t m_growthThreshold = static_cast<std::uint32_t>(loadFactor * firstCapacity);
    std::uint32_t m_nullEntry = vacant;
    std::vector<Slot> m_slots{firstCapacity};
    std::vector<Entry> m_entries;
};

} // namespace rddlab::engine
