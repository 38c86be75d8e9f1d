// Curves: from blocks to the partitions that fetch them, between partitions, and from record to record.

#include "visual/flow/Scene.h"
#include "visual/narration/ActionKind.h"
#include "visual/picture/Drawing.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <span>

namespace rddlab::visual::flow {
namespace {

constexpr qreal thickestBand = 26;
constexpr qreal thickestBlockBand = 12;

QPointF leftOf(const QRectF& rect) {
    return {rect.left(), rect.center().y()};
}

QPointF rightOf(const QRectF& rect) {
    return {rect.right(), rect.center().y()};
}

class LinkDrawer {
public:
    LinkDrawer(const Scene& scene, Picture& picture) : m_scene(scene), m_diagram(scene.diagram), m_picture(picture) {}

    void draw() {
        for (Index column = 0; column < std::ssize(m_diagram.columns); ++column) {
            for (const Input& input : m_diagram.columns[column].inputs) {
                if (m_diagram.columns[input.column].kind == ColumnKind::Blocks)
                    drawFetches(m_diagram.columns[input.column], column);
                else
                    drawDependency(input, m_diagram.columns[column]);
            }
        }
        drawResults(m_diagram.columns.back());
        for (Index panel = 0; panel < std::ssize(m_diagram.panels); ++panel) {
            for (const Index row : m_scene.rowsOf(panel))
                m_shownRows.insert(row);
        }
        for (const Index row : m_shownRows) {
            for (const Cell& cell : m_diagram.rows[row].cells) {
                for (const Index slot : cell.slots)
                    drawArrivals(slot);
            }
        }
        std::move(m_strong.begin(), m_strong.end(), std::back_inserter(m_picture.items));
    }

private:
    static qreal thicknessOf(std::int64_t records, std::int64_t most, qreal thickest) {
        return std::max<qreal>(1, thickest * static_cast<qreal>(records) / static_cast<qreal>(most));
    }

    const QRectF& rectOf(Index column, int partition) const {
        const Index panel = m_diagram.panelAt(column, partition);
        return panel == none ? m_diagram.columns[column].rest : m_diagram.panels[panel].rect;
    }

    /// Until a task has written, its records may go to any partition.
    void drawPossibleFetches(const Panel& output, const Column& reader) {
        const QPointF from = rightOf(output.rect.adjusted(0, m_diagram.metrics.caption, 0, 0));
        for (const Index target : reader.panels) {
            Item& item = m_picture.add(link(from, leftOf(m_diagram.panels[target].rect), Ink::ShuffleMid));
            item.dashed = true;
            item.opacity = 0.7;
        }
    }

    void drawFetches(const Column& blocks, Index reader) {
        for (const Index panel : blocks.panels) {
            if (m_scene.isLost(panel))
                continue;
            if (m_scene.rowsOf(panel).empty() && m_scene.phaseOf(panel) != trace::Phase::Ended)
                drawPossibleFetches(m_diagram.panels[panel], m_diagram.columns[reader]);
            for (const Index id : m_scene.rowsOf(panel)) {
                const Row& row = m_diagram.rows[id];
                const Index target = m_diagram.panelAt(reader, static_cast<int>(row.order));
                const bool isFetching = target != none && m_scene.phaseOf(target) == trace::Phase::Running;
                const QPointF to = leftOf(rectOf(reader, static_cast<int>(row.order)));
                if (m_diagram.hasBands && m_scene.phaseOf(panel) == trace::Phase::Ended) {
                    const qreal thickness =
                        thicknessOf(row.cells.front().count, m_diagram.largestBlock, thickestBlockBand);
                    m_picture.add(band(rightOf(row.rect), to, thickness, isFetching ? Ink::Shuffle : Ink::ShuffleMid))
                        .opacity = 0.55;
                } else {
                    m_picture.add(link(rightOf(row.rect), to, isFetching ? Ink::Shuffle : Ink::ShuffleMid, 1.2));
                }
            }
        }
        const Column& child = m_diagram.columns[reader];
        if (blocks.rest.isNull() || blocks.partitions == 0)
            return;
        for (const Index panel : child.panels) {
            const bool isFetching = m_scene.phaseOf(panel) == trace::Phase::Running;
            m_picture.add(link(rightOf(blocks.rest), leftOf(m_diagram.panels[panel].rect),
                               isFetching ? Ink::Shuffle : Ink::ShuffleMid, 1.2));
        }
        if (!child.rest.isNull())
            m_picture.add(link(rightOf(blocks.rest), leftOf(child.rest), Ink::ShuffleMid, 1.2));
    }

    /// Which partition reads which. Within a lane that is plain to see, unless bands stand in for records.
    void drawDependency(const Input& input, const Column& column) {
        if (m_diagram.columns[input.column].lane == column.lane && !m_diagram.hasBands)
            return;
        for (const Index index : column.panels) {
            const Panel& panel = m_diagram.panels[index];

            std::set<const QRectF*> drawn;
            for (const int parent : input.dependency ? input.dependency->partitionsReadBy(panel.partition)
                                                     : std::vector{panel.partition}) {
                const QRectF& from = rectOf(input.column, parent);
                const Index source = m_diagram.panelAt(input.column, parent);
                if (from.isNull() || !drawn.insert(&from).second)
                    continue;
                const bool hasFlowed = source != none && m_scene.phaseOf(source) == trace::Phase::Ended &&
                                       m_scene.phaseOf(index) == trace::Phase::Ended;
                if (m_diagram.hasBands && hasFlowed) {
                    const qreal thickness =
                        thicknessOf(m_scene.passOf(source)->count.records, m_diagram.largestPartition, thickestBand);
                    m_picture.add(band(rightOf(from), leftOf(panel.rect), thickness, Ink::AccentMid)).opacity = 0.55;
                } else if (m_diagram.hasBands || m_scene.rowsOf(index).empty()) {
                    m_picture.add(link(rightOf(from), leftOf(panel.rect), Ink::Line)).dashed = true;
                    m_picture.items.back().opacity = 0.6;
                }
            }
        }
    }

    /// A task's result reaches the driver only when the task ends.
    void drawResults(const Column& action) {
        const trace::Trace& run = m_scene.moment.trace();
        if (m_diagram.driver.left() <= action.rect.right() || !sendsResults(run.jobs[m_diagram.extent.job]))
            return;
        for (const Index panel : action.panels) {
            if (m_scene.phaseOf(panel) == trace::Phase::Ended &&
                run.tasks[m_scene.passOf(panel)->task].status == trace::Status::Succeeded)
                m_picture.add(
                    link(rightOf(m_diagram.panels[panel].rect), leftOf(m_diagram.driver), Ink::AccentMid, 1.5));
        }
    }

    /// Links end at the edge of a block or of a group's row, so that they do not cross its other records.
    QRectF endOf(Index index, const Arrival* arrival) const {
        const Slot& slot = m_diagram.slots[index];
        if (m_diagram.columnOf(slot).hasCells())
            return m_diagram.rows[slot.row].rect;
        const qreal width =
            arrival ? m_diagram.metrics.chipWidthOf(textWidth(arrival->text, Face::Code)) : slot.rect.width();
        return {slot.rect.topLeft(), QSizeF(std::min(width, slot.rect.width()), slot.rect.height())};
    }

    void drawArrivals(Index index) {
        const Arrival* latest = m_scene.latestIn(index);
        if (!latest || (m_diagram.hasBands && !m_scene.isCurrent(*latest) && !m_scene.isLit(*latest)))
            return;
        const Slot& slot = m_diagram.slots[index];
        // A running value keeps the links of all that went into it.
        for (const Arrival& arrival : std::span(slot.arrivals.data(), latest + 1)) {
            if (arrival.task != latest->task)
                continue;
            for (const Index source : arrival.from) {
                if (!m_shownRows.contains(m_diagram.slots[source].row))
                    continue;
                const Arrival* origin = m_scene.shownIn(source);
                const bool isFetch = m_diagram.columnOf(m_diagram.slots[source]).kind == ColumnKind::Blocks;
                const bool isLit = origin && m_scene.isLit(*origin) && (m_scene.isLit(arrival) || !arrival.subject);
                const bool isCurrent = m_scene.isCurrent(arrival);
                if (!isLit && !isCurrent && (isFetch || m_diagram.hasBands))
                    continue;
                const QPointF from = rightOf(endOf(source, origin));
                const QPointF to = leftOf(endOf(index, &arrival));
                if (isLit || isCurrent)
                    m_strong.push_back(bridge(source, from, to,
                                              isLit     ? Ink::Text
                                              : isFetch ? Ink::Shuffle
                                                        : Ink::Accent,
                                              1.8));
                else
                    m_picture.add(bridge(source, from, to, Ink::Border, 1.2));
            }
        }
    }

    /// Level until it is out of the source's panel, so that it passes between that panel's other records.
    Item bridge(Index source, QPointF from, QPointF to, Ink ink, qreal width) const {
        const QPointF edge(
            std::max(from.x(), m_diagram.panelOf(m_diagram.slots[source]).rect.right() - m_diagram.metrics.padding),
            from.y());
        if (qFuzzyCompare(from.y(), to.y()) || edge == from)
            return link(from, to, ink, width);
        return curve(QList{from, from, edge} + link(edge, to, ink).points, ink, width);
    }

    const Scene& m_scene;
    const Diagram& m_diagram;
    Picture& m_picture;
    std::set<Index> m_shownRows;
    std::vector<Item> m_strong;
};

} // namespace

void drawLinks(const Scene& scene, Picture& picture) {
    LinkDrawer(scene, picture).draw();
}

} // namespace rddlab::visual::flow
