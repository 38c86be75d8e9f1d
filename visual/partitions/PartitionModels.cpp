#include "visual/partitions/PartitionModels.h"

#include "visual/narration/Names.h"
#include "visual/picture/Text.h"

#include <QTextDocument>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <tuple>

namespace rddlab::visual {

void PartitionSizesModel::show(PartitionFacts facts) {
    if (facts.partitions().size() != m_facts.partitions().size()) {
        beginResetModel();
        m_facts = std::move(facts);
        endResetModel();
        return;
    }
    m_facts = std::move(facts);
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int PartitionSizesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_facts.partitions().size());
}

int PartitionSizesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PartitionSizesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == shareRole)
        return m_facts.share(index.row());
    if (role != Qt::DisplayRole)
        return {};
    const trace::PartitionState& state = m_facts.partitions()[index.row()];
    switch (index.column()) {
    case PartitionColumn: return partitionName(index.row());
    case StateColumn: return m_facts.stateText(index.row());
    default: return state.task == trace::none ? QString() : countText(state.count);
    }
}

QVariant PartitionSizesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Partition"), tr("State"), tr("Records")}.value(section);
}

void PartitionRecordsModel::show(const trace::ReplayPtr& replay, const PartitionFacts& facts) {
    if (replay != m_replay) {
        beginResetModel();
        m_replay = replay;
        m_rows.clear();
        endResetModel();
    }
    std::vector<trace::RecordId> rows;
    for (const trace::PartitionState& state : facts.partitions())
        rows.insert(rows.end(), state.records.begin(), state.records.end());

    const bool hadPairs = hasPairs();
    const auto [oldFrom, newFrom] = std::mismatch(m_rows.begin(), m_rows.end(), rows.begin(), rows.end());
    const auto [oldTo, newTo] = std::mismatch(m_rows.rbegin(), std::make_reverse_iterator(oldFrom), rows.rbegin(),
                                              std::make_reverse_iterator(newFrom));
    const int first = int(oldFrom - m_rows.begin());
    if (const int removed = int(oldTo.base() - oldFrom); removed > 0) {
        beginRemoveRows({}, first, first + removed - 1);
        m_rows.erase(oldFrom, oldTo.base());
        endRemoveRows();
    }
    if (const int added = int(newTo.base() - newFrom); added > 0) {
        beginInsertRows({}, first, first + added - 1);
        m_rows.insert(m_rows.begin() + first, newFrom, newTo.base());
        endInsertRows();
    }
    if (hasPairs() != hadPairs)
        Q_EMIT headerDataChanged(Qt::Horizontal, ValueColumn, ValueColumn);
}

void PartitionRecordsModel::setHighlight(const Highlight& highlight) {
    m_highlight = highlight;
    if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1), {litRole});
}

bool PartitionRecordsModel::hasPairs() const {
    return !m_rows.empty() && m_replay->trace().records[m_rows.front()].isPair;
}

int PartitionRecordsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

int PartitionRecordsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PartitionRecordsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const trace::RecordId id = m_rows[index.row()];
    const trace::Record& record = m_replay->trace().records[id];
    switch (role) {
    case recordRole: return id;
    case litRole: return m_highlight.has(id);
    case keyRole: return m_replay->keyOf(id);
    case Qt::ToolTipRole: return Qt::convertFromPlainText(recordText(record), Qt::WhiteSpaceNormal);
    case Qt::DisplayRole: break;
    default: return {};
    }
    const bool isSplit = hasPairs() && record.isPair;
    switch (index.column()) {
    case PartitionColumn: return record.partition;
    case PositionColumn: return qlonglong(record.position);
    case KeyColumn: return isSplit ? oneLine(record.key) : QString();
    default: return oneLine(isSplit ? record.value : record.text);
    }
}

QVariant PartitionRecordsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Partition"), tr("Position"), tr("Key"), hasPairs() ? tr("Value") : tr("Record")}.value(
        section);
}

void RecordSearchModel::search(const QString& text) {
    m_sought = text;
    invalidateRowsFilter();
}

bool RecordSearchModel::filterAcceptsRow(int row, const QModelIndex& parent) const {
    const auto holds = [&](int column) {
        return sourceModel()->index(row, column, parent).data().toString().contains(m_sought, Qt::CaseInsensitive);
    };
    return m_sought.isEmpty() || holds(PartitionRecordsModel::KeyColumn) || holds(PartitionRecordsModel::ValueColumn);
}

bool RecordSearchModel::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const auto rank = [](const QModelIndex& index) {
        const QString text = index.data().toString();
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        isNumber = isNumber && !std::isnan(number);
        return std::tuple(!isNumber, isNumber ? number : 0, text);
    };
    return rank(left) < rank(right);
}

} // namespace rddlab::visual
