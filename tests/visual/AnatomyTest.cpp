// The views that take a run apart: Pipeline, Join and Cluster.

#include "tests/visual/Runs.h"
#include "visual/join/JoinQuery.h"

#include <QTest>

#include <algorithm>

using namespace rddlab;
using namespace rddlab::tests;
using namespace rddlab::visual;
using trace::EventKind;

namespace {

Picture pictureOf(const QString& view, const trace::ReplayPtr& replay, trace::Step step = trace::never) {
    return makeView(view, replay)->draw({.step = std::min(step, replay->timeline().lastStep())});
}

QStringList chipsWhere(const Picture& picture, bool (*test)(const Item&)) {
    QStringList texts;
    for (const Item& item : picture.items) {
        if (item.role == Role::Chip && test(item))
            texts.append(item.text);
    }
    return texts;
}

bool isStruck(const Item& item) {
    return item.struck;
}

} // namespace

class AnatomyTest : public QObject {
    Q_OBJECT

    const trace::ReplayPtr m_join = replayOf(joinScript);
    const trace::ReplayPtr m_pipeline =
        replayOf("val lines = sc.parallelize(List(\"up,down\", \"\", \"left,right\", \"stop\"), 1)\n"
                 "lines.filter(_.nonEmpty).flatMap(_.split(\",\")).take(3)");

private Q_SLOTS:
    void filterLooksAheadWhileHasNextIsOpen() {
        const Picture picture =
            pictureOf("pipeline", m_pipeline, stepOf(*m_pipeline, EventKind::FunctionReturned, 2, 1));
        const QStringList texts = textsOf(picture);
        QCOMPARE(texts.count("hasNext?"), 2);
        QVERIFY(texts.contains("looked ahead") && texts.contains("true") && texts.contains("used up"));
        QCOMPARE(chipsWhere(picture, isStruck), QStringList{"\"\""});
    }

    void takeLeavesRecordsUnread() {
        const QStringList texts = textsOf(pictureOf("pipeline", m_pipeline));
        QVERIFY(texts.contains("3 read") && texts.contains("1 left"));
        QCOMPARE(texts.filter("stopped asking").size(), 1);
    }

    void concealedPipelineShowsNoLaterRecord() {
        Frame frame{.step = stepOf(*m_pipeline, EventKind::Produced)};
        const auto view = makeView("pipeline", m_pipeline);
        QVERIFY(textsOf(view->draw(frame)).contains("\"left,right\""));
        frame.conceal = true;
        QVERIFY(!textsOf(view->draw(frame)).contains("\"left,right\""));
    }

    void joinNamesEachKeysBranch_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("inner") << "join"
                               << QStringList{"both present: 2 × 1 pairs", "right is empty: 1 × 0 pairs",
                                              "left is empty: 0 × 1 pairs", "(1,(b,a))"};
        QTest::newRow("left") << "leftOuterJoin"
                              << QStringList{"right is empty: pad with None", "left is empty: 0 × 1 pairs",
                                             "(2,(c,None))"};
        QTest::newRow("right") << "rightOuterJoin"
                               << QStringList{"right is empty: 1 × 0 pairs", "left is empty: pad with None",
                                              "(3,(None,d))"};
        QTest::newRow("full") << "fullOuterJoin"
                              << QStringList{"right is empty: pad with None", "left is empty: pad with None"};
        QTest::newRow("intersection") << "intersection"
                                      << QStringList{"both present: keep it once", "left is empty: drop", "null",
                                                     "→ RDD[(Int, String)]"};
        QTest::newRow("cogroup") << "cogroup" << QStringList{"one row holds the groups"};
    }

    void joinNamesEachKeysBranch() {
        QFETCH(QString, call);
        QFETCH(QStringList, expected);
        const auto replay = replayOf("val l = sc.parallelize(List((1, \"a\"), (1, \"b\"), (2, \"c\")), 2)\n"
                                     "val r = sc.parallelize(List((1, \"a\"), (3, \"d\")), 2)\n"
                                     "l." +
                                     call.toStdString() + "(r).collect()");
        const QStringList texts = textsOf(pictureOf("join", replay));
        for (const QString& text : expected)
            QVERIFY2(texts.contains(text), qPrintable(text));
    }

    void joinSaysWhySidesAreShuffled() {
        const auto replay = replayOf("val l = sc.parallelize(List((1, 2)), 2).reduceByKey(_ + _)\n"
                                     "val r = sc.parallelize(List((1, 3)), 2)\nl.join(r).count()");
        const QStringList texts = textsOf(pictureOf("join", replay));
        QVERIFY(texts.contains("l is not shuffled: it already has HashPartitioner(2)."));
        QVERIFY(texts.contains("r is shuffled: it has no partitioner."));
    }

    void joinLightsTheSourcesOfARow() {
        const Picture picture =
            makeView("join", m_join)
                ->draw({.step = m_join->timeline().lastStep(),
                        .selection = {Subject::Kind::Record, recordOf(*m_join, "(bob,(9,Some(Lima)))")}});
        QStringList lit = chipsWhere(picture, [](const Item& item) { return item.stroke == Ink::Text; });
        lit.removeAll("bob");
        QCOMPARE(lit, (QStringList{"9", "Lima", "(bob,(9,Some(Lima)))"}));
    }

    void theJoinShownFollowsTimeAndSelection() {
        const auto replay = replayOf(
            "val a = sc.parallelize(List((1, 2)))\nval first = a.join(a)\nval second = a.fullOuterJoin(a)\nfirst.count()");
        const auto shown = [&](trace::Step step, Subject selection) {
            return replay->trace().scopes[shownJoin({*replay, step}, selection)->scope].call;
        };
        QCOMPARE(shown(stepOf(*replay, EventKind::JobStarted), {}), "fullOuterJoin");
        QCOMPARE(shown(replay->timeline().lastStep(), {}), "join");
        QCOMPARE(shown(replay->timeline().lastStep(), {Subject::Kind::Rdd, 6}), "fullOuterJoin");
        QVERIFY(!shownJoin({*m_pipeline, 0}, {}));
    }

    void clusterShowsWhatIsLostAndMadeAgain() {
        const auto replay = replayOf("val a = sc.parallelize(1 to 4, 2).cache()\na.count()\na.count()",
                                     {.losses = {{.executor = 1, .beforeTask = 2}}});
        const Picture lost = pictureOf("cluster", replay, stepOf(*replay, EventKind::ExecutorLost));
        QCOMPARE(chipsWhere(lost, isStruck), QStringList{"a P1"});
        const Picture mended = pictureOf("cluster", replay);
        QVERIFY(chipsWhere(mended, isStruck).isEmpty());
        QCOMPARE(textsOf(mended, Role::Chip).filter("a P").size(), 2);
    }

    void clusterKeepsAPercentSignInAName() {
        const auto replay = replayOf("val `top%1` = sc.parallelize(1 to 4, 1).cache()\n`top%1`.count()");
        QVERIFY(textsOf(pictureOf("cluster", replay), Role::Chip).contains("top%1 P0"));
    }
};

QTEST_MAIN(AnatomyTest)
#include "AnatomyTest.moc"
