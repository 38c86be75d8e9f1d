#pragma once

#include "visual/View.h"
#include "visual/flow/Diagram.h"

namespace rddlab::visual::flow {

/// A diagram at one frame: what each slot holds, and what is on its way.
class Scene {
public:
    Scene(const Diagram& diagram, const trace::Moment& moment, const Frame& frame, const Highlight& highlight);

    /// An arrival of the current step.
    struct Move {
        Index slot;
        const Arrival* arrival;
    };

    const Diagram& diagram;
    const trace::Moment& moment;
    const Frame& frame;
    const Highlight& highlight;

    /// What a slot shows; null if nothing. During a move it is still what it showed before.
    const Arrival* shownIn(Index slot) const { return m_shown[slot]; }
    /// The latest pass to have begun; null if none has.
    const Pass* passOf(Index panel) const { return m_passes[panel]; }
    trace::Phase phaseOf(Index panel) const;
    /// Those that hold something, and of the rows that share a place, the one whose turn it is.
    const std::vector<Index>& rowsOf(Index panel) const { return m_rows[panel]; }
    /// How many rows hold something but are waiting for their turn.
    std::int64_t hiddenRowsOf(Index panel) const { return m_hiddenRows[panel]; }
    const std::vector<Move>& moves() const { return m_moves; }

    bool isCurrent(const Arrival& arrival) const { return moment.isCurrent(arrival.step); }
    bool isLit(const Arrival& arrival) const;
    /// Whether the panel's blocks went with their executor.
    bool isLost(Index panel) const;
    /// The last arrival that has happened in a slot and is still valid, moving or not.
    const Arrival* latestIn(Index slot) const;

private:
    const Arrival* restingIn(Index slot) const;
    void chooseRows(Index panel);

    std::vector<const Pass*> m_passes;
    std::vector<const Arrival*> m_shown;
    std::vector<std::vector<Index>> m_rows;
    std::vector<std::int64_t> m_hiddenRows;
    std::vector<Move> m_moves;
};

/// The layers of a frame, back to front.
void drawPanels(const Scene& scene, Picture& picture);
void drawLinks(const Scene& scene, Picture& picture);
void drawRecords(const Scene& scene, Picture& picture);

// Parts of drawPanels.
/// The partitions without a panel, as a count and a bar chart of all partitions, so that skew shows.
void drawRest(const Scene& scene, const Column& column, Picture& picture);
void drawDriver(const Scene& scene, Picture& picture);

} // namespace rddlab::visual::flow
