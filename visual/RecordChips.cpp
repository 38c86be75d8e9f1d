#include "visual/RecordChips.h"

#include "visual/narration/Names.h"

#include <QCoreApplication>

#include <algorithm>

namespace rddlab::visual {
namespace {

/// The top left corners of chips of these widths, set in lines; only of as many as fit.
std::vector<QPointF> chipPlaces(const std::vector<qreal>& widths, const QRectF& room, bool isColumn) {
    std::vector<QPointF> places;
    QPointF next = room.topLeft();
    for (const qreal width : widths) {
        if (next.x() > room.left() && (isColumn || next.x() + width > room.right() + 0.5))
            next = {room.left(), next.y() + chipHeight + chipGap};
        if (next.y() + chipHeight > room.bottom() + 0.5)
            break;
        places.push_back(next);
        next.rx() += width + chipGap;
    }
    return places;
}

} // namespace

Item RecordChips::of(trace::RecordId record, ChipLook look) const {
    return of(record, recordText(m_replay.trace().records[record]), look);
}

Item RecordChips::of(trace::RecordId record, const QString& text, ChipLook look) const {
    Item item = looseChip(text, m_replay.keyOf(record), look);
    item.about({Subject::Kind::Record, record}, recordText(m_replay.trace().records[record]));
    return m_highlight.has(record) ? light(item) : item;
}

Item looseChip(const QString& text, int key, ChipLook look) {
    return chip({0, 0, chipWidth(text), chipHeight}, text, key, look);
}

Item placed(Item chip, QPointF topLeft, qreal width) {
    if (chip.rect.width() > width) {
        if (chip.tooltip.isEmpty())
            chip.tooltip = chip.text;
        chip.text = elided(chip.text, chip.face, width - 2 * chipPadding);
        chip.rect.setWidth(width);
    }
    chip.rect.moveTopLeft(topLeft);
    return chip;
}

qreal addChips(Picture& picture, const QRectF& room, ChipList list, const std::function<Item(std::size_t)>& chipAt) {
    const auto lines = std::size_t(std::max(0.0, (room.height() + chipGap + 0.5) / (chipHeight + chipGap)));
    const std::int64_t total = std::max(list.total, std::int64_t(list.count));
    if (lines == 0 || total == 0)
        return 0;
    const bool isColumn = list.isColumn && list.count + (total > std::int64_t(list.count) ? 1 : 0) <= lines;

    // Nearest to the end that is kept first.
    std::vector<Item> chips;
    for (qreal length = 0; chips.size() < list.count && length < room.width() * qreal(lines);) {
        chips.push_back(chipAt(list.keepsLast ? list.count - 1 - chips.size() : chips.size()));
        length += std::min(chips.back().rect.width(), room.width()) + chipGap;
    }
    for (;; chips.pop_back()) {
        const std::int64_t others = total - std::ssize(chips);
        const QString unfollowed = QCoreApplication::translate("RecordChips", "%1 not followed").arg(countText(others));
        const QString note = list.count == 0 && textWidth(unfollowed, Face::Caption) < room.width()
                                 ? unfollowed
                                 : u'+' + countText(others);
        const qreal noteWidth = textWidth(note, Face::Caption) + 4;
        // On a single line, one chip is shortened to leave room for the number.
        const qreal widest =
            lines == 1 && others > 0 ? std::max(24.0, room.width() - noteWidth - chipGap) : room.width();
        std::vector<qreal> widths;
        widths.reserve(chips.size() + 1);
        for (const Item& chip : chips)
            widths.push_back(std::min(chip.rect.width(), widest));
        if (others > 0)
            widths.push_back(noteWidth);
        if (list.keepsLast)
            std::reverse(widths.begin(), widths.end());
        std::vector<QPointF> places = chipPlaces(widths, room, isColumn);
        if (places.size() < widths.size())
            continue;
        const qreal height = places.back().y() + chipHeight - room.top();
        if (list.keepsLast)
            std::reverse(places.begin(), places.end());
        if (others > 0)
            picture.add(
                label({places.back() + QPointF(2, 0), QSizeF(noteWidth, chipHeight)}, note, Face::Caption, Ink::Muted));
        for (std::size_t shown = 0; shown < chips.size(); ++shown) {
            const std::size_t index = list.keepsLast ? chips.size() - 1 - shown : shown;
            picture.add(placed(std::move(chips[index]), places[index], widest));
        }
        return height;
    }
}

} // namespace rddlab::visual
