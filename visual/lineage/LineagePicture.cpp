#include "visual/lineage/LineagePicture.h"

#include "visual/picture/Drawing.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <set>

namespace rddlab::visual {
namespace {

class LineageArtist {
    Q_DECLARE_TR_FUNCTIONS(LineageArtist)

public:
    LineageArtist(const LineageLayout& layout, const LineageHistory& history, const trace::Moment& moment,
                  const Highlight& highlight, qreal fraction)
        : m_layout(layout), m_graph(layout.graph), m_history(history), m_moment(moment), m_trace(moment.trace()),
          m_timeline(moment.replay().timeline()), m_highlight(highlight), m_fraction(fraction),
          m_previousStop(m_timeline.previous(moment.step(), trace::Grain::Call)) {}

    Picture draw() {
        m_picture.size = m_layout.geometry.size;
        for (const trace::Step step : m_moment.current())
            m_events.push_back(m_timeline.eventAt(step));
        for (std::size_t group = 0; group < m_graph.groups.size(); ++group) {
            const Fold fold = m_graph.groups[group].fold;
            if (fold.kind == Fold::Kind::Stage)
                drawStage(fold, m_layout.geometry.clusters[group]);
            else
                drawScope(fold, m_layout.geometry.clusters[group]);
        }
        for (std::size_t edge = 0; edge < m_graph.edges.size(); ++edge)
            drawEdge(m_graph.edges[edge], m_layout.geometry.edges[edge]);
        for (std::size_t node = 0; node < m_graph.nodes.size(); ++node)
            drawNode(m_graph.nodes[node], m_layout.texts[node], m_layout.geometry.nodes[node]);
        nameShuffles();
        if (m_picture.focus.isNull())
            m_picture.focus = m_newest.second;
        m_picture.summary = summary();
        return std::move(m_picture);
    }

private:
    /// 0 before a step, 1 after it, and between them while it plays.
    qreal presence(trace::Step step) const {
        return !m_moment.has(step) ? 0 : step > m_previousStop ? eased(m_fraction) : 1;
    }
    qreal presenceOf(const LineageGraph::Node& node) const {
        return node.rdds.empty() ? 0 : presence(m_timeline.stepOfRdd(node.rdds.front()));
    }
    qreal presenceOfJob(trace::StageId stage) const {
        return presence(m_timeline.jobSpan(m_trace.stages[stage].job).begin);
    }

    Item& add(Item item) {
        item.opacity *= m_opacity;
        return m_picture.add(std::move(item));
    }

    bool isSelected(Subject subject) const { return m_highlight.selection() == subject; }

    void drawButton(QPointF topRight, Fold fold, bool folds) {
        const qreal size = LineageLayout::buttonSize;
        add({.role = Role::Box,
             .rect = {topRight.x() - size, topRight.y(), size, size},
             .text = folds ? QStringLiteral("−") : QStringLiteral("+"),
             .face = Face::Caption,
             .align = Qt::AlignHCenter,
             .ink = folds ? Ink::Faint : Ink::Accent,
             .fill = folds ? Ink::None : Ink::AccentSoft,
             .radius = 4,
             .subject = {Subject::Kind::Control, fold.id, int(fold.kind) * 2 + (folds ? 1 : 0)},
             .tooltip = folds ? tr("Fold") : tr("Unfold")});
    }

    void drawGroup(Item box, Fold fold, const QString& title, Ink ink) {
        const QRectF rect = box.rect;
        if (isSelected(box.subject))
            light(box);
        add(std::move(box));
        add(label({rect.left() + 8, rect.top() + 4, rect.width() - 12 - LineageLayout::buttonSize,
                   LineageLayout::titleHeight},
                  title, Face::Caption, ink));
        drawButton(rect.topRight() + QPointF(-4, 4), fold, true);
    }

    static Item stageBox(const QRectF& rect, Ink state) {
        Item box = panel(rect, state == Ink::Bad ? PanelLook::Failed : PanelLook::Plain);
        if (state == Ink::Accent) {
            box.fill = Ink::AccentSoft;
            box.stroke = Ink::Accent;
        }
        return box;
    }

    void drawStage(Fold fold, const QRectF& rect) {
        m_opacity = presenceOfJob(fold.id);
        if (m_opacity == 0)
            return;
        const Ink ink = LineageWords::stateOf(m_moment, fold.id).ink;
        const QString title = LineageWords::ofStageWithState(m_moment, fold.id);
        const QString why = ink == Ink::Good
                                ? tr("Its results already exist, so Spark does not run it again.")
                                : tr("A stage runs without a shuffle inside it: one task for each partition.");
        drawGroup(stageBox(rect, ink).about({Subject::Kind::Stage, fold.id}, title + u'\n' + why), fold, title, ink);
        if (ink == Ink::Accent)
            m_picture.focus = {rect.topLeft(), QSizeF(std::min<qreal>(rect.width(), 300), rect.height())};
    }

    void drawScope(Fold fold, const QRectF& rect) {
        const trace::Scope& scope = m_trace.scopes[fold.id];
        m_opacity = scope.rdds.empty() ? 0 : presence(m_timeline.stepOfRdd(scope.rdds.front()));
        if (m_opacity == 0)
            return;
        Item box = panel(rect, PanelLook::Absent);
        box.stroke = Ink::Line;
        box.about({Subject::Kind::Scope, fold.id},
                  tr("One call of %1 creates %2 RDDs.").arg(oneLine(scope.call), countText(std::ssize(scope.rdds))));
        drawGroup(std::move(box), fold, LineageWords::ofScope(m_trace, fold.id), Ink::Muted);
    }

    void drawEdge(const LineageGraph::Edge& edge, const QList<QPointF>& points) {
        m_opacity = std::min(presenceOf(m_graph.nodes[edge.from]), presenceOf(m_graph.nodes[edge.to]));
        if (m_opacity == 0)
            return;
        const bool isShuffle = edge.shuffle != trace::none;
        const bool isInUse = std::any_of(m_events.begin(), m_events.end(), [&](const trace::Event* event) {
            return (event->kind == trace::EventKind::ShuffleWritten || event->kind == trace::EventKind::Fetched) &&
                   event->subject == edge.shuffle;
        });
        Item& line = add(curve(points, isShuffle ? Ink::Shuffle : Ink::Line, isInUse ? 2.6 : isShuffle ? 1.8 : 1.4));
        line.dashed = isShuffle;
        line.arrow = true;
        if (!isShuffle)
            return;
        const trace::Shuffle& shuffle = m_trace.shuffles[edge.shuffle];
        line.tooltip =
            LineageWords::ofDependency(m_trace, shuffle.child, m_trace.rdds[shuffle.child].dependencies[shuffle.side]);
    }

    /// Once for each RDD that reads a shuffle, above the edges that come in, where nothing else is written.
    void nameShuffles() {
        constexpr qreal gapWidth = 66;
        std::map<int, qreal> topOfEdges;
        for (std::size_t index = 0; index < m_graph.edges.size(); ++index) {
            const LineageGraph::Edge& edge = m_graph.edges[index];
            const QList<QPointF>& points = m_layout.geometry.edges[index];
            if (edge.shuffle != trace::none) {
                qreal& top = topOfEdges.try_emplace(edge.to, points.last().y()).first->second;
                top = std::min({top, points.last().y(), points[points.size() - 4].y()});
            }
        }
        for (const auto& [node, top] : topOfEdges) {
            m_opacity = presenceOf(m_graph.nodes[node]);
            const Item word =
                label({m_layout.geometry.nodes[node].left() - gapWidth, std::max(0.0, top - 19), gapWidth, 14},
                      LineageWords::tr("shuffle"), Face::Small, Ink::Shuffle, Qt::AlignHCenter);
            const auto isInTheWay = [&word](const Item& item) {
                return (!item.text.isEmpty() || item.subject.kind == Subject::Kind::Rdd) &&
                       item.rect.intersects(word.rect);
            };
            if (m_opacity > 0 && word.rect.left() >= 0 &&
                std::none_of(m_picture.items.begin(), m_picture.items.end(), isInTheWay))
                add(word);
        }
    }

    bool isActive(const LineageGraph::Node& node) const {
        return std::any_of(m_events.begin(), m_events.end(), [&](const trace::Event* event) {
            const auto runsIn = [&](trace::StageId stage) {
                return m_trace.stages[stage].number == m_trace.stages[m_trace.tasks[event->task].stage].number;
            };
            return std::binary_search(node.rdds.begin(), node.rdds.end(), activeRddOf(m_trace, *event)) &&
                   (event->task == trace::none || std::any_of(node.stages.begin(), node.stages.end(), runsIn));
        });
    }

    /// "to cache" until a task stores a partition, since cache() only marks. The calls of `tr` are
    /// qualified because lupdate would take the return type for their context.
    LineageWords::Mark cacheMarkOf(trace::RddId rdd) const {
        if (!m_history.isPersisted(m_moment, rdd))
            return {};
        const std::int32_t partitions = m_trace.rdds[rdd].partitionCount;
        int stored = 0;
        for (std::int32_t partition = 0; partition < partitions; ++partition)
            stored += m_moment.isCached(rdd, partition) ? 1 : 0;
        if (stored == 0)
            return {LineageArtist::tr("to cache"), Ink::Muted};
        return {stored == partitions ? LineageArtist::tr("cached") : LineageArtist::tr("cached %1").arg(stored),
                Ink::Good};
    }

    void drawNode(const LineageGraph::Node& node, const LineageWords::NodeText& text, const QRectF& rect) {
        m_opacity = presenceOf(node);
        if (m_opacity == 0)
            return;
        const trace::RddId last = node.rdds.back();
        if (last >= m_newest.first)
            m_newest = {last, rect};
        const bool isStage = node.fold && node.fold->kind == Fold::Kind::Stage;
        const LineageWords::Mark mark = isStage ? LineageWords::stateOf(m_moment, node.fold->id) : cacheMarkOf(last);

        Item box = panel(rect, !isStage && mark.ink == Ink::Good ? PanelLook::Cached : PanelLook::Plain);
        if (box.fill == Ink::Surface) {
            box.fill = isStage ? Ink::Surface : Ink::Paper;
            box.stroke = Ink::Line;
        }
        if (std::any_of(node.rdds.begin(), node.rdds.end(), [&](trace::RddId rdd) { return m_highlight.hasRdd(rdd); }))
            light(box);
        if (isActive(node)) {
            box.stroke = isSelected({Subject::Kind::Rdd, last}) ? Ink::Text : Ink::Accent;
            box.strokeWidth = 2;
            m_picture.focus = rect;
        }
        add(box.about({Subject::Kind::Rdd, last}, LineageWords::tooltipOf(m_trace, last)));

        const QRectF room = rect.adjusted(LineageLayout::nodePadding, 3, -LineageLayout::nodePadding, 0);
        QRectF title(room.topLeft(), QSizeF(room.width() - (node.fold ? LineageLayout::buttonSize + 2 : 0), 17));
        if (!mark.text.isEmpty()) {
            const QRectF place(title.right() - LineageLayout::markWidth + 2, title.top(), LineageLayout::markWidth - 2,
                               17);
            title.setRight(add(label(place, mark.text, Face::Caption, mark.ink, Qt::AlignRight)).rect.left() - 2);
        }
        add(label(title, text.title, Face::Strong)).tooltip.clear();
        add(label({room.left(), room.top() + 17, room.width(), 13}, text.detail, Face::Small, Ink::Muted));
        if (!m_layout.isCompact && !text.type.isEmpty())
            add(label({room.left(), room.top() + 30, room.width(), 14}, text.type, Face::Small,
                      node.fold && node.fold->kind != Fold::Kind::Scope ? Ink::Muted : Ink::Accent))
                .tooltip.clear();
        if (node.fold)
            drawButton(rect.topRight() + QPointF(-5, 5), *node.fold, false);
    }

    QString summary() const {
        const bool hasStages = std::any_of(m_graph.nodes.begin(), m_graph.nodes.end(), [&](const auto& node) {
            return !node.stages.empty() &&
                   m_moment.jobPhase(m_trace.stages[node.stages.front()].job) != trace::Phase::Waiting;
        });
        const trace::RddId newest = m_history.newestRdd(m_moment.step());
        std::set<trace::RddId> shown;
        for (const LineageGraph::Node& node : m_graph.nodes)
            shown.insert(node.rdds.begin(), std::upper_bound(node.rdds.begin(), node.rdds.end(), newest));
        const QString state =
            hasStages ? LineageWords::ofJob(m_trace, m_moment.job()) : tr("Only a plan until an action");
        const auto hidden = newest + 1 - std::ssize(shown);
        return hidden == 0 ? state : tr("%1 · other RDDs not shown: %2").arg(state, countText(hidden));
    }

    const LineageLayout& m_layout;
    const LineageGraph& m_graph;
    const LineageHistory& m_history;
    const trace::Moment& m_moment;
    const trace::Trace& m_trace;
    const trace::Timeline& m_timeline;
    const Highlight& m_highlight;
    qreal m_fraction;
    trace::Step m_previousStop;
    std::vector<const trace::Event*> m_events;
    /// Of the group, edge or node being drawn.
    qreal m_opacity = 1;
    /// The newest RDD drawn, which is in focus while nothing is at work.
    std::pair<trace::RddId, QRectF> m_newest;
    Picture m_picture;
};

} // namespace

Picture lineagePicture(const LineageLayout& layout, const LineageHistory& history, const trace::Moment& moment,
                       const Highlight& highlight, qreal fraction) {
    return LineageArtist(layout, history, moment, highlight, fraction).draw();
}

std::pair<Fold, bool> meaningOfFoldButton(Subject control) {
    return {{Fold::Kind(control.index / 2), control.id}, control.index % 2 == 1};
}

} // namespace rddlab::visual
