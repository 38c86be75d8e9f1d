#include "visual/flow/Scene.h"

#include <algorithm>
#include <tuple>

namespace rddlab::visual::flow {

Scene::Scene(const Diagram& diagram, const trace::Moment& moment, const Frame& frame, const Highlight& highlight)
    : diagram(diagram), moment(moment), frame(frame), highlight(highlight), m_passes(diagram.panels.size()),
      m_shown(diagram.slots.size()), m_rows(diagram.panels.size()), m_hiddenRows(diagram.panels.size()) {
    for (Index panel = 0; panel < std::ssize(diagram.panels); ++panel) {
        for (const Pass& pass : diagram.panels[panel].passes) {
            if (moment.taskPhase(pass.task) != trace::Phase::Waiting)
                m_passes[panel] = &pass;
        }
    }
    for (const trace::Step step : moment.current()) {
        auto found = std::lower_bound(diagram.arrivals.begin(), diagram.arrivals.end(), std::pair(step, 0));
        for (; found != diagram.arrivals.end() && found->first == step; ++found) {
            if (const Arrival* arrival = latestIn(found->second))
                m_moves.push_back({found->second, arrival});
        }
    }
    for (Index slot = 0; slot < std::ssize(diagram.slots); ++slot)
        m_shown[slot] = restingIn(slot);
    for (Index panel = 0; panel < std::ssize(diagram.panels); ++panel)
        chooseRows(panel);
}

trace::Phase Scene::phaseOf(Index panel) const {
    return m_passes[panel] ? moment.taskPhase(m_passes[panel]->task) : trace::Phase::Waiting;
}

const Arrival* Scene::latestIn(Index index) const {
    const Slot& slot = diagram.slots[index];
    const Pass* pass = m_passes[diagram.rows[slot.row].panel];
    if (!pass)
        return nullptr;
    const auto after = std::partition_point(slot.arrivals.begin(), slot.arrivals.end(), [&](const Arrival& arrival) {
        return arrival.task < pass->task || (arrival.task == pass->task && moment.has(arrival.step));
    });
    return after != slot.arrivals.begin() && (after - 1)->task == pass->task ? &*(after - 1) : nullptr;
}

const Arrival* Scene::restingIn(Index index) const {
    const Slot& slot = diagram.slots[index];
    const Arrival* arrival = latestIn(index);
    if (arrival && frame.fraction < 1 && !arrival->from.empty() && isCurrent(*arrival))
        return arrival != slot.arrivals.data() && (arrival - 1)->task == arrival->task ? arrival - 1 : nullptr;
    if (arrival)
        return arrival;
    // A source's records, and cached ones, are there before they are read.
    const Panel& panel = diagram.panelOf(slot);
    const Column& column = diagram.columns[panel.column];
    const bool isThere = column.isSource || (panel.usesCache && moment.isCached(column.rdd, panel.partition));
    return isThere && !slot.arrivals.empty() ? &slot.arrivals.front() : nullptr;
}

void Scene::chooseRows(Index index) {
    const Panel& panel = diagram.panels[index];
    const bool hasAllBlocks =
        diagram.columns[panel.column].kind == ColumnKind::Blocks && phaseOf(index) == trace::Phase::Ended;
    // A row's claim to the shared place: it is on the move, or a move starts from it, or it is lit or followed, or it
    // is the latest.
    std::tuple<bool, bool, trace::Step> strongest(false, false, -1);
    Index shared = none;
    const int followed = diagram.followedKey;
    for (std::size_t place = 0; place < panel.rows.size(); ++place) {
        const Index id = panel.rows[place];
        const Row& row = diagram.rows[id];
        std::tuple<bool, bool, trace::Step> claim(false, false, hasAllBlocks ? 0 : -1);
        const auto weigh = [&](Index slot) {
            if (const Arrival* arrival = m_shown[slot])
                claim = std::max(claim, {false, isLit(*arrival) || (followed != none && arrival->key == followed),
                                         moment.has(arrival->step) ? arrival->step : 0});
        };
        if (row.head != none)
            weigh(row.head);
        for (const Cell& cell : row.cells)
            std::for_each(cell.slots.begin(), cell.slots.end(), weigh);
        for (const Move& move : m_moves) {
            const auto isHere = [&](Index slot) { return diagram.slots[slot].row == id; };
            if (isHere(move.slot) || std::any_of(move.arrival->from.begin(), move.arrival->from.end(), isHere))
                claim = {true, false, move.arrival->step};
        }
        if (std::get<2>(claim) < 0)
            continue;
        if (place < panel.firstShared) {
            m_rows[index].push_back(id);
            continue;
        }
        m_hiddenRows[index] += shared != none;
        if (claim >= strongest) {
            strongest = claim;
            shared = id;
        }
    }
    if (shared != none)
        m_rows[index].push_back(shared);
}

bool Scene::isLit(const Arrival& arrival) const {
    if (highlight.records().empty())
        return false;
    switch (arrival.subject.kind) {
    case Subject::Kind::Record: return highlight.has(arrival.subject.id);
    case Subject::Kind::Output: return highlight.has(moment.trace().output[arrival.subject.id].record);
    default: return arrival.subject == frame.selection;
    }
}

bool Scene::isLost(Index index) const {
    const Panel& panel = diagram.panels[index];
    const Column& column = diagram.columns[panel.column];
    return column.kind == ColumnKind::Blocks && phaseOf(index) == trace::Phase::Ended &&
           !moment.hasMapOutput(column.shuffle, panel.partition);
}

} // namespace rddlab::visual::flow
