#include "tests/visual/Runs.h"
#include "visual/narration/Narration.h"

#include <QTest>

#include <algorithm>
#include <iterator>

using namespace rddlab;
using namespace rddlab::trace;
using visual::Item;
using visual::Picture;

namespace {

Picture flowOf(const ReplayPtr& replay, const visual::Frame& frame) {
    return visual::makeView(QStringLiteral("flow"), replay)->draw(frame);
}

Picture lastFlowOf(const ReplayPtr& replay) {
    return flowOf(replay, {.step = replay->timeline().lastStep()});
}

/// From left to right.
std::vector<Item> chipsOf(const Picture& picture, const char* text) {
    std::vector<Item> chips;
    std::copy_if(picture.items.begin(), picture.items.end(), std::back_inserter(chips), [text](const Item& item) {
        return item.role == visual::Role::Chip && item.text == QLatin1String(text);
    });
    std::sort(chips.begin(), chips.end(), [](const Item& a, const Item& b) { return a.rect.left() < b.rect.left(); });
    return chips;
}

bool says(const Picture& picture, const char* words) {
    return tests::textsOf(picture).join(u'\n').contains(QLatin1String(words));
}

} // namespace

class FlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { m_join = tests::replayOf(tests::joinScript); }

    void beforeAnActionItSaysWhyThereIsNoData() {
        const Picture picture = flowOf(m_join, {.step = tests::stepOf(*m_join, EventKind::JobStarted) - 1});
        QVERIFY(says(picture, "nothing runs before an action"));
        QVERIFY(says(picture, "paid"));
        QVERIFY(!says(picture, "ann"));
    }

    void aSmallJoinFitsASmallPanel() {
        for (const QSizeF size : {QSizeF(950, 330), QSizeF(1300, 560)})
            QCOMPARE(flowOf(m_join, {.step = m_join->timeline().lastStep(), .size = size}).size, size);
    }

    void passingRecordsAreOutlinesAndDroppedOnesAreStruck() {
        const Picture picture = lastFlowOf(m_join);
        const std::vector<Item> kept = chipsOf(picture, "(cy,7)");
        QCOMPARE(kept.size(), 3);
        QVERIFY(!kept[0].dashed && kept[1].dashed && !kept[2].dashed);
        const std::vector<Item> dropped = chipsOf(picture, "(dee,0)");
        QCOMPARE(dropped.size(), 2);
        QVERIFY(!dropped[0].struck && dropped[1].struck);
    }

    void aShuffleWriteShowsItsSumAndMovesTheRecord() {
        const Step step = tests::stepOf(*m_join, EventKind::ShuffleWritten, 1);
        QVERIFY(says(flowOf(m_join, {.step = step}), "97717 mod 3 = 1"));
        QVERIFY(visual::narrate({*m_join, step}).contains(QLatin1String("\"bob\".hashCode = 97717")));
        const std::vector<Item> atRest = chipsOf(flowOf(m_join, {.step = step}), "(bob,12)");
        const std::vector<Item> midway = chipsOf(flowOf(m_join, {.step = step, .fraction = 0.5}), "(bob,12)");
        QCOMPARE(midway.size(), 3);
        QVERIFY(atRest[1].rect.left() < midway[2].rect.left() && midway[2].rect.left() < atRest[2].rect.left());
    }

    void aSelectedRowLightsOnlyItsOwnSources() {
        const visual::Subject row{visual::Subject::Kind::Record, tests::recordOf(*m_join, "(bob,(12,Some(Lima)))")};
        const Picture picture = flowOf(m_join, {.step = m_join->timeline().lastStep(), .selection = row});
        const auto isLit = [&](const char* text) { return chipsOf(picture, text).at(0).stroke == visual::Ink::Text; };
        QVERIFY(isLit("(bob,12)") && isLit("(bob,Lima)") && isLit("12"));
        QVERIFY(!isLit("(bob,9)") && !isLit("9") && !isLit("(ann,30)"));
    }

    void aConcealedFrameDoesNotDependOnWhatFollows() {
        const auto concealed = [](const char* limit) {
            const ReplayPtr replay = tests::replayOf(std::string("val limit = ") + limit + R"(
                sc.parallelize(1 to 6, 2).map(n => (n % 3, n)).groupByKey(2).flatMapValues(_.take(limit)).collect())");
            return flowOf(replay, {.step = tests::stepOf(*replay, EventKind::StageStarted, 1), .conceal = true});
        };
        QVERIFY(concealed("0") == concealed("2"));
        QVERIFY(says(concealed("2"), "?"));
    }

    void tasksPlayTogetherInWavesOfTheCores() {
        const char* const script = "sc.parallelize(1 to 10, 5).map(_ + 1).collect()";
        for (const int cores : {1, 2, 4}) {
            const ReplayPtr replay = tests::replayOf(script, {.cores = cores});
            QCOMPARE(replay->timeline().waves().size(), (5 + cores - 1) / cores);
            const Step started =
                replay->timeline().next(tests::stepOf(*replay, EventKind::StageStarted), Grain::Record, true);
            const Moment moment(*replay, replay->timeline().next(started, Grain::Record, true), true);
            QCOMPARE(moment.runningTasks().size(), cores);
            for (int partition = 0; partition < 5; ++partition)
                QCOMPARE(moment.partition(0, partition).count, partition < cores ? 1 : 0);
        }
    }

    void stepsAndLinesFindEachOther() {
        const Timeline& timeline = m_join->timeline();
        QCOMPARE(timeline.rangeAt(tests::stepOf(*m_join, EventKind::Dropped)).begin.line, 5);
        QCOMPARE(timeline.rangeAt(tests::stepOf(*m_join, EventKind::Printed)).begin.line, 7);
        QCOMPARE(timeline.nextOnLine(7), tests::stepOf(*m_join, EventKind::JobStarted));
        QCOMPARE(timeline.nextOnLine(70), never);
        const Step firstEnd = tests::stepOf(*m_join, EventKind::TaskEnded);
        QCOMPARE(timeline.next(firstEnd, Grain::Task), tests::stepOf(*m_join, EventKind::TaskEnded, 1));
        QCOMPARE(timeline.previous(timeline.next(firstEnd, Grain::Record), Grain::Record), firstEnd);
    }

    void reusedWorkIsNamed() {
        const char* const sums = "val sums = sc.parallelize(List((1, 2), (1, 3)), 1).reduceByKey(_ + _)\n";
        const Picture skipped = lastFlowOf(tests::replayOf(std::string(sums) + "sums.count(); sums.collect()"));
        QVERIFY(says(skipped, "stage 2 skipped"));
        QVERIFY(chipsOf(skipped, "(1,2)").empty() && !chipsOf(skipped, "(1,5)").empty());
        QVERIFY(says(lastFlowOf(tests::replayOf(std::string(sums) + "sums.cache().count(); sums.collect()")),
                     "from the cache"));
    }

    void blocksAreFoundHoweverLongAgoTheyWereWritten() {
        const Picture picture = lastFlowOf(tests::replayOf(R"(sc.parallelize(List(0)).count()
            val groups = sc.parallelize(List((1, 41)), 1).groupByKey()
            groups.count()
            for (_ <- 1 to 3) sc.parallelize(List((1, 42)), 1).groupByKey().count()
            groups.count())"));
        QCOMPARE(chipsOf(picture, "(1,41)").size(), 1);
        QVERIFY(!says(picture, "42"));
    }

    void aPartitionComputedTwiceInOneTaskShowsItsRecordsOnce() {
        const Picture picture =
            lastFlowOf(tests::replayOf(R"(val groups = sc.parallelize(List(("a", 41)), 1).groupByKey()
            groups.keys.zip(groups.keys).count())"));
        QCOMPARE(chipsOf(picture, "41").size(), 1);
    }

    void subtractedRecordsAreStruckWhereTheyWait() {
        const Picture picture =
            lastFlowOf(tests::replayOf(R"(val left = sc.parallelize(List(("a", 1), ("b", 2), ("c", 3), ("b", 4)), 2)
            left.subtractByKey(sc.parallelize(List(("b", 0)), 1)).coalesce(1).count())"));
        const std::vector<Item> chips = chipsOf(picture, "(b,4)");
        QCOMPARE(chips.size(), 3);
        QVERIFY(chips.back().struck);
    }

    void aLargeRunHasExactCountsAndSaysThatItIsSampled() {
        const Picture picture = lastFlowOf(tests::replayOf("sc.parallelize(1 to 30000, 2).filter(_ % 3 == 0).count()"));
        QVERIFY(says(picture, "only the first records"));
        QVERIFY(says(picture, "15,000") && says(picture, "5,000"));
        QCOMPARE(picture.size, visual::Frame().size);
    }

private:
    ReplayPtr m_join;
};

QTEST_MAIN(FlowTest)
#include "FlowTest.moc"
