#pragma once

#include "core/engine/Task.h"
#include "core/engine/shuffle/KeyTable.h"
#include "core/engine/tracing/Partials.h"
#include "core/value/Errors.h"

namespace rddlab::engine {

/// One task's running value for each key, on either side of a shuffle.
class Combiners {
public:
    struct Entry {
        Value key;
        Value combiner;
    };
    using Table = KeyTable<Entry>;

    /// `create` may be null, as in Aggregator. `rdd` is the one whose function they are.
    Combiners(const Computation& computation, trace::RddId rdd, trace::RecordRole role, const Ref<Function>& create,
              const Ref<Function>& merge)
        : table(role == trace::RecordRole::MapPartial ? Table::Keys::InTuple : Table::Keys::Plain),
          m_task(computation.task), m_rdd(rdd), m_create(computation.copyOf(create)),
          m_merge(computation.copyOf(merge)) {
        if (m_task.log())
            m_partials.emplace(*m_task.log(), role, rdd, computation.partition);
    }

    [[gnu::always_inline]] void fold(Table::Found found, const Value& value, trace::RecordId record) {
        Entry& entry = table[found.entry];
        try {
            if (found.isNew)
                entry.combiner = m_create ? (*m_create)(value) : value;
            else
                entry.combiner = m_merge->updated(entry.combiner, value);
        } catch (const Thrown& thrown) {
            m_task.blameFor(thrown, m_rdd, makePair(entry.key, value), record);
            throw;
        }
        if (record != trace::none)
            m_partials->folded(found.entry, record, makePair(entry.key, entry.combiner));
    }

    /// The record of an entry's final value; none if it is not followed.
    trace::RecordId recordOf(std::uint32_t entry) {
        if (!m_partials || m_partials->latest(entry) == trace::none)
            return trace::none;
        return m_partials->settled(entry, makePair(table[entry].key, table[entry].combiner));
    }

    Table table;

private:
    Task& m_task;
    trace::RddId m_rdd;
    Ref<Function> m_create;
    Ref<Function> m_merge;
    std::optional<Partials> m_partials;
};

} // namespace rddlab::engine
