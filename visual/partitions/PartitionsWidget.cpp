#include "visual/partitions/PartitionsWidget.h"

#include "visual/lineage/LineageWords.h"
#include "visual/narration/Names.h"
#include "visual/partitions/PartitionDelegate.h"
#include "visual/partitions/PartitionModels.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

#include <algorithm>
#include <memory>

namespace rddlab::visual {
namespace {

QTableView* makePartitionTable(const char* name, QAbstractItemModel* model) {
    auto* table = new QTableView;
    table->setObjectName(QLatin1String(name));
    table->setModel(model);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return table;
}

QLabel* makePartitionLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(QLatin1String(name));
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

void dressPartitionTable(QTableView* table, PartitionDelegate::Table kind, const Theme& theme,
                         std::initializer_list<int> widths) {
    const std::unique_ptr<QAbstractItemDelegate> previous(table->itemDelegate());
    table->setItemDelegate(new PartitionDelegate(kind, theme, table));
    table->verticalHeader()->setDefaultSectionSize(qRound(26 * theme.scale));
    int column = 0;
    for (const int width : widths)
        table->setColumnWidth(column++, qRound(width * theme.scale));
}

} // namespace

PartitionsWidget::PartitionsWidget(QWidget* parent)
    : QWidget(parent), m_chooser(new QComboBox), m_facts(makePartitionLabel("partitionFacts")), m_search(new QLineEdit),
      m_notice(makePartitionLabel("partitionNotice")), m_copy(new QAction(this)),
      m_sizes(new PartitionSizesModel(this)), m_records(new PartitionRecordsModel(this)),
      m_found(new RecordSearchModel(this)) {
    m_found->setSourceModel(m_records);
    m_sizesTable = makePartitionTable("partitionSizes", m_sizes);
    m_sizesTable->setSelectionMode(QAbstractItemView::SingleSelection);
    m_recordsTable = makePartitionTable("partitionRecords", m_found);
    m_recordsTable->horizontalHeader()->setSortIndicatorClearable(true);
    m_recordsTable->sortByColumn(-1, Qt::AscendingOrder);
    m_recordsTable->setSortingEnabled(true);
    m_recordsTable->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_recordsTable->addAction(m_copy);
    m_copy->setShortcut(QKeySequence::Copy);
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    m_chooser->setObjectName(QStringLiteral("partitionRdd"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setMinimumContentsLength(20);
    m_search->setObjectName(QStringLiteral("partitionSearch"));
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(220);
    m_notice->setWordWrap(true);

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_chooser);
    controls->addWidget(m_facts, 1);
    controls->addWidget(m_search);
    auto* tables = new QHBoxLayout;
    tables->setSpacing(18);
    tables->addWidget(m_sizesTable, 2);
    tables->addWidget(m_recordsTable, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 4, 8, 4);
    column->addLayout(controls);
    column->addWidget(m_notice);
    column->addLayout(tables, 1);

    connectControls();
    retranslate();
    setTheme({});
}

void PartitionsWidget::connectControls() {
    connect(m_chooser, &QComboBox::activated, this, [this] {
        m_chosen = m_chooser->currentData().toInt();
        m_frame.selection = m_chosen == trace::none ? Subject() : Subject{Subject::Kind::Rdd, m_chosen};
        refresh();
        Q_EMIT selected(m_frame.selection);
    });
    connect(m_search, &QLineEdit::textChanged, m_found, &RecordSearchModel::search);
    connect(m_copy, &QAction::triggered, this, &PartitionsWidget::copyRecords);
    const auto selectPartition = [this](const QModelIndex& index) {
        const QModelIndexList rows = m_found->match(m_found->index(0, PartitionRecordsModel::PartitionColumn),
                                                    Qt::DisplayRole, index.row(), 1, Qt::MatchExactly);
        m_recordsTable->scrollTo(rows.value(0), QAbstractItemView::PositionAtTop);
        Q_EMIT selected({Subject::Kind::Partition, m_shown, index.row()});
    };
    const auto selectRecord = [this](const QModelIndex& index) {
        Q_EMIT selected({Subject::Kind::Record, index.data(PartitionRecordsModel::recordRole).toInt()});
    };
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(m_sizesTable, signal, this, selectPartition);
        connect(m_recordsTable, signal, this, selectRecord);
    }
}

void PartitionsWidget::retranslate() {
    m_chooser->setAccessibleName(tr("RDD to show"));
    m_search->setPlaceholderText(tr("Search records"));
    m_search->setAccessibleName(tr("Search records"));
    m_sizesTable->setAccessibleName(tr("Partition sizes"));
    m_recordsTable->setAccessibleName(tr("Records"));
    m_copy->setText(tr("Copy"));
    m_chooser->clear();
    refresh();
}

void PartitionsWidget::setReplay(const trace::ReplayPtr& replay) {
    // The models point into the old run, so they let go of it first.
    m_sizes->show({});
    m_records->show(replay, {});
    m_replay = replay;
    m_highlight = {};
    m_records->setHighlight(m_highlight);
    m_chooser->clear();
    refresh();
}

void PartitionsWidget::setFrame(const Frame& frame) {
    const bool isSame =
        frame.step == m_frame.step && frame.selection == m_frame.selection && frame.together == m_frame.together;
    if (frame.selection.kind == Subject::Kind::Rdd || frame.selection.kind == Subject::Kind::Partition)
        m_chosen = frame.selection.id;
    m_frame = frame;
    if (!isSame)
        refresh();
}

void PartitionsWidget::setTheme(const Theme& theme) {
    dressPartitionTable(m_sizesTable, PartitionDelegate::Table::Sizes, theme, {74, 104});
    dressPartitionTable(m_recordsTable, PartitionDelegate::Table::Records, theme, {84, 80, 130});
    setStyleSheet(
        QStringLiteral("QLabel { color: %1; } QTableView, QHeaderView { background: %2; border: none; }"
                       "QHeaderView::section { background: %2; color: %1; font-weight: 600; border: none;"
                       " border-bottom: 1px solid %3; padding: 3px 4px; }")
            .arg(theme.color(Ink::Muted).name(), theme.color(Ink::Paper).name(), theme.color(Ink::Border).name()));
}

void PartitionsWidget::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void PartitionsWidget::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange)
        retranslate();
}

void PartitionsWidget::refresh() {
    if (!isVisible())
        return;
    m_shown = trace::none;
    QStringList facts;
    if (m_replay) {
        const trace::Moment moment(*m_replay, m_frame.step, m_frame.together);
        m_shown = PartitionFacts::rddToShow(moment, {Subject::Kind::Rdd, m_chosen});
        listRdds(moment);
        m_sizes->show({moment, m_shown});
        if (m_highlight.selection() != m_frame.selection) {
            m_highlight = Highlight(*m_replay, m_frame.selection);
            m_records->setHighlight(m_highlight);
        }
    }
    if (m_shown != trace::none) {
        const trace::Trace& trace = m_replay->trace();
        facts = {rddName(trace, m_shown), LineageWords::ofType(trace, m_shown),
                 LineageWords::ofPartitioning(trace, m_shown)};
        facts.removeAll(QString());
    }
    m_records->show(m_replay, m_sizes->facts());
    m_recordsTable->setColumnHidden(PartitionRecordsModel::KeyColumn, !m_records->hasPairs());
    m_facts->setText(facts.join(QStringLiteral(" · ")));
    m_notice->setText(m_sizes->facts().notice());
}

void PartitionsWidget::listRdds(const trace::Moment& moment) {
    if (m_chooser->count() == 0)
        m_chooser->addItem(tr("Follow the run"), trace::none);
    const auto lastListed = [this] { return m_chooser->itemData(m_chooser->count() - 1).toInt(); };
    while (lastListed() != trace::none && !moment.hasRdd(lastListed()))
        m_chooser->removeItem(m_chooser->count() - 1);
    for (trace::RddId rdd = lastListed() + 1; rdd < std::ssize(moment.trace().rdds); ++rdd) {
        if (moment.hasRdd(rdd))
            m_chooser->addItem(QStringLiteral("[%1] %2").arg(rdd).arg(rddName(moment.trace(), rdd)), rdd);
    }
    m_chooser->setCurrentIndex(std::max(0, m_chooser->findData(m_chosen)));
}

void PartitionsWidget::copyRecords() const {
    const QItemSelectionModel& selection = *m_recordsTable->selectionModel();
    QStringList lines;
    for (int row = 0; row < m_found->rowCount(); ++row) {
        if (selection.hasSelection() && !selection.isRowSelected(row))
            continue;
        QStringList cells;
        for (int column = 0; column < m_found->columnCount(); ++column) {
            if (!m_recordsTable->isColumnHidden(column))
                cells.append(m_found->index(row, column).data().toString());
        }
        lines.append(cells.join(u'\t'));
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace rddlab::visual
