#include "visual/pipeline/PipelineView.h"

#include "visual/lineage/LineageWords.h"
#include "visual/pipeline/PipelineCards.h"
#include "visual/pipeline/PipelineWords.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <span>

namespace rddlab::visual {
namespace {

/// The first part of one cubic segment, by de Casteljau's construction.
QList<QPointF> curveUpTo(const QList<QPointF>& p, qreal fraction) {
    const auto mix = [fraction](QPointF a, QPointF b) { return a + (b - a) * fraction; };
    const QPointF first = mix(p[0], p[1]);
    const QPointF middle = mix(p[1], p[2]);
    const QPointF second = mix(first, middle);
    return {p[0], first, second, mix(second, mix(middle, mix(p[2], p[3])))};
}

class PipelineArtist {
    Q_DECLARE_TR_FUNCTIONS(PipelineArtist)

public:
    PipelineArtist(const trace::Moment& moment, const Frame& frame, const Highlight& highlight,
                   const PipelineState& state)
        : m_moment(moment), m_trace(moment.trace()), m_frame(frame), m_state(state),
          m_task(m_trace.tasks[state.task()]), m_chips(moment.replay(), highlight),
          m_describe(moment.replay(), state, m_chips, frame.conceal), m_chain(state.chain()),
          m_progress(eased(frame.fraction)) {
        if (moment.isCurrent(state.step()))
            m_event = moment.replay().timeline().eventAt(state.step());
    }

    Picture draw() {
        chooseCards();
        placeCards();
        const qreal width = m_frame.size.width() - 2 * margin;
        m_picture.add(label({margin, 6, width, 20}, PipelineWords::code(m_trace, m_state, m_chain), Face::Code));
        for (std::size_t index = 0; index < m_cards.size(); ++index)
            drawCard(index);
        for (std::size_t index = 0; index + 1 < m_cards.size(); ++index) {
            drawCall(index);
            drawAnswer(index);
        }
        m_picture.add(label({margin, m_rects.front().bottom() + answerLane, width, 20},
                            PipelineWords::footnote(m_trace, m_state, m_chain, m_event), Face::Body,
                            m_state.failure() ? Ink::Bad : Ink::Muted));
        m_picture.summary =
            tr("Stage %1 · the task for partition %2").arg(m_trace.stages[m_task.stage].number).arg(m_task.partition);
        return std::move(m_picture);
    }

    static Picture idlePicture(const trace::Trace& trace, const Frame& frame) {
        if (trace.tasks.empty() && trace.outcome == trace::Outcome::Ok && !frame.conceal)
            return messagePicture(
                frame.size, tr("No task runs in this script"),
                tr("Transformations only build the lineage. Add an action, such as collect() or foreach(println)."));
        return messagePicture(
            frame.size, tr("No task has started yet"),
            tr("Once an action starts a job, each task pulls records through a chain of iterators, one at a time."));
    }

private:
    static constexpr qreal margin = 14;
    static constexpr qreal gap = 18;
    static constexpr qreal cardsTop = 68;
    static constexpr qreal answerLane = 38;
    static constexpr qreal narrowestCard = 150;
    static constexpr qreal foldedWidth = 70;
    static constexpr qreal captionHeight = 17;

    /// Of a chain too long for the frame, the source, the end and the iterators around the active one are shown.
    void chooseCards() {
        const trace::Event& latest = *m_moment.replay().timeline().eventAt(m_state.step());
        const auto active = std::find(m_chain.begin(), m_chain.end(), m_state.ownerOf(latest)) - m_chain.begin();
        const auto count = std::ssize(m_chain);
        const auto fitting = std::max<std::ptrdiff_t>(6, std::ptrdiff_t(m_frame.size.width() / (narrowestCard + gap)));
        const bool isFolded = count > fitting && !m_frame.unfold;
        const auto span = fitting - 3;
        const auto first = isFolded ? std::clamp<std::ptrdiff_t>(1 + (active - 1) / span * span, 1, count - span) : 1;
        const auto end = isFolded ? first + span : count;
        const auto addFolded = [this](std::ptrdiff_t hidden, trace::RddId last) {
            if (hidden > 0)
                m_cards.push_back({.rdd = last, .title = QStringLiteral("…"), .code = u'+' + countText(hidden)});
        };
        m_cards.push_back(m_describe.ofIterator(m_chain.front(), trace::none));
        addFolded(first - 1, m_chain[first - 1]);
        for (auto index = first; index < end; ++index)
            m_cards.push_back(m_describe.ofIterator(m_chain[index], m_chain[index - 1]));
        addFolded(count - end, m_chain.back());
        m_cards.push_back(m_describe.ofEnd());
    }

    void placeCards() {
        const auto count = qreal(m_cards.size());
        const auto folded = qreal(
            std::count_if(m_cards.begin(), m_cards.end(), [](const auto& card) { return card.sections.empty(); }));
        const qreal room = m_frame.size.width() - 2 * margin - gap * (count - 1) - foldedWidth * folded;
        const qreal width = std::floor(std::clamp(room / (count - folded), narrowestCard - 20, 340.0));
        const qreal below = answerLane + 26;
        const qreal height = std::clamp(m_frame.size.height() - cardsTop - below, 140.0, 310.0);
        qreal left = margin;
        for (const PipelineCard& card : m_cards) {
            m_rects.emplace_back(left, cardsTop, card.sections.empty() ? foldedWidth : width, height);
            left = m_rects.back().right() + gap;
        }
        m_picture.size = {std::max(m_frame.size.width(), left - gap + margin), cardsTop + height + below};
    }

    bool owns(std::size_t index, const trace::Event* event) const {
        return event && !m_cards[index].sections.empty() && m_state.ownerOf(*event) == m_cards[index].rdd;
    }

    void drawCard(std::size_t index) {
        const PipelineCard& card = m_cards[index];
        const QRectF& rect = m_rects[index];
        Item box = panel(rect, owns(index, m_state.failure()) ? PanelLook::Failed
                               : card.sections.empty()        ? PanelLook::Absent
                               : card.isShuffle               ? PanelLook::Shuffle
                                                              : PanelLook::Plain);
        if (owns(index, m_event) && box.stroke != Ink::Bad) {
            box.stroke = Ink::Accent;
            box.strokeWidth = 2;
            box.fill = card.isShuffle ? box.fill : Ink::AccentSoft;
            m_picture.focus = rect;
        }
        if (card.rdd != trace::none && !card.sections.empty())
            box.about({Subject::Kind::Rdd, card.rdd}, LineageWords::tooltipOf(m_trace, card.rdd));
        if (box.subject && box.subject == m_frame.selection)
            light(box);
        m_picture.add(std::move(box));

        const QRectF room = rect.adjusted(10, 7, -10, -6);
        const bool isTall = rect.height() > 260;
        m_picture.add(label({room.topLeft(), QSizeF(room.width(), 20)}, card.title, Face::Title));
        const QRectF code(room.left(), room.top() + 22, room.width(), lineHeight(Face::CodeSmall) * (isTall ? 2 : 1));
        if (!card.code.isEmpty())
            m_picture.add(paragraph(code, card.code, Face::CodeSmall, Ink::Muted));
        drawSections(card.sections, {QPointF(room.left(), code.bottom() + 4), room.bottomRight()});
    }

    /// Slots get a line each and lists share the rest, so nothing shifts as records come and go.
    void drawSections(std::span<const PipelineCard::Section> sections, const QRectF& room) {
        constexpr qreal slotHeight = captionHeight + chipHeight + 4;
        sections = sections.first(std::min(sections.size(), std::size_t((room.height() + 4) / slotHeight)));
        const auto slots =
            qreal(std::count_if(sections.begin(), sections.end(), [](const auto& each) { return each.isSlot; }));
        const qreal listHeight =
            (room.height() + 4 - slots * slotHeight) / std::max(1.0, qreal(sections.size()) - slots);
        qreal top = room.top();
        for (const PipelineCard::Section& section : sections) {
            QRectF head(room.left(), top, room.width(), captionHeight - 1);
            const bool isSample = !section.isSlot && !m_task.isComplete && section.verdict.isEmpty();
            if (const QString verdict = isSample ? tr("a sample") : section.verdict; !verdict.isEmpty())
                head.setRight(
                    m_picture.add(label(head, verdict, Face::Caption, section.verdictInk, Qt::AlignRight)).rect.left() -
                    4);
            m_picture.add(label(head, section.caption, Face::Small, Ink::Muted));
            const qreal height = section.isSlot ? slotHeight : std::floor(listHeight);
            const QRectF chips(room.left(), top + captionHeight, room.width(), height - captionHeight - 4);
            if (addChips(m_picture, chips, section.list, section.chipAt) == 0 && section.isSlot)
                m_picture.add(panel({chips.topLeft(), QSizeF(44, chipHeight)}, PanelLook::Absent)).radius = 5;
            top += height;
        }
    }

    /// From the middle of one card's side towards its neighbour, both at height `y`.
    std::pair<QPointF, QPointF> endsBetween(std::size_t index, qreal y) const {
        const auto reach = [this](std::size_t card) { return std::min(m_rects[card].width() * 0.3, 56.0); };
        return {{m_rects[index].right() - reach(index), y}, {m_rects[index + 1].left() + reach(index + 1), y}};
    }

    void drawCall(std::size_t index) {
        const trace::RddId asked = m_cards[index].rdd;
        const IteratorState::Call call = asked == trace::none ? IteratorState::Call::None : m_state.of(asked).call;
        const auto [to, from] = endsBetween(index, cardsTop - 3);
        const QPointF rise(0, -26);
        const QList<QPointF> arch{from, from + rise - QPointF(8, 0), to + rise + QPointF(8, 0), to};
        m_picture.add(curve(arch, Ink::Border, 1.2));
        if (call == IteratorState::Call::None)
            return;
        const bool isNew = owns(index, m_event) && (m_event->kind == trace::EventKind::HasNextCalled ||
                                                    m_event->kind == trace::EventKind::NextCalled);
        m_picture.add(curve(curveUpTo(arch, isNew ? m_progress : 1), Ink::Accent, 2)).arrow = true;
        m_picture.add(label({(from.x() + to.x()) / 2 - 40, cardsTop - 41, 80, 17},
                            QLatin1String(call == IteratorState::Call::Next ? "next()" : "hasNext?"),
                            isNew ? Face::CodeStrong : Face::Code, Ink::Accent, Qt::AlignHCenter));
    }

    void drawAnswer(std::size_t index) {
        const qreal bottom = m_rects[index].bottom();
        const auto [from, to] = endsBetween(index, bottom + 2);
        const QPointF dip(0, 22);
        const QList<QPointF> arch{from, from + dip + QPointF(8, 0), to + dip - QPointF(8, 0), to};
        const bool isRecord = m_event && m_event->kind == trace::EventKind::Produced;
        const bool answers = owns(index, m_event) && (isRecord || m_event->kind == trace::EventKind::HasNextAnswered);
        m_picture.add(curve(arch, answers ? Ink::Line : Ink::Border, answers ? 1.6 : 1.2));
        if (!answers)
            return;
        Item answer =
            isRecord ? m_chips.of(m_event->record) : looseChip(QLatin1String(m_event->number == 1 ? "true" : "false"));
        if (!isRecord) {
            answer.ink = answer.stroke = m_event->number == 1 ? Ink::Good : Ink::Bad;
            answer.fill = m_event->number == 1 ? Ink::GoodSoft : Ink::BadSoft;
        }
        answer = placed(std::move(answer), {}, std::max(m_rects[index + 1].width(), 120.0));
        const qreal start = std::max(m_rects[index].left(), from.x() - answer.rect.width() / 2);
        const qreal finish = std::max(m_rects[index + 1].left(), to.x() - answer.rect.width() / 2);
        answer.rect.moveTopLeft(
            {start + (finish - start) * m_progress, bottom + 5 + 24 * m_progress * (1 - m_progress)});
        m_picture.add(std::move(answer));
    }

    const trace::Moment& m_moment;
    const trace::Trace& m_trace;
    const Frame& m_frame;
    const PipelineState& m_state;
    const trace::Task& m_task;
    RecordChips m_chips;
    PipelineCards m_describe;
    std::vector<trace::RddId> m_chain;
    qreal m_progress;
    /// What has just happened in this task; null if nothing has.
    const trace::Event* m_event = nullptr;
    std::vector<PipelineCard> m_cards;
    std::vector<QRectF> m_rects;
    Picture m_picture;
};

/// The selected task if it is running; else the one that sets the pace, or the last to have run.
trace::TaskId pipelineTask(const trace::Moment& moment, const Frame& frame) {
    const std::vector<trace::TaskId> running = moment.runningTasks();
    if (frame.selection.kind == Subject::Kind::Task &&
        std::find(running.begin(), running.end(), frame.selection.id) != running.end())
        return frame.selection.id;
    const trace::Timeline& timeline = moment.replay().timeline();
    const trace::Wave* wave = frame.together ? timeline.waveAt(moment.step()) : nullptr;
    return wave ? wave->leader : timeline.latestTask(moment.step());
}

} // namespace

Picture PipelineView::draw(const Frame& frame) {
    const trace::Moment moment = momentOf(frame);
    const trace::TaskId task = pipelineTask(moment, frame);
    if (task == trace::none)
        return PipelineArtist::idlePicture(trace(), frame);
    const trace::Span span = replay().timeline().taskSpan(task);
    // A task that plays together with others may be ahead of the step, or behind it.
    trace::Step reached = std::min(span.end, frame.together ? replay().timeline().lastStep() : moment.step());
    while (reached > span.begin && !moment.has(reached))
        --reached;
    if (!m_state || m_state->task() != task || m_state->step() > reached)
        m_state.emplace(replay(), task);
    m_state->advanceTo(reached);
    return PipelineArtist(moment, frame, highlightOf(frame), *m_state).draw();
}

} // namespace rddlab::visual
