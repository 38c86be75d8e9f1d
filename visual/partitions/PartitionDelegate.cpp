#include "visual/partitions/PartitionDelegate.h"

#include "visual/RecordChips.h"
#include "visual/partitions/PartitionModels.h"
#include "visual/picture/Painter.h"

#include <QPainter>

#include <algorithm>

namespace rddlab::visual {
namespace {

void addSizeCell(Picture& cell, const QRectF& room, const QModelIndex& index) {
    const QString text = index.data().toString();
    if (index.column() != PartitionSizesModel::RecordsColumn) {
        const bool isName = index.column() == PartitionSizesModel::PartitionColumn;
        cell.add(label(room, text, isName ? Face::Strong : Face::Body, isName ? Ink::Text : Ink::Muted));
        return;
    }
    constexpr qreal numberWidth = 68;
    if (const qreal share = index.data(PartitionSizesModel::shareRole).toReal(); share > 0)
        cell.add({.role = Role::Box,
                  .rect = {room.left(), room.center().y() - 5, std::max(2.0, (room.width() - numberWidth) * share), 10},
                  .fill = Ink::AccentMid,
                  .radius = 2});
    cell.add(label(room, text, Face::Body, Ink::Text, Qt::AlignRight));
}

void addRecordCell(Picture& cell, const QRectF& room, const QModelIndex& index) {
    const QString text = index.data().toString();
    const bool isLit = index.data(PartitionRecordsModel::litRole).toBool();
    switch (index.column()) {
    case PartitionRecordsModel::PartitionColumn: cell.add(label(room, u'P' + text, Face::Strong)); break;
    case PartitionRecordsModel::PositionColumn: cell.add(label(room, text, Face::Body, Ink::Muted)); break;
    case PartitionRecordsModel::KeyColumn: {
        Item& key = cell.add(placed(looseChip(text, index.data(PartitionRecordsModel::keyRole).toInt()),
                                    {room.left(), room.center().y() - chipHeight / 2}, room.width()));
        if (isLit)
            light(key);
        break;
    }
    default: cell.add(label(room, text, isLit ? Face::CodeStrong : Face::Code));
    }
}

} // namespace

void PartitionDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool isMarked = (option.state & QStyle::State_Selected) ||
                          (m_table == Table::Records && index.data(PartitionRecordsModel::litRole).toBool());
    painter->fillRect(option.rect, m_theme.color(isMarked ? Ink::AccentSoft : Ink::Paper));
    const QRectF room = QRectF({}, QSizeF(option.rect.size()) / m_theme.scale).adjusted(6, 0, -6, 0);
    Picture cell;
    if (m_table == Table::Sizes)
        addSizeCell(cell, room, index);
    else
        addRecordCell(cell, room, index);
    painter->save();
    painter->translate(option.rect.topLeft());
    visual::paint(*painter, cell, m_theme);
    painter->restore();
}

} // namespace rddlab::visual
