#pragma once

#include "core/trace/Replay.h"
#include "visual/picture/Picture.h"

namespace rddlab::visual {

/// What a selection lights up: a record or a line of output with its ancestors and descendants, or a key's records.
/// A selection that names nothing in this run lights nothing.
class Highlight {
public:
    Highlight() = default;
    Highlight(const trace::Replay& replay, Subject selection);

    Subject selection() const { return m_selection; }
    /// The selected record, or that of the selected line; else `none`.
    trace::RecordId record() const { return m_record; }
    /// Ascending.
    const std::vector<trace::RecordId>& records() const { return m_records; }
    bool has(trace::RecordId record) const;
    /// Whether the RDD is selected or has a lit record.
    bool hasRdd(trace::RddId rdd) const;

private:
    Subject m_selection;
    trace::RecordId m_record = trace::none;
    std::vector<trace::RecordId> m_records;
    std::vector<bool> m_rdds;
};

} // namespace rddlab::visual
