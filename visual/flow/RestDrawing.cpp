#include "visual/flow/FlowText.h"
#include "visual/flow/Scene.h"
#include "visual/narration/Phrases.h"
#include "visual/picture/Drawing.h"

#include <algorithm>
#include <numeric>

namespace rddlab::visual::flow {
namespace {

constexpr std::ptrdiff_t mostRestBars = 40;

std::vector<std::int64_t> sizesSoFar(const trace::Moment& moment, const Column& column) {
    std::vector<std::int64_t> sizes(column.partitions);
    for (const Pass& pass : column.passes) {
        if (moment.taskPhase(pass.task) == trace::Phase::Ended && pass.count.partition < column.partitions)
            sizes[pass.count.partition] = pass.count.records;
    }
    return sizes;
}

void drawSizeBars(const std::vector<std::int64_t>& sizes, const QRectF& room, Ink ink, Picture& picture) {
    const auto bars = static_cast<int>(std::min(std::ssize(sizes), mostRestBars));
    std::vector<std::int64_t> heights(bars);
    for (std::ptrdiff_t partition = 0; partition < std::ssize(sizes); ++partition) {
        std::int64_t& height = heights[partition * bars / std::ssize(sizes)];
        height = std::max(height, sizes[partition]);
    }
    const qreal pitch = room.width() / bars;
    const auto tallest = static_cast<qreal>(std::max<std::int64_t>(1, std::ranges::max(heights)));
    for (int bar = 0; bar < bars; ++bar) {
        const qreal height = std::max<qreal>(1, room.height() * static_cast<qreal>(heights[bar]) / tallest);
        picture.add({.role = Role::Box,
                     .rect = {room.left() + bar * pitch, room.bottom() - height, std::max<qreal>(1, pitch - 1), height},
                     .fill = heights[bar] == 0 ? Ink::Border : ink});
    }
}

} // namespace

void drawRest(const Scene& scene, const Column& column, Picture& picture) {
    const bool isBlocks = column.kind == ColumnKind::Blocks;
    picture.add(panel(column.rest, isBlocks ? PanelLook::Shuffle : PanelLook::Plain));
    if (column.partitions == 0) {
        picture.add(label(column.rest, FlowText::tr("no partitions"), Face::Small, Ink::Faint, Qt::AlignHCenter));
        return;
    }
    const std::vector<std::int64_t> sizes = sizesSoFar(scene.moment, column);
    const std::int64_t total = std::accumulate(sizes.begin(), sizes.end(), std::int64_t{0});
    const qreal padding = scene.diagram.metrics.padding;
    const QRectF inside = column.rest.adjusted(padding + 1, 2, -padding, -4);
    const QRectF line(inside.topLeft(), QSizeF(inside.width(), 14));
    const QString tooltip =
        FlowText::tr(
            "All %1 partitions, with %2 so far. Each bar is as tall as the largest partition that it stands for.")
            .arg(countText(column.partitions), recordsText(total));
    const QString all = FlowText::tr("all %1").arg(countText(column.partitions));
    const qreal taken = picture.add(label(line, all, Face::Caption, Ink::Muted)).about({}, tooltip).rect.width();
    if (total > 0)
        picture.add(label(line.adjusted(taken + 3, 0, 0, 0), countText(total), Face::Small, Ink::Muted, Qt::AlignRight))
            .tooltip = tooltip;
    drawSizeBars(sizes, inside.adjusted(0, 16, 0, 0), isBlocks ? Ink::ShuffleMid : Ink::AccentMid, picture);
}

} // namespace rddlab::visual::flow
