#pragma once

#include "visual/flow/Diagram.h"

#include <array>
#include <map>
#include <tuple>
#include <unordered_map>

namespace rddlab::visual::flow {

/// What makes two arrivals in a panel the same row, as when a partition is computed twice.
enum class RowBy : std::uint8_t { Position, Input, Key, Target, Result, Line };

/// Finds the rows and slots of a diagram by what they stand for, and adds those that are new.
class SlotFinder {
public:
    explicit SlotFinder(Diagram& diagram) : m_diagram(diagram), m_rows(diagram.panels.size()) {}

    /// The only slot of a plain row.
    Index slotIn(Index panel, RowBy by, std::int64_t identity = 0);
    /// The slot at a place in a cell, which may be just past its end.
    Index slotAt(Index row, std::size_t cell, std::size_t place);
    /// A record's slot in its side of a group, which a task may gather more than once.
    Index memberSlot(Index row, std::size_t side, std::int64_t identity);
    Index groupRow(Index panel, int key, std::size_t sides);
    Index blockRow(Index panel, int target);

private:
    using RowsByIdentity = std::unordered_map<std::int64_t, Index>;

    Index rowIn(Index panel, RowBy by, std::int64_t identity, std::size_t cells);
    Index newSlot(Index row);

    Diagram& m_diagram;
    /// For each panel and each RowBy.
    std::vector<std::array<RowsByIdentity, static_cast<std::size_t>(RowBy::Line) + 1>> m_rows;
    std::map<std::tuple<Index, std::size_t, std::int64_t>, std::size_t> m_memberPlaces;
};

} // namespace rddlab::visual::flow
