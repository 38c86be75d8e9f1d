#include "app/editor/CodeEditor.h"
#include "app/look/Look.h"
#include "app/workbench/PictureView.h"
#include "tests/app/WindowFixture.h"
#include "visual/lineage/LineageWidget.h"

#include <QAbstractButton>
#include <QSignalSpy>

namespace rddlab::app {

using visual::Item;
using visual::Subject;

static auto chipOf(const QString& text) {
    return [text](const Item& item) { return item.subject.kind == Subject::Kind::Record && item.text == text; };
}

class PlaybackWindowTest : public WindowFixture {
    Q_OBJECT

    const trace::Timeline& timeline() const { return playback().replay()->timeline(); }

private Q_SLOTS:
    void init() { openFreshWindow(); }

    void opensOnAJoinPaused() {
        QVERIFY(session().script().contains("leftOuterJoin"));
        QVERIFY(!playback().isPlaying());
        QCOMPARE(textOf("output"), "");
        QCOMPARE(workbench().editor()->playingLine(), 11);
        QVERIFY(!textOf("narration").isEmpty());
        QVERIFY(!placeInPicture(chipOf("(ann,30)")).isNull());
    }

    void stepsToTheEndAndBackWithTheOutputFollowing() {
        press(Qt::Key_Home);
        QStringList forward;
        for (; playback().step() < timeline().lastStep(); click("forward")) {
            forward.prepend(textOf("narration") + textOf("output"));
        }
        QCOMPARE(textOf("output").count('\n'), 4);
        for (const QString& seen : forward) {
            click("back");
            QCOMPARE(textOf("narration") + textOf("output"), seen);
        }
        QCOMPARE(playback().step(), 0);
        click("toCome");
        QCOMPARE(playback().step(), timeline().lastStep());
    }

    void playsPausesAndScrubs() {
        choose("speed", "16×");
        const trace::Step start = playback().step();
        click("play");
        QTRY_VERIFY(playback().step() > start + 3);
        press(Qt::Key_Space);
        QVERIFY(!playback().isPlaying());

        QWidget* bar = find("timeline");
        QTest::mouseClick(bar, Qt::LeftButton, {}, {bar->width() - 1, 22});
        QCOMPARE(playback().step(), timeline().lastStep());
        QTest::mouseClick(bar, Qt::LeftButton, {}, {1, 22});
        QCOMPARE(playback().step(), 0);
    }

    void stepsByStageAndJumps() {
        choose("grain", "by stage");
        press(Qt::Key_PageDown);
        QCOMPARE(playback().step(), timeline().stageSpan(0).end);
        press(Qt::Key_BracketLeft);
        press(Qt::CTRL | Qt::Key_G);
        type("2\n");
        QCOMPARE(playback().step(), timeline().taskSpan(0).end);

        QTest::mouseClick(find("lineNumbers"), Qt::LeftButton, {}, {5, placeOf("editor", "val paid").y()});
        QCOMPARE(workbench().editor()->playingLine(), 8);
    }

    void playsTogetherInWavesOfTheCores() {
        playback().goTo(timeline().taskSpan(4).begin);
        click("together");
        press(Qt::Key_Right);
        QCOMPARE(playback().moment().runningTasks().size(), 3U);
        choose("cores", "local[2]");
        waitForRun();
        QCOMPARE(playback().moment().runningTasks().size(), 2U);
    }

    void recordsAndOutputLinesShowTheirProvenance() {
        press(Qt::Key_End);
        clickText("output", "(bob,(12,Some(Lima)))");
        QVERIFY2(textOf("info").contains("orders") && textOf("info").contains("cities"), qPrintable(textOf("info")));
        QStringList lit;
        for (const trace::RecordId record : playback().highlight().records()) {
            lit.append(QString::fromStdString(run().records[record].text));
        }
        QVERIFY(lit.contains("(bob,12)") && lit.contains("(bob,Lima)") && !lit.contains("(bob,9)"));

        clickInPicture(chipOf("(dee,0)"));
        QVERIFY2(textOf("info").contains("filter"), qPrintable(textOf("info")));
        press(Qt::Key_Escape);
        QVERIFY(!playback().selection());
        press(Qt::Key_Down);
        QCOMPARE(playback().selection().kind, Subject::Kind::Record);
    }

    void codeAndLineageSelectEachOther() {
        clickText("editor", "filter");
        QCOMPARE(run().rdds.at(playback().selection().id).variable, "paid");
        auto* lineage = find<visual::LineageWidget>();
        QTest::mouseClick(lineage->viewport(), Qt::LeftButton, {}, lineage->rectOf({Subject::Kind::Rdd, 1}).center());
        QVERIFY(workbench().editor()->extraSelections().constFirst().cursor.selectedText().contains("Oslo"));
    }

    void switchesTheJoinByRunningIt() {
        click("joinTab");
        for (const auto& [operation, rows] : {std::pair{"fullOuterJoin", 6}, {"join", 4}, {"rightOuterJoin", 5}}) {
            click(operation);
            waitForRun();
            QCOMPARE(run().scopes.at(run().rdds.at(run().jobs.back().rdd).scope).call, operation);
            QCOMPARE(std::ranges::count(run().events, trace::EventKind::Delivered, &trace::Event::kind), rows);
        }
        click("intersection");
        waitForRun();
        QVERIFY(textOf("viewNotice").contains("equal element types") && !find("problem"));
        QVERIFY(find<QAbstractButton>("rightOuterJoin")->isChecked());
        click("plainRun");
        waitForRun();
        QVERIFY(find<QAbstractButton>("leftOuterJoin")->isChecked());
    }

    void losingAnExecutorRecomputesToTheSameResult() {
        press(Qt::Key_End);
        const QString output = textOf("output");
        const std::size_t tasks = run().tasks.size();
        click("clusterTab");
        choose("loseExecutor", "Executor 0");
        QVERIFY(textOf("viewNotice").contains("Step back"));
        playback().goTo(timeline().stageSpan(1).end);
        clickInPicture([](const Item& item) { return item.subject.kind == Subject::Kind::Control; });
        waitForRun();
        QCOMPARE(timeline().eventAt(playback().step())->kind, trace::EventKind::ExecutorLost);
        QVERIFY(run().tasks.size() > tasks);
        press(Qt::Key_End);
        QCOMPARE(textOf("output"), output);
    }

    void aLargeRunSaysSoAndFollowsAKey() {
        paste("sc.parallelize(1 to 200000, 2).map(n => (n % 5000, 1)).reduceByKey(_ + _).count()");
        QVERIFY2(textOf("info").contains("Counts are exact"), qPrintable(textOf("info")));
        click("followKey");
        type("4321\n");
        waitForRun();
        QCOMPARE(run().sampling.followedKey, "4321");
    }

    void comparesTwoScripts() {
        click("comparePageTab");
        waitForRun();
        QCOMPARE(textOf("verdict"), "The results are equal.");
        QCOMPARE(find("groupByKey")->findChild<QWidget*>("shuffled")->property("text"), "10");
        QCOMPARE(find("reduceByKey")->findChild<QWidget*>("shuffled")->property("text"), "↓ 5");
        paste("val n = sc.parallelize(1 to 3)\nprintln(n.count + n.count)");
        QVERIFY(textOf("verdict").contains("differ"));
        QCOMPARE(textOf("recomputed"), "3");
    }

    void exportFollowsTheComparedSideWithTheFocus() {
        click("comparePageTab");
        session().start("val");
        waitForRun();
        QVERIFY(!find("export")->isEnabled());
        QTest::mouseClick(find("reduceByKey")->findChild<CodeEditor*>()->viewport(), Qt::LeftButton);
        QTRY_VERIFY(find("export")->isEnabled());
    }

    void aLimitHoldsTheLearnerBack() {
        const trace::Step limit = timeline().stageSpan(0).end;
        playback().setLimit(limit, true);
        press(Qt::Key_End);
        QCOMPARE(playback().step(), limit);
        QVERIFY(!find("forward")->isEnabled() && !find("toCome") && !textOf("counter").contains("of"));

        workbench().setRecordsDraggable(true);
        QSignalSpy drops(&workbench(), &Workbench::recordDropped);
        const Subject target{Subject::Kind::Partition, 0, 1};
        QWidget* canvas = find<PictureView>()->viewport();
        const QPoint end = placeInPicture([&](const Item& item) { return item.subject == target; }).center();
        QTest::mousePress(canvas, Qt::LeftButton, {}, placeInPicture(chipOf("(ann,30)")).center());
        QTest::mouseMove(canvas, end);
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, end);
        QCOMPARE(drops.size(), 1);
        QVERIFY(drops[0][1].value<Subject>() == target);
    }

    void zoomsFoldsAndPresents() {
        const int width = placeInPicture(chipOf("(ann,30)")).width();
        press(Qt::Key_Plus);
        QVERIFY(placeInPicture(chipOf("(ann,30)")).width() > width);
        const int height = find("picture")->height();
        click("lineagePanelCaption");
        QVERIFY(find("picture")->height() > height + 80);
        press(Qt::CTRL | Qt::Key_B);
        QVERIFY(!find("editor"));
        press(Qt::CTRL | Qt::Key_B);

        press(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        QVERIFY(window().grab().toImage().pixelColor(2, 300).lightness() < 60);
        const int textSize = find("narration")->font().pixelSize();
        press(Qt::Key_F5);
        QVERIFY(find("narration")->font().pixelSize() > textSize);
        const trace::Step step = playback().step();
        press(Qt::Key_F2);
        press(Qt::Key_PageDown);
        QVERIFY(playback().step() > step);
        press(Qt::Key_F5);
        QVERIFY(!isPresenting() && find<visual::LineageWidget>());
    }

    void switchesLanguageAndKeepsItsPlace() {
        paste("sc.parallelize(1 to 4).count()");
        click("clusterTab");
        press(Qt::Key_Right);
        const trace::Step step = playback().step();
        click("language");
        QTRY_VERIFY(!textOf("playgroundPageTab").isEmpty() && textOf("playgroundPageTab") != "Playground");
        waitForRun();
        QCOMPARE(run().source, "sc.parallelize(1 to 4).count()");
        QCOMPARE(workbench().viewName(), "cluster");
        QCOMPARE(playback().step(), step);
    }

    void everyControlHasANameAndItsRoom() {
        for (const QString tab : {"flowTab", "joinTab", "clusterTab", "partitionsTab", "comparePageTab"}) {
            click(tab);
            waitForRun();
            QCOMPARE(window().size(), QSize(1366, 768));
            for (const QAbstractButton* button : window().findChildren<QAbstractButton*>()) {
                if (button->isVisible() && !button->objectName().isEmpty()) {
                    QVERIFY2(!(button->text() + button->accessibleName()).isEmpty(), qPrintable(button->objectName()));
                    QVERIFY2(button->visibleRegion().boundingRect() == button->rect(),
                             qPrintable(button->objectName()));
                }
            }
        }
    }
};

} // namespace rddlab::app

RDDLAB_WINDOW_TEST_MAIN(rddlab::app::PlaybackWindowTest)
#include "PlaybackWindowTest.moc"
