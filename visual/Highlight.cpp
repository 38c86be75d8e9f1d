#include "visual/Highlight.h"

#include <algorithm>

namespace rddlab::visual {

Highlight::Highlight(const trace::Replay& replay, Subject selection)
    : m_selection(selection), m_rdds(replay.trace().rdds.size()) {
    const trace::Trace& run = replay.trace();
    const auto selects = [&](Subject::Kind kind, const auto& table) {
        return selection.kind == kind && selection.id >= 0 && selection.id < std::ssize(table);
    };
    if (selects(Subject::Kind::Record, run.records))
        m_record = selection.id;
    else if (selects(Subject::Kind::Output, run.output))
        m_record = run.output[selection.id].record;
    else if (selects(Subject::Kind::Rdd, run.rdds) || selects(Subject::Kind::Partition, run.rdds))
        m_rdds[selection.id] = true;

    if (m_record != trace::none) {
        const std::vector<trace::RecordId> later = replay.provenance().descendants(m_record);
        m_records = replay.provenance().ancestors(m_record);
        m_records.push_back(m_record);
        m_records.insert(m_records.end(), later.begin(), later.end());
    } else if (selects(Subject::Kind::Key, replay.keys())) {
        for (trace::RecordId record = 0; record < std::ssize(run.records); ++record) {
            if (replay.keyOf(record) == selection.id)
                m_records.push_back(record);
        }
    }
    for (const trace::RecordId record : m_records) {
        if (run.records[record].rdd != trace::none)
            m_rdds[run.records[record].rdd] = true;
    }
}

bool Highlight::has(trace::RecordId record) const {
    return std::binary_search(m_records.begin(), m_records.end(), record);
}

bool Highlight::hasRdd(trace::RddId rdd) const {
    return rdd >= 0 && rdd < std::ssize(m_rdds) && m_rdds[rdd];
}

} // namespace rddlab::visual
