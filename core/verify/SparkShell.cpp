#include "core/verify/SparkShell.h"

#include "core/base/Platform.h"
#include "core/verify/Journal.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace rddlab::verify {

namespace {

constexpr const char* startUpCode = R"(
$intp.compileString(scala.io.Source.fromFile(sys.env("RDDLAB_VERIFY_FOLDER") + "/Harness.scala").mkString)
rddlab.verify.Harness.run($intp.asInstanceOf[scala.tools.nsc.interpreter.IMain], sc)
)";

QString findSparkShell() {
    const QString home = qEnvironmentVariable("SPARK_HOME");
    QString program = QStandardPaths::findExecutable(
        "spark-shell", home.isEmpty() ? QStringList() : QStringList{QDir(home).absoluteFilePath("bin")});
    if (!program.isEmpty())
        return program;
    const QString problem =
        home.isEmpty()
            ? QCoreApplication::translate("Verify",
                                          "No Spark was found: SPARK_HOME is not set, and spark-shell is not on PATH.")
            : QCoreApplication::translate("Verify",
                                          "No Spark was found: SPARK_HOME is %1, which has no bin/spark-shell.")
                  .arg(home);
    throw SparkUnavailable{
        problem + '\n' +
        QCoreApplication::translate(
            "Verify",
            "Install Java 17, then Spark with \"pip install pyspark==4.1.2\" or \"conda install -c conda-forge pyspark=4.1.2\".\n"
            "Or unpack one from https://spark.apache.org/downloads.html and set SPARK_HOME to its folder.")};
}

QString contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString withoutStackFrames(const QString& log) {
    constexpr qsizetype shownLines = 12;
    QStringList lines = log.split('\n', Qt::SkipEmptyParts);
    lines.removeIf(
        [](const QString& line) { return line.trimmed().startsWith("at ") || line.trimmed().startsWith("..."); });
    return lines.last(std::min(lines.size(), shownLines)).join('\n');
}

} // namespace

SparkShell::SparkShell() : m_program(findSparkShell()) {}

SparkRun SparkShell::run(const ShellScript& script, const ShellSettings& settings) {
    prepare(script, settings);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("RDDLAB_VERIFY_FOLDER", m_folder.filePath("run"));
    if (settings.master.isLocal) {
        environment.insert("SPARK_LOCAL_IP", "127.0.0.1");
        environment.insert("SPARK_LOCAL_HOSTNAME", "localhost");
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(settings.workingFolder);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setChildProcessModifier(platform::leadProcessGroup);
    process.start(m_program, arguments(settings));
    m_process = process.processId();
    const bool hasRun = process.waitForFinished(-1);
    m_process = 0;

    // The shell names the start-up file wherever it would name the console.
    const QString output =
        QString::fromUtf8(process.readAllStandardOutput()).replace(m_folder.filePath("run/start.scala"), "<console>");
    if (std::optional<SparkRun> run =
            readJournal(contentsOf(m_folder.filePath("run/journal")), output, process.exitCode()))
        return std::move(*run);
    const QString log = hasRun ? QString::fromUtf8(process.readAllStandardError()) + output : process.errorString();
    throw SparkUnavailable{QCoreApplication::translate("Verify", "%1 did not get as far as the script. It said:\n%2")
                               .arg(m_program, withoutStackFrames(log))};
}

void SparkShell::abandon() {
    platform::endProcessGroup(m_process);
    m_folder.remove();
}

void SparkShell::prepare(const ShellScript& script, const ShellSettings& settings) const {
    if (!m_folder.isValid())
        throw SparkUnavailable{
            QCoreApplication::translate("Verify", "Cannot make a temporary folder: %1").arg(m_folder.errorString())};
    QDir(m_folder.filePath("run")).removeRecursively();
    QDir(m_folder.path()).mkdir("run");
    put("Harness.scala", contentsOf(":/verify/Harness.scala"));
    put("start.scala", startUpCode);
    for (std::size_t i = 0; i < script.pieces.size(); ++i) {
        put(QString("%1.scala").arg(i), script.pieces[i].code);
        put(QString("%1.modern").arg(i), script.pieces[i].modernCode);
    }
    if (!script.objects.empty())
        put("objects", script.objects.join('\n'));
    if (script.makesOwnContext)
        put("own-context", settings.master.isLocal ? QString::number(settings.ownCores) : QString());
}

void SparkShell::put(const QString& name, const QString& text) const {
    QFile file(m_folder.filePath("run/" + name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.flush())
        throw SparkUnavailable{
            QCoreApplication::translate("Verify", "Cannot write %1: %2").arg(file.fileName(), file.errorString())};
}

QStringList SparkShell::arguments(const ShellSettings& settings) const {
    QStringList properties{"spark.ui.enabled=false", "spark.ui.showConsoleProgress=false",
                           "spark.sql.catalogImplementation=in-memory"};
    // A task takes every core, so tasks run one at a time; without locality they start in partition order.
    if (settings.master.isLocal)
        properties << QString("spark.task.cpus=%1").arg(settings.shellCores) << "spark.locality.wait=0"
                   << "spark.shuffle.reduceLocality.enabled=false"
                   << "spark.driver.host=127.0.0.1";
    QStringList result{"--master", settings.master.url, "--driver-java-options",
                       "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Duser.language=en -Duser.timezone=UTC -Xss8m "
                       "-XX:TieredStopAtLevel=1 \"-Djava.io.tmpdir=" +
                           m_folder.path() + '"'};
    for (const QString& property : properties)
        result << "--conf" << property;
    return result << "-nowarn"
                  << "-I" << m_folder.filePath("run/start.scala");
}

} // namespace rddlab::verify
