#pragma once

#include "core/value/Value.h"

#include <optional>
#include <vector>

namespace rddlab::engine {

/// The table entries of numbers and short strings that came lately. Finding a key here spares the hashes that Spark's
/// order needs. It gives up where keys seldom come back soon, or where one entry could be reached by two keys, as
/// by 1 and 1L: the one that is found here would overtake the other.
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
        if (--m_credit < 0 || isNumberOfAnotherKind(key))
            m_slots = std::vector<Slot>();
        return std::nullopt;
    }

    void remember(const Value& key, std::uint32_t entry) {
        // 0.0 equals -0.0.
        if (key.isObject() || (key.isReal() && key.asDouble() == 0))
            return;
        if (m_slots.empty()) {
            if (++m_repeats == repeatsWorthSlots) {
                m_slots.resize(std::size_t{1} << slotBits);
                m_kind = key.kind();
            }
        } else if (!isNumberOfAnotherKind(key)) {
            slotFor(key) = {key, entry};
        }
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
    /// A BigInt is a Kind::Object.
    bool isNumberOfAnotherKind(const Value& key) const {
        return key.kind() != m_kind && (key.isNumber() || key.kind() == Kind::Object);
    }

    std::vector<Slot> m_slots;
    Kind m_kind = Kind::Unit;
    std::uint64_t m_repeats = 0;
    /// Hits less misses, with a start that pays for filling the slots.
    std::int64_t m_credit = std::int64_t{2} << slotBits;
};

} // namespace rddlab::engine
