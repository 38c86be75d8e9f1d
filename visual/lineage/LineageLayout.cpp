#include "visual/lineage/LineageLayout.h"

#include "visual/picture/Text.h"

#include <algorithm>
#include <cmath>

namespace rddlab::visual {
namespace {

constexpr qreal widestLineageText = 190;

QSizeF lineageNodeSize(const trace::Trace& trace, const LineageGraph::Node& node, const LineageWords::NodeText& text,
                       bool isCompact) {
    const bool hasMark = (node.fold && node.fold->kind == Fold::Kind::Stage) ||
                         (!node.rdds.empty() && !trace.rdds[node.rdds.back()].storageLevel.empty());
    const qreal title = std::min(textWidth(text.title, Face::Strong), widestLineageText) +
                        (hasMark ? LineageLayout::markWidth : 0) + (node.fold ? LineageLayout::buttonSize + 4 : 0);
    const qreal type = isCompact ? 0 : std::min(textWidth(text.type, Face::Small), widestLineageText);
    const qreal width = std::max({title, textWidth(text.detail, Face::Small), type});
    return {std::ceil(width) + 2 * LineageLayout::nodePadding + 2, isCompact ? 37.0 : 50.0};
}

} // namespace

LineageLayout::LineageLayout(const trace::Trace& trace, LineageGraph shown, bool compact)
    : graph(std::move(shown)), isCompact(compact) {
    PlainGraph plain;
    // A title gets no width of its own, which dot would add between the ranks: the nodes below it are wide enough.
    for (const LineageGraph::Group& group : graph.groups)
        plain.clusters.push_back({titleHeight, group.parent});
    for (const LineageGraph::Node& node : graph.nodes) {
        texts.push_back(LineageWords::ofNode(trace, graph, node));
        QSizeF size = lineageNodeSize(trace, node, texts.back(), compact);
        if (node.group != LineageGraph::noGroup && graph.groups[node.group].fold.kind == Fold::Kind::Stage)
            size = size.expandedTo({132, 0});
        plain.nodes.push_back({size, node.group});
    }
    for (const LineageGraph::Edge& edge : graph.edges)
        plain.edges.push_back({edge.from, edge.to, edge.shuffle != trace::none});
    geometry = layOutGraph(plain);
}

} // namespace rddlab::visual
