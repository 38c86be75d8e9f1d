// Chips: records at rest, and records on their way.

#include "visual/flow/Scene.h"
#include "visual/narration/Names.h"
#include "visual/narration/Narration.h"
#include "visual/picture/Drawing.h"

#include <algorithm>
#include <span>

namespace rddlab::visual::flow {
namespace {

/// Of the many records that went into one, only so many fly.
constexpr std::size_t mostInFlight = 4;

class RecordDrawer {
public:
    RecordDrawer(const Scene& scene, Picture& picture)
        : m_scene(scene), m_diagram(scene.diagram), m_moment(scene.moment), m_picture(picture) {}

    void draw() {
        for (Index panel = 0; panel < std::ssize(m_diagram.panels); ++panel) {
            for (const Index id : m_scene.rowsOf(panel)) {
                const Row& row = m_diagram.rows[id];
                if (row.head != none)
                    drawSlot(row.head);
                for (const Cell& cell : row.cells)
                    drawCell(row, cell);
            }
        }
        QRectF focus;
        for (const Scene::Move& move : m_scene.moves()) {
            if (m_scene.frame.fraction < 1)
                drawFlight(move);
            focus |= focusOf(move);
        }
        if (!focus.isNull())
            m_picture.focus = focus;
    }

private:
    ChipLook lookOf(const Slot& slot, const Arrival& arrival) const {
        const Index index = m_diagram.rows[slot.row].panel;
        const Panel& panel = m_diagram.panels[index];
        const Column& column = m_diagram.columns[panel.column];
        if (arrival.isDropped || m_scene.isLost(index))
            return ChipLook::Dropped;
        if (column.isSource || column.kind == ColumnKind::Blocks || column.kind == ColumnKind::Action)
            return ChipLook::Held;
        const bool isRunning = m_scene.phaseOf(index) == trace::Phase::Running;
        if (panel.usesCache && (isRunning || m_moment.isCached(column.rdd, panel.partition)))
            return ChipLook::Held;
        // A table of groups lives as long as its task.
        return isRunning && (column.kind == ColumnKind::Groups || !m_moment.has(arrival.left)) ? ChipLook::Held
                                                                                               : ChipLook::Passed;
    }

    QRectF rectOf(const Slot& slot, const QString& text) const {
        const qreal width = m_diagram.metrics.chipWidthOf(textWidth(text, Face::Code));
        return {slot.rect.topLeft(),
                QSizeF(slot.hasRoom ? std::min(width, slot.rect.width()) : width, slot.rect.height())};
    }

    Item chipOf(const QRectF& rect, const Arrival& arrival, ChipLook look) const {
        Item item = chip(rect, {}, arrival.key, look);
        item.face = m_diagram.metrics.face;
        item.text = elided(arrival.text, item.face, rect.width() - 2 * chipPadding + 0.5);
        item.radius = std::min(item.radius, rect.height() / 4);
        return item;
    }

    QString tooltipOf(const Slot& slot, const Arrival& arrival) const {
        const trace::Trace& run = m_moment.trace();
        if (arrival.subject.kind != Subject::Kind::Record)
            return arrival.subject.kind == Subject::Kind::Output ? oneLine(run.output[arrival.subject.id].text)
                                                                 : arrival.text;
        const QString text = recordText(run.records[arrival.subject.id]);
        if (m_diagram.columnOf(slot).kind == ColumnKind::Blocks)
            return text + u'\n' + explainPlacement(run, *m_moment.replay().timeline().eventAt(arrival.step));
        return text;
    }

    bool isBeingFetched(Index slot) const {
        const auto startsHere = [slot](const Scene::Move& move) {
            return move.arrival->from.size() == 1 && move.arrival->from.front() == slot;
        };
        return m_diagram.columnOf(m_diagram.slots[slot]).kind == ColumnKind::Blocks &&
               std::any_of(m_scene.moves().begin(), m_scene.moves().end(), startsHere);
    }

    void drawSlot(Index index) {
        const Arrival* arrival = m_scene.shownIn(index);
        if (!arrival)
            return;
        const Slot& slot = m_diagram.slots[index];
        Item item = chipOf(rectOf(slot, arrival->text), *arrival, lookOf(slot, *arrival));
        if (m_scene.isLit(*arrival)) {
            light(item);
        } else if (m_scene.isCurrent(*arrival)) {
            item.stroke = arrival->isDropped ? Ink::Muted : Ink::Accent;
            item.strokeWidth = 2;
        }
        if (!m_scene.isLit(*arrival) && isBeingFetched(index)) {
            item.stroke = Ink::Shuffle;
            item.strokeWidth = 2;
        }
        if (index == m_diagram.failedSlot && m_moment.has(m_diagram.failure)) {
            item.fill = Ink::BadSoft;
            item.stroke = Ink::Bad;
            item.strokeWidth = 2;
            item.dashed = false;
        }
        m_picture.add(std::move(item)).about(arrival->subject, tooltipOf(slot, *arrival));
    }

    void drawCell(const Row& row, const Cell& cell) {
        std::int64_t shown = 0;
        std::int64_t hidden = 0;
        bool hidesLit = false;
        for (const Index slot : cell.slots) {
            const Arrival* arrival = m_scene.shownIn(slot);
            if (!arrival)
                continue;
            if (m_diagram.slots[slot].hasRoom) {
                drawSlot(slot);
                ++shown;
            } else {
                ++hidden;
                hidesLit |= m_scene.isLit(*arrival);
            }
        }
        const Arrival* key = row.head == none ? nullptr : m_scene.shownIn(row.head);
        if (key ? key->subject.kind == Subject::Kind::Record : m_scene.phaseOf(row.panel) == trace::Phase::Ended)
            hidden = std::max(hidden, cell.count - shown);
        if (hidden > 0 && !cell.more.isNull())
            m_picture.add(label(cell.more, u'+' + countText(hidden), Face::Small, hidesLit ? Ink::Text : Ink::Muted));
    }

    /// It sets out looking like its source, and lands as what it has become.
    void drawFlight(const Scene::Move& move) {
        const qreal progress = eased(m_scene.frame.fraction);
        const Slot& target = m_diagram.slots[move.slot];
        const std::vector<Index>& from = move.arrival->from;
        for (const Index index : std::span(from).first(std::min(from.size(), mostInFlight))) {
            const Slot& source = m_diagram.slots[index];
            const Arrival* origin = m_scene.shownIn(index);
            // What is folded into a running value stays itself until it lands.
            const bool hasChanged = !origin || (progress > 0.6 && !m_scene.shownIn(move.slot));
            const Arrival& shown = hasChanged ? *move.arrival : *origin;
            QRectF rect = rectOf(hasChanged ? target : source, shown.text);
            const QPointF start = source.rect.topLeft();
            const QPointF end = target.rect.topLeft();
            rect.moveTopLeft({start.x() + (end.x() - start.x()) * progress, alongLink(start, end, progress).y()});
            Item item = chipOf(rect, shown, hasChanged && shown.isDropped ? ChipLook::Dropped : ChipLook::Held);
            item.strokeWidth = 1.6;
            m_picture.add(m_scene.isLit(*move.arrival) ? light(item) : item).about(move.arrival->subject);
        }
    }

    QRectF focusOf(const Scene::Move& move) const {
        const QRectF target = m_diagram.slots[move.slot].rect;
        const QRectF way =
            move.arrival->from.empty() ? target : target | m_diagram.slots[move.arrival->from.front()].rect;
        const QSizeF room = m_scene.frame.size * 0.9;
        return way.width() <= room.width() && way.height() <= room.height() ? way : target;
    }

    const Scene& m_scene;
    const Diagram& m_diagram;
    const trace::Moment& m_moment;
    Picture& m_picture;
};

} // namespace

void drawRecords(const Scene& scene, Picture& picture) {
    RecordDrawer(scene, picture).draw();
}

} // namespace rddlab::visual::flow
