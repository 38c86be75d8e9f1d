#include "visual/flow/SlotFinder.h"

#include <algorithm>
#include <limits>

namespace rddlab::visual::flow {

Index SlotFinder::slotIn(Index panel, RowBy by, std::int64_t identity) {
    return slotAt(rowIn(panel, by, identity, 1), 0, 0);
}

Index SlotFinder::slotAt(Index row, std::size_t cell, std::size_t place) {
    std::vector<Index>& slots = m_diagram.rows[row].cells[cell].slots;
    if (place == slots.size())
        slots.push_back(newSlot(row));
    return slots[place];
}

Index SlotFinder::memberSlot(Index row, std::size_t side, std::int64_t identity) {
    const std::vector<Cell>& cells = m_diagram.rows[row].cells;
    const std::size_t cell = std::min(side, cells.size() - 1);
    return slotAt(row, cell, m_memberPlaces.try_emplace({row, cell, identity}, cells[cell].slots.size()).first->second);
}

Index SlotFinder::groupRow(Index panel, int key, std::size_t sides) {
    const Index row = rowIn(panel, RowBy::Key, key, sides);
    if (m_diagram.rows[row].head == none)
        m_diagram.rows[row].head = newSlot(row);
    return row;
}

Index SlotFinder::blockRow(Index panel, int target) {
    const Index row = rowIn(panel, RowBy::Target, target, 1);
    m_diagram.rows[row].order = target;
    return row;
}

Index SlotFinder::rowIn(Index panel, RowBy by, std::int64_t identity, std::size_t cells) {
    constexpr std::int64_t neverComesOut = std::numeric_limits<std::int64_t>::max();
    const auto [found, isNew] =
        m_rows[panel][static_cast<std::size_t>(by)].try_emplace(identity, static_cast<Index>(m_diagram.rows.size()));
    if (isNew) {
        m_diagram.rows.push_back({.panel = panel, .order = neverComesOut, .cells = std::vector<Cell>(cells)});
        m_diagram.panels[panel].rows.push_back(found->second);
    }
    return found->second;
}

Index SlotFinder::newSlot(Index row) {
    m_diagram.slots.push_back({.row = row});
    return static_cast<Index>(m_diagram.slots.size()) - 1;
}

} // namespace rddlab::visual::flow
