#pragma once

#include "visual/Highlight.h"
#include "visual/picture/Drawing.h"

#include <functional>

namespace rddlab::visual {

/// Makes the chips of records: coloured by key, selectable, and lit with the selection. Each is as wide as its text
/// and has no place yet.
class RecordChips {
public:
    RecordChips(const trace::Replay& replay, const Highlight& highlight) : m_replay(replay), m_highlight(highlight) {}

    Item of(trace::RecordId record, ChipLook look = ChipLook::Held) const;
    /// Shows only a part of the record, such as its value.
    Item of(trace::RecordId record, const QString& text, ChipLook look = ChipLook::Held) const;

private:
    const trace::Replay& m_replay;
    const Highlight& m_highlight;
};

/// A chip that stands for no record, as wide as its text.
Item looseChip(const QString& text, int key = -1, ChipLook look = ChipLook::Held);
/// The chip moved to `topLeft`, and elided if it is wider than `width`.
Item placed(Item chip, QPointF topLeft, qreal width);

struct ChipList {
    std::size_t count = 0;
    /// How many there really are, if not all were followed.
    std::int64_t total = 0;
    /// Whether the last chips, rather than the first, stay when not all fit.
    bool keepsLast = false;
    /// One chip to a line, as long as all fit so.
    bool isColumn = false;
};

/// Adds as many chips as fit `room`, line by line, and the number of the others. Only those shown are asked for.
/// Returns the height used.
qreal addChips(Picture& picture, const QRectF& room, ChipList list, const std::function<Item(std::size_t)>& chipAt);

} // namespace rddlab::visual
