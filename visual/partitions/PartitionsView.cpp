#include "visual/partitions/PartitionsView.h"

#include "visual/RecordChips.h"
#include "visual/lineage/LineageWords.h"
#include "visual/narration/Names.h"
#include "visual/partitions/PartitionFacts.h"

#include <QCoreApplication>

#include <algorithm>

namespace rddlab::visual {
namespace {

class PartitionsArtist {
    Q_DECLARE_TR_FUNCTIONS(PartitionsArtist)

public:
    PartitionsArtist(const trace::Moment& moment, const Frame& frame, const Highlight& highlight, trace::RddId rdd)
        : m_moment(moment), m_trace(moment.trace()), m_frame(frame), m_chips(moment.replay(), highlight),
          m_facts(moment, rdd),
          m_count(int(m_facts.partitions().size())), m_picture{.size = frame.size.expandedTo({480, 280})} {}

    Picture draw() {
        QRectF room = QRectF({}, m_picture.size).adjusted(margin, 8, -margin, -8);
        drawHeading(room);
        room.adjust(0, headingHeight, 0, 0);
        const int across = std::max(1, int((room.width() + gap) / (narrowestCard + gap)));
        const int down = std::clamp(int(room.height() / lowestCard), 1, 2);
        if (m_count > across * down) {
            drawSizes({room.topLeft(), QSizeF(room.width(), chartHeight)});
            const int first = std::min(focusPartition() / across * across, m_count - across);
            drawCards(room.adjusted(0, chartHeight + gap, 0, 0), first, across, 1);
        } else if (m_count > 0) {
            drawCards(room, 0, m_count, m_count > across ? 2 : 1);
        }
        m_picture.summary = tr("Records so far: %1").arg(countText(m_facts.total()));
        return std::move(m_picture);
    }

private:
    static constexpr qreal margin = 14;
    static constexpr qreal gap = 10;
    static constexpr qreal narrowestCard = 180;
    static constexpr qreal widestCard = 420;
    static constexpr qreal lowestCard = 190;
    static constexpr qreal headingHeight = 56;
    static constexpr qreal chartHeight = 84;

    void drawHeading(const QRectF& room) {
        const trace::RddId rdd = m_facts.rdd();
        const QRectF name =
            m_picture.add(label({room.topLeft(), QSizeF(room.width() / 3, 24)}, rddName(m_trace, rdd), Face::Title))
                .about({Subject::Kind::Rdd, rdd}, LineageWords::tooltipOf(m_trace, rdd))
                .rect;
        QStringList facts{LineageWords::ofType(m_trace, rdd), LineageWords::ofClass(m_trace, rdd),
                          LineageWords::ofPartitioning(m_trace, rdd)};
        facts.removeAll(QString());
        m_picture.add(label({name.right() + 12, room.top(), room.right() - name.right() - 12, 24},
                            facts.join(QStringLiteral(" · ")), Face::Body, Ink::Muted));
        m_picture.add(
            label({room.left(), room.top() + 26, room.width(), 20}, m_facts.notice(), Face::Body, Ink::Muted));
    }

    /// The selected one, else one being computed, else the largest.
    int focusPartition() const {
        if (m_frame.selection.kind == Subject::Kind::Partition && m_frame.selection.id == m_facts.rdd())
            return std::clamp(m_frame.selection.index, 0, m_count - 1);
        int largest = 0;
        for (int partition = 0; partition < m_count; ++partition) {
            if (m_facts.isRunning(partition))
                return partition;
            if (m_facts.share(partition) > m_facts.share(largest))
                largest = partition;
        }
        return largest;
    }

    QString tooltipOf(int partition) const {
        return tr("Partition %1: %2. Records: %3")
            .arg(QString::number(partition), m_facts.stateText(partition),
                 countText(m_facts.partitions()[partition].count));
    }

    /// Where partitions outnumber the pixels, a bar stands for the largest of its neighbours, so that skew still shows.
    void drawSizes(const QRectF& room) {
        const int bars = std::min(m_count, int(room.width() / 3));
        const qreal pitch = room.width() / bars;
        const qreal base = room.bottom() - 16;
        for (int bar = 0; bar < bars; ++bar) {
            int shown = int(qint64(bar) * m_count / bars);
            for (int other = shown; other < qint64(bar + 1) * m_count / bars; ++other)
                shown = m_facts.share(other) > m_facts.share(shown) ? other : shown;
            const qreal height = 2 + m_facts.share(shown) * (base - room.top() - 2);
            const Ink ink = m_facts.isRunning(shown)                          ? Ink::Accent
                            : m_facts.partitions()[shown].task == trace::none ? Ink::Border
                                                                              : Ink::AccentMid;
            m_picture
                .add({.role = Role::Box,
                      .rect = {room.left() + bar * pitch, base - height, pitch - std::min(pitch * 0.2, 4.0), height},
                      .fill = ink,
                      .radius = 1})
                .about({Subject::Kind::Partition, m_facts.rdd(), shown}, tooltipOf(shown));
        }
        const QRectF axis(room.left(), base + 2, room.width(), 14);
        m_picture.add(label(axis, partitionName(0), Face::Caption, Ink::Muted));
        m_picture.add(label(axis, tr("records in each partition"), Face::Small, Ink::Muted, Qt::AlignHCenter));
        m_picture.add(label(axis, partitionName(m_count - 1), Face::Caption, Ink::Muted, Qt::AlignRight));
    }

    void drawCards(const QRectF& room, int first, int count, int rows) {
        const int across = (count + rows - 1) / rows;
        const qreal width = std::min(widestCard, (room.width() + gap) / across - gap);
        std::int64_t lines = 4;
        for (const trace::PartitionState& state : m_facts.partitions())
            lines = std::max(lines, state.count);
        const qreal height = std::min((room.height() + gap) / rows - gap, 48 + qreal(lines) * (chipHeight + chipGap));
        for (int card = 0; card < count; ++card) {
            const int row = card / across;
            drawCard({room.left() + card % across * (width + gap), room.top() + row * (height + gap), width, height},
                     first + card);
        }
    }

    void drawCard(const QRectF& rect, int partition) {
        const trace::PartitionState& state = m_facts.partitions()[partition];
        const bool isRunning = m_facts.isRunning(partition);
        const Subject subject{Subject::Kind::Partition, m_facts.rdd(), partition};
        Item& box = m_picture.add(panel(rect, isRunning                   ? PanelLook::Active
                                              : state.isCached            ? PanelLook::Cached
                                              : state.task == trace::none ? PanelLook::Absent
                                                                          : PanelLook::Plain));
        box.about(subject, tooltipOf(partition));
        if (m_frame.selection == subject)
            light(box);
        if (isRunning)
            m_picture.focus = rect;

        const QRectF head(rect.left() + 10, rect.top() + 6, rect.width() - 20, 20);
        m_picture.add(label(head.adjusted(0, 0, -56, 0),
                            QStringLiteral("P%1 · %2").arg(partition).arg(m_facts.stateText(partition)), Face::Caption,
                            isRunning        ? Ink::Accent
                            : state.isCached ? Ink::Good
                                             : Ink::Muted));
        if (state.task == trace::none)
            return;
        m_picture.add(label({head.right() - 76, head.top(), 76, head.height()}, countText(state.count), Face::Strong,
                            Ink::Text, Qt::AlignRight));
        const QRectF bar(head.left(), head.bottom() + 3, head.width(), 6);
        m_picture.add({.role = Role::Box, .rect = bar, .fill = Ink::Border, .radius = 3});
        if (state.count > 0)
            m_picture.add({.role = Role::Box,
                           .rect = {bar.topLeft(), QSizeF(std::max(3.0, bar.width() * m_facts.share(partition)), 6)},
                           .fill = Ink::Accent,
                           .radius = 3});

        const bool isKept = state.isCached || m_trace.rdds[m_facts.rdd()].kind == trace::RddKind::Source;
        const auto chipAt = [&](std::size_t index) {
            const trace::RecordId record = state.records[index];
            const bool isNew = m_moment.isCurrent(m_moment.replay().timeline().stepOfRecord(record));
            Item item = m_chips.of(record, isKept || isNew ? ChipLook::Held : ChipLook::Passed);
            item.opacity = isNew ? eased(m_frame.fraction) : 1;
            return item;
        };
        addChips(m_picture, {bar.left(), bar.bottom() + 10, bar.width(), rect.bottom() - bar.bottom() - 16},
                 {.count = state.records.size(), .total = state.count, .keepsLast = isRunning, .isColumn = true},
                 chipAt);
    }

    const trace::Moment& m_moment;
    const trace::Trace& m_trace;
    const Frame& m_frame;
    RecordChips m_chips;
    PartitionFacts m_facts;
    int m_count;
    Picture m_picture;
};

} // namespace

Picture PartitionsView::draw(const Frame& frame) {
    const trace::Moment moment = momentOf(frame);
    const trace::RddId rdd = PartitionFacts::rddToShow(moment, frame.selection);
    if (rdd == trace::none)
        return messagePicture(frame.size, PartitionFacts().notice());
    return PartitionsArtist(moment, frame, highlightOf(frame), rdd).draw();
}

} // namespace rddlab::visual
