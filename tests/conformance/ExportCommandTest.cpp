#include "tests/conformance/Program.h"

#include <QTemporaryDir>
#include <QTest>

namespace rddlab::test {

class ExportCommandTest : public QObject {
    Q_OBJECT

    Finished run(const QString& line, const QByteArray& script = twoJobs()) const {
        return Program(m_folder.path()).run(line.split(' '), script);
    }

    QByteArray written(const QString& name) const { return bytesOfFile(m_folder.filePath(name)); }

    static QByteArray twoJobs() {
        return "val a = sc.parallelize(1 to 4, 2)\nprintln(a.count())\na.distinct().saveAsTextFile(\"saved\")";
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() {
        if (!run("--help").output.contains("rddlab export"))
            QSKIP("This build has no window, and so no export.");
    }

    void drawsTheLastStepAndLeavesNothingElse() {
        const Finished finished = run("export - -o last.svg --view lineage");
        QCOMPARE(finished.status, 0);
        QCOMPARE(finished.output, "");
        QVERIFY(written("last.svg").contains("Job 1 · saveAsTextFile"));
        QVERIFY(!QFile::exists(m_folder.filePath("saved")));
    }

    void choosesAJobAndAStep() {
        QCOMPARE(run("export - -o job.svg --view lineage --job 0").status, 0);
        QVERIFY(written("job.svg").contains("Job 0 · count"));
        QCOMPARE(run("export - -o step.dot --step 1").status, 0);
        QVERIFY(written("step.dot").contains("ParallelCollectionRDD[0]"));
        QVERIFY(!written("step.dot").contains("Stage"));
    }

    void aSavedTraceDrawsAsItsScriptDoes() {
        const QByteArray script = "sc.parallelize(1 to 4, 2).distinct().count()";
        QCOMPARE(run("run - --trace run.trace", script).status, 0);
        QCOMPARE(run("export run.trace -o trace.svg --title T").status, 0);
        QCOMPARE(run("export - -o script.svg --title T", script).status, 0);
        QCOMPARE(written("trace.svg"), written("script.svg"));
    }

    void aLongRunTakesCoarserStepsUnlessToldNotTo() {
        const QByteArray script = "sc.parallelize(1 to 900, 2).map(_ + 1).map(_ + 1).count()";
        const Finished coarse = run("export - -o long.html --view cluster", script);
        QCOMPARE(coarse.status, 0);
        QVERIFY(coarse.errors.contains("--by task"));
        QCOMPARE(run("export - -o longer.html --by record", script).status, 2);
    }

    void aFailedRunIsDrawnButABrokenScriptIsNot() {
        QCOMPARE(run("export - -o failed.svg --view lineage", "sc.parallelize(0 to 1).map(1 / _).count()").status, 1);
        QVERIFY(written("failed.svg").contains("Stage 0 · failed"));
        QCOMPARE(run("export - -o broken.svg", "val = 1").status, 1);
        QVERIFY(!QFile::exists(m_folder.filePath("broken.svg")));
    }

    void refusesWrongCalls() {
        for (const char* options : {"-o x.bmp", "-o x.png --view none", "-o x.png --step 9999", "-o x.png --job 2",
                                    "-o x.png --step first", "-o no/x.png"})
            QVERIFY2(run(QString("export - ") + options).status == 2, options);
        QVERIFY(!QFile::exists(m_folder.filePath("x.png")));
    }
};

} // namespace rddlab::test

QTEST_GUILESS_MAIN(rddlab::test::ExportCommandTest)
#include "ExportCommandTest.moc"
