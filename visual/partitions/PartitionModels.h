#pragma once

#include "visual/Highlight.h"
#include "visual/partitions/PartitionFacts.h"

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

namespace rddlab::visual {

/// One row for each partition of an RDD.
class PartitionSizesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PartitionColumn, StateColumn, RecordsColumn, ColumnCount };
    /// The partition's size against the largest, from 0 to 1.
    static constexpr int shareRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void show(PartitionFacts facts);
    const PartitionFacts& facts() const { return m_facts; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    PartitionFacts m_facts;
};

/// One row for each record computed so far. Rows come and go one by one, so a table keeps its place while time moves.
class PartitionRecordsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PartitionColumn, PositionColumn, KeyColumn, ValueColumn, ColumnCount };
    static constexpr int recordRole = Qt::UserRole;
    /// Whether the selection lights the record.
    static constexpr int litRole = Qt::UserRole + 1;
    /// The key's number, which chooses its colour.
    static constexpr int keyRole = Qt::UserRole + 2;

    using QAbstractTableModel::QAbstractTableModel;

    void show(const trace::ReplayPtr& replay, const PartitionFacts& facts);
    void setHighlight(const Highlight& highlight);
    /// If not, the key column is empty and the value column holds whole records.
    bool hasPairs() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    trace::ReplayPtr m_replay;
    std::vector<trace::RecordId> m_rows;
    Highlight m_highlight;
};

/// Searches keys and values, and sorts numbers as numbers.
class RecordSearchModel : public QSortFilterProxyModel {
    Q_OBJECT

public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void search(const QString& text);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    QString m_sought;
};

} // namespace rddlab::visual
