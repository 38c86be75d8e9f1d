#include "visual/flow/Layout.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace rddlab::visual::flow {
namespace {

class LanePlacer {
public:
    LanePlacer(Diagram& diagram, qreal spread)
        : m_diagram(diagram), m_metrics(diagram.metrics), m_spread(spread), m_isPlaced(diagram.lanes.size()) {}

    QSizeF place() {
        placeAcross();
        placeDown(m_diagram.columns.back().lane);
        QRectF bounds;
        for (const Lane& lane : m_diagram.lanes)
            bounds |= lane.rect;
        for (Lane& lane : m_diagram.lanes)
            lane.rect.translate(-bounds.topLeft());
        return bounds.size();
    }

private:
    const std::vector<Input>& inputsOf(const Lane& lane) const {
        return m_diagram.columns[lane.columns.front()].inputs;
    }

    /// Each lane ends just before the leftmost lane that reads it.
    void placeAcross() {
        std::vector<qreal> rights(m_diagram.lanes.size(), 0);
        for (auto index = std::ssize(m_diagram.lanes) - 1; index >= 0; --index) {
            Lane& lane = m_diagram.lanes[index];
            lane.rect.moveRight(rights[index]);
            for (const Input& input : inputsOf(lane)) {
                qreal& right = rights[m_diagram.columns[input.column].lane];
                right = std::min(right, lane.rect.left() - std::round(m_metrics.shuffleGap * m_spread));
            }
        }
    }

    /// Inputs first, each lane below whatever already stands in its way, and level with its inputs if it can be.
    void placeDown(Index index) {
        Lane& lane = m_diagram.lanes[index];
        QRectF inputs;
        for (const Input& input : inputsOf(lane)) {
            const Index source = m_diagram.columns[input.column].lane;
            if (!m_isPlaced[source])
                placeDown(source);
            inputs |= m_diagram.lanes[source].rect;
        }
        qreal top = inputs.top();
        for (const auto& [across, bottom] : m_bottoms) {
            if (across.first < lane.rect.right() + m_metrics.columnGap &&
                lane.rect.left() < across.second + m_metrics.columnGap)
                top = std::max(top, bottom + 1.5 * m_metrics.padding);
        }
        lane.rect.moveTop(top);
        m_bottoms[{lane.rect.left(), lane.rect.right()}] = lane.rect.bottom();
        m_isPlaced[index] = true;
    }

    Diagram& m_diagram;
    const Metrics& m_metrics;
    qreal m_spread;
    std::vector<bool> m_isPlaced;
    /// By left and right edge, which the many inputs of a wide union mostly share.
    std::map<std::pair<qreal, qreal>, qreal> m_bottoms;
};

} // namespace

QSizeF placeLanes(Diagram& diagram, qreal spread) {
    return LanePlacer(diagram, spread).place();
}

} // namespace rddlab::visual::flow
