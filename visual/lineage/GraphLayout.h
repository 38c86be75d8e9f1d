#pragma once

#include <QList>
#include <QRectF>

#include <vector>

namespace rddlab::visual {

/// A directed graph of measured boxes. It holds no text: Graphviz decides only where things go, so it needs no fonts
/// or renderers, and nothing that a user wrote reaches it.
struct PlainGraph {
    static constexpr int noCluster = -1;

    struct Cluster {
        qreal titleHeight = 0;
        int parent = noCluster; ///< Listed before this one.
    };
    struct Node {
        QSizeF size;
        int cluster = noCluster;
    };
    struct Edge {
        int from = 0;
        int to = 0;
        /// Whether the gap before its head is widened, to hold a word.
        bool isLabelled = false;
    };

    std::vector<Cluster> clusters;
    std::vector<Node> nodes;
    /// In the order of their heads.
    std::vector<Edge> edges;
};

/// Where each part of a PlainGraph goes, in the same order, in pixels from the top left.
struct GraphGeometry {
    QSizeF size;
    std::vector<QRectF> clusters;
    std::vector<QRectF> nodes;
    /// The start, then three points for each cubic segment.
    std::vector<QList<QPointF>> edges;
};

/// Lays the graph out from left to right with dot. Callable from any thread.
GraphGeometry layOutGraph(const PlainGraph& graph);

} // namespace rddlab::visual
