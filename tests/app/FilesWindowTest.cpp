#include "app/document/TextFile.h"
#include "app/editor/CodeEditor.h"
#include "tests/app/WindowFixture.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QStandardPaths>

#include <csignal>

#include <sys/resource.h>

namespace rddlab::app {

/// While it lasts, no file of this process can grow past a few bytes.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tiny{4, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    FullDisk(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
};

class FilesWindowTest : public WindowFixture {
    Q_OBJECT

    static QDir drafts() { return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/drafts"; }
    static QString onlyDraft() { return drafts().filePath(drafts().entryList({"*.json"}).value(0)); }
    void openFile(const QString& path) const {
        press(Qt::CTRL | Qt::Key_O);
        answerFileDialog(path);
        waitForRun();
    }
    void exportAs(const QString& format, const QString& path) const {
        click("export");
        choose("format", format);
        click("export");
        answerFileDialog(path);
        QTRY_VERIFY_WITH_TIMEOUT(textOf("outcome").startsWith("Exported"), 60'000);
        click("close");
    }
    static constexpr auto victimVariable = "RDDLAB_TEST_VICTIM";

private Q_SLOTS:
    void init() { openFreshWindow(); }

    void opensEditsAndSaves() {
        const QString path = write("a b.scala", "\xEF\xBB\xBFprintln(1)\r\n");
        openFile(path);
        QCOMPARE(textOf("output"), "1");
        paste("println(\"二\")");
        QCOMPARE(textOf("title"), "a b.scala (edited)");
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(read(path), "println(\"二\")");
        QCOMPARE(textOf("title"), "a b.scala");
        reopenWindow();
        QCOMPARE(textOf("output"), "二");
    }

    void asksBeforeDroppingChanges() {
        paste("println(1)");
        press(Qt::CTRL | Qt::Key_N);
        click("cancel");
        QCOMPARE(session().script(), "println(1)");
        press(Qt::CTRL | Qt::Key_N);
        click("save");
        answerFileDialog(scratch("kept"));
        QCOMPARE(read(scratch("kept.scala")), "println(1)");
        QCOMPARE(session().script(), "");
    }

    void namesGbk() {
        openFile(write("gbk.scala", "println(\"\xC4\xE3\xBA\xC3\")"));
        QVERIFY(textOf("fileNotice").contains("GBK"));
        QVERIFY(session().script().contains("leftOuterJoin"));
    }

    void reportsAFailedSave() {
        QDir().mkpath(scratch("gone"));
        openFile(write("gone/a.scala", "println(1)"));
        paste("println(2)");
        QDir(scratch("gone")).removeRecursively();
        QTRY_VERIFY(textOf("fileNotice").contains("deleted"));
        press(Qt::CTRL | Qt::Key_S);
        QVERIFY(textOf("fileNotice").startsWith("Could not save"));
        QVERIFY(textOf("title").endsWith("(edited)"));
    }

    void aFullDiskKeepsTheOldFileAndTheEdit() {
        const QString path = write("a.scala", "println(1)");
        openFile(path);
        {
            const FullDisk full;
            paste("println(2)");
            QTRY_VERIFY(textOf("fileNotice").contains("not being kept as a draft"));
            press(Qt::CTRL | Qt::Key_S);
            QVERIFY(textOf("fileNotice").startsWith("Could not save"));
            click("language");
            QTRY_VERIFY(find("switch"));
            click("cancel");
        }
        QCOMPARE(read(path), "println(1)");
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(read(path), "println(2)");
    }

    void refusesAPasteThatIsTooLarge() {
        paste("println(1)");
        QApplication::clipboard()->setText(QString("1,2,3\n").repeated(400'000));
        QTest::keyClick(find("editor"), Qt::Key_V, Qt::ControlModifier);
        QVERIFY(textOf("problem").contains("2 MB"));
        QCOMPARE(session().script(), "println(1)");
    }

    void opensAScriptOfOneHugeLine() {
        openFile(write("a.scala", "println(\"" + QByteArray(1'000'000, 'x') + "\".length)"));
        QCOMPARE(textOf("output"), "1000000");
    }

    void noticesChangesOutside() {
        const QString path = write("a.scala", "println(1)");
        openFile(path);
        QCOMPARE(saveAtomically(path, "println(2)"), "");
        QTRY_COMPARE(textOf("output"), "2");

        paste("println(3)");
        QCOMPARE(saveAtomically(path, "println(4)"), "");
        QTRY_VERIFY(find("reload"));
        press(Qt::CTRL | Qt::Key_S);
        click("cancel");
        QCOMPARE(read(path), "println(4)");
        click("reload");
        QTRY_COMPARE(textOf("output"), "4");
    }

    /// Starts this same test in another process, which types an endless loop and is killed while that runs.
    void aKilledWindowLeavesItsDraftAndNoWorker() {
        const QString endless = "var n = 0; while (n == 0) {}";
        if (qEnvironmentVariableIsSet(victimVariable)) {
            press(Qt::Key_F2);
            press(Qt::CTRL | Qt::Key_A);
            type(endless);
            QTRY_VERIFY(find("stop"));
            write("running", {});
            QTest::qWait(60'000);
        }
        closeWindow();
        QProcess victim;
        victim.setEnvironment(QProcess::systemEnvironment() << QString(victimVariable) + "=1");
        victim.start(QCoreApplication::applicationFilePath(), {QTest::currentTestFunction()});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(scratch("running")), 60'000);
        const QByteArrayList workers =
            read(QString("/proc/%1/task/%1/children").arg(victim.processId())).trimmed().split(' ');
        QVERIFY(read("/proc/" + workers.first() + "/cmdline").contains("worker"));
        victim.kill();
        victim.waitForFinished();
        for (const QByteArray& worker : workers) {
            QTRY_VERIFY(read("/proc/" + worker + "/cmdline").isEmpty());
        }
        const MainWindow next;
        QCOMPARE(next.findChild<CodeEditor*>()->script(), endless);
    }

    void twoWindowsKeepTheirOwnDrafts() {
        paste("println(1)");
        {
            const MainWindow second;
            second.findChild<CodeEditor*>()->setPlainText("println(2)");
        }
        closeWindow();
        const MainWindow one;
        const MainWindow other;
        QCOMPARE((QSet{one.findChild<CodeEditor*>()->script(), other.findChild<CodeEditor*>()->script()}),
                 (QSet<QString>{"println(1)", "println(2)"}));
    }

    void readsTheSampleDraftAndKeepsANewerOne() {
        paste("println(1)");
        closeWindow();
        const QString path = onlyDraft();
        QCOMPARE(saveAtomically(path, read(RDDLAB_SOURCE_DIR "/tests/app/samples/draft-1.json")), "");
        reopenWindow();
        QCOMPARE(textOf("output"), "from version 1");

        closeWindow();
        const QByteArray newer = R"({"version": 2, "text": "later"})";
        QCOMPARE(saveAtomically(path, newer), "");
        reopenWindow();
        paste("println(2)");
        reopenWindow();
        QCOMPARE(textOf("output"), "2");
        QCOMPARE(read(path), newer);
    }

    void pointsAMissingPathAtAFile() {
        paste("println(sc.textFile(\"hdfs://master/words.txt\").count())");
        click("chooseFile");
        answerFileDialog(write("data.txt", "a\nb\nc\n"));
        waitForRun();
        press(Qt::Key_End);
        QCOMPARE(textOf("output"), "3");
        for (int times = 0; times < 2; ++times) {
            click("language");
            QTest::qWait(10);
            waitForRun();
            QCOMPARE(textOf("output"), "3");
        }
    }

    void readsADroppedDataFile() {
        drop(write("data.csv", "first,line\n"));
        waitForRun();
        QVERIFY2(textOf("output").endsWith("first,line"), qPrintable(textOf("problem")));
    }

    void savesPartFilesOnlyOnRequest() {
        openFile(write("a.scala", "sc.parallelize(1 to 4, 2).saveAsTextFile(\"numbers\")"));
        QVERIFY(!QFile::exists(scratch("numbers")) && !QFile::exists("numbers"));
        click("savedFiles");
        for (const QString outcome : {"Saved in", "already exists"}) {
            click("saveFolder");
            answerFileDialog(scratch({}));
            QVERIFY2(textOf("outcome").contains(outcome), qPrintable(textOf("outcome")));
        }
        QCOMPARE(read(scratch("numbers/part-00001")), "3\n4\n");
        QCOMPARE(QDir(scratch({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot), {"numbers"});
    }

    void exportsPicturesAndPages() {
        exportAs("PNG", scratch("flow"));
        QVERIFY(!QImage(scratch("flow.png")).isNull());
        choose("grain", "by stage");
        exportAs("HTML", scratch("flow"));
        QVERIFY(read(scratch("flow.html")).contains("Oslo"));
    }

    void aSavedTraceReopensAndStaysInItsFolder() {
        const QString secret = write("secret.txt", "private");
        paste("println(sc.textFile(\"" + secret + "\").count())");
        const std::vector<trace::Event> events = run().events;
        QDir().mkpath(scratch("shared"));
        exportAs("Trace", scratch("shared/run"));
        paste("println(0)");
        openFile(scratch("shared/run.rddtrace"));
        click("discard");
        waitForRun();
        QVERIFY(run().events == events);
        QVERIFY(workbench().editor()->script().contains("textFile"));
        press(Qt::CTRL | Qt::Key_Return);
        waitForRun();
        QVERIFY(!session().result().isOk());
        paste(session().script() + " // edited");
        reopenWindow();
        QVERIFY(session().script().endsWith("edited") && !session().result().isOk());
    }

    void checksOnSparkOnlyAfterAsking() {
        click("verify");
        QVERIFY(textOf("verdict").contains("all your rights"));
        QVERIFY(!find("verdict")->window()->findChild<QProcess*>());
        click("runOnSpark");
        QTRY_COMPARE(textOf("verdict"), "Spark was asked with local[4]");
    }
};

} // namespace rddlab::app

RDDLAB_WINDOW_TEST_MAIN(rddlab::app::FilesWindowTest)
#include "FilesWindowTest.moc"
