#include "app/lessons/SortingBoard.h"

#include "app/widgets/Controls.h"

#include <QApplication>
#include <QMouseEvent>

namespace rddlab::app {

SortingBoard::SortingBoard(const QStringList& records, int partitionCount)
    : m_records(records), m_places(records.size(), -1) {
    QVBoxLayout* column = makeColumn(this, 3);
    QHBoxLayout* tray = makeRow({}, 4);
    column->addLayout(tray);
    for (qsizetype i = 0; i < records.size(); ++i) {
        QPushButton* chip = makeButton(QString("record:%1").arg(i), records[i], "chip");
        chip->setCursor(Qt::OpenHandCursor);
        chip->setToolTip(tr("Drag it to a partition, or click to move it on"));
        chip->installEventFilter(this);
        connect(chip, &QPushButton::clicked, this, [this, i] {
            if (!m_isSettled) {
                place(i, (m_places[i] + 1) % int(m_bins.size()));
            }
        });
        m_chips.append(chip);
        tray->addWidget(chip);
    }
    // The tray keeps its height when it is empty, so that the partitions hold still under the pointer.
    tray->addStretch();
    tray->addStrut(26);
    for (int partition = 0; partition < partitionCount; ++partition) {
        auto* bin = new QFrame;
        bin->setObjectName(QString("bin:%1").arg(partition));
        bin->setMinimumHeight(30);
        bin->setLayout(makeRow({makeLabel(QString("P%1").arg(partition), "caption"), nullptr}, 4));
        bin->layout()->setContentsMargins(8, 1, 2, 1);
        m_bins.append(bin);
        column->addWidget(bin);
    }
    lightBin(-1);
}

QStringList SortingBoard::answer() const {
    QStringList values;
    for (const int place : m_places) {
        values.append(QString::number(place));
    }
    return m_places.contains(-1) ? QStringList() : values;
}

void SortingBoard::settle(const QStringList& values) {
    m_isSettled = true;
    for (qsizetype i = 0; i < values.size(); ++i) {
        place(i, values[i].toInt());
        m_chips[i]->unsetCursor();
    }
}

void SortingBoard::offerPartition(int partition, const QString& record) {
    qsizetype chosen = m_records.indexOf(record);
    // Of equal records, one that is still in the tray goes first.
    for (qsizetype i = 0; i < m_records.size(); ++i) {
        chosen = m_records[i] == record && m_places[i] < 0 ? i : chosen;
    }
    if (chosen >= 0) {
        place(chosen, partition);
    }
}

void SortingBoard::place(qsizetype record, int partition) {
    if (partition < 0 || partition >= m_bins.size()) {
        return;
    }
    QPushButton* chip = m_chips[record];
    const bool hadFocus = chip->hasFocus();
    auto* row = static_cast<QHBoxLayout*>(m_bins[partition]->layout());
    row->removeWidget(chip);
    row->insertWidget(row->count() - 1, chip);
    chip->setAccessibleDescription(tr("In partition %1").arg(partition));
    chip->show();
    if (hadFocus) {
        chip->setFocus();
    }
    m_places[record] = partition;
    Q_EMIT changed();
}

int SortingBoard::binAt(QPoint globalPosition) const {
    const auto bin = std::ranges::find_if(
        m_bins, [&](const QFrame* each) { return each->geometry().contains(mapFromGlobal(globalPosition)); });
    return bin == m_bins.end() ? -1 : int(bin - m_bins.begin());
}

void SortingBoard::lightBin(int partition) {
    for (int i = 0; i < m_bins.size(); ++i) {
        if (const char* role = i == partition ? "note" : "inset"; m_bins[i]->property("role") != role) {
            setRole(m_bins[i], role);
        }
    }
}

void SortingBoard::carry(QPushButton* chip, QPoint globalPosition) {
    if (!m_carried) {
        auto* copy = new QLabel(this);
        copy->setPixmap(chip->grab());
        copy->resize(chip->size());
        copy->show();
        m_carried = copy;
    }
    m_carried->move(mapFromGlobal(globalPosition) - m_carried->rect().center());
    lightBin(binAt(globalPosition));
}

bool SortingBoard::eventFilter(QObject* watched, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse || m_isSettled) {
        return false;
    }
    auto* chip = static_cast<QPushButton*>(watched);
    const QPoint position = mouse->globalPosition().toPoint();
    if (event->type() == QEvent::MouseButtonPress) {
        m_pressedAt = position;
    } else if (event->type() == QEvent::MouseMove && (mouse->buttons() & Qt::LeftButton) &&
               (m_carried || (position - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())) {
        carry(chip, position);
        return true;
    } else if (event->type() == QEvent::MouseButtonRelease && m_carried) {
        delete std::exchange(m_carried, nullptr);
        chip->setDown(false);
        lightBin(-1);
        place(m_chips.indexOf(chip), binAt(position));
        return true;
    }
    return false;
}

} // namespace rddlab::app
