#include "core/engine/shuffle/KeyedInput.h"
#include "core/engine/shuffle/ReduceSide.h"
#include "core/engine/tracing/Snapshot.h"
#include "core/value/Instance.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>

namespace rddlab::engine {
namespace {

/// Values are only listed as they arrive, and then their numbers are sorted by key. So no group exists before it is
/// handed on, and it then takes one allocation of the right size.
class GroupingIterator final : public LookaheadIterator {
public:
    explicit GroupingIterator(const Computation& computation) : m_probe(computation.probe) {
        std::vector<std::uint32_t> owners = gather(computation);
        m_keyOrder = m_table.finish();
        arrange(owners);
    }

private:
    struct Entry {
        Value key;
    };

    /// Returns each value's entry.
    std::vector<std::uint32_t> gather(const Computation& computation) {
        std::vector<KeyedInput> inputs = keyedInputsOf(computation);
        std::vector<std::uint32_t> owners;
        std::size_t expected = 0;
        for (const KeyedInput& input : inputs)
            expected += input.remaining();
        owners.reserve(expected);
        m_values.reserve(expected);
        for (KeyedInput& input : inputs) {
            const auto side = static_cast<std::int32_t>(m_sideEnds.size());
            input.findEachIn(m_table, [&](KeyTable<Entry>::Found found, Value& value, trace::RecordId record) {
                if (record != trace::none) {
                    m_probe->report(trace::EventKind::Grouped, record, trace::none, side);
                    m_followed.resize(m_values.size(), false);
                    m_followed.push_back(true);
                    m_records[static_cast<std::uint32_t>(m_values.size())] = record;
                }
                owners.push_back(found.entry);
                m_values.push_back(std::move(value));
            });
            m_sideEnds.push_back(static_cast<std::uint32_t>(m_values.size()));
        }
        return owners;
    }

    /// A counting sort, which keeps each key's values in order of arrival and so side by side.
    void arrange(const std::vector<std::uint32_t>& owners) {
        std::vector<std::uint32_t> cursors(m_table.size());
        for (const std::uint32_t owner : owners)
            ++cursors[owner];
        if (m_probe && !cursors.empty())
            reportLargest(cursors);
        m_groupEnds.reserve(m_keyOrder.size());
        std::uint32_t total = 0;
        for (const std::uint32_t entry : m_keyOrder) {
            total += std::exchange(cursors[entry], total);
            m_groupEnds.push_back(total);
        }
        m_valueOrder.resize(owners.size());
        for (std::uint32_t index = 0; index < owners.size(); ++index)
            m_valueOrder[cursors[owners[index]]++] = index;
    }

    void reportLargest(const std::vector<std::uint32_t>& sizes) {
        const auto largest = std::max_element(sizes.begin(), sizes.end());
        trace::Task& task = m_probe->log().summary;
        if (*largest > task.largestGroup) {
            task.largestGroup = *largest;
            task.largestKey = snapshotOf(m_table[static_cast<std::uint32_t>(largest - sizes.begin())].key);
        }
    }

    bool advance(Value& element) override {
        if (m_nextKey == m_keyOrder.size())
            return false;
        if (m_nextKey + lookAhead < m_keyOrder.size())
            __builtin_prefetch(&m_table[m_keyOrder[m_nextKey + lookAhead]]);
        if (m_probe)
            m_probe->setGroup(followedGroup());
        Value groups;
        if (m_sideEnds.size() == 1) {
            groups = takeGroup(m_sideEnds.front());
        } else {
            Ref<Sequence> sides = Sequence::withRoom(CollectionKind::Array, m_sideEnds.size());
            for (const std::uint32_t sideEnd : m_sideEnds)
                sides->append(takeGroup(sideEnd));
            groups = std::move(sides);
        }
        element = makePair(std::move(m_table[m_keyOrder[m_nextKey++]].key), std::move(groups));
        return true;
    }

    /// Where the current key's values from `from` on stop being on the side that ends at `sideEnd`.
    std::uint32_t endOfSide(std::uint32_t from, std::uint32_t sideEnd) const {
        const std::uint32_t groupEnd = m_groupEnds[m_nextKey];
        if (sideEnd == m_values.size())
            return groupEnd;
        while (from < groupEnd && m_valueOrder[from] < sideEnd)
            ++from;
        return from;
    }

    Value takeGroup(std::uint32_t sideEnd) {
        const std::uint32_t end = endOfSide(m_nextValue, sideEnd);
        Ref<Sequence> group = makeGroup(end - m_nextValue);
        for (; m_nextValue < end; ++m_nextValue) {
            if (m_nextValue + lookAhead < m_valueOrder.size())
                __builtin_prefetch(&m_values[m_valueOrder[m_nextValue + lookAhead]]);
            group->append(std::move(m_values[m_valueOrder[m_nextValue]]));
        }
        return group;
    }

    std::shared_ptr<const FollowedGroup> followedGroup() const {
        const auto isFollowed = [&](std::uint32_t value) { return value < m_followed.size() && m_followed[value]; };
        if (std::none_of(m_valueOrder.begin() + m_nextValue, m_valueOrder.begin() + m_groupEnds[m_nextKey], isFollowed))
            return nullptr;
        const auto group = std::make_shared<FollowedGroup>();
        std::uint32_t begin = m_nextValue;
        for (const std::uint32_t sideEnd : m_sideEnds) {
            const std::uint32_t end = endOfSide(begin, sideEnd);
            std::vector<FollowedRecord>& members = group->members.emplace_back();
            for (std::uint32_t index = begin; index < end; ++index) {
                if (isFollowed(m_valueOrder[index]))
                    members.push_back({index - begin, m_records.at(m_valueOrder[index])});
            }
            group->sizes.push_back(end - begin);
            begin = end;
        }
        return group;
    }

    static constexpr std::size_t lookAhead = 16;

    Probe* m_probe;
    KeyTable<Entry> m_table{KeyTable<Entry>::Keys::Plain};
    /// In order of arrival, one side after the other.
    std::vector<Value> m_values;
    std::vector<std::uint32_t> m_sideEnds;
    std::vector<bool> m_followed;
    std::unordered_map<std::uint32_t, trace::RecordId> m_records;
    std::vector<std::uint32_t> m_keyOrder;
    std::vector<std::uint32_t> m_valueOrder;
    /// For each of `m_keyOrder`, where its part of `m_valueOrder` ends.
    std::vector<std::uint32_t> m_groupEnds;
    std::size_t m_nextKey = 0;
    std::uint32_t m_nextValue = 0;
};

} // namespace

Ref<Iterator> groupedByKey(const Computation& computation) {
    return make<GroupingIterator>(computation);
}

} // namespace rddlab::engine
