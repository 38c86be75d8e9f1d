#pragma once

#include "visual/RecordChips.h"
#include "visual/pipeline/PipelineState.h"

#include <QCoreApplication>

#include <functional>

namespace rddlab::visual {

/// What one box of the Pipeline view says.
struct PipelineCard {
    struct Section {
        QString caption{};
        ChipList list{};
        std::function<Item(std::size_t)> chipAt{};
        /// A word beside the caption: "true".
        QString verdict{};
        Ink verdictInk = Ink::Muted;
        /// Whether it holds one record at most, and so needs one line.
        bool isSlot = false;
    };

    /// `none` for the task's own end. A card without sections stands for several iterators, and names the last.
    trace::RddId rdd = trace::none;
    QString title{};
    QString code{};
    std::vector<Section> sections{};
    bool isShuffle = false;
};

/// Describes each kind of iterator by what it really holds. The cards refer to this object and to the state.
class PipelineCards {
    Q_DECLARE_TR_FUNCTIONS(PipelineCards)

public:
    PipelineCards(const trace::Replay& replay, const PipelineState& state, const RecordChips& chips, bool conceal)
        : m_trace(replay.trace()), m_state(state), m_chips(chips), m_conceal(conceal) {}

    /// `parent` is the iterator that it pulls from, if any.
    PipelineCard ofIterator(trace::RddId rdd, trace::RddId parent) const;
    /// The action or the shuffle writer.
    PipelineCard ofEnd() const;

private:
    using Section = PipelineCard::Section;

    Section slot(const QString& caption, trace::RecordId record, ChipLook look = ChipLook::Held) const;
    Section list(const QString& caption, const std::vector<trace::RecordId>& records, ChipLook look) const;
    Section stored(const QString& caption, trace::RddId rdd) const;
    Section table(const QString& caption, const IteratorState& state) const;
    Section passedOn(const IteratorState& state) const;
    std::vector<Section> mapSections(const IteratorState& state, trace::RddId parent) const;
    std::vector<Section> filterSections(const IteratorState& state) const;
    std::vector<Section> flatMapSections(trace::RddId rdd) const;
    PipelineCard ofShuffleWriter(trace::ShuffleId shuffle) const;
    QString entryText(const IteratorState::Entry& entry) const;

    const trace::Trace& m_trace;
    const PipelineState& m_state;
    const RecordChips& m_chips;
    bool m_conceal;
};

} // namespace rddlab::visual
