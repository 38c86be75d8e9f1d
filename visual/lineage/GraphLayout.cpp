#include "visual/lineage/GraphLayout.h"

#include <QByteArray>
#include <QMutex>

#include <graphviz/gvc.h>
#include <graphviz/gvplugin.h>

#include <algorithm>
#include <map>
#include <memory>
#include <span>

extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library;

namespace rddlab::visual {
namespace {

constexpr qreal pointsPerInch = 72;
constexpr qreal gapBetweenRanks = 28;
constexpr qreal roomForLabel = 34;
constexpr qreal gapBetweenNodes = 12;
constexpr int clusterMargin = 6;
/// Graphviz adds this much to the height of a cluster's label.
constexpr qreal labelPadding = 8;
/// In ranks. Routing costs dot a node for each rank that an edge crosses, so a loop that reuses one RDD in every round
/// would take quadratic time. Longer edges arch over the top instead.
constexpr int longestRoutedEdge = 16;

/// Which edges dot is given. Each node keeps its first, so the graph stays in one piece.
std::vector<bool> routedEdgesOf(const PlainGraph& graph) {
    constexpr int hubEdges = 5;
    // The longest paths from a source and to a sink, which bound the rank that dot will choose.
    std::vector<int> depths(graph.nodes.size());
    std::vector<int> heights(graph.nodes.size());
    std::vector<int> fanOuts(graph.nodes.size());
    for (const PlainGraph::Edge& edge : graph.edges) {
        depths[edge.to] = std::max(depths[edge.to], depths[edge.from] + 1);
        ++fanOuts[edge.from];
    }
    for (auto edge = graph.edges.rbegin(); edge != graph.edges.rend(); ++edge)
        heights[edge->from] = std::max(heights[edge->from], heights[edge->to] + 1);
    std::vector<bool> isHeld(graph.nodes.size());
    std::vector<bool> routed;
    for (const PlainGraph::Edge& edge : graph.edges) {
        const bool isLong =
            depths[edge.to] - depths[edge.from] > longestRoutedEdge ||
            (fanOuts[edge.from] >= hubEdges && heights[edge.from] - heights[edge.to] > longestRoutedEdge);
        routed.push_back(!isHeld[edge.from] || !isLong);
        isHeld[edge.from] = true;
    }
    return routed;
}

/// Only dot's layout is linked in; looking for other plugins would load Pango and every font.
GVC_t* dotContext() {
    static const lt_symlist_t plugins[] = {{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library},
                                           {nullptr, nullptr}};
    static GVC_t* const context = gvContextPlugins(plugins, 0);
    return context;
}

/// cgraph's id for a named object is the address of its name, and dot visits clusters by id, so a layout would vary
/// from run to run. An object whose name is refused here is numbered in order of creation, and keeps its name.
Agdisc_t* inOrderOfCreation() {
    static Agiddisc_t ids = [] {
        Agiddisc_t counted = AgIdDisc;
        counted.map = [](void* state, int kind, char* name, IDTYPE* id, int creates) {
            return name ? 0 : AgIdDisc.map(state, kind, nullptr, id, creates);
        };
        return counted;
    }();
    static Agdisc_t discipline{&AgMemDisc, &ids, &AgIoDisc};
    return &discipline;
}

void setAttribute(void* object, QByteArray name, QByteArray value) {
    QByteArray unset("");
    agsafeset(object, name.data(), value.data(), unset.data());
}

QByteArray inInches(qreal pixels) {
    return QByteArray::number(pixels / pointsPerInch, 'f', 4);
}

/// An empty table of a fixed size is the one kind of label that is measured without a font.
void reserveTitle(Agraph_t* cluster, qreal height) {
    QByteArray table =
        R"(<table border="0" cellspacing="0" cellpadding="0" cellborder="0" fixedsize="true" width="1" height=")" +
        QByteArray::number(std::max(1, int(height - labelPadding))) + R"("><tr><td></td></tr></table>)";
    QByteArray name("label");
    QByteArray unset("");
    char* const label = agstrdup_html(cluster, table.data());
    agsafeset(cluster, name.data(), label, unset.data());
    agstrfree(cluster, label);
}

/// The cgraph twin of a PlainGraph.
class DotGraph {
public:
    explicit DotGraph(const PlainGraph& graph)
        : m_graph(graph), m_root(agopen(QByteArray("lineage").data(), Agdirected, inOrderOfCreation())) {
        setAttribute(root(), "rankdir", "LR");
        setAttribute(root(), "ranksep", inInches(gapBetweenRanks));
        setAttribute(root(), "nodesep", inInches(gapBetweenNodes));
        // One ranking for the whole graph: ranking cluster by cluster fails on some edges between clusters.
        setAttribute(root(), "newrank", "true");
        for (const auto& cluster : graph.clusters)
            add(cluster);
        for (const auto& node : graph.nodes)
            add(node);
        const std::vector<bool> routed = routedEdgesOf(graph);
        for (std::size_t edge = 0; edge < routed.size(); ++edge)
            m_edges.push_back(routed[edge] ? add(graph.edges[edge]) : nullptr);
    }

    GraphGeometry layOut() {
        gvLayout(dotContext(), root(), "dot");
        m_bounds = GD_bb(root());
        trimBounds();
        findWideGaps();
        GraphGeometry geometry;
        geometry.size = rectOf(m_bounds).size();
        for (Agraph_t* cluster : m_clusters)
            geometry.clusters.push_back(rectOf(GD_bb(cluster)));
        for (Agnode_t* node : m_nodes)
            geometry.nodes.push_back(rectOf(node));
        for (std::size_t edge = 0; edge < m_edges.size(); ++edge)
            geometry.edges.push_back(pointsOf(m_graph.edges[edge], m_edges[edge]));
        gvFreeLayout(dotContext(), root());
        return geometry;
    }

private:
    struct Close {
        void operator()(Agraph_t* graph) const { agclose(graph); }
    };

    Agraph_t* root() const { return m_root.get(); }
    Agraph_t* within(int cluster) const { return cluster == PlainGraph::noCluster ? root() : m_clusters[cluster]; }

    void add(const PlainGraph::Cluster& cluster) {
        QByteArray name = "cluster" + QByteArray::number(qsizetype(m_clusters.size()));
        Agraph_t* const added = agsubg(within(cluster.parent), name.data(), 1);
        setAttribute(added, "margin", QByteArray::number(clusterMargin));
        reserveTitle(added, cluster.titleHeight);
        m_clusters.push_back(added);
    }

    void add(const PlainGraph::Node& node) {
        QByteArray name = QByteArray::number(qsizetype(m_nodes.size()));
        Agnode_t* const added = agnode(within(node.cluster), name.data(), 1);
        setAttribute(added, "shape", "box");
        setAttribute(added, "fixedsize", "true");
        setAttribute(added, "label", "");
        setAttribute(added, "width", inInches(node.size.width()));
        setAttribute(added, "height", inInches(node.size.height()));
        m_nodes.push_back(added);
    }

    Agedge_t* add(const PlainGraph::Edge& edge) {
        Agedge_t* const added = agedge(root(), m_nodes[edge.from], m_nodes[edge.to], nullptr, 1);
        setAttribute(added, "dir", "none");
        return added;
    }

    /// dot leaves a margin above and below clusters, which a low strip cannot spare.
    void trimBounds() {
        constexpr qreal keptMargin = 1;
        std::vector<qreal> levels;
        for (Agraph_t* cluster : m_clusters)
            levels.insert(levels.end(), {GD_bb(cluster).LL.y, GD_bb(cluster).UR.y});
        for (Agnode_t* node : m_nodes) {
            const qreal half = ND_height(node) * pointsPerInch / 2;
            levels.insert(levels.end(), {ND_coord(node).y - half, ND_coord(node).y + half});
        }
        for (Agedge_t* edge : m_edges) {
            for (const pointf& point : routeOf(edge))
                levels.push_back(point.y);
        }
        const auto [lowest, highest] = std::minmax_element(levels.begin(), levels.end());
        m_bounds.LL.y = std::max(m_bounds.LL.y, *lowest) - keptMargin;
        m_bounds.UR.y = std::min(m_bounds.UR.y, *highest) + keptMargin;
    }

    /// Empty unless the edge passes other ranks.
    static std::span<const pointf> routeOf(Agedge_t* edge) {
        if (edge == nullptr || ED_spl(edge) == nullptr || std::abs(ND_rank(aghead(edge)) - ND_rank(agtail(edge))) <= 1)
            return {};
        return {ED_spl(edge)->list[0].list, std::size_t(ED_spl(edge)->list[0].size)};
    }

    /// dot has one gap for all ranks, so those that hold a word are widened afterwards.
    void findWideGaps() {
        std::map<int, qreal> leftOfRank;
        for (Agnode_t* node : m_nodes) {
            const qreal left = ND_coord(node).x - ND_width(node) * pointsPerInch / 2;
            qreal& least = leftOfRank.try_emplace(ND_rank(node), left).first->second;
            least = std::min(least, left);
        }
        for (const PlainGraph::Edge& edge : m_graph.edges) {
            if (edge.isLabelled)
                m_wideGaps.push_back(leftOfRank[ND_rank(m_nodes[edge.to])] - gapBetweenRanks / 2 - 0.5);
        }
        std::sort(m_wideGaps.begin(), m_wideGaps.end());
        m_wideGaps.erase(std::unique(m_wideGaps.begin(), m_wideGaps.end()), m_wideGaps.end());
    }

    QPointF pointOf(pointf point) const {
        const auto gapsPassed = std::lower_bound(m_wideGaps.begin(), m_wideGaps.end(), point.x) - m_wideGaps.begin();
        return {point.x - m_bounds.LL.x + roomForLabel * qreal(gapsPassed), m_bounds.UR.y - point.y};
    }
    QRectF rectOf(boxf box) const { return QRectF(pointOf(box.LL), pointOf(box.UR)).normalized(); }

    QRectF rectOf(Agnode_t* node) const {
        QRectF rect(0, 0, ND_width(node) * pointsPerInch, ND_height(node) * pointsPerInch);
        rect.moveCenter(pointOf(ND_coord(node)));
        return rect;
    }

    /// Edges run from side to side, unless dot has routed them around what lies between.
    QList<QPointF> pointsOf(const PlainGraph::Edge& edge, Agedge_t* routed) const {
        const QRectF tail = rectOf(m_nodes[edge.from]);
        const QRectF head = rectOf(m_nodes[edge.to]);
        if (routed == nullptr) {
            const QPointF from(tail.center().x(), tail.top());
            const QPointF to(head.center().x(), head.top());
            return {from, {from.x(), 0}, {to.x(), 0}, to};
        }
        if (const std::span<const pointf> route = routeOf(routed); !route.empty()) {
            QList<QPointF> points;
            for (const pointf& point : route)
                points.append(pointOf(point));
            return points;
        }
        const qreal lean =
            std::clamp((tail.center().y() - head.center().y()) / 5, -head.height() / 4, head.height() / 4);
        const QPointF from(tail.right(), tail.center().y());
        const QPointF to(head.left() - 1, head.center().y() + lean);
        const QPointF bend((to.x() - from.x()) / 2, 0);
        return {from, from + bend, to - bend, to};
    }

    const PlainGraph& m_graph;
    std::unique_ptr<Agraph_t, Close> m_root;
    std::vector<Agraph_t*> m_clusters;
    std::vector<Agnode_t*> m_nodes;
    std::vector<Agedge_t*> m_edges;
    boxf m_bounds{};
    /// Ascending, in dot's coordinates.
    std::vector<qreal> m_wideGaps;
};

} // namespace

GraphGeometry layOutGraph(const PlainGraph& graph) {
    if (graph.nodes.empty())
        return {};
    // Graphviz keeps its working state in globals.
    static QMutex graphviz;
    const QMutexLocker locker(&graphviz);
    dotContext();
    return DotGraph(graph).layOut();
}

} // namespace rddlab::visual
