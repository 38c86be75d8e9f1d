// Chooses the most generous layout that fits the room.

#include "visual/flow/Layout.h"
#include "visual/narration/ActionKind.h"

#include <algorithm>
#include <array>
#include <optional>

namespace rddlab::visual::flow {
namespace {

constexpr Metrics largeMetrics{.face = Face::CodeLarge,
                               .chip = 28,
                               .gap = 4,
                               .padding = 8,
                               .caption = 22,
                               .title = 37,
                               .columnGap = 24,
                               .shuffleGap = 72};
constexpr Metrics roomyMetrics{.face = Face::Code,
                               .chip = 22,
                               .gap = 3,
                               .padding = 6,
                               .caption = 19,
                               .title = 35,
                               .columnGap = 16,
                               .shuffleGap = 56};
constexpr Metrics compactMetrics{.face = Face::CodeSmall,
                                 .chip = 17,
                                 .gap = 2,
                                 .padding = 4,
                                 .caption = 15,
                                 .title = 17,
                                 .columnGap = 10,
                                 .shuffleGap = 40};

/// Some scrolling is better than hiding a classroom's records, up to this height.
constexpr qreal tallestUncut = 640;
constexpr std::size_t linesWhenUnfolded = 200;
/// Spare width stretches the gaps up to this many times, and spare height moves the diagram down up to this far.
constexpr qreal widestSpread = 2.4;
constexpr qreal highestIndent = 32;

struct Candidate {
    Allowance allowance;
    bool tally;

    friend bool operator==(const Candidate&, const Candidate&) = default;
};

class Fitter {
public:
    Fitter(const trace::Moment& horizon, const Extent& extent, QSizeF room)
        : m_horizon(horizon), m_graph(graphOf(horizon, extent)), m_room(room) {}

    Diagram& filled(bool tally) {
        // An action that only counts, folds or saves looks the same either way.
        const ActionKind action = actionKindOf(m_horizon.trace().jobs[m_graph.extent.job]);
        tally = tally || action == ActionKind::Counts || action == ActionKind::Folds || action == ActionKind::Saves;
        std::optional<Diagram>& diagram = m_filled[tally];
        if (!diagram)
            placeRecords(diagram.emplace(m_graph), m_horizon, tally);
        return *diagram;
    }

    QSizeF sizeOf(const Candidate& candidate) {
        if (!m_lastMeasured || m_lastMeasured->first != candidate)
            m_lastMeasured = {candidate, measure(filled(candidate.tally), candidate.allowance)};
        return m_lastMeasured->second;
    }

    Candidate choose() {
        if (m_graph.extent.unfold)
            return {{.metrics = roomyMetrics, .widestChip = 480, .cellLines = 12, .lines = linesWhenUnfolded}, false};
        // The metrics, the widest chip and the widest cell; then whether the action only tallies.
        const std::vector<Candidate> ladder{{{largeMetrics, 420, 260}, false},   {{roomyMetrics, 340, 250}, false},
                                            {{roomyMetrics, 260, 180}, false},   {{roomyMetrics, 260, 180}, true},
                                            {{roomyMetrics, 230, 110}, true},    {{compactMetrics, 300, 220}, false},
                                            {{compactMetrics, 230, 160}, false}, {{compactMetrics, 230, 160}, true},
                                            {{compactMetrics, 230, 100}, true},  {{compactMetrics, 170, 70}, true},
                                            {{compactMetrics, 125, 60}, true}};
        std::vector<Candidate> narrowEnough;
        for (Candidate candidate : ladder) {
            candidate.allowance.isDriverBeside = true;
            if (sizeOf(candidate).width() > m_room.width())
                candidate.allowance.isDriverBeside = false;
            if (sizeOf(candidate).width() > m_room.width())
                continue;
            if (fitsAbreast(candidate, m_room.height()))
                return candidate;
            narrowEnough.push_back(candidate);
        }
        // Small type and some scrolling may still show every row. If rows must be hidden anyway, let the type be large.
        const auto firstIn = [&narrowEnough](Face face) {
            return std::find_if(narrowEnough.begin(), narrowEnough.end(),
                                [face](const Candidate& one) { return one.allowance.metrics.face == face; });
        };
        Candidate small = firstIn(Face::CodeSmall) != narrowEnough.end() ? *firstIn(Face::CodeSmall)
                                                                         : Candidate{{compactMetrics, 230, 130}, true};
        if (fitsAbreast(small, m_graph.isSampled ? m_room.height() : std::max(m_room.height(), tallestUncut)))
            return small;
        if (const auto roomy = firstIn(Face::Code);
            roomy != narrowEnough.end() && fitsByHidingRows(*roomy, m_room.height(), 4))
            return *roomy;
        fitsByHidingRows(small, m_graph.isSampled ? m_room.height() : std::max(m_room.height(), tallestUncut * 0.75),
                         2);
        return small;
    }

    /// Where several lanes are stacked, the one that they feed has room for more rows than each of them.
    void useSpareHeight(Candidate& candidate) {
        if (candidate.allowance.lines == Allowance().lines || m_graph.lanes.size() == 1)
            return;
        const QSizeF most = sizeOf(candidate).expandedTo(m_room);
        Candidate taller = candidate;
        for (const std::size_t spare : {1, 2, 4, 6, 9, 13}) {
            taller.allowance.spareLines = spare;
            if (const QSizeF size = sizeOf(taller); size.expandedTo(most) != most)
                return;
            candidate = taller;
        }
    }

private:
    bool fitsByHidingRows(Candidate& candidate, qreal height, std::size_t fewestLines) {
        for (const std::size_t lines : {16, 12, 9, 7, 5, 4, 3, 2}) {
            if (lines < fewestLines)
                break;
            candidate.allowance.lines = lines;
            candidate.allowance.cellLines = lines > 9 ? 3 : lines > 4 ? 2 : 1;
            if (fitsAbreast(candidate, height))
                return true;
        }
        return false;
    }

    /// Stands records side by side until the diagram is low enough, or would grow too wide.
    bool fitsAbreast(Candidate& candidate, qreal height) {
        candidate.allowance.abreast = 1;
        QSizeF size = sizeOf(candidate);
        Candidate wider = candidate;
        for (const std::size_t abreast : {2, 3, 4, 6, 10}) {
            if (size.height() <= height || m_graph.isSampled || m_graph.largestPartition < leastAbreast)
                break;
            wider.allowance.abreast = abreast;
            const QSizeF next = sizeOf(wider);
            if (next.width() > m_room.width())
                break;
            if (next.height() < size.height()) {
                size = next;
                candidate = wider;
            }
        }
        return size.height() <= height;
    }

    /// Fewer records than this read better as a list, with their links.
    static constexpr std::int64_t leastAbreast = 10;

    const trace::Moment& m_horizon;
    Diagram m_graph;
    QSizeF m_room;
    std::array<std::optional<Diagram>, 2> m_filled;
    std::optional<std::pair<Candidate, QSizeF>> m_lastMeasured;
};

} // namespace

Diagram diagramOf(const trace::Replay& replay, const Extent& extent, const QRectF& room) {
    const trace::Moment horizon(replay, extent.horizon, extent.together);
    Fitter fitter(horizon, extent, room.size());
    Candidate chosen = fitter.choose();
    fitter.useSpareHeight(chosen);
    const qreal tight = fitter.sizeOf(chosen).width();
    chosen.allowance.spread = widestSpread;
    const qreal wide = fitter.sizeOf(chosen).width();
    // Gaps are rounded, so a little room is left over.
    chosen.allowance.spread =
        1 + (widestSpread - 1) * std::clamp((room.width() - 8 - tight) / std::max<qreal>(1, wide - tight), 0.0, 1.0);
    const QSizeF size = fitter.sizeOf(chosen);
    Diagram diagram = std::move(fitter.filled(chosen.tally));
    layOut(diagram, chosen.allowance,
           room.topLeft() + QPointF(std::max<qreal>(0, room.width() - size.width()) / 2,
                                    std::clamp((room.height() - size.height()) / 2, 0.0, highestIndent)));
    diagram.hasBands = diagram.isSampled || diagram.hasGrids ||
                       std::any_of(diagram.panels.begin(), diagram.panels.end(),
                                   [](const Panel& panel) { return panel.firstShared < panel.rows.size(); });
    return diagram;
}

} // namespace rddlab::visual::flow
