#include "visual/lineage/LineageDot.h"

#include "visual/lineage/LineageHistory.h"
#include "visual/lineage/LineageWords.h"

#include <map>

namespace rddlab::visual {
namespace {

/// Graphviz reads backslashes and HTML entities in a quoted label.
QString dotLabel(QStringList lines) {
    lines.removeAll(QString());
    for (QString& line : lines)
        line.replace(u'\\', QLatin1String("\\\\"))
            .replace(u'"', QLatin1String("\\\""))
            .replace(u'&', QLatin1String("&amp;"));
    return QLatin1String("label=\"") + lines.join(QLatin1String("\\n")) + u'"';
}

class DotWriter {
public:
    explicit DotWriter(const trace::Moment& moment) : m_moment(moment), m_history(moment.trace()) {
        LineageQuery query = m_history.queryAt(moment, false);
        query.firstRdd = 0;
        m_graph = lineageGraph(moment.trace(), query);
        for (int group = 0; group < std::ssize(m_graph.groups); ++group)
            m_groupsIn[m_graph.groups[group].parent].push_back(group);
        for (int node = 0; node < std::ssize(m_graph.nodes); ++node)
            m_nodesIn[m_graph.nodes[node].group].push_back(node);
    }

    QString write() {
        line(0, QStringLiteral("digraph lineage {"));
        line(1,
             QStringLiteral(R"(graph [rankdir=LR, newrank=true, fontname="sans-serif", fontsize=11, labeljust=l];)"));
        line(1, QStringLiteral(R"(node [shape=box, style="rounded,filled", fontname="sans-serif", fontsize=11, %1];)")
                    .arg(colours(Ink::Line, Ink::Paper)));
        line(1, QStringLiteral(R"(edge [fontname="sans-serif", fontsize=10, color="%1"];)").arg(colour(Ink::Muted)));
        writeContents(LineageGraph::noGroup, 1);
        const QString shuffle = QStringLiteral(R"( [%1, style=dashed, color="%2", fontcolor="%2"])")
                                    .arg(dotLabel({LineageWords::tr("shuffle")}), colour(Ink::Shuffle));
        for (const LineageGraph::Edge& edge : m_graph.edges)
            line(1, nameOf(edge.from) + QLatin1String(" -> ") + nameOf(edge.to) +
                        (edge.shuffle == trace::none ? QString() : shuffle) + u';');
        line(0, QStringLiteral("}"));
        return m_text;
    }

private:
    static QString colour(Ink ink) { return Theme().color(ink).name(); }
    static QString colours(Ink stroke, Ink fill) {
        return QStringLiteral(R"(color="%1", fillcolor="%2")").arg(colour(stroke), colour(fill));
    }

    void line(int depth, const QString& text) { m_text += QString(qsizetype(4) * depth, u' ') + text + u'\n'; }

    QString nameOf(int index) const {
        const LineageGraph::Node& node = m_graph.nodes[index];
        const QString name = QStringLiteral("rdd%1").arg(node.rdds.back());
        return node.stages.empty()
                   ? name
                   : name + QStringLiteral("_stage%1").arg(m_moment.trace().stages[node.stages.front()].number);
    }

    void writeContents(int group, int depth) {
        const trace::Trace& trace = m_moment.trace();
        for (const int inner : m_groupsIn[group]) {
            const Fold fold = m_graph.groups[inner].fold;
            const bool isStage = fold.kind == Fold::Kind::Stage;
            line(depth, QStringLiteral("subgraph cluster_%1 {").arg(inner));
            line(depth + 1, QStringLiteral(R"(graph [%1, style="rounded,%2", %3];)")
                                .arg(dotLabel({isStage ? LineageWords::ofStageWithState(m_moment, fold.id)
                                                       : LineageWords::ofScope(trace, fold.id)}),
                                     QLatin1String(isStage ? "filled" : "dashed"), colours(Ink::Line, Ink::Surface)));
            writeContents(inner, depth + 1);
            line(depth, QStringLiteral("}"));
        }
        for (const int index : m_nodesIn[group]) {
            const LineageGraph::Node& node = m_graph.nodes[index];
            const LineageWords::NodeText text = LineageWords::ofNode(trace, m_graph, node);
            const bool isPersisted = m_history.isPersisted(m_moment, node.rdds.back());
            const QString level =
                isPersisted ? QString::fromStdString(trace.rdds[node.rdds.back()].storageLevel) : QString();
            line(depth, nameOf(index) + QLatin1String(" [") + dotLabel({text.title, text.detail, text.type, level}) +
                            (isPersisted ? QLatin1String(", ") + colours(Ink::Good, Ink::GoodSoft) : QString()) +
                            QLatin1String("];"));
        }
    }

    const trace::Moment& m_moment;
    LineageHistory m_history;
    LineageGraph m_graph;
    std::map<int, std::vector<int>> m_groupsIn;
    std::map<int, std::vector<int>> m_nodesIn;
    QString m_text;
};

} // namespace

QString lineageDot(const trace::Moment& moment) {
    return DotWriter(moment).write();
}

} // namespace rddlab::visual
