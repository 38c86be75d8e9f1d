#include "visual/lineage/LineageView.h"

#include "visual/lineage/LineagePicture.h"
#include "visual/picture/Drawing.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace rddlab::visual {
namespace {

constexpr std::size_t keptLineageAttempts = 12;
/// More nodes than this are folded rather than scrolled through.
constexpr std::size_t mostLineageNodes = 22;

} // namespace

LineageView::LineageView(trace::ReplayPtr replay) : View(std::move(replay)), m_history(trace()) {}

Picture LineageView::draw(const Frame& frame) {
    const trace::Moment moment = momentOf(frame);
    if (m_history.newestRdd(moment.step()) == trace::none) {
        if (trace().rdds.empty())
            return messagePicture(frame.size, LineageWords::tr("This script creates no RDD"),
                                  LineageWords::tr("Start one with sc.parallelize or sc.textFile."));
        return messagePicture(frame.size, LineageWords::tr("No RDD yet"),
                              LineageWords::tr("Step forward: each transformation adds to the lineage, "
                                               "and nothing is computed until an action."));
    }
    return lineagePicture(layoutFor(moment, frame), m_history, moment, highlightOf(frame), frame.fraction);
}

void LineageView::press(Subject control) {
    const auto [fold, folds] = meaningOfFoldButton(control);
    m_chosenFolds[fold] = folds;
}

const LineageLayout& LineageView::layoutFor(const trace::Moment& moment, const Frame& frame) {
    LineageQuery query = m_history.queryAt(moment, !frame.conceal);
    query.chosenFolds = m_chosenFolds;
    LineageQuery everything = query;
    everything.firstRdd = 0;
    if (frame.unfold)
        return layoutOf(attempt(everything), false);

    const auto fitting = [&](const LineageQuery& tried, bool compact) -> const LineageLayout* {
        Attempt& found = attempt(tried);
        if (found.graph.nodes.size() > mostLineageNodes)
            return nullptr;
        const LineageLayout& layout = layoutOf(found, compact);
        const QSizeF least = layout.geometry.size * smallestLegibleZoom;
        return least.width() <= frame.size.width() && least.height() <= frame.size.height() ? &layout : nullptr;
    };
    // Each RDD is a node until the user folds some, so the graph of a long run need not be built to be refused.
    const bool mayAllFit = !m_chosenFolds.empty() || std::cmp_less_equal(query.endRdd, mostLineageNodes);
    if (const LineageLayout* layout = mayAllFit ? fitting(everything, false) : nullptr)
        return *layout;
    const Subject selection = frame.selection;
    if (selection.kind == Subject::Kind::Rdd && selection.id >= 0 && selection.id < query.firstRdd)
        query.extraRdd = selection.id;
    for (const bool foldsScopes : {false, true}) {
        query.foldsScopes = foldsScopes;
        for (const bool compact : {false, true}) {
            if (const LineageLayout* layout = fitting(query, compact))
                return *layout;
        }
    }
    if (attempt(query).graph.nodes.size() > mostLineageNodes) {
        query.foldsRows = true;
        query.focusRdd = m_history.newestRdd(moment.step());
        if (const trace::Event* event = replay().timeline().eventAt(moment.step()); event && event->task != trace::none)
            query.focusRdd = activeRddOf(trace(), *event);
        if (query.job != trace::none && moment.stage() != trace::none) {
            for (const trace::StageId stage : firstAttempts(trace(), query.job)) {
                if (trace().stages[stage].number == trace().stages[moment.stage()].number)
                    query.focusStage = stage;
            }
        }
    }
    // It will be scrolled sideways, so only its height decides.
    const LineageLayout& full = layoutOf(attempt(query), false);
    return full.geometry.size.height() <= frame.size.height() ? full : layoutOf(attempt(query), true);
}

LineageView::Attempt& LineageView::attempt(const LineageQuery& query) {
    const auto found =
        std::find_if(m_attempts.begin(), m_attempts.end(), [&](const Attempt& kept) { return kept.query == query; });
    if (found != m_attempts.end())
        m_attempts.splice(m_attempts.begin(), m_attempts, found);
    else
        m_attempts.push_front({query, lineageGraph(trace(), query), {}});
    if (m_attempts.size() > keptLineageAttempts)
        m_attempts.pop_back();
    return m_attempts.front();
}

const LineageLayout& LineageView::layoutOf(Attempt& attempt, bool compact) const {
    std::shared_ptr<const LineageLayout>& layout = attempt.layouts[compact ? 1 : 0];
    if (!layout)
        layout = std::make_shared<LineageLayout>(trace(), attempt.graph, compact);
    return *layout;
}

} // namespace rddlab::visual
