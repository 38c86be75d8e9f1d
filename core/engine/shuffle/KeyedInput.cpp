#include "core/engine/shuffle/KeyedInput.h"

#include "core/value/Instance.h"

namespace rddlab::engine {

KeyedInput::KeyedInput(const Computation& computation, std::size_t dependency)
    : m_task(computation.task), m_probe(computation.probe) {
    const Shuffle* const shuffle = computation.rdd.dependencies()[dependency].shuffle.get();
    if (shuffle == nullptr) {
        m_parent = computation.input(dependency);
        return;
    }
    m_shuffle = shuffle->id();
    m_blocks = shuffle->blocksFor(computation.partition);
    for (const ShuffleBlock* const block : m_blocks) {
        m_remaining += block->recordCount;
        if (m_probe)
            m_probe->log().summary.fetched.push_back({m_shuffle, block->mapPartition, block->recordCount});
    }
}

bool KeyedInput::pull(KeyedRecord& into) {
    if (m_parent) {
        Value element;
        if (!m_parent->pull(element))
            return false;
        into.key = asPair(element).field(0);
        into.value = asPair(element).field(1);
        into.record = m_probe ? m_probe->input() : trace::none;
        return true;
    }
    if (!hasMoreToFetch())
        return false;
    leftInBlock();
    unpack(into);
    into.record = countFetched();
    return true;
}

void KeyedInput::openNextBlock() {
    m_block = m_blocks.front();
    m_blocks = m_blocks.subspan(1);
    m_reader = PackedReader(m_block->records);
    m_position = 0;
    m_nextFollowed = 0;
}

trace::RecordId KeyedInput::reportFetched() {
    const std::vector<FollowedRecord>& followed = m_block->followed;
    trace::RecordId record = trace::none;
    if (m_nextFollowed < followed.size() && followed[m_nextFollowed].position == m_position) {
        record = m_probe->log().hasRoom() ? followed[m_nextFollowed].record : trace::none;
        ++m_nextFollowed;
    }
    if (record == trace::none)
        m_probe->log().endDetail();
    m_probe->log().currentRecord = record;
    m_probe->report(trace::EventKind::Fetched, record, m_shuffle, m_block->mapPartition);
    return record;
}

std::vector<KeyedInput> keyedInputsOf(const Computation& computation) {
    std::vector<KeyedInput> inputs;
    for (std::size_t dependency = 0; dependency < computation.rdd.dependencies().size(); ++dependency)
        inputs.emplace_back(computation, dependency);
    return inputs;
}

} // namespace rddlab::engine
