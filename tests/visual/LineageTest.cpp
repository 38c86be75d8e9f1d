#include "tests/visual/Runs.h"
#include "visual/lineage/LineageDot.h"
#include "visual/lineage/LineageGraph.h"
#include "visual/lineage/LineageWidget.h"

#include <QGraphicsItem>
#include <QSignalSpy>
#include <QTest>

#include <algorithm>

using namespace rddlab;
using namespace rddlab::tests;
using namespace rddlab::visual;
using trace::EventKind;

namespace {

Picture lineageAt(const trace::ReplayPtr& replay, trace::Step step, QSizeF size = {1300, 560}) {
    return makeView("lineage", replay)->draw({.step = step, .size = size});
}

/// "0>2 2=>3", where => is a shuffle.
QString edgesOf(const LineageGraph& graph) {
    QStringList edges;
    for (const LineageGraph::Edge& edge : graph.edges)
        edges.append(QString("%1%2%3")
                         .arg(graph.nodes[edge.from].rdds.back())
                         .arg(edge.shuffle == trace::none ? ">" : "=>")
                         .arg(graph.nodes[edge.to].rdds.back()));
    edges.sort();
    return edges.join(' ');
}

QRectF placeOf(const Picture& picture, Subject subject) {
    const auto found = std::find_if(picture.items.begin(), picture.items.end(),
                                    [&](const Item& item) { return item.subject == subject; });
    return found == picture.items.end() ? QRectF() : found->rect;
}

} // namespace

class LineageTest : public QObject {
    Q_OBJECT

    const trace::ReplayPtr m_join = replayOf(joinScript);
    const trace::Step m_end = m_join->timeline().lastStep();

private Q_SLOTS:
    void tellsShufflesFromNarrowEdges() {
        QCOMPARE(edgesOf(lineageGraph(m_join->trace(), {.job = 0})), "0>2 1=>3 2=>3 3>4 4>5");
    }

    void nestsScopesInStages() {
        const Picture picture = lineageAt(m_join, m_end);
        const QRectF scope = placeOf(picture, {Subject::Kind::Scope, m_join->trace().rdds[3].scope});
        QVERIFY(placeOf(picture, {Subject::Kind::Stage, 2}).contains(scope));
        for (const int rdd : {3, 4, 5})
            QVERIFY(scope.contains(placeOf(picture, {Subject::Kind::Rdd, rdd})));
        for (const char* text :
             {"paid = filter", "CoGroupedRDD[3]", "report = leftOuterJoin", "RDD[(String, Int)]", "Stage 2 · done"})
            QVERIFY2(textsOf(picture).contains(text), text);
    }

    void growsInPlaceBeforeAnyAction() {
        const Picture early = lineageAt(m_join, stepOf(*m_join, EventKind::RddCreated, 2));
        QVERIFY(placeOf(early, {Subject::Kind::Rdd, 3}).isNull());
        QVERIFY(textsOf(early).filter("Stage").isEmpty());
        QCOMPARE(placeOf(early, {Subject::Kind::Rdd, 2}), placeOf(lineageAt(m_join, m_end), {Subject::Kind::Rdd, 2}));
    }

    void keepsNoRoomForWhatIsConcealed() {
        const auto concealed = [](const trace::ReplayPtr& replay) {
            return makeView("lineage", replay)->draw({.step = stepOf(*replay, EventKind::RddNamed), .conceal = true});
        };
        const std::string start = "val a = sc.parallelize(List(1, 2), 2)\n";
        QVERIFY(concealed(replayOf(start + "a.count()")) == concealed(replayOf(start + "a.distinct().count()")));
    }

    void showsAnRddInEachStageThatComputesIt() {
        const auto replay = replayOf("val a = sc.parallelize(List((1, 2)))\na.join(a).count()");
        QCOMPARE(textsOf(lineageAt(replay, replay->timeline().lastStep())).count("ParallelCollectionRDD[0]"), 2);
    }

    void marksCachingAndSkipping() {
        const auto replay =
            replayOf("val a = sc.parallelize(List(1, 2), 2).distinct().cache()\na.count()\na.count()\na.unpersist()");
        QVERIFY(textsOf(lineageAt(replay, stepOf(*replay, EventKind::JobStarted))).contains("to cache"));
        const QStringList second = textsOf(lineageAt(replay, stepOf(*replay, EventKind::JobEnded, 1)));
        QVERIFY(second.contains("cached"));
        QVERIFY(second.contains("Stage 2 · skipped"));
        QVERIFY(textsOf(lineageAt(replay, replay->timeline().lastStep())).filter("cache").isEmpty());
    }

    void foldsLongLineagesWithoutLosingAnRdd() {
        const auto replay = replayOf("var r = sc.parallelize(List((1, 1)), 1)\n"
                                     "for (i <- 1 to 100) r = r.map(x => x).reduceByKey(_ + _)\nr.count()");
        const LineageGraph graph = lineageGraph(replay->trace(), {.job = 0, .foldsRows = true, .focusStage = 50});
        std::size_t rdds = 0;
        for (const LineageGraph::Node& node : graph.nodes)
            rdds += node.rdds.size();
        QCOMPARE(rdds, 201U);
        QVERIFY(graph.nodes.size() < 16);
        const Picture picture = lineageAt(replay, stepOf(*replay, EventKind::TaskStarted, 50), {950, 200});
        QVERIFY(textsOf(picture).contains("Stage 50 · task 1 of 1"));
        QCOMPARE(flawOf(picture), "");
    }

    void writesDot() {
        const QString dot = lineageDot({*m_join, m_end});
        QCOMPARE(dot.count("subgraph"), 4);
        QCOMPARE(dot.count(" -> "), 5);
        QCOMPARE(dot.count("label=\"shuffle\""), 2);
    }

    void tooltipsShowNamesAsText() {
        const auto replay = replayOf(markupJoinScript);
        LineageWidget widget;
        widget.setReplay(replay);
        widget.setFrame({.step = replay->timeline().lastStep()});
        QStringList tooltips;
        for (const QGraphicsItem* item : widget.items())
            tooltips.append(shownBy(item->toolTip()));
        QVERIFY(!tooltips.filter("<i>&amp; = join").isEmpty());
    }

    void clicksSelectAndFold() {
        LineageWidget widget;
        widget.resize(1200, 260);
        widget.setReplay(m_join);
        widget.setFrame({.step = m_end});
        widget.show();
        QVERIFY(QTest::qWaitForWindowExposed(&widget));
        const auto click = [&](Subject subject) {
            QTest::mouseClick(widget.viewport(), Qt::LeftButton, {}, widget.rectOf(subject).center());
        };
        QSignalSpy selected(&widget, &LineageWidget::selected);
        const Subject cogroup{Subject::Kind::Rdd, 3};
        click(cogroup);
        QVERIFY(selected.takeFirst().front().value<Subject>() == cogroup);

        const auto buttonNamed = [&](const QString& tooltip) {
            const std::vector<Item>& items = widget.picture().items;
            return std::find_if(items.rbegin(), items.rend(), [&](const Item& item) { return item.tooltip == tooltip; })
                ->subject;
        };
        click(buttonNamed("Fold"));
        QVERIFY(widget.rectOf(cogroup).isNull());
        QVERIFY(textsOf(widget.picture()).contains("3 RDDs"));
        click(buttonNamed("Unfold"));
        const int width = widget.rectOf(cogroup).width();
        QVERIFY(width > 0);
        QTest::keyClick(&widget, Qt::Key_Plus);
        QVERIFY(widget.rectOf(cogroup).width() > width);
        QTest::keyClick(&widget, Qt::Key_0);
        QCOMPARE(widget.rectOf(cogroup).width(), width);
        QVERIFY(selected.isEmpty());
    }
};

QTEST_MAIN(LineageTest)
#include "LineageTest.moc"
