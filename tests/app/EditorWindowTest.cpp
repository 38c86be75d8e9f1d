#include "app/editor/CodeEditor.h"
#include "app/gallery/Gallery.h"
#include "tests/app/WindowFixture.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QSignalSpy>
#include <QTextBlock>
#include <QToolTip>

namespace rddlab::app {

class EditorWindowTest : public WindowFixture {
    Q_OBJECT

    CodeEditor& editor() const { return *workbench().editor(); }
    void typeAtEnd(const QString& text) const {
        press(Qt::Key_F2);
        press(Qt::CTRL | Qt::Key_End);
        type(text);
    }

private Q_SLOTS:
    void init() { openFreshWindow(); }

    void rerunsAfterTypingAndKeepsViewAndPosition() {
        click("pipelineTab");
        for (int i = 0; i < 9; ++i) {
            press(Qt::Key_Right);
        }
        const trace::Step step = playback().step();
        QSignalSpy runs(&session(), &Session::finished);
        typeAtEnd("println(6 * 7)");
        waitForRun();
        QCOMPARE(runs.size(), 1);
        QCOMPARE(run().output.back().text, "42");
        QCOMPARE(playback().step(), step);
        QCOMPARE(workbench().viewName(), "pipeline");
    }

    void aPastedScriptOpensAtItsFirstJob() {
        playback().goTo(playback().replay()->timeline().taskSpan(1).end);
        paste("sc.makeRDD(1 to 9, 3).count");
        QCOMPARE(playback().step(), playback().replay()->timeline().jobSpan(0).begin);
    }

    void waitsForTheInputMethod() {
        typeAtEnd("// ");
        QInputMethodEvent composing("ni", {});
        QCoreApplication::sendEvent(&editor(), &composing);
        QTest::qWait(600);
        QCOMPARE(session().state(), Session::State::Pending);
        QInputMethodEvent committed;
        committed.setCommitString("你");
        QCoreApplication::sendEvent(&editor(), &committed);
        waitForRun();
        QVERIFY(run().source.ends_with("// 你"));
    }

    void stopsAnEndlessLoopAndThenWaitsForRun() {
        typeAtEnd("println(1 + 1); while (true) {}");
        QTRY_VERIFY(find("stop"));
        QTRY_VERIFY(textOf("output").endsWith("2\n"));
        QTRY_VERIFY(textOf("summary").startsWith("Old picture"));
        click("stop");
        QCOMPARE(session().state(), Session::State::Waiting);
        press(Qt::Key_Backspace);
        type("sys.error(1.toString) }");
        QCOMPARE(session().state(), Session::State::Waiting);
        QVERIFY(textOf("status").contains("Ctrl+Enter"));
        press(Qt::CTRL | Qt::Key_Return);
        waitForRun();
        QCOMPARE(run().exceptionClass, "java.lang.RuntimeException");
    }

    void errorsPointAtTheirPlace_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("said");
        QTest::addColumn<bool>("keepsOldPicture");
        QTest::newRow("syntax") << "val = 3"
                                << "" << true;
        QTest::newRow("type") << "numbers.reduceByKey(_ + _)"
                              << "RDD[Int]" << true;
        QTest::newRow("task") << "numbers.map(10 / _).collect()"
                              << "ArithmeticException" << false;
    }
    void errorsPointAtTheirPlace() {
        QFETCH(QString, line);
        QFETCH(QString, said);
        QFETCH(bool, keepsOldPicture);
        const trace::ReplayPtr before = playback().replay();
        paste("val numbers = sc.parallelize(List(2, 0))\n" + line);
        QVERIFY2(textOf("problem").contains(said), qPrintable(textOf("problem")));
        QCOMPARE(textOf("problemLine"), "Line 2");
        QCOMPARE(editor().extraSelections().constLast().cursor.blockNumber(), 1);
        QCOMPARE(playback().replay() == before, keepsOldPicture);
        QCOMPARE(textOf("summary").startsWith("Old picture"), keepsOldPicture);
        if (!keepsOldPicture) {
            click("showFailure");
            QCOMPARE(run().records.at(playback().highlight().record()).text, "0");
        }
        paste("println(1)");
        QVERIFY(!find("problem"));
        QCOMPARE(textOf("output"), "1");
    }

    void oneClickMendsFullWidthPunctuation() {
        paste("println(List(1，2))");
        click("fix");
        waitForRun();
        QCOMPARE(textOf("output"), "List(1, 2)");
    }

    void advisesAndCanBeDismissed() {
        paste("val pairs = sc.parallelize(List((1, 1), (1, 2), (1, 3), (1, 4)), 2)\n"
              "pairs.groupByKey().mapValues(_.sum).collect()");
        QVERIFY2(textOf("problem").contains("reduceByKey"), qPrintable(textOf("problem")));
        QVERIFY(find("lesson"));
        click("dismiss");
        QVERIFY(!find("problem"));
    }

    void echoesValues() {
        paste("val n = 6 * 7\nsc.parallelize(1 to 3).collect");
        press(Qt::Key_End);
        QVERIFY(editor().echoOn(1).endsWith("n: Int = 42"));
        QVERIFY2(textOf("output").endsWith("res0: Array[Int] = Array(1, 2, 3)"), qPrintable(textOf("output")));
    }

    void hoverTellsTheType() {
        const QPoint place = placeOf("editor", "paid");
        QHelpEvent hover(QEvent::ToolTip, place, editor().viewport()->mapToGlobal(place));
        QCoreApplication::sendEvent(editor().viewport(), &hover);
        QTRY_VERIFY(QToolTip::text().contains("RDD[(String, Int)]"));
    }

    void completesByType() {
        typeAtEnd("paid.reduceByKeyL");
        QTRY_VERIFY(QApplication::activePopupWidget());
        press(Qt::Key_Tab);
        QVERIFY2(editor().script().endsWith("paid.reduceByKeyLocally"), qPrintable(editor().script()));
    }

    void indentsCommentsAndUndoes() {
        press(Qt::Key_F2);
        press(Qt::CTRL | Qt::Key_A);
        type("if (true) {\nprintln(1)");
        QCOMPARE(editor().script(), "if (true) {\n  println(1)");
        press(Qt::CTRL | Qt::Key_A);
        press(Qt::CTRL | Qt::Key_Slash);
        QCOMPARE(editor().script(), "// if (true) {\n  // println(1)");
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor().script(), "if (true) {\n  println(1)");
    }

    void findsReplacesAndZooms() {
        press(Qt::CTRL | Qt::Key_F);
        type("ann\n");
        QCOMPARE(editor().textCursor().blockNumber(), 2);
        QTest::keyClicks(find("replacement"), "anna");
        click("replaceAll");
        QCOMPARE(editor().script().count("\"anna\""), 3);
        press(Qt::Key_Escape);
        QVERIFY(!find("find"));

        const int size = editor().font().pixelSize();
        press(Qt::CTRL | Qt::Key_Equal);
        QCOMPARE(editor().font().pixelSize(), size + 1);
    }

    void colorsByTheLexer() {
        paste("/* one\nval two */ val x = 1");
        const QList<QTextLayout::FormatRange> formats = editor().document()->lastBlock().layout()->formats();
        QCOMPARE(formats.size(), 3);
        QCOMPARE(formats[0].length, 10);
        QVERIFY(formats[0].format != formats[1].format);
    }

    void opensAnExampleFromTheGallery() {
        click("gallery");
        type("zipWithI");
        QTRY_VERIFY(!textOf("help").isEmpty());
        press(Qt::Key_Return);
        waitForRun();
        QCOMPARE(run().output.front().text, "(ann,0)");
    }

    void everyExampleRuns() {
        QStringList failures;
        for (const Example& example : galleryExamples()) {
            session().start(example.script);
            waitForRun();
            if (!session().result().isOk()) {
                failures.append(example.name + ": " + textOf("problem"));
            }
        }
        QCOMPARE(failures.join('\n'), "");
    }
};

} // namespace rddlab::app

RDDLAB_WINDOW_TEST_MAIN(rddlab::app::EditorWindowTest)
#include "EditorWindowTest.moc"
