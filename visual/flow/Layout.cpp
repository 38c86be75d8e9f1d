// Gives every part of a diagram its rectangle, for one allowance.

#include "visual/flow/Layout.h"

#include "visual/picture/Drawing.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace rddlab::visual::flow {
namespace {

constexpr qreal narrowestColumn = 58;
/// With room for a long count beside a partition's name, and for the driver below the action.
constexpr qreal narrowestCountedColumn = 96;
constexpr qreal narrowestDriverColumn = 76;
constexpr qreal narrowestGroupKey = 30;
constexpr qreal narrowestGroupSide = 28;
constexpr qreal widestTitle = 150;
constexpr qreal widestAbreast = 130;
constexpr qreal restHeight = 46;
constexpr qreal moreHeight = 14;
/// So that a shuffle into a few partitions always shows all its blocks.
constexpr std::size_t fewestBlockLines = 4;
/// Of the rows that take turns, only so many decide the widths.
constexpr std::size_t sharedRowsMeasured = 30;

/// The widths that all rows of a column share.
struct ColumnWidths {
    qreal head = 0;
    std::vector<qreal> cells{};
    qreal row = 0;
    std::size_t abreast = 1;
    qreal whole = 0;
};

class DiagramLayout {
public:
    DiagramLayout(Diagram& diagram, const Allowance& allowance)
        : m_diagram(diagram), m_allowance(allowance), m_metrics(allowance.metrics) {}

    /// Sizes the lanes and places them, with the top left corner at 0, 0.
    QSizeF arrangeLanes() {
        if (std::exchange(m_diagram.metrics, m_metrics).face != m_metrics.face) {
            for (Slot& slot : m_diagram.slots)
                slot.chipWidth = m_metrics.chipWidthOf(slot.textWidth);
        }
        m_diagram.hasGrids = false;
        for (const Column& column : m_diagram.columns)
            m_widths.push_back(widthsOf(column));
        for (Lane& lane : m_diagram.lanes)
            lane.rect = QRectF({}, arrangeLane(lane, {}, false));
        return placeLanes(m_diagram, m_allowance.spread);
    }

    void finish(QPointF origin) {
        for (Lane& lane : m_diagram.lanes) {
            lane.rect.moveTopLeft((lane.rect.topLeft() + origin).toPoint());
            arrangeLane(lane, lane.rect.topLeft(), true);
        }
    }

private:
    std::size_t linesOf(const Column& column) const {
        return m_allowance.lines + (column.lane == m_diagram.columns.back().lane ? m_allowance.spareLines : 0);
    }
    qreal inset(const Column& column) const { return column.hasCells() ? m_metrics.gap : 0; }
    qreal widthOf(Index slot) const { return std::min(m_diagram.slots[slot].chipWidth, m_allowance.widestChip); }
    static std::int64_t sizeOf(const Cell& cell) { return std::max<std::int64_t>(cell.count, std::ssize(cell.slots)); }
    static qreal moreWidth(const Cell& cell) {
        if (cell.count <= 1 && cell.slots.size() == 1)
            return 0;
        return std::ceil(textWidth(u'+' + countText(sizeOf(cell)), Face::Small)) + 4;
    }

    /// The width of the longest run of first chips that the allowance permits on a line.
    qreal wantedWidth(const Cell& cell) const {
        const qreal more = moreWidth(cell);
        qreal width = 0;
        qreal widest = 0;
        std::int64_t onLine = 0;
        for (const Index slot : std::span(cell.slots).first(std::min(cell.slots.size(), sharedRowsMeasured))) {
            widest = std::max(widest, widthOf(slot));
            const qreal longer = width + widthOf(slot) + (onLine > 0 ? m_metrics.gap : 0);
            if (longer <= m_allowance.widestCell && slot == cell.slots[onLine]) {
                width = longer;
                ++onLine;
            }
        }
        const bool mayOverflow = sizeOf(cell) > std::ssize(cell.slots) ||
                                 sizeOf(cell) > std::max<std::int64_t>(1, onLine) * m_allowance.cellLines;
        return std::max(width, widest + (mayOverflow ? m_metrics.gap + more : 0));
    }

    ColumnWidths widthsOf(const Column& column) const {
        ColumnWidths widths{.head = column.kind == ColumnKind::Blocks ? targetWidth(m_diagram, column) : 0};
        std::size_t mostRows = 0;
        for (const Index panel : column.panels) {
            const std::vector<Index>& rows = m_diagram.panels[panel].rows;
            mostRows = std::max(mostRows, rows.size());
            for (const Index index : std::span(rows).first(
                     std::min(rows.size(), linesOf(column) * m_allowance.abreast + sharedRowsMeasured))) {
                const Row& row = m_diagram.rows[index];
                if (row.head != none)
                    widths.head = std::max(widths.head,
                                           std::min(widthOf(row.head), m_allowance.widestChip / 2) + m_metrics.padding);
                widths.cells.resize(row.cells.size(), column.kind == ColumnKind::Groups ? narrowestGroupSide : 0);
                for (std::size_t cell = 0; cell < row.cells.size(); ++cell)
                    widths.cells[cell] = std::max(widths.cells[cell], wantedWidth(row.cells[cell]));
            }
        }
        if (column.kind == ColumnKind::Groups)
            widths.head = std::max(widths.head, narrowestGroupKey);
        widths.row = widths.head - m_metrics.gap;
        for (const qreal cell : widths.cells)
            widths.row += cell + 2 * inset(column) + m_metrics.gap;
        if (!column.hasCells() && widths.row <= widestAbreast)
            widths.abreast = std::clamp<std::size_t>((mostRows + 2) / 3, 1, m_allowance.abreast);
        m_diagram.hasGrids |= widths.abreast > 1;
        const qreal padding = column.kind == ColumnKind::Blocks ? 0 : 2 * m_metrics.padding;
        const qreal content =
            (widths.row + m_metrics.gap) * static_cast<qreal>(widths.abreast) - m_metrics.gap + padding;
        const qreal title = textWidth(column.title, m_metrics.hasSubtitles() ? Face::Strong : Face::Caption) + 4;
        const qreal subtitle = m_metrics.hasSubtitles() ? std::min(textWidth(column.subtitle, column.subtitleFace) + 4,
                                                                   m_allowance.widestChip * 0.45)
                                                        : 0;
        const bool hasCounts = m_diagram.largestPartition > 999 || column.partitions > mostPanels;
        const qreal least = column.kind == ColumnKind::Blocks || hasCounts                     ? narrowestCountedColumn
                            : column.kind == ColumnKind::Action && !m_allowance.isDriverBeside ? narrowestDriverColumn
                                                                                               : narrowestColumn;
        widths.whole = std::ceil(std::max({content, std::min(title, widestTitle), subtitle, least}));
        if (column.kind == ColumnKind::Blocks && !widths.cells.empty()) {
            widths.cells.front() += widths.whole - widths.row;
            widths.row = widths.whole;
        }
        return widths;
    }

    /// Flows chips into at most `lines` lines from `corner`, and returns the lines used.
    int arrangeCell(Cell& cell, QPointF corner, qreal width, int lines) {
        const qreal more = moreWidth(cell);
        qreal x = 0;
        int line = 0;
        std::size_t placed = 0;
        for (; placed < cell.slots.size(); ++placed) {
            const qreal chip = std::min(widthOf(cell.slots[placed]), width);
            if (x > 0 && x + chip > width && line + 1 < lines) {
                x = 0;
                ++line;
            }
            const bool isLast = std::cmp_equal(placed + 1, sizeOf(cell));
            if (x + chip + (line + 1 == lines && !isLast ? m_metrics.gap + more : 0) > width + 0.5)
                break;
            Slot& slot = m_diagram.slots[cell.slots[placed]];
            slot.rect = QRectF(corner + QPointF(x, line * m_metrics.pitch()), QSizeF(chip, m_metrics.chip));
            slot.hasRoom = true;
            x += chip + m_metrics.gap;
        }
        cell.more = {};
        if (std::cmp_less(placed, sizeOf(cell))) {
            if (x > 0 && x + more > width + 0.5) {
                x = 0;
                ++line;
            }
            cell.more = QRectF(corner + QPointF(x, line * m_metrics.pitch()),
                               QSizeF(std::min(more, width - x), m_metrics.chip));
        }
        for (const Index index : std::span(cell.slots).subspan(placed)) {
            m_diagram.slots[index].rect = cell.more;
            m_diagram.slots[index].hasRoom = false;
        }
        return line + 1;
    }

    qreal arrangeRow(Row& row, Index column, QPointF corner, int lines) {
        const ColumnWidths& widths = m_widths[column];
        const qreal margin = inset(m_diagram.columns[column]);
        if (row.head != none)
            m_diagram.slots[row.head].rect =
                QRectF(corner + QPointF(0, margin), QSizeF(widths.head - m_metrics.padding, m_metrics.chip));
        int used = 1;
        QPointF at = corner + QPointF(widths.head, 0);
        for (std::size_t cell = 0; cell < row.cells.size(); ++cell) {
            used =
                std::max(used, arrangeCell(row.cells[cell], at + QPointF(margin, margin), widths.cells[cell], lines));
            row.cells[cell].rect = QRectF(at, QSizeF(widths.cells[cell] + 2 * margin, 0));
            at.rx() += row.cells[cell].rect.width() + m_metrics.gap;
        }
        const qreal height = used * m_metrics.pitch() - m_metrics.gap + 2 * margin;
        for (Cell& cell : row.cells)
            cell.rect.setHeight(height);
        row.rect = QRectF(corner, QSizeF(widths.row, height));
        return height;
    }

    /// Whether it has records without a slot: not followed, or never read.
    bool holdsUnfollowed(const Panel& panel, const Column& column) const {
        return column.kind != ColumnKind::Blocks &&
               std::any_of(panel.passes.begin(), panel.passes.end(), [&](const Pass& pass) {
                   return (m_diagram.isSampled && pass.count.records > std::ssize(panel.rows)) ||
                          (column.isSource && !pass.count.isExhausted);
               });
    }

    /// Returns the height that the panel needs.
    qreal arrangePanel(Panel& panel, QPointF corner, bool withShared) {
        const Column& column = m_diagram.columns[panel.column];
        const ColumnWidths& widths = m_widths[panel.column];
        const qreal padding = column.kind == ColumnKind::Blocks ? 0 : m_metrics.padding;
        const std::size_t places =
            std::max(linesOf(column) * widths.abreast, column.kind == ColumnKind::Blocks ? fewestBlockLines : 0);
        const bool isCut = panel.rows.size() > places;
        panel.firstShared = isCut ? places - 1 : panel.rows.size();
        qreal top = corner.y() + m_metrics.caption;
        qreal bottom = top + m_metrics.chip;
        // In a list, the count of the missing rows stands where they are missing.
        const bool hasGap = isCut && widths.abreast == 1;
        const auto moreAt = [&](qreal y) {
            return QRectF(corner.x() + padding, y, widths.whole - 2 * padding, moreHeight);
        };
        panel.more = {};
        for (std::size_t index = 0; index < (withShared ? panel.rows.size() : std::min(places, panel.rows.size()));
             ++index) {
            const std::size_t across = std::min(index, places - 1) % widths.abreast;
            if (across == 0 && index > 0 && index < places)
                top = bottom + m_metrics.gap;
            if (hasGap && index == panel.firstShared) {
                panel.more = moreAt(bottom);
                top = panel.more.bottom();
            }
            const QPointF at(corner.x() + padding + static_cast<qreal>(across) * (widths.row + m_metrics.gap), top);
            bottom = top + arrangeRow(m_diagram.rows[panel.rows[index]], panel.column, at,
                                      index < panel.firstShared ? m_allowance.cellLines : 1);
        }
        if (!hasGap && (isCut || holdsUnfollowed(panel, column))) {
            panel.more = moreAt(panel.rows.empty() ? top : bottom + 1);
            bottom = std::max(bottom, panel.more.bottom() - 2);
        }
        return bottom + (panel.more.isNull() ? padding : std::max<qreal>(padding, 2)) - corner.y();
    }

    QSizeF arrangeLane(const Lane& lane, QPointF corner, bool withShared) {
        qreal x = corner.x();
        for (const Index index : lane.columns) {
            Column& column = m_diagram.columns[index];
            if (index != lane.columns.front())
                x += std::round(m_metrics.columnGap * m_allowance.spread *
                                (column.hasCells() || column.kind == ColumnKind::Combiner ? 1.7 : 1));
            column.rect = QRectF(x, corner.y(), m_widths[index].whole, 0);
            x += m_widths[index].whole;
        }
        const Column& first = m_diagram.columns[lane.columns.front()];
        qreal y = corner.y() + m_metrics.title;
        for (std::size_t place = 0; place < first.panels.size(); ++place) {
            qreal height = 0;
            for (const Index index : lane.columns) {
                const Column& column = m_diagram.columns[index];
                height = std::max(
                    height, arrangePanel(m_diagram.panels[column.panels[place]], {column.rect.left(), y}, withShared));
            }
            for (const Index index : lane.columns) {
                const Column& column = m_diagram.columns[index];
                m_diagram.panels[column.panels[place]].rect =
                    QRectF(column.rect.left(), y, column.rect.width(), height);
            }
            y += height + m_metrics.padding;
        }
        const bool hasRest = std::ssize(first.panels) < first.partitions || first.partitions == 0;
        qreal bottom = hasRest ? y + restHeight : y - m_metrics.padding;
        for (const Index index : lane.columns) {
            Column& column = m_diagram.columns[index];
            column.rest = hasRest ? QRectF(column.rect.left(), y, column.rect.width(), restHeight) : QRectF();
            if (column.kind == ColumnKind::Action && m_allowance.isDriverBeside) {
                const qreal top = corner.y() + m_metrics.title;
                const qreal height =
                    std::min(bottom - top, m_metrics.caption + 4 * lineHeight(Face::CodeSmall) + m_metrics.padding);
                x += std::round(1.5 * m_metrics.columnGap * m_allowance.spread);
                m_diagram.driver = QRectF(x, std::round((top + bottom - height) / 2), 6 * m_metrics.chip, height);
                x = m_diagram.driver.right();
            } else if (column.kind == ColumnKind::Action) {
                m_diagram.driver = QRectF(column.rect.left(), bottom + 2 * m_metrics.padding, column.rect.width(),
                                          m_metrics.caption + 2 * lineHeight(Face::CodeSmall) + m_metrics.padding);
                bottom = m_diagram.driver.bottom();
            }
            column.rect.setBottom(bottom);
        }
        return {x - corner.x(), bottom - corner.y()};
    }

    Diagram& m_diagram;
    const Allowance& m_allowance;
    const Metrics& m_metrics;
    std::vector<ColumnWidths> m_widths;
};

} // namespace

qreal targetWidth(const Diagram& diagram, const Column& blocks) {
    std::int64_t highest = 0;
    for (const Index panel : blocks.panels) {
        if (const std::vector<Index>& rows = diagram.panels[panel].rows; !rows.empty())
            highest = std::max(highest, diagram.rows[rows.back()].order);
    }
    return 20 + 7.5 * static_cast<qreal>(QString::number(highest).size());
}

QSizeF measure(Diagram& diagram, const Allowance& allowance) {
    return DiagramLayout(diagram, allowance).arrangeLanes();
}

void layOut(Diagram& diagram, const Allowance& allowance, QPointF origin) {
    DiagramLayout layout(diagram, allowance);
    diagram.size = layout.arrangeLanes();
    layout.finish(origin);
}

} // namespace rddlab::visual::flow
