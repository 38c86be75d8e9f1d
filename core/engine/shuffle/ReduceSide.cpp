#include "core/engine/shuffle/ReduceSide.h"

#include "core/engine/shuffle/Combiners.h"
#include "core/engine/shuffle/KeyedInput.h"
#include "core/engine/shuffle/Sorting.h"
#include "core/value/collections/Tables.h"

namespace rddlab::engine {
namespace {

/// How far ahead of a read in random order its memory is asked for.
constexpr std::size_t readAhead = 12;

/// Takes a record from its block only in `next`, as that is when Spark counts it as read.
class FetchingIterator final : public Iterator {
public:
    explicit FetchingIterator(const Computation& computation) : m_input(computation, 0), m_probe(computation.probe) {}

    bool hasNext() override { return m_input.hasMoreToFetch(); }
    Value next() override {
        KeyedRecord pair;
        if (!m_input.pull(pair))
            throwExhausted();
        if (m_probe)
            m_probe->setInput(pair.record);
        return makePair(std::move(pair.key), std::move(pair.value));
    }

private:
    KeyedInput m_input;
    Probe* m_probe;
};

} // namespace

Ref<Iterator> fetched(const Computation& computation) {
    return make<FetchingIterator>(computation);
}

Ref<Iterator> sortedByKey(const Computation& computation, const Value& ordering) {
    KeyedInput input(computation, 0);
    std::vector<Value> keys;
    std::vector<Value> values;
    std::vector<trace::RecordId> records;
    keys.reserve(input.remaining());
    values.reserve(input.remaining());
    for (KeyedRecord pair; input.pull(pair);) {
        keys.push_back(std::move(pair.key));
        values.push_back(std::move(pair.value));
        if (computation.probe)
            records.push_back(pair.record);
    }
    std::vector<RankedIndex> order = sortedIndexes(keys, Comparator(computation.task.copy(ordering)));
    return makeIterator([keys = std::move(keys), values = std::move(values), records = std::move(records),
                         order = std::move(order), probe = computation.probe,
                         position = std::size_t{0}](Value& element) mutable {
        if (position == order.size())
            return false;
        if (position + readAhead < order.size()) {
            __builtin_prefetch(&keys[order[position + readAhead].index]);
            __builtin_prefetch(&values[order[position + readAhead].index]);
        }
        const std::uint32_t index = order[position++].index;
        if (probe)
            probe->setInput(records[index]);
        element = makePair(std::move(keys[index]), std::move(values[index]));
        return true;
    });
}

Ref<Iterator> combinedByKey(const Computation& computation, const Ref<Function>& create, const Ref<Function>& merge) {
    KeyedInput input(computation, 0);
    Combiners combiners(computation, computation.rdd.id(), trace::RecordRole::ReducePartial, create, merge);
    input.findEachIn(combiners.table, [&](Combiners::Table::Found found, const Value& value, trace::RecordId record) {
        combiners.fold(found, value, record);
    });
    std::vector<std::uint32_t> order = combiners.table.finish();
    return makeIterator([combiners = std::move(combiners), order = std::move(order), probe = computation.probe,
                         position = std::size_t{0}](Value& element) mutable {
        if (position == order.size())
            return false;
        if (position + readAhead < order.size())
            __builtin_prefetch(&combiners.table[order[position + readAhead]]);
        const std::uint32_t entry = order[position++];
        if (probe)
            probe->setInput(combiners.recordOf(entry));
        element = makePair(std::move(combiners.table[entry].key), std::move(combiners.table[entry].combiner));
        return true;
    });
}

Ref<Iterator> subtractedByKey(const Computation& computation) {
    Probe* const probe = computation.probe;
    const Ref<Table> groupNumbers = makeTable(CollectionKind::JavaHashMap);
    std::vector<std::vector<KeyedRecord>> groups;
    Value number;
    KeyedRecord pair;
    for (KeyedInput left(computation, 0); left.pull(pair);) {
        if (!groupNumbers->find(pair.key, number)) {
            number = static_cast<std::int32_t>(groups.size());
            groupNumbers->put(pair.key, number);
            groups.emplace_back();
        }
        if (probe)
            probe->report(trace::EventKind::Grouped, pair.record, trace::none, 0);
        groups[number.asInt()].push_back(std::exchange(pair, {}));
    }
    for (KeyedInput right(computation, 1); right.pull(pair);) {
        if (probe && groupNumbers->find(pair.key, number)) {
            for (const KeyedRecord& removed : groups[number.asInt()])
                probe->dropped(removed.record, trace::DropReason::Subtracted);
        }
        if (probe)
            probe->dropped(pair.record, trace::DropReason::Subtrahend);
        groupNumbers->remove(pair.key);
    }
    return makeIterator([entries = groupNumbers->entries(), groups = std::move(groups), probe,
                         rest = std::span<KeyedRecord>()](Value& element) mutable {
        for (Value key, group; rest.empty(); rest = groups[group.asInt()]) {
            if (!entries->pullEntry(key, group))
                return false;
        }
        if (probe)
            probe->setInput(rest.front().record);
        element = makePair(std::move(rest.front().key), std::move(rest.front().value));
        rest = rest.subspan(1);
        return true;
    });
}

} // namespace rddlab::engine
