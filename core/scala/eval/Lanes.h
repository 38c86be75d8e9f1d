#pragma once

#include "core/scala/eval/Frame.h"
#include "core/value/Function.h"

#include <algorithm>
#include <numeric>

namespace rddlab::scala {

/// Some of the calls of a pure function on a block of records, which go through its nodes side by side. A lane is the
/// record's place in the block, and its result's place in a Column.
class Lanes {
public:
    /// `first` is the frame of lane 0. All loops together may take `turnsLeft` turns.
    Lanes(const Frame& first, std::size_t arity, std::size_t localsPerLane, std::size_t count, std::int64_t& turnsLeft)
        : m_first(first), m_turnsLeft(&turnsLeft), m_strides{0, arity, localsPerLane, 0}, m_count(count) {
        std::iota(m_lanes.begin(), m_lanes.end(), 0);
    }

    std::size_t count() const { return m_count; }
    bool isEmpty() const { return m_count == 0; }
    std::int64_t& turnsLeft() const { return *m_turnsLeft; }

    /// How many values apart the lanes' own parts of an area lie.
    std::size_t strideOf(Frame::Area area) const { return m_strides[area]; }
    Frame frameOf(std::size_t lane) const {
        return {{nullptr, m_first.areas[Frame::Arguments] + lane * m_strides[Frame::Arguments],
                 m_first.areas[Frame::Locals] + lane * m_strides[Frame::Locals], m_first.areas[Frame::Captures]}};
    }
    [[gnu::always_inline]] void forEach(auto work) const {
        const std::size_t count = m_count;
        if (m_isDense) {
#pragma GCC unroll 4
            for (std::size_t lane = 0; lane < count; ++lane)
                work(lane);
        } else {
            for (const std::size_t lane : std::span(m_lanes.data(), count))
                work(lane);
        }
    }
    /// Calls `work(lane, frame)` for each.
    void inEachFrame(auto work) const {
        for (const std::size_t lane : std::span(m_lanes.data(), m_count)) {
            Frame frame = frameOf(lane);
            work(lane, frame);
        }
    }
    /// Call for each turn of a loop, and each call of a method.
    void takeTurn() const {
        constexpr std::int64_t costOfTurn = 16;
        if ((*m_turnsLeft -= costOfTurn + static_cast<std::int64_t>(m_count)) < 0)
            throw BlockAbandoned{};
    }

    /// Takes out those for which `test(lane)` holds.
    Lanes takeWhere(auto test) {
        Lanes taken = *this;
        std::size_t takenCount = 0;
        std::size_t keptCount = 0;
        // Writing both ways costs less than a branch that cannot be predicted.
        for (const std::uint8_t lane : std::span(m_lanes.data(), m_count)) {
            const bool isTaken = test(lane);
            taken.m_lanes[takenCount] = m_lanes[keptCount] = lane;
            takenCount += static_cast<std::size_t>(isTaken);
            keptCount += static_cast<std::size_t>(!isTaken);
        }
        taken.m_count = takenCount;
        taken.m_isDense = m_isDense && keptCount == 0;
        m_count = keptCount;
        m_isDense = m_isDense && takenCount == 0;
        return taken;
    }
    void add(const Lanes& others) {
        std::copy_n(others.m_lanes.data(), others.m_count, m_lanes.data() + m_count);
        m_count += others.m_count;
        m_isDense = m_isDense && others.isEmpty();
    }

private:
    Frame m_first;
    std::int64_t* m_turnsLeft;
    std::array<std::size_t, 4> m_strides;
    std::size_t m_count;
    Column<std::uint8_t> m_lanes;
    /// Whether they are 0, 1, 2 and so on, with no gap.
    bool m_isDense = true;
};

} // namespace rddlab::scala
