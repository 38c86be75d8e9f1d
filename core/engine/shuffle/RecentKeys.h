#pragma once

#include "core/value/Value.h"

#include <optional>
#include <vector>

namespace rddlab::engine {

/// The table entries of numbers and short strings that came lately. Finding a key here spares the hashes that Spark's
/// order needs. It gives up where keys seldom come back soon.
class RecentKeys {
public:
    std::optional<std::uint32_t> find(const Value& key) {
        if (m_slots.empty())
            return std::nullopt;
        const Slot& slot = slotFor(key);
        if (slot.entry != vacant && slot.key.isIdenticalTo(key)) {
            ++m_credit;
            return slot.entry;
        }
        if (--m_credit < 0)
            m_slots = std::vector<Slot>();
        return std::nullopt;
    }

    void remember(const Value& key, std::uint32_t entry) {
        if (key.isObject())
            return;
        if (!m_slots.empty())
            slotFor(key) = {key, entry};
        else if (++m_repeats == repeatsWorthSlots)
            m_slots.resize(std::size_t{1} << slotBits);
    }

private:
    static constexpr std::uint32_t vacant = ~std::uint32_t{0};
    static constexpr unsigned slotBits = 14;
    static constexpr std::uint64_t repeatsWorthSlots = 10'000;

    struct Slot {
        Value key;
        std::uint32_t entry = vacant;
    };

    Slot& slotFor(const Value& key) { return m_slots[key.scrambledBits() >> (64 - slotBits)]; }

    std::vector<Slot> m_slots;
    std::uint64_t m_repeats = 0;
    /// Hits less misses, with a start that pays for filling the slots.
    std::int64_t m_credit = std::int64_t{2} << slotBits;
};

} // namespace rddlab::engine
