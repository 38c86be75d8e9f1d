#include "visual/pipeline/PipelineCards.h"

#include "visual/narration/Names.h"

#include <algorithm>

namespace rddlab::visual {
namespace {

/// Whether the function's latest input has yet to come out.
bool holdsInput(const IteratorState& state) {
    return state.input != trace::none && state.produced.size() == state.producedBeforeInput &&
           (state.dropped.empty() || state.dropped.back() != state.input);
}

} // namespace

PipelineCard PipelineCards::ofIterator(trace::RddId rdd, trace::RddId parent) const {
    const trace::Rdd& info = m_trace.rdds[rdd];
    const IteratorState& state = m_state.of(rdd);
    const trace::Computation* pass = m_state.passOver(rdd);
    PipelineCard card{.rdd = rdd, .title = oneLine(info.operation), .code = codeLine(info.function)};
    if (pass && (pass->count.isFromCache || info.kind == trace::RddKind::Source)) {
        card.title = tr("partition %1").arg(pass->count.partition);
        card.code = rddName(m_trace, rdd);
        card.sections = {stored(pass->count.isFromCache ? tr("read from the cache") : tr("source"), rdd)};
        return card;
    }
    if (parent != trace::none && parent == info.checkpoint)
        return {rdd, rddName(m_trace, rdd), tr("read from its checkpoint"), {passedOn(state)}};
    card.isShuffle = std::any_of(info.dependencies.begin(), info.dependencies.end(),
                                 [](const trace::Dependency& dependency) { return dependency.isShuffle(); });
    switch (info.kind) {
    case trace::RddKind::Map: card.sections = mapSections(state, parent); break;
    case trace::RddKind::Filter: card.sections = filterSections(state); break;
    case trace::RddKind::FlatMap: card.sections = flatMapSections(rdd); break;
    case trace::RddKind::WholePartition:
        card.sections = {list(tr("pulled so far"), m_state.of(parent).produced, ChipLook::Passed), passedOn(state)};
        break;
    case trace::RddKind::Move:
        card.sections = {list(tr("fetched"), state.fetched, ChipLook::Faded), passedOn(state)};
        break;
    case trace::RddKind::Combine:
    case trace::RddKind::Group:
    case trace::RddKind::Subtract: card.sections = {table(tr("reads all, holds by key"), state)}; break;
    default: card.sections = {passedOn(state)};
    }
    return card;
}

PipelineCard PipelineCards::ofEnd() const {
    const trace::Stage& stage = m_trace.stages[m_trace.tasks[m_state.task()].stage];
    if (stage.shuffle != trace::none)
        return ofShuffleWriter(stage.shuffle);
    const trace::Job& job = m_trace.jobs[stage.job];
    PipelineCard card{.title = oneLine(job.action), .code = codeLine(job.function)};
    const ChipLook look =
        job.action == "collect" || job.action == "take" || job.action == "first" ? ChipLook::Held : ChipLook::Passed;
    const auto& delivered = m_state.handedOver();
    card.sections.push_back(
        {tr("received"),
         {.count = delivered.size(), .keepsLast = true, .isColumn = true},
         [this, &delivered, look](std::size_t index) { return m_chips.of(delivered[index]->record, look); }});
    if (const IteratorState& state = m_state.of(trace::none); !state.table.empty())
        card.sections.push_back(slot(tr("running value"), state.table.back().latest));
    if (const std::vector<trace::Id>& lines = m_state.printed(); !lines.empty()) {
        const auto lineAt = [this, &lines](std::size_t index) {
            Item line = looseChip(oneLine(m_trace.output[lines[index]].text));
            line.fill = line.stroke = Ink::None;
            return line.about({Subject::Kind::Output, lines[index]});
        };
        card.sections.push_back(
            {tr("printed by this task"), {.count = lines.size(), .keepsLast = true, .isColumn = true}, lineAt});
    }
    return card;
}

PipelineCard PipelineCards::ofShuffleWriter(trace::ShuffleId shuffle) const {
    const trace::Shuffle& info = m_trace.shuffles[shuffle];
    const trace::Rdd& child = m_trace.rdds[info.child];
    PipelineCard card{.title = tr("shuffle write"), .code = oneLine(child.partitioner.text), .isShuffle = true};
    if (info.combinesOnMapSide) {
        card.title = tr("combine, then write");
        card.code = codeLine(child.function);
        card.sections.push_back(table(tr("holds by key"), m_state.of(trace::none)));
    }
    const auto& written = m_state.handedOver();
    const auto writtenAt = [this, &written](std::size_t index) {
        const trace::Event& event = *written[index];
        return m_chips.of(event.record,
                          QStringLiteral("→%1 ").arg(event.number) + recordText(m_trace.records[event.record]));
    };
    card.sections.push_back(
        {tr("written, to partition"), {.count = written.size(), .keepsLast = true, .isColumn = true}, writtenAt});
    return card;
}

PipelineCard::Section PipelineCards::slot(const QString& caption, trace::RecordId record, ChipLook look) const {
    return {.caption = caption,
            .list = {.count = record == trace::none ? 0U : 1U},
            .chipAt = [this, record, look](std::size_t) { return m_chips.of(record, look); },
            .isSlot = true};
}

PipelineCard::Section PipelineCards::list(const QString& caption, const std::vector<trace::RecordId>& records,
                                          ChipLook look) const {
    return {caption,
            {.count = records.size(), .keepsLast = true, .isColumn = true},
            [this, &records, look](std::size_t index) { return m_chips.of(records[index], look); }};
}

PipelineCard::Section PipelineCards::passedOn(const IteratorState& state) const {
    return list(tr("passed on, not kept"), state.produced, ChipLook::Passed);
}

PipelineCard::Section PipelineCards::stored(const QString& caption, trace::RddId rdd) const {
    // Of a long partition, the records around the one being read are shown.
    constexpr std::size_t shortPartition = 6;
    constexpr std::size_t readAndShown = 2;
    const trace::Computation& pass = *m_state.passOver(rdd);
    const std::size_t read = std::min(m_state.of(rdd).produced.size(), pass.records.size());
    const std::size_t end = m_conceal ? read : pass.records.size();
    const bool keepsLast = end == read && (m_conceal || std::ssize(pass.records) == pass.count.records);
    const std::size_t first = keepsLast || end <= shortPartition ? 0 : read - std::min(read, readAndShown);
    const auto chipAt = [this, &pass, first, read](std::size_t index) {
        return m_chips.of(pass.records[first + index], first + index < read ? ChipLook::Faded : ChipLook::Held);
    };
    return {caption,
            {end - first, m_conceal ? 0 : pass.count.records - std::int64_t(first), keepsLast, true},
            chipAt,
            tr("%1 read").arg(countText(m_state.hasEnded() ? pass.count.records
                                        : read == 0        ? 0
                                                           : m_trace.records[pass.records[read - 1]].position + 1))};
}

QString PipelineCards::entryText(const IteratorState::Entry& entry) const {
    constexpr std::size_t listedValues = 4;
    const trace::Record& latest = m_trace.records[entry.latest];
    if (entry.sides.empty())
        return recordText(latest);
    QString text = oneLine(latest.key);
    for (const std::vector<trace::RecordId>& side : entry.sides) {
        QStringList values;
        for (std::size_t index = 0; index < std::min(side.size(), listedValues); ++index)
            values.append(oneLine(m_trace.records[side[index]].value));
        if (side.size() > listedValues || !m_trace.tasks[m_state.task()].isComplete)
            values.append(QStringLiteral("…"));
        text += QLatin1String(" [") + values.join(u',') + u']';
    }
    return text;
}

PipelineCard::Section PipelineCards::table(const QString& caption, const IteratorState& state) const {
    const auto chipAt = [this, &state](std::size_t index) {
        const IteratorState::Entry& entry = state.table[index];
        const QString text = entryText(entry);
        Item chip = m_chips.of(entry.latest, text, entry.isGone ? ChipLook::Faded : ChipLook::Held);
        chip.tooltip = text;
        return chip;
    };
    return {caption, {.count = state.table.size(), .isColumn = true}, chipAt};
}

std::vector<PipelineCard::Section> PipelineCards::mapSections(const IteratorState& state, trace::RddId parent) const {
    // Some of Spark's own steps, such as zipWithIndex, call no function.
    const bool hasFunction = state.input != trace::none;
    const std::vector<trace::RecordId>& pulled = m_state.of(parent).produced;
    const trace::RecordId input = hasFunction ? state.input : pulled.empty() ? trace::none : pulled.back();
    const bool isAtWork = hasFunction ? holdsInput(state) : pulled.size() > state.produced.size();
    Section result =
        slot(tr("result"), isAtWork || state.produced.empty() ? trace::none : state.produced.back(), ChipLook::Passed);
    if (isAtWork && state.returned && state.returned->subject != trace::none) {
        result.list.count = 1;
        result.chipAt = [this, &state](std::size_t) {
            return looseChip(oneLine(m_trace.texts[state.returned->subject]));
        };
    }
    return {slot(tr("input"), input, isAtWork ? ChipLook::Held : ChipLook::Passed), result};
}

std::vector<PipelineCard::Section> PipelineCards::filterSections(const IteratorState& state) const {
    const bool isHeld = holdsInput(state);
    const bool isKept = state.returned && state.returned->number == 1;
    Section ahead = slot(isHeld && !isKept ? tr("testing") : tr("looked ahead"), isHeld ? state.input : trace::none);
    if (isHeld && state.returned) {
        ahead.verdict = QLatin1String(isKept ? "true" : "false");
        ahead.verdictInk = isKept ? Ink::Good : Ink::Bad;
    }
    return {ahead, list(tr("dropped"), state.dropped, ChipLook::Dropped), passedOn(state)};
}

std::vector<PipelineCard::Section> PipelineCards::flatMapSections(trace::RddId rdd) const {
    const IteratorState& state = m_state.of(rdd);
    const trace::Computation* pass = m_state.passOver(rdd);
    Section inner{.caption = tr("inner iterator")};
    bool isUsedUp = false;
    if (state.returned && pass) {
        const std::size_t first = std::min(state.producedBeforeInput, pass->records.size());
        const std::size_t taken = state.produced.size() - state.producedBeforeInput;
        const bool isLazy = state.returned->number == trace::none;
        const std::size_t size = isLazy ? taken : std::max(taken, std::size_t(state.returned->number));
        isUsedUp = isLazy ? state.isExhausted : taken == size;
        inner.list = {std::min(m_conceal ? taken : size, pass->records.size() - first), std::int64_t(size), isLazy};
        inner.chipAt = [this, pass, first, taken](std::size_t index) {
            return m_chips.of(pass->records[first + index], index < taken ? ChipLook::Faded : ChipLook::Held);
        };
        inner.verdict = isUsedUp ? (size == 0 ? tr("empty") : tr("used up"))
                        : isLazy ? tr("lazy")
                                 : tr("%1 left").arg(countText(std::int64_t(size - taken)));
    }
    return {slot(tr("input"), state.input, isUsedUp ? ChipLook::Passed : ChipLook::Held), inner};
}

} // namespace rddlab::visual
