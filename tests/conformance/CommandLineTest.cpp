#include "core/trace/TraceFile.h"
#include "tests/conformance/Program.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

namespace rddlab::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    void put(const QString& name, const QByteArray& bytes) const {
        QVERIFY(QDir().mkpath(QFileInfo(m_folder.filePath(name)).path()));
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    Finished run(const QStringList& arguments, const QByteArray& input = {}) const {
        return Program(m_folder.path()).run(arguments, input);
    }

    QString reportedOutcome() const {
        return QJsonDocument::fromJson(bytesOfFile(m_folder.filePath("report.json")))["outcome"].toString();
    }

    /// A spark-shell that only leaves what Harness.scala would.
    Finished verifyAgainst(const QByteArray& script, const QByteArray& journal, const QByteArray& printed) const {
        put("spark/bin/spark-shell", "#!/bin/sh\nprintf 'version 4.1.2\\n" + journal +
                                         "' > \"$RDDLAB_VERIFY_FOLDER/journal\"\nprintf '\\001rddlab-begin\\001" +
                                         printed + "'\n");
        QFile::setPermissions(m_folder.filePath("spark/bin/spark-shell"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        Program program(m_folder.path());
        program.setVariable("SPARK_HOME", m_folder.filePath("spark"));
        return program.run({"verify", "-"}, script);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void init() { QFile::remove(m_folder.filePath("report.json")); }

    void answersHelpAndVersionWithoutADisplay() {
        const Finished help = run({"--help"});
        QCOMPARE(help.status, 0);
        QVERIFY(help.output.contains("rddlab run FILE") && help.output.contains("rddlab verify FILE"));
        QVERIFY(run({"run", "--help"}).output.contains("--echo"));
        QVERIFY(run({"--version"}).output.startsWith("rddlab "));
    }

    void refusesWrongCalls_data() {
        QTest::addColumn<QString>("call");
        for (const char* call :
             {"", "--frobnicate", "rnu a.scala", "run", "run missing.scala", "run .", "run a.scala a.scala",
              "run --nope a.scala", "run --master local[0] a.scala", "run --memory lots a.scala",
              "run --report a.scala a.scala", "run --trace no/such/folder a.scala", "verify --master x a.scala"})
            QTest::addRow("rddlab %s", call) << QString(call);
    }

    void refusesWrongCalls() {
        QFETCH(QString, call);
        put("a.scala", "println(1)");
        const Finished refused = run(call.split(' ', Qt::SkipEmptyParts));
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.output, "");
        QVERIFY2(refused.errors.startsWith("rddlab: "), qPrintable(refused.errors));
        QCOMPARE(bytesOfFile(m_folder.filePath("a.scala")), "println(1)");
    }

    void passesOptionsAndArguments() {
        QCOMPARE(run({"run", "--master", "local[7]", "-"}, "println(sc.parallelize(1 to 9).getNumPartitions)").output,
                 "7\n");
        QCOMPARE(run({"run", "-", "--echo"}, "val n = 1 + 1").output, "val n: Int = 2\n");
        QCOMPARE(
            run({"run", "-", "--", "--help", "词"}, "object A { def main(args: Array[String]) = println(args.toList) }")
                .output,
            "List(--help, 词)\n");
    }

    void findsDataBesideAScriptWithAChinesePath() {
        put("我的 作业/单词.scala", "println(sc.textFile(\"数据.txt\").first())");
        put("我的 作业/数据.txt", "你好\n");
        QCOMPARE(run({"run", "我的 作业/单词.scala"}).output, "你好\n");
    }

    void underlinesAMistakeAfterWideCharacters() {
        const Finished failed = run({"run", "--report", "report.json", "-"}, "val a = 1\r\nprintln(\"中文\"，a)\r\n");
        QCOMPARE(failed.status, 1);
        QVERIFY2(failed.errors.startsWith("<stdin>:2:13: error: "), qUtf8Printable(failed.errors));
        QVERIFY(failed.errors.contains("    2 | println(\"中文\"，a)\n      |               ^^\n  hint: "));
        QCOMPARE(reportedOutcome(), "compile-error");
    }

    void writesATraceThatReopens() {
        QCOMPARE(run({"run", "--trace", "out.trace", "-"}, "sc.parallelize(1 to 3).count()").status, 0);
        QCOMPARE(trace::deserialize(bytesOfFile(m_folder.filePath("out.trace")).toStdString()).jobs.size(), 1U);
    }

    void stopsAtTheMemoryLimit() {
        const Finished stopped =
            run({"run", "--memory", "200", "--report", "report.json", "-"},
                "println(1)\nvar kept = List[Array[Int]]()\nwhile (true) kept ::= new Array[Int](100000)");
        QCOMPARE(stopped.status, 1);
        QCOMPARE(stopped.output, "1\n");
        QVERIFY2(stopped.errors.contains("memory limit of 200 MB"), qPrintable(stopped.errors));
        QCOMPARE(reportedOutcome(), "runtime-error");
    }

    void freesAChainLongerThanTheStack() {
#ifdef __SANITIZE_THREAD__
        QSKIP("ThreadSanitizer's own record of the stack cannot be this deep.");
#endif
        const Finished freed =
            run({"run", "-"}, "var x: Any = 1\nfor (_ <- 1 to 7000000) x = Some(x)\nx = 2\nprintln(x)");
        QCOMPARE(freed.status, 0);
        QCOMPARE(freed.output, "2\n");
    }

    void stopsAnEndlessLoopOnInterrupt() {
        Program program(m_folder.path());
        QProcess& process = program.start({"run", "-"}, "System.err.println(\"started\")\nwhile (true) {}");
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead());
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        const Finished stopped = program.finish();
        QCOMPARE(stopped.status, 1);
        QVERIFY(stopped.errors.contains("interrupted"));
    }

    void verifySaysHowToGetSpark() {
        Program program(m_folder.path());
        program.setVariable("PATH", m_folder.path());
        const Finished refused = program.run({"verify", "-"}, "println(1)");
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("pip install pyspark"));
    }

    void verifyJudges_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QByteArray>("journal");
        QTest::addColumn<QByteArray>("printed");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, QByteArray script, QByteArray journal, QByteArray printed, int status,
                            QString says) { QTest::newRow(name) << script << journal << printed << status << says; };
        const QByteArray printing = "sc.parallelize(1 to 4, 2).foreach(println)";
        const QByteArray job = "job\\nstage 0 0\\ntask 0 0 0 0\\ntask 0 1 0 0\\n";
        row("agreement", printing, job, "1\\n2\\n3\\n4\\n", 0, "agrees");
        row("order of tasks", printing, job, "3\\n4\\n1\\n2\\n", 0, "leaves that order to chance");
        row("order within a task", printing, job, "2\\n1\\n3\\n4\\n", 1, "at printed line 1");
        row("stages", printing, "job\\nstage 0 0\\ntask 0 0 0 0\\n", "1\\n2\\n3\\n4\\n", 1, "stages of job 0");
        row("random number", "println(math.random())\nprintln(1)", "", "0.5\\n1\\n", 0, "by chance");
        row("after a random number", "println(math.random())\nprintln(1)", "", "0.5\\n2\\n", 1, "at printed line 2");
        row("same exception", "println(1)\n1 / List(0).head", "thrown 1 java.lang.ArithmeticException Oops\\n",
            "1\\nOops\\n", 0, "then fail with");
        row("old idiom", "sc.accumulator(0)", "rejected 0\\n", "", 0, "old idiom");
        row("other rejection", "println(1)", "rejected 0\\n", "", 1, "how the script ends");
    }

    void verifyJudges() {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, journal);
        QFETCH(QByteArray, printed);
        QFETCH(QString, says);
        const Finished verified = verifyAgainst(script, journal, printed);
        QVERIFY2(verified.output.contains(says), qPrintable(verified.output + verified.errors));
        QTEST(verified.status, "status");
    }
};

} // namespace rddlab::test

QTEST_GUILESS_MAIN(rddlab::test::CommandLineTest)
#include "CommandLineTest.moc"
