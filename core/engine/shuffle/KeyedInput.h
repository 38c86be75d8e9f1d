#pragma once

#include "core/engine/Task.h"
#include "core/engine/shuffle/KeyTable.h"

#include <algorithm>
#include <array>

namespace rddlab::engine {

struct KeyedRecord {
    Value key;
    Value value;
    trace::RecordId record = trace::none;
};

/// The pairs that one dependency gives to the partition being computed: fetched from the shuffle's blocks in map
/// partition order, or pulled from the parent if it is already placed.
class KeyedInput {
public:
    KeyedInput(const Computation& computation, std::size_t dependency);

    /// How many are left to fetch; 0 for a narrow dependency, where it is not known.
    std::int64_t remaining() const { return m_remaining; }
    bool pull(KeyedRecord& into);
    /// Spark adds what was fetched to the task's metrics only when the reader finds the end.
    bool hasMoreToFetch() {
        if (m_remaining == 0)
            m_task.shuffleRead += std::exchange(m_uncounted, 0);
        return m_remaining > 0;
    }

    /// Looks every pair's key up in `table`, in order, and calls `consume(found, value, record)`.
    template <typename Entry, typename Consume>
    void findEachIn(KeyTable<Entry>& table, Consume consume) {
        if (m_parent) {
            for (KeyedRecord pair; pull(pair);) {
                const std::uint32_t hash = tableHashOf(hashCode(pair.key));
                consume(table.find(std::move(pair.key), hash), pair.value, pair.record);
            }
        }
        // Fetching has no effect that a script could see, so it may run ahead.
        constexpr std::int64_t batchSize = 32;
        std::array<KeyedRecord, batchSize> batch;
        std::array<std::uint32_t, batchSize> hashes;
        while (hasMoreToFetch()) {
            const std::int64_t count = std::min(batchSize, leftInBlock());
            for (std::int64_t index = 0; index < count; ++index) {
                unpack(batch[index]);
                hashes[index] = tableHashOf(hashCode(batch[index].key));
                table.prefetchSlot(hashes[index]);
            }
            for (std::int64_t index = 0; index < count; ++index)
                table.prefetchEntry(hashes[index]);
            for (std::int64_t index = 0; index < count && batch[index].key.isObject(); ++index)
                table.prefetchKeyObject(hashes[index]);
            for (std::int64_t index = 0; index < count; ++index) {
                KeyedRecord& pair = batch[index];
                const trace::RecordId record = countFetched();
                consume(table.find(std::move(pair.key), hashes[index]), pair.value, record);
            }
        }
    }

private:
    /// Moves on to the next block if this one is used up.
    std::int64_t leftInBlock() {
        if (m_block == nullptr || m_position == m_block->recordCount)
            openNextBlock();
        return m_block->recordCount - m_position;
    }
    void openNextBlock();
    void unpack(KeyedRecord& into) {
        into.key = m_reader.read();
        into.value = m_reader.read();
    }
    trace::RecordId countFetched() {
        const trace::RecordId record = m_probe ? reportFetched() : trace::none;
        ++m_position;
        --m_remaining;
        ++m_uncounted;
        return record;
    }
    trace::RecordId reportFetched();

    Task& m_task;
    Probe* m_probe;
    Ref<Iterator> m_parent;
    trace::ShuffleId m_shuffle = trace::none;
    std::span<const ShuffleBlock* const> m_blocks;
    const ShuffleBlock* m_block = nullptr;
    PackedReader m_reader;
    std::int64_t m_position = 0;
    std::size_t m_nextFollowed = 0;
    std::int64_t m_remaining = 0;
    std::int64_t m_uncounted = 0;
};

/// One for each dependency, all opened before any is read, as in Spark.
std::vector<KeyedInput> keyedInputsOf(const Computation& computation);

} // namespace rddlab::engine
