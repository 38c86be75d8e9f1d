#include "app/cli/Command.h"
#include "app/cli/LessonCommand.h"
#include "app/document/TextFile.h"
#include "app/editor/CodeEditor.h"
#include "app/lessons/LessonPlayer.h"
#include "tests/app/WindowFixture.h"

#include <QLabel>
#include <QProcess>
#include <QPushButton>

namespace rddlab::app {

using visual::Subject;

class LessonsWindowTest : public WindowFixture {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;
    static constexpr auto victimVariable = "RDDLAB_TEST_VICTIM";

    QString stepId() const { return find<LessonPlayer>()->stepId(); }
    /// Of a label that shows Markdown.
    QString wordsOf(const QString& name) const { return find(name) ? find(name)->accessibleName() : QString(); }
    /// Clicks, and waits for the step that this opens.
    void go(const QString& button) const {
        click(button);
        waitForRun();
    }
    void start(const QString& lesson) const {
        click("lessonsPageTab");
        go("lesson:" + lesson);
    }
    void next(int steps = 1) const {
        for (int i = 0; i < steps; ++i) {
            go("nextStep");
        }
    }
    QString check() const {
        click("check");
        return QTest::qWaitFor([this] { return !textOf("verdict").startsWith("Running"); }, patienceMs)
                   ? textOf("verdict")
                   : QString();
    }
    QString enter(const QString& number) const {
        QTest::mouseClick(find("number"), Qt::LeftButton);
        press(Qt::CTRL | Qt::Key_A);
        type(number + '\n');
        return textOf("verdict");
    }
    QString pick(const QString& option) const {
        click("option:" + option);
        return check();
    }
    void drag(int record, int partition) const {
        QWidget* chip = find(QString("record:%1").arg(record));
        const QWidget* bin = find(QString("bin:%1").arg(partition));
        const QPoint target = chip->mapFromGlobal(bin->mapToGlobal(bin->rect().center()));
        QTest::mousePress(chip, Qt::LeftButton);
        QTest::mouseMove(chip, target);
        QTest::mouseRelease(chip, Qt::LeftButton, {}, target);
        QCoreApplication::processEvents();
    }
    /// Selects some text of the script, and types over it.
    void retype(const QString& old, const QString& text) const {
        press(Qt::Key_F2);
        CodeEditor* editor = workbench().editor();
        editor->setTextCursor(editor->document()->find(old, 0, QTextDocument::FindCaseSensitively));
        QVERIFY2(editor->textCursor().hasSelection(), qPrintable(editor->script()));
        type(text);
        press(Qt::Key_Escape);
        waitForRun();
    }
    void finishGoal(const QString& lesson) const {
        QVERIFY2(check().startsWith("Goal reached"), qPrintable(textOf("finding")));
        click("home");
        QCOMPARE(find("lesson:" + lesson)->accessibleDescription(), "✓ done");
    }

private Q_SLOTS:
    void init() { openFreshWindow(); }

    void aNewcomerWatchesAShuffleAfterTwoClicks() {
        click("lessonsPageTab");
        go("resume");
        QVERIFY(playback().isPlaying());
        QCOMPARE(run().shuffles.size(), 1);
    }

    void completesALessonOnPipelines() {
        start("pipelines/map-partitions");
        QCOMPARE(enter("6"), "Not yet.");
        QVERIFY(wordsOf("explanation").startsWith("Only _ * 10 runs for each record"));
        QCOMPARE(enter("2"), "Right.");
        next(2);
        click("hint");
        QVERIFY(!wordsOf("hints").contains("Hint 2"));
        click("hint");
        QVERIFY(wordsOf("hints").contains("Hint 2"));
        click("giveUp");
        QCOMPARE(textOf("number"), "0");
        next();
        QCOMPARE(check(), "Not yet.");
        retype("val total = it.sum", "val all = it.toList; val total = all.sum");
        retype("it.map", "all.iterator.map");
        finishGoal("pipelines/map-partitions");
    }

    void completesALessonOnShuffles() {
        start("shuffles/where-a-key-goes");
        next();
        drag(0, 1);
        drag(1, 0);
        drag(2, 2);
        QVERIFY(!find("check")->isEnabled());
        drag(3, 2);
        QCOMPARE(check(), "Not yet.");
        QCOMPARE(textOf("finding"), "These go elsewhere: (4,c)");
        drag(2, 1);
        QCOMPARE(check(), "Right.");
        next(2);
        QCOMPARE(enter("2"), "Right.");
        next();
        QCOMPARE(pick("HashPartitioner(2)"), "Not yet.");
        QCOMPARE(pick("None"), "Right.");
        next();
        retype("HashPartitioner(5)", "HashPartitioner(4)");
        QCOMPARE(check(), "Not yet.");
        QVERIFY(wordsOf("explanation").startsWith("Some partitions get no key"));
        retype("HashPartitioner(4)", "HashPartitioner(3)");
        finishGoal("shuffles/where-a-key-goes");
    }

    void completesALessonOnJoins() {
        start("joins/left-outer-join");
        next();
        QCOMPARE(pick("(cy,(Some(7),None))"), "Not yet.");
        QCOMPARE(pick("(cy,(7,None))"), "Right.");
        next();
        QCOMPARE(enter("3"), "Not yet.");
        QCOMPARE(enter("2"), "Right.");
        next(2);
        retype("totals.collect()", "List(\"(Oslo,35)\", \"(Lima,12)\", \"(unknown,7)\")");
        retype(".join", ".leftOuterJoin");
        retype(".foreach(println)", ".foreach(println); totals.count()");
        QCOMPARE(check(), "Not yet.");
        QVERIFY2(textOf("finding").startsWith("It works on the given data, but not on other data."),
                 qPrintable(textOf("finding")));
        go("resetScript");
        retype(".join", ".leftOuterJoin");
        retype("(city, n)", "(city.getOrElse(\"unknown\"), n)");
        finishGoal("joins/left-outer-join");
    }

    void completesALessonOnTheDriver() {
        start("driver/lost-executor");
        next();
        QCOMPARE(run().losses.size(), 1);
        QCOMPARE(enter("8"), "Not yet.");
        QCOMPARE(enter("4"), "Right.");
        next();
        QCOMPARE(pick("lost"), "Right.");
        next(2);
        retype("_ + 1)", "_ + 1); grown.checkpoint()");
        QCOMPARE(check(), "Not yet.");
        retype("grown.checkpoint", "grown.cache().checkpoint");
        finishGoal("driver/lost-executor");
    }

    void completesAProject() {
        start("projects/top-three");
        retype("scores.count()", "42");
        const QString mine = session().script();
        go("giveUp");
        QVERIFY(session().script().contains("toIntOption"));
        go("giveUp");
        QCOMPARE(session().script(), mine);
        QCOMPARE(check(), "Not yet.");
        go("giveUp");
        QVERIFY(check().startsWith("Goal reached"));
        next();
        retype("_.toList", "_.toList.sorted.reverse.take(3)");
        QVERIFY(check().startsWith("Goal reached"));
        next();
        QCOMPARE(enter("4"), "Not yet.");
        QCOMPARE(enter("10"), "Right.");
        next(2);
        retype("groupByKey()", "mapValues(List(_)).reduceByKey((a, b) => (a ++ b).sortBy(-_).take(3))");
        finishGoal("projects/top-three");
    }

    void theAnswerIsHiddenUntilTheReveal() {
        start("joins/left-outer-join");
        for (const char* step : {"keep", "cy"}) {
            QCOMPARE(stepId(), step);
            playback().goTo(trace::never);
            for (const QString& view : visual::viewNames()) {
                for (const visual::Item& item :
                     visual::makeView(view, playback().replay())->draw(playback().frame()).items) {
                    QVERIFY2(!(item.text + item.tooltip).contains("(7,None)"), qPrintable(view));
                }
            }
            QVERIFY(!textOf("output").contains("cy"));
            go("step:1");
        }
        const QString script = session().script();
        press(Qt::Key_F2);
        type("x");
        QCOMPARE(session().script(), script);
        QCOMPARE(pick("(cy,(7,None))"), "Right.");
        next();
        QCOMPARE(enter("2"), "Right.");
        playback().goTo(trace::never);
        QVERIFY(textOf("output").contains("(cy,(7,None))"));
    }

    void aPartitionIsClickedInThePicture() {
        start("pipelines/partitions");
        next();
        for (const int partition : {2, 1}) {
            clickInPicture([&](const visual::Item& item) {
                return item.subject == Subject{Subject::Kind::Partition, 0, partition};
            });
            QCOMPARE(check(), partition == 1 ? "Right." : "Not yet.");
        }
    }

    void resumesSearchesAndCarriesProgress() {
        start("joins/cogroup");
        next();
        QCOMPARE(enter("4"), "Right.");
        reopenWindow();
        go("resume");
        QCOMPARE(stepId(), "count");
        QCOMPARE(textOf("verdict"), "You have answered this.");
        click("home");
        type("salt");
        QVERIFY(find("lesson:joins/skew") && !find("lesson:joins/cogroup"));
        click("exportProgress");
        answerFileDialog(scratch("mine.json"));
        const QByteArray exported = read(scratch("mine.json"));

        openFreshWindow();
        click("lessonsPageTab");
        QCOMPARE(find("lesson:joins/cogroup")->accessibleDescription(), "");
        click("importProgress");
        answerFileDialog(write("mine.json", exported));
        QCOMPARE(find("lesson:joins/cogroup")->accessibleDescription(), "2 of 5 steps");
    }

    void keepsItsPlaceInTheOtherLanguage() {
        start("joins/join");
        next();
        go("language");
        QCOMPARE(textOf("stepTitle"), "一个作用域，三个 RDD");
        go("language");
        QCOMPARE(textOf("stepTitle"), "Three RDDs in one scope");
    }

    void practiceAsksFreshQuestions() {
        click("lessonsPageTab");
        go("practice:2");
        const QString first = session().script();
        QCOMPARE(enter(QString::number(run().stages.size())), "Right.");
        next();
        QVERIFY(session().script() != first);
        QVERIFY(textOf("stepCaption").contains("1 OF 1"));
        QCOMPARE(enter("99"), "Not yet.");
    }

    void adviceOpensItsLesson() {
        paste("sc.parallelize(List((1, 1), (1, 2), (1, 3)), 1).groupByKey().mapValues(_.sum).collect()");
        go("lesson");
        QCOMPARE(find<LessonPlayer>()->lesson().id, "shuffles/reduce-by-key");
    }

    void aTeachersLessonReloadsOnSave() {
        const QString folder = scratch("my lesson");
        QCOMPARE(lessonCommand({"new", folder}), exitFine);
        QVERIFY_THROWS_EXCEPTION(CallError, lessonCommand({"new", folder}));
        QCOMPARE(lessonCommand({"check", folder}), exitFine);
        QVERIFY(window().open(folder));
        waitForRun();
        next();
        const auto change = [&](const QString& file, const char* from, const char* to) {
            QCOMPARE(saveAtomically(folder + file, read(folder + file).replace(from, to)), "");
        };
        change("/en.md", "The picture waits", "<b>It</b> waits");
        QTRY_VERIFY(wordsOf("stepText").startsWith("<b>It</b> waits"));
        change("/lesson.yaml", "number:", "numbr:");
        QTRY_VERIFY(textOf("lessonFaults").contains("lesson.yaml:"));
        QCOMPARE(lessonCommand({"check", folder}), exitFailed);
        change("/lesson.yaml", "numbr: records of counts", "number: tasks");
        QTRY_COMPARE(textOf("lessonFaults"), "");
        waitForRun();
        QCOMPARE(enter("4"), "Right.");

        change("/lesson.yaml", "number: tasks", "correct: R&D\n    options: [R&D, HR]");
        QTRY_VERIFY(find("option:R&D"));
        QCOMPARE(qobject_cast<QAbstractButton*>(find("option:R&D"))->text(), "R&&D");

        write("my lesson/own.txt", "mine");
        write("other.txt", "not mine");
        paste("println(sc.textFile(\"own.txt\").first()); println(sc.textFile(\"../other.txt\").first())");
        QCOMPARE(run().output.size(), 1);
        QCOMPARE(run().outcome, trace::Outcome::RuntimeError);
    }

    /// Starts this same test in another process, which edits a lesson's script and is killed.
    void anEditedScriptSurvivesAKill() {
        if (qEnvironmentVariableIsSet(victimVariable)) {
            start("projects/top-three");
            retype("scores.count()", "12345");
            write("typed", {});
            QTest::qWait(patienceMs);
        }
        closeWindow();
        QProcess victim;
        victim.setEnvironment(QProcess::systemEnvironment() << QString(victimVariable) + "=1");
        victim.start(QCoreApplication::applicationFilePath(), {QTest::currentTestFunction()});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(scratch("typed")), patienceMs);
        victim.kill();
        victim.waitForFinished();
        reopenWindow();
        click("lessonsPageTab");
        go("resume");
        QCOMPARE(textOf("output"), "12345");
    }
};

} // namespace rddlab::app

RDDLAB_WINDOW_TEST_MAIN(rddlab::app::LessonsWindowTest)
#include "LessonsWindowTest.moc"
