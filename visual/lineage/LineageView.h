#pragma once

#include "visual/View.h"
#include "visual/lineage/LineageHistory.h"

#include <array>
#include <list>
#include <map>
#include <memory>

namespace rddlab::visual {

struct LineageLayout;

/// The DAG of RDDs. It shows as much as stays legible in the frame: first it leaves out RDDs that the job in hand does
/// not use, then it folds scopes, then stages and long rows. Its picture has the graph's own size.
class LineageView : public View {
public:
    /// How far the picture may be shrunk to fit its frame.
    static constexpr qreal smallestLegibleZoom = 0.8;

    explicit LineageView(trace::ReplayPtr replay);

    Picture draw(const Frame& frame) override;
    /// Folds or unfolds, given the subject of one of the picture's buttons.
    void press(Subject control);

private:
    struct Attempt {
        LineageQuery query;
        LineageGraph graph;
        /// Full and compact, once they have been needed.
        std::array<std::shared_ptr<const LineageLayout>, 2> layouts;
    };

    const LineageLayout& layoutFor(const trace::Moment& moment, const Frame& frame);
    Attempt& attempt(const LineageQuery& query);
    const LineageLayout& layoutOf(Attempt& attempt, bool compact) const;

    LineageHistory m_history;
    std::map<Fold, bool> m_chosenFolds;
    /// The most recently used first.
    std::list<Attempt> m_attempts;
};

} // namespace rddlab::visual
