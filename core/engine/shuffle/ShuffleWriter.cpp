#include "core/base/Phrase.h"
#include "core/engine/operations/Blocks.h"
#include "core/engine/shuffle/Combiners.h"
#include "core/engine/shuffle/RecentKeys.h"
#include "core/engine/shuffle/Shuffle.h"
#include "core/engine/shuffle/Sorting.h"

#include <algorithm>

namespace rddlab::engine {
namespace {

class BlockWriter {
public:
    BlockWriter(const Computation& computation, const Shuffle& shuffle, const Ref<Partitioner>& partitioner)
        : m_computation(computation), m_shuffle(shuffle),
          m_partitioner(Partitioner::of(computation.task.copy(partitioner))),
          m_hashPartitioner(Value(m_partitioner).tryAs<HashPartitioner>()) {}

    std::int32_t targetOf(const Value& key) const { return checked(m_partitioner->partitionOf(key)); }
    bool isByHash() const { return m_hashPartitioner != nullptr; }
    /// Spares a HashPartitioner the work of hashing the key again.
    std::int32_t targetOf(const Value& key, std::int32_t keyHash) const {
        return m_hashPartitioner ? m_hashPartitioner->partitionOfHash(keyHash) : targetOf(key);
    }

    void write(std::int32_t target, const Value& key, const Value& value, trace::RecordId record) {
        ShuffleBlock& block = blockFor(target);
        block.records.append(key);
        block.records.append(value);
        if (record != trace::none)
            report(block, key, record);
        ++block.recordCount;
    }

    MapOutput finish() {
        for (ShuffleBlock& block : m_blocks)
            block.records.seal();
        std::sort(m_blocks.begin(), m_blocks.end(), [](const auto& a, const auto& b) { return a.target < b.target; });
        return {m_computation.task.plan().executor, std::move(m_blocks)};
    }

private:
    std::int32_t checked(std::int32_t target) const {
        if (target < 0 || target >= m_partitioner->partitionCount())
            throwOutOfRange(target);
        return target;
    }

    ShuffleBlock& blockFor(std::int32_t target) {
        if (m_blockNumbers.empty())
            m_blockNumbers.resize(m_partitioner->partitionCount());
        std::uint32_t& number = m_blockNumbers[target];
        if (number == 0) {
            m_blocks.push_back({m_computation.partition, target});
            number = static_cast<std::uint32_t>(m_blocks.size());
        }
        return m_blocks[number - 1];
    }

    void report(ShuffleBlock& block, const Value& key, trace::RecordId record) const {
        TaskLog& log = *m_computation.task.log();
        log.own(record)->keyHash = hashCode(key);
        log.emit({.kind = trace::EventKind::ShuffleWritten,
                  .rdd = m_shuffle.child(),
                  .record = record,
                  .subject = m_shuffle.id(),
                  .number = block.target});
        block.followed.push_back({block.recordCount, record});
    }

    [[noreturn]] void throwOutOfRange(std::int32_t target) const {
        const std::int32_t count = m_partitioner->partitionCount();
        throwJava("java.lang.ArrayIndexOutOfBoundsException",
                  "Index " + std::to_string(target) + " out of bounds for length " + std::to_string(count),
                  translate("Engine", "getPartition must give a number from 0 to %1, and it gave %2. A hashCode can be "
                                      "negative: use Math.floorMod.")
                      .with(count - 1, target));
    }

    const Computation& m_computation;
    const Shuffle& m_shuffle;
    Ref<Partitioner> m_partitioner;
    const HashPartitioner* m_hashPartitioner;
    /// By target, counting from 1.
    std::vector<std::uint32_t> m_blockNumbers;
    std::vector<ShuffleBlock> m_blocks;
};

/// Folds a map task's values by key, and then writes one record for each key.
class MapSideCombiner {
public:
    MapSideCombiner(const Computation& computation, trace::RddId child, const Aggregator& aggregator,
                    BlockWriter& writer)
        : m_writer(writer), m_isTotal(aggregator.purity == Purity::Total),
          m_mayWait(m_isTotal || (aggregator.purity == Purity::MayThrow && writer.isByHash())),
          m_combiners(computation, child, trace::RecordRole::MapPartial, aggregator.createCombiner,
                      aggregator.mergeValue) {}

    /// Where nobody can tell, pairs wait in a batch while their places in the table come from memory.
    void add(const Value& element, trace::RecordId record) {
        const Value& key = asPair(element).field(0);
        if (const std::optional<std::uint32_t> entry = m_recent.find(key))
            return m_combiners.fold({*entry, false}, asPair(element).field(1), record);
        const std::int32_t keyHash = hashCode(key);
        const std::int32_t target = m_writer.targetOf(key, keyHash);
        const bool hashesDiffer = key.kind() == Kind::Long || key.isReal();
        const std::uint32_t hash = tupleHashOf(target, hashesDiffer ? scalaHash(key) : keyHash);
        if (m_mayWait && record == trace::none) {
            m_combiners.table.prefetchSlot(hash);
            m_waiting[m_waitingCount++] = {element, hash, {target, keyHash}};
            if (m_waitingCount == m_waiting.size())
                foldWaiting();
            return;
        }
        foldWaiting();
        fold(asPair(element), hash, {target, keyHash}, record);
    }

    void foldWaiting() {
        const std::span<Waiting> batch(m_waiting.data(), std::exchange(m_waitingCount, 0));
        for (const Waiting& waiting : batch)
            m_combiners.table.prefetchEntry(waiting.hash);
        if (!batch.empty() && asPair(batch.front().pair).field(0).isObject()) {
            for (const Waiting& waiting : batch)
                m_combiners.table.prefetchKeyObject(waiting.hash);
        }
        for (Waiting& waiting : batch)
            fold(asPair(std::exchange(waiting.pair, {})), waiting.hash, waiting.place, trace::none);
    }

    /// Call before pairs come that may have effects, which the failure of an earlier pair must prevent.
    void expectEffects() {
        foldWaiting();
        m_mayWait = m_isTotal;
    }

    /// Spark sorts by signed hash code, ties in table order. That decides who wins a slot on the reduce side.
    void finish() {
        constexpr std::size_t lookAhead = 12;
        foldWaiting();
        std::vector<RankedIndex> order;
        order.reserve(m_places.size());
        for (const std::uint32_t entry : m_combiners.table.finish())
            order.push_back({static_cast<std::uint32_t>(m_places[entry].keyHash) ^ 0x80000000U, entry});
        sortByRank(order);
        for (std::size_t index = 0; index < order.size(); ++index) {
            if (index + 2 * lookAhead < order.size()) {
                __builtin_prefetch(&m_combiners.table[order[index + 2 * lookAhead].index]);
                __builtin_prefetch(m_combiners.table[order[index + lookAhead].index].key.tryAs<Object>());
            }
            const std::uint32_t entry = order[index].index;
            const Combiners::Entry& combined = m_combiners.table[entry];
            m_writer.write(m_places[entry].target, combined.key, combined.combiner, m_combiners.recordOf(entry));
        }
    }

private:
    struct Place {
        std::int32_t target;
        std::int32_t keyHash;
    };
    struct Waiting {
        Value pair;
        std::uint32_t hash;
        Place place;
    };
    static constexpr std::size_t batchSize = 24;

    /// Spark keys this table by the tuple (target, key).
    static std::uint32_t tupleHashOf(std::int32_t target, std::int32_t keyHash) {
        const std::uint32_t withTarget = murmur::mix(pairClass.productSeed, static_cast<std::uint32_t>(target));
        const std::uint32_t withKey = murmur::mix(withTarget, static_cast<std::uint32_t>(keyHash));
        return tableHashOf(static_cast<std::int32_t>(murmur::finish(withKey, 2)));
    }

    void fold(const Instance& pair, std::uint32_t hash, Place place, trace::RecordId record) {
        const auto found = m_combiners.table.find(pair.field(0), hash);
        if (found.isNew)
            m_places.push_back(place);
        // No pair with this key can be left waiting, so a later one may go ahead of the batch.
        else if (m_writer.isByHash())
            m_recent.remember(pair.field(0), found.entry);
        m_combiners.fold(found, pair.field(1), record);
    }

    BlockWriter& m_writer;
    bool m_isTotal;
    bool m_mayWait;
    Combiners m_combiners;
    RecentKeys m_recent;
    /// By entry.
    std::vector<Place> m_places;
    std::array<Waiting, batchSize> m_waiting{};
    std::size_t m_waitingCount = 0;
};

} // namespace

MapOutput Shuffle::write(const Computation& computation, Iterator& input) const {
    BlockWriter writer(computation, *this, m_partitioner);
    std::optional<MapSideCombiner> combiner;
    if (m_aggregator)
        combiner.emplace(computation, m_child, *m_aggregator, writer);
    const auto add = [&](const Value& element) {
        const trace::RecordId record = computation.probe ? computation.probe->input() : trace::none;
        try {
            const Instance& pair = asPair(element);
            if (combiner)
                combiner->add(element, record);
            else
                writer.write(writer.targetOf(pair.field(0)), pair.field(0), pair.field(1), record);
        } catch (const Thrown& thrown) {
            // An earlier pair that is still waiting may fail first.
            if (combiner)
                combiner->foldWaiting();
            computation.task.blameFor(thrown, m_child, element, record);
            throw;
        }
    };
    consumeBlocks(input, [&](std::span<const Value> block) { std::ranges::for_each(block, add); });
    if (combiner)
        combiner->expectEffects();
    for (Value element; input.pull(element);)
        add(element);
    if (combiner)
        combiner->finish();
    return writer.finish();
}

} // namespace rddlab::engine
