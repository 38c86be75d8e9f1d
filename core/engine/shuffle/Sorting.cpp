#include "core/engine/shuffle/Sorting.h"

#include "core/value/Instance.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace rddlab::engine {
namespace {

constexpr std::uint64_t signBit = std::uint64_t{1} << 63U;

/// Only ever asks whether a later item is strictly below an earlier one, and indexes nothing by the answers'
/// consistency.
template <typename Less>
void mergeSort(std::span<RankedIndex> items, std::vector<RankedIndex>& scratch, const Less& less) {
    if (items.size() < 2)
        return;
    const std::size_t half = items.size() / 2;
    mergeSort(items.first(half), scratch, less);
    mergeSort(items.subspan(half), scratch, less);
    if (!less(items[half], items[half - 1]))
        return;
    scratch.assign(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(half));
    std::size_t right = half;
    for (std::size_t left = 0, out = 0; left < half; ++out)
        items[out] = right < items.size() && less(items[right], scratch[left]) ? items[right++] : scratch[left++];
}

/// The part of a key that the natural order looks at first.
const Value& leadOf(const Value& key) {
    const Instance* const instance = key.tryAs<Instance>();
    return instance && instance->info().shape == ClassInfo::Shape::Tuple ? leadOf(instance->field(0)) : key;
}

std::uint64_t rankOfReal(double number) {
    const auto bits = std::bit_cast<std::uint64_t>(number);
    return std::isnan(number) ? ~std::uint64_t{0} : (bits & signBit) != 0 ? ~bits : bits | signBit;
}

std::uint64_t rankOfText(std::string_view text) {
    std::array<char, sizeof(std::uint64_t)> bytes{};
    text.copy(bytes.data(), bytes.size());
    return __builtin_bswap64(std::bit_cast<std::uint64_t>(bytes));
}

enum class Ranks : std::uint8_t { None, Partial, Decisive };

/// Gives each key a number that never contradicts the natural order.
Ranks rankNaturally(std::span<const Value> keys, std::vector<RankedIndex>& items) {
    const Value& first = leadOf(keys.front());
    std::string_view sharedStart = first.isString() ? first.text() : std::string_view();
    for (const Value& key : keys) {
        const Value& lead = leadOf(key);
        if (first.isString() ? !lead.isString() : !first.isNumber() || lead.kind() != first.kind())
            return Ranks::None;
        while (first.isString() && !lead.text().starts_with(sharedStart))
            sharedStart.remove_suffix(1);
    }
    for (RankedIndex& item : items) {
        const Value& lead = leadOf(keys[item.index]);
        item.rank = lead.isWhole()  ? static_cast<std::uint64_t>(lead.asLong()) ^ signBit
                    : lead.isReal() ? rankOfReal(lead.asDouble())
                                    : rankOfText(lead.text().substr(sharedStart.size()));
    }
    return keys.front().isNumber() ? Ranks::Decisive : Ranks::Partial;
}

} // namespace

void sortByRank(std::vector<RankedIndex>& items) {
    constexpr unsigned digitBits = 11;
    constexpr std::size_t digitCount = std::size_t{1} << digitBits;
    const auto isLower = [](const RankedIndex& a, const RankedIndex& b) { return a.rank < b.rank; };
    if (items.size() < digitCount / 4)
        return std::stable_sort(items.begin(), items.end(), isLower);
    const auto [lowest, highest] = std::minmax_element(items.begin(), items.end(), isLower);
    const std::uint64_t base = lowest->rank;
    const auto bitCount = static_cast<unsigned>(std::bit_width(highest->rank - base));
    std::vector<RankedIndex> sorted(items.size());
    for (unsigned shift = 0; shift < bitCount; shift += digitBits) {
        const auto digitOf = [&](const RankedIndex& item) { return (item.rank - base) >> shift & (digitCount - 1); };
        std::array<std::uint32_t, digitCount> starts{};
        for (const RankedIndex& item : items)
            ++starts[digitOf(item)];
        std::uint32_t total = 0;
        for (std::uint32_t& start : starts)
            total += std::exchange(start, total);
        for (const RankedIndex& item : items)
            sorted[starts[digitOf(item)]++] = item;
        items.swap(sorted);
    }
}

std::vector<RankedIndex> sortedIndexes(std::span<const Value> keys, const Comparator& comparator) {
    std::vector<RankedIndex> items(keys.size());
    for (std::uint32_t index = 0; index < items.size(); ++index)
        items[index] = {0, index};
    const bool isNatural = !keys.empty() && (comparator.isNatural() || comparator.isReversedNatural());
    const Ranks ranks = isNatural ? rankNaturally(keys, items) : Ranks::None;
    if (ranks != Ranks::None) {
        for (RankedIndex& item : items)
            item.rank = comparator.isNatural() ? item.rank : ~item.rank;
        sortByRank(items);
    }
    if (ranks == Ranks::Decisive)
        return items;
    const auto less = [&](const RankedIndex& a, const RankedIndex& b) {
        return comparator.less(keys[a.index], keys[b.index]);
    };
    std::vector<RankedIndex> scratch;
    for (auto tie = items.begin(); tie != items.end();) {
        const auto end =
            std::find_if(tie, items.end(), [&](const RankedIndex& item) { return item.rank != tie->rank; });
        mergeSort(std::span(tie, end), scratch, less);
        tie = end;
    }
    return items;
}

void sortValues(std::vector<Value>& values, const Comparator& comparator) {
    std::vector<Value> sorted;
    sorted.reserve(values.size());
    for (const RankedIndex& item : sortedIndexes(values, comparator))
        sorted.push_back(std::move(values[item.index]));
    values = std::move(sorted);
}

} // namespace rddlab::engine
