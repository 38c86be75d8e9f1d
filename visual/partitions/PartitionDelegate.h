#pragma once

#include "visual/picture/Theme.h"

#include <QStyledItemDelegate>

namespace rddlab::visual {

/// Paints the cells of the partition tables as the pictures would: size bars, keys as chips, and lit records.
class PartitionDelegate : public QStyledItemDelegate {
public:
    enum class Table : std::uint8_t { Sizes, Records };

    PartitionDelegate(Table table, Theme theme, QObject* parent)
        : QStyledItemDelegate(parent), m_table(table), m_theme(theme) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    Table m_table;
    Theme m_theme;
};

} // namespace rddlab::visual
