#include "tests/visual/Runs.h"
#include "visual/partitions/PartitionModels.h"
#include "visual/partitions/PartitionsWidget.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>

using namespace rddlab;
using namespace rddlab::tests;
using namespace rddlab::visual;

namespace {

QString columnOf(const QAbstractItemModel& model, int column) {
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row)
        cells.append(model.index(row, column).data().toString());
    return cells.join('|');
}

} // namespace

class PartitionsTest : public QObject {
    Q_OBJECT

    const trace::ReplayPtr m_join = replayOf(joinScript);
    const trace::Step m_end = m_join->timeline().lastStep();

private Q_SLOTS:
    void modelsFollowTimeInBothDirections() {
        PartitionSizesModel sizes;
        PartitionRecordsModel records;
        RecordSearchModel found;
        found.setSourceModel(&records);
        found.sort(PartitionRecordsModel::ValueColumn);
        const QAbstractItemModelTester testers[] = {
            QAbstractItemModelTester(&sizes), QAbstractItemModelTester(&records), QAbstractItemModelTester(&found)};
        const auto show = [&](trace::Step step) {
            const trace::Moment moment(*m_join, step);
            sizes.show({moment, PartitionFacts::rddToShow(moment, {})});
            records.show(m_join, sizes.facts());
            return columnOf(records, PartitionRecordsModel::ValueColumn);
        };
        const auto stops = m_join->timeline().stops(trace::Grain::Record);
        QStringList forwards;
        for (const trace::Step step : stops)
            forwards.append(show(step));
        QCOMPARE(columnOf(sizes, PartitionSizesModel::RecordsColumn), "0|3|2");
        QCOMPARE(columnOf(sizes, PartitionSizesModel::StateColumn), "empty|computed|computed");
        QCOMPARE(columnOf(records, PartitionRecordsModel::KeyColumn), "cy|bob|bob|ann|ann");
        for (auto step = stops.rbegin(); step != stops.rend(); ++step)
            QCOMPARE(show(*step), forwards.takeLast());
    }

    void saysWhenNothingIsComputed() {
        const Picture picture =
            makeView("partitions", m_join)->draw({.step = stepOf(*m_join, trace::EventKind::JobStarted)});
        QCOMPARE(textsOf(picture).filter("Nothing of report has been computed").size(), 1);
        QVERIFY(textsOf(picture, Role::Chip).isEmpty());
    }

    void countsExactlyWhatItOnlySamples() {
        const auto replay = replayOf("sc.parallelize(1 to 30000, 2).count()", {.eventBudget = 2000});
        const QStringList texts =
            textsOf(makeView("partitions", replay)->draw({.step = replay->timeline().lastStep()}));
        QCOMPARE(texts.count("15,000"), 2);
        QCOMPARE(texts.filter("Of 30,000 records").size(), 1);
    }

    void tooltipsShowRecordsAsText() {
        const auto replay = replayOf(markupJoinScript);
        const trace::Moment end(*replay, replay->timeline().lastStep());
        PartitionRecordsModel records;
        records.show(replay, {end, PartitionFacts::rddToShow(end, {})});
        QCOMPARE(columnOf(records, PartitionRecordsModel::KeyColumn), "<b>");
        QCOMPARE(shownBy(records.index(0, 0).data(Qt::ToolTipRole).toString()), markupRow);
    }

    void choosesSearchesSortsAndCopies() {
        PartitionsWidget widget;
        widget.resize(950, 330);
        widget.setReplay(m_join);
        widget.setFrame({.step = m_end});
        widget.show();
        widget.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&widget));
        QSignalSpy selected(&widget, &PartitionsWidget::selected);
        QTest::keyClick(widget.findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(widget.shownRdd(), 0);

        auto* table = widget.findChild<QTableView*>("partitionRecords");
        const int values = PartitionRecordsModel::ValueColumn;
        QTest::mouseClick(table->horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {table->columnViewportPosition(values) + 20, 8});
        QCOMPARE(columnOf(*table->model(), values), "0|5|7|9|12|30");
        QTest::keyClicks(widget.findChild<QLineEdit*>(), "BO");
        QCOMPARE(columnOf(*table->model(), values), "9|12");

        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(1, values)).center());
        QCOMPARE(m_join->trace().records[selected.last().front().value<Subject>().id].text, "(bob,12)");
        QTest::keySequence(table, QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(), "0\t1\tbob\t12");

        widget.setFrame(
            {.step = m_end, .selection = {Subject::Kind::Record, recordOf(*m_join, "(bob,(9,Some(Lima)))")}});
        QVERIFY(table->model()->index(0, values).data(PartitionRecordsModel::litRole).toBool());
        QVERIFY(!table->model()->index(1, values).data(PartitionRecordsModel::litRole).toBool());
    }
};

QTEST_MAIN(PartitionsTest)
#include "PartitionsTest.moc"
