// Titles, partitions, blocks and the cells of groups.

#include "visual/flow/FlowText.h"
#include "visual/flow/Layout.h"
#include "visual/flow/Scene.h"
#include "visual/narration/Names.h"
#include "visual/narration/Narration.h"
#include "visual/narration/Phrases.h"
#include "visual/picture/Drawing.h"

#include <algorithm>

namespace rddlab::visual::flow {
namespace {

class PanelDrawer {
public:
    PanelDrawer(const Scene& scene, Picture& picture)
        : m_scene(scene), m_diagram(scene.diagram), m_metrics(m_diagram.metrics), m_moment(scene.moment),
          m_trace(m_moment.trace()), m_picture(picture) {}

    void draw(const Column& column) {
        drawTitle(column);
        for (const Index panel : column.panels) {
            if (column.kind == ColumnKind::Blocks)
                drawBlocks(column, panel);
            else
                drawPartition(column, panel);
        }
        if (!column.rest.isNull())
            drawRest(m_scene, column, m_picture);
        if (column.kind == ColumnKind::Action)
            drawDriver(m_scene, m_picture);
    }

private:
    void drawTitle(const Column& column) {
        const Subject subject = column.isRdd() ? Subject{Subject::Kind::Rdd, column.rdd} : Subject{};
        const Ink ink = column.kind == ColumnKind::Blocks               ? Ink::Shuffle
                        : subject && subject == m_scene.frame.selection ? Ink::Accent
                                                                        : Ink::Text;
        const QRectF line(column.rect.left() + 2, column.rect.top(), column.rect.width() - 2,
                          m_metrics.hasSubtitles() ? 17 : 15);
        m_picture.add(label(line, column.title, m_metrics.hasSubtitles() ? Face::Strong : Face::Caption, ink))
            .about(subject, column.title + u'\n' + column.tooltip);
        if (m_metrics.hasSubtitles() && !column.subtitle.isEmpty())
            m_picture.add(label({line.left(), line.bottom(), line.width() + m_metrics.columnGap / 2, 14},
                                column.subtitle, column.subtitleFace, Ink::Muted));
    }

    /// Why a partition shows no record.
    QString reasonForNothing(const Column& column, Index index) const {
        const Pass* pass = m_scene.passOf(index);
        if (!pass && m_moment.jobPhase(m_diagram.extent.job) == trace::Phase::Ended)
            return FlowText::tr("not run");
        if (m_scene.phaseOf(index) != trace::Phase::Ended)
            return m_scene.frame.conceal ? QStringLiteral("?") : QString();
        if (pass->count.records > 0 || !pass->count.isExhausted ||
            m_trace.tasks[pass->task].status != trace::Status::Succeeded)
            return {};
        const bool isShuffled = std::any_of(column.inputs.begin(), column.inputs.end(), [](const Input& input) {
            return input.dependency && input.dependency->isShuffle();
        });
        return isShuffled && column.rect.width() > 120 && m_trace.tasks[pass->task].fetched.empty()
                   ? FlowText::tr("no key comes here")
                   : FlowText::tr("empty");
    }

    void drawReason(const QRectF& room, const QString& reason) {
        if (!reason.isEmpty())
            m_picture.add(
                label(room, reason, reason == u'?' ? Face::Title : Face::Small, Ink::Faint, Qt::AlignHCenter));
    }

    /// The most important thing to say beside a partition's number.
    std::pair<QString, Ink> remarkOn(const Column& column, Index index, PanelLook look) const {
        const Pass* pass = m_scene.passOf(index);
        if (look == PanelLook::Failed)
            return {FlowText::tr("failed"), Ink::Bad};
        if (look == PanelLook::Cached)
            return {FlowText::tr("cached"), Ink::Good};
        if (!pass || column.kind == ColumnKind::Action)
            return {};
        const bool hasEnded = m_scene.phaseOf(index) == trace::Phase::Ended;
        if (hasEnded && m_diagram.hasBands)
            return {countText(pass->count.records), Ink::Muted};
        if (const auto times = pass - m_diagram.panels[index].passes.data() + 1; times > 1)
            return {QStringLiteral("×%1").arg(times), Ink::Muted};
        return {};
    }

    void drawPartition(const Column& column, Index index) {
        const Panel& partition = m_diagram.panels[index];
        const trace::Phase phase = m_scene.phaseOf(index);
        const bool isCached = column.isRdd() && m_moment.isCached(column.rdd, partition.partition);
        const PanelLook look = index == m_diagram.failedPanel && m_moment.has(m_diagram.failure) ? PanelLook::Failed
                               : isCached                                                        ? PanelLook::Cached
                               : phase == trace::Phase::Running                                  ? PanelLook::Active
                               : phase == trace::Phase::Waiting && !column.isSource              ? PanelLook::Absent
                                                                                                 : PanelLook::Plain;
        Item box = panel(partition.rect, look);
        if (phase == trace::Phase::Running) {
            box.strokeWidth = 1.5;
            m_picture.focus |= partition.rect;
        }
        if (column.isRdd())
            box.about({Subject::Kind::Partition, column.rdd, partition.partition},
                      FlowText::tr("Partition %1 of %2")
                          .arg(QString::number(partition.partition), rddName(m_trace, column.rdd)));
        m_picture.add(box.subject && box.subject == m_scene.frame.selection ? light(box) : box);

        QRectF caption = m_metrics.captionOf(partition.rect);
        const QString name = column.kind == ColumnKind::Action ? FlowText::tr("task %1").arg(partition.partition)
                                                               : partitionName(partition.partition);
        const Ink ink = phase == trace::Phase::Running ? Ink::Accent : Ink::Muted;
        caption.setLeft(m_picture.add(label(caption, name, Face::Caption, ink)).rect.right() + 3);
        const std::vector<Index>& rows = m_scene.rowsOf(index);
        if (column.kind == ColumnKind::Groups && !rows.empty())
            caption.setLeft(drawCells(rows, caption));
        if (const auto [remark, remarkInk] = remarkOn(column, index, look);
            !remark.isEmpty() && textWidth(remark, Face::Small) <= caption.width())
            m_picture.add(label(caption, remark, Face::Small, remarkInk, Qt::AlignRight));
        if (rows.empty())
            drawReason(partition.rect.adjusted(2, m_metrics.caption, -2, -m_metrics.padding),
                       reasonForNothing(column, index));
        drawMore(column, index);
    }

    /// Returns where the names of the sides end.
    qreal drawCells(const std::vector<Index>& rows, const QRectF& caption) {
        for (const Index row : rows) {
            for (const Cell& cell : m_diagram.rows[row].cells) {
                const Index head = m_diagram.rows[row].head;
                const bool isEmpty = cell.slots.empty() ? cell.count == 0 || !m_scene.latestIn(head)
                                                        : !m_scene.latestIn(cell.slots.front());
                Item& box = m_picture.add(panel(cell.rect, isEmpty ? PanelLook::Absent : PanelLook::Plain));
                box.fill = Ink::Paper;
                box.radius = 6;
            }
        }
        qreal end = caption.left();
        const std::vector<Cell>& cells = m_diagram.rows[rows.front()].cells;
        for (std::size_t side = 0; cells.size() > 1 && side < cells.size(); ++side) {
            const QString name = cells.size() > 2 ? QString::number(side + 1)
                                 : side == 0      ? FlowText::tr("left")
                                                  : FlowText::tr("right");
            const qreal left = std::max(end, cells[side].rect.left() + 3);
            const QRectF room(left, caption.top(), cells[side].rect.right() - left, caption.height());
            end = m_picture.add(label(room, name, Face::Small, Ink::Muted)).rect.right() + 4;
        }
        return end;
    }

    void drawMore(const Column& column, Index index) {
        const Panel& partition = m_diagram.panels[index];
        if (partition.more.isNull())
            return;
        std::int64_t more = m_scene.hiddenRowsOf(index);
        const std::vector<Index>& rows = m_scene.rowsOf(index);
        const auto isRecord = [&](Index row) {
            const Row& shown = m_diagram.rows[row];
            const Arrival* arrival =
                m_scene.shownIn(shown.head != none ? shown.head : shown.cells.front().slots.front());
            return arrival && !arrival->isDropped && arrival->subject && arrival->subject.kind != Subject::Kind::Output;
        };
        // Once the task has ended the count is exact, and is of the records that came out.
        const bool listsRecords = column.kind == ColumnKind::Action ? rows.empty() || isRecord(rows.front())
                                                                    : column.kind != ColumnKind::Blocks;
        if (listsRecords && m_scene.phaseOf(index) == trace::Phase::Ended)
            more = m_scene.passOf(index)->count.records - std::count_if(rows.begin(), rows.end(), isRecord);
        const bool isExact = m_scene.phaseOf(index) == trace::Phase::Ended || !m_diagram.isSampled;
        const Pass* pass = m_scene.passOf(index);
        if (more <= 0 && column.isSource && (!pass || !pass->count.isExhausted)) {
            const QString stop = FlowText::tr("read no further");
            const bool saysSo =
                m_scene.phaseOf(index) == trace::Phase::Ended && textWidth(stop, Face::Small) <= partition.more.width();
            m_picture.add(label(partition.more, saysSo ? stop : QStringLiteral("…"), Face::Small, Ink::Muted)).tooltip =
                FlowText::tr("Any further records of this partition are not read.");
        }
        if (more <= 0)
            return;
        QString text = !isExact                            ? QStringLiteral("…")
                       : column.kind == ColumnKind::Blocks ? FlowText::tr("+%1 more blocks").arg(countText(more))
                       : rows.empty()                      ? recordsText(more)
                                                           : FlowText::tr("+%1 more").arg(countText(more));
        if (textWidth(text, Face::Small) > partition.more.width())
            text = u'+' + countText(more);
        m_picture.add(label(partition.more, text, Face::Small, Ink::Muted));
    }

    void drawBlocks(const Column& column, Index index) {
        const Panel& output = m_diagram.panels[index];
        const std::vector<Index>& rows = m_scene.rowsOf(index);
        const bool isLost = m_scene.isLost(index);
        const QRectF body = output.rect.adjusted(0, m_metrics.caption, 0, 0);
        if (rows.empty()) {
            m_picture.add(panel(body, PanelLook::Absent)).stroke = Ink::ShuffleMid;
            drawReason(body, m_scene.phaseOf(index) == trace::Phase::Ended ? FlowText::tr("nothing written")
                                                                           : reasonForNothing(column, index));
        }
        const qreal head = targetWidth(m_diagram, column);
        for (const Index id : rows) {
            const Row& row = m_diagram.rows[id];
            Item box = panel(row.rect, isLost ? PanelLook::Absent : PanelLook::Shuffle);
            box.radius = 6;
            box.tooltip =
                FlowText::tr("The block that task %1 wrote for partition %2").arg(output.partition).arg(row.order);
            m_picture.add(std::move(box));
            m_picture.add(label({row.rect.left() + 5, row.rect.top() + m_metrics.gap, head - 4, m_metrics.chip},
                                QStringLiteral("→%1").arg(row.order), Face::Caption,
                                isLost ? Ink::Faint : Ink::Shuffle));
        }
        drawMore(column, index);
        drawBlocksCaption(column, index);
    }

    /// The sum that sent the current record to its block, in the free line above the blocks.
    void drawBlocksCaption(const Column& column, Index index) {
        const Panel& output = m_diagram.panels[index];
        const QRectF line(output.rect.left() + 2, output.rect.top(), output.rect.width() - 2, m_metrics.caption);
        for (const Scene::Move& move : m_scene.moves()) {
            if (m_diagram.rows[m_diagram.slots[move.slot].row].panel != index)
                continue;
            const trace::Event& written = *m_moment.replay().timeline().eventAt(move.arrival->step);
            const QRectF room = line.adjusted(-m_metrics.columnGap - 2, 0, m_metrics.shuffleGap - 4, 0);
            Item sum =
                label(room.adjusted(3, 0, -3, 0), shortPlacement(written, room.width() - 6), sumFace(), Ink::Shuffle);
            sum.rect.moveLeft(std::min(line.left(), room.right() - 3 - sum.rect.width()));
            sum.fill = Ink::Paper;
            m_picture.add(std::move(sum)).tooltip = explainPlacement(m_trace, written);
            return;
        }
        if (m_scene.isLost(index) && m_trace.tasks[m_scene.passOf(index)->task].status == trace::Status::Succeeded)
            m_picture.add(label(line, FlowText::tr("lost"), Face::Caption, Ink::Bad));
        else if (column.inputs.empty())
            m_picture.add(label(line, FlowText::tr("from P%1").arg(output.partition), Face::Caption, Ink::Muted));
    }

    Face sumFace() const { return m_metrics.hasSubtitles() ? Face::Strong : Face::Caption; }

    QString shortPlacement(const trace::Event& written, qreal width) const {
        const trace::Rdd& child = m_trace.rdds[m_trace.shuffles[written.subject].child];
        if (child.partitioner.kind != trace::PartitionerKind::Hash)
            return explainPlacement(m_trace, written);
        const QString sum = QStringLiteral("%1 mod %2 = %3")
                                .arg(m_trace.records[written.record].keyHash)
                                .arg(child.partitionCount)
                                .arg(written.number);
        const QString key = briefKey(m_trace, written.record);
        for (const QString& text : {FlowText::tr("hash of %1: %2").arg(key, sum), key + QStringLiteral(": ") + sum}) {
            if (textWidth(text, sumFace()) <= width)
                return text;
        }
        return sum;
    }

    const Scene& m_scene;
    const Diagram& m_diagram;
    const Metrics& m_metrics;
    const trace::Moment& m_moment;
    const trace::Trace& m_trace;
    Picture& m_picture;
};

} // namespace

void drawPanels(const Scene& scene, Picture& picture) {
    PanelDrawer drawer(scene, picture);
    for (const Column& column : scene.diagram.columns)
        drawer.draw(column);
}

} // namespace rddlab::visual::flow
