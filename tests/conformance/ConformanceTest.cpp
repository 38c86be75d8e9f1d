#include "core/trace/TraceFile.h"
#include "core/verify/Recording.h"
#include "tests/conformance/Program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

namespace rddlab::test {

/// Runs each cases/NAME.scala, and compares with real Spark's recording in NAME.json.
class ConformanceTest : public QObject {
    Q_OBJECT

    static QDir cases() { return {RDDLAB_SOURCE_DIR "/tests/conformance/cases"}; }

    static QJsonObject jsonIn(const QString& path) { return QJsonDocument::fromJson(bytesOfFile(path)).object(); }

    static verify::Recording sparksRecording(const QString& name) {
        const QJsonObject recorded = jsonIn(cases().filePath(name + ".json"));
        QString output;
        for (const QJsonValue line : recorded["stdout"].toArray())
            output += line.toString() + '\n';
        return verify::recordingOf(recorded, output);
    }

private Q_SLOTS:
    void agreesWithSpark_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isTraced");
        const QFileInfoList scripts = cases().entryInfoList({"*.scala"});
        QVERIFY(!scripts.empty());
        for (const QFileInfo& script : scripts) {
            const QString name = script.completeBaseName();
            QTest::newRow(qPrintable(name)) << name << false;
            // As the window runs it: a record at a time, never in blocks.
            QTest::newRow(qPrintable(name + ",traced")) << name << true;
        }
    }

    void agreesWithSpark() {
        QFETCH(QString, name);
        QFETCH(bool, isTraced);
        const verify::Recording spark = sparksRecording(name);
        QVERIFY2(!spark.outcome.isEmpty(), "The case has no recording.");

        const QTemporaryDir folder;
        const QString report = folder.filePath("report.json");
        QStringList arguments{"run", "--report", report, name + ".scala"};
        if (isTraced)
            arguments << "--trace" << folder.filePath("trace");
        const Finished run = Program(cases().path()).run(arguments);
        if (const auto difference = verify::firstDifference(spark, verify::recordingOf(jsonIn(report), run.output)))
            QFAIL(qUtf8Printable("\nSpark:  " + difference->spark.value_or("(nothing)") +
                                 "\nrddlab: " + difference->ours.value_or("(nothing)") + '\n' + run.errors));
        QCOMPARE(run.status, spark.outcome == "ok" ? 0 : 1);
        if (isTraced)
            QVERIFY_THROWS_NO_EXCEPTION(trace::deserialize(bytesOfFile(folder.filePath("trace")).toStdString()));
    }
};

} // namespace rddlab::test

QTEST_GUILESS_MAIN(rddlab::test::ConformanceTest)
#include "ConformanceTest.moc"
