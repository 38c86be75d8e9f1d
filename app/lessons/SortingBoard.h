#pragma once

#include "app/lessons/AnswerInput.h"

class QFrame;
class QPushButton;

namespace rddlab::app {

/// Records to drag into partitions. A click, or Space, moves a record on to the next partition.
class SortingBoard : public AnswerInput {
    Q_OBJECT

public:
    SortingBoard(const QStringList& records, int partitionCount);

    QStringList answer() const override;
    void settle(const QStringList& values) override;
    void offerPartition(int partition, const QString& record) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place(qsizetype record, int partition);
    void carry(QPushButton* chip, QPoint globalPosition);
    int binAt(QPoint globalPosition) const;
    void lightBin(int partition);

    QStringList m_records;
    QList<QPushButton*> m_chips;
    /// By record; -1 while it has not been placed.
    QList<int> m_places;
    QList<QFrame*> m_bins;
    QPoint m_pressedAt;
    QWidget* m_carried = nullptr;
    bool m_isSettled = false;
};

} // namespace rddlab::app
