#include "core/base/Phrase.h"
#include "core/engine/shuffle/Combiners.h"
#include "core/engine/shuffle/Shuffle.h"
#include "core/engine/shuffle/Sorting.h"

#include <algorithm>

namespace rddlab::engine {
namespace {

class BlockWriter {
public:
    BlockWriter(const Computation& computation, const Shuffle& shuffle, const Ref<Partitioner>& partitioner)
        : m_computation(computation), m_shuffle(shuffle),
          m_partitioner(Partitioner::of(computation.task.copy(partitioner))) {}

    std::int32_t targetOf(const Value& key) const {
        const std::int32_t target = m_partitioner->partitionOf(key);
        if (target < 0 || target >= m_partitioner->partitionCount())
            throwOutOfRange(target);
        return target;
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
    /// By target, counting from 1.
    std::vector<std::uint32_t> m_blockNumbers;
    std::vector<ShuffleBlock> m_blocks;
};

/// Spark keys the map side's table by the tuple (target, key).
std::uint32_t mapSideHashOf(std::int32_t target, const Value& key) {
    const std::uint32_t withTarget = murmur::mix(pairClass.productSeed, static_cast<std::uint32_t>(target));
    const std::uint32_t withKey = murmur::mix(withTarget, static_cast<std::uint32_t>(scalaHash(key)));
    return tableHashOf(static_cast<std::int32_t>(murmur::finish(withKey, 2)));
}

/// Spark sorts by signed hash code, ties in table order. That decides who wins a slot on the reduce side.
void writeCombined(Combiners& combiners, const std::vector<std::int32_t>& targets, BlockWriter& writer) {
    constexpr std::size_t lookAhead = 12;
    std::vector<std::uint32_t> ranks(targets.size());
    for (std::uint32_t entry = 0; entry < ranks.size(); ++entry)
        ranks[entry] = static_cast<std::uint32_t>(hashCode(combiners.table[entry].key)) ^ 0x80000000U;
    std::vector<RankedIndex> order;
    order.reserve(targets.size());
    for (const std::uint32_t entry : combiners.table.finish())
        order.push_back({ranks[entry], entry});
    sortByRank(order);
    for (std::size_t index = 0; index < order.size(); ++index) {
        if (index + lookAhead < order.size())
            __builtin_prefetch(&combiners.table[order[index + lookAhead].index]);
        const std::uint32_t entry = order[index].index;
        writer.write(targets[entry], combiners.table[entry].key, combiners.table[entry].combiner,
                     combiners.recordOf(entry));
    }
}

} // namespace

MapOutput Shuffle::write(const Computation& computation, Iterator& input) const {
    BlockWriter writer(computation, *this, m_partitioner);
    std::optional<Combiners> combiners;
    if (m_aggregator) {
        combiners.emplace(computation, m_child, trace::RecordRole::MapPartial, m_aggregator->createCombiner,
                          m_aggregator->mergeValue);
    }
    std::vector<std::int32_t> targets;
    for (Value element; input.pull(element);) {
        const trace::RecordId record = computation.probe ? computation.probe->input() : trace::none;
        try {
            const Instance& pair = asPair(element);
            const std::int32_t target = writer.targetOf(pair.field(0));
            if (!combiners) {
                writer.write(target, pair.field(0), pair.field(1), record);
                continue;
            }
            const auto found = combiners->table.find(pair.field(0), mapSideHashOf(target, pair.field(0)));
            if (found.isNew)
                targets.push_back(target);
            combiners->fold(found, pair.field(1), record);
        } catch (const Thrown& thrown) {
            computation.task.blameFor(thrown, m_child, element, record);
            throw;
        }
    }
    if (combiners)
        writeCombined(*combiners, targets, writer);
    return writer.finish();
}

} // namespace rddlab::engine
