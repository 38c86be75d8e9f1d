#pragma once

#include "visual/View.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace rddlab::visual {

class PartitionRecordsModel;
class PartitionSizesModel;
class RecordSearchModel;

/// The partitions of one RDD as tables: their sizes, and the records computed so far, with search, sort and copy. It
/// shows the selected RDD, or else the one last chosen, or else the one being computed.
class PartitionsWidget : public QWidget {
    Q_OBJECT

public:
    explicit PartitionsWidget(QWidget* parent = nullptr);

    /// May be null.
    void setReplay(const trace::ReplayPtr& replay);
    /// Does its work only while the widget is visible.
    void setFrame(const Frame& frame);
    void setTheme(const Theme& theme);

    trace::RddId shownRdd() const { return m_shown; }

Q_SIGNALS:
    /// An RDD was chosen, or a partition or record was clicked.
    void selected(rddlab::visual::Subject subject);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void connectControls();
    void retranslate();
    void refresh();
    void listRdds(const trace::Moment& moment);
    void copyRecords() const;

    trace::ReplayPtr m_replay;
    Frame m_frame;
    Highlight m_highlight;
    trace::RddId m_chosen = trace::none;
    trace::RddId m_shown = trace::none;

    QComboBox* m_chooser;
    QLabel* m_facts;
    QLineEdit* m_search;
    QLabel* m_notice;
    QTableView* m_sizesTable = nullptr;
    QTableView* m_recordsTable = nullptr;
    QAction* m_copy;
    PartitionSizesModel* m_sizes;
    PartitionRecordsModel* m_records;
    RecordSearchModel* m_found;
};

} // namespace rddlab::visual
