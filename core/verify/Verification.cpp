#include "core/verify/Verification.h"

#include "core/engine/Environment.h"
#include "core/engine/Settings.h"
#include "core/scala/Script.h"
#include "core/trace/Trace.h"
#include "core/verify/Report.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>

namespace rddlab::verify {

namespace {

/// With this many other seeds, a coin toss is all but sure to fall differently once.
constexpr int reseededRuns = 8;
/// Over a year, and a multiple of no unit, so that every field of a printed date changes.
constexpr std::int64_t clockShiftMilliseconds = 34'567'890'123;

struct OwnRun {
    trace::Trace trace;
    Recording recording;
};

class Verification {
    Q_DECLARE_TR_FUNCTIONS(rddlab::verify::Verification)

public:
    Verification(const Request& request, SparkShell& shell)
        : m_request(request), m_shell(shell), m_cores(request.cores) {}

    Verdict verdict() {
        m_ours = runInRddlab(0);
        const auto& diagnostics = m_ours.trace.diagnostics;
        if (std::any_of(diagnostics.begin(), diagnostics.end(),
                        [](const Diagnostic& each) { return each.severity == Severity::Unsupported; }))
            return {true, {tr("rddlab cannot run this script, so there is nothing to compare.")}, diagnostics};
        m_script = shellScriptOf(m_request.source, diagnostics, m_request.master);
        m_spark = runOnSpark();
        if (!m_request.master.isLocal && m_spark.parallelism.value_or(m_cores) != m_cores) {
            m_cores = *m_spark.parallelism;
            m_ours = runInRddlab(0);
        }
        for (const std::size_t piece : m_spark.modernisedPieces)
            m_remarks << tr("Spark rejects an old idiom or a missing import in %1, and was given the modern spelling.")
                             .arg(placeOf(piece));
        if (const std::optional<QString> reason = reasonNotToCompare())
            return {false, QStringList{*reason, m_spark.complaint} + m_remarks, m_ours.trace.diagnostics};
        if (const std::optional<Difference> difference = lastingDifference())
            return {true, describe(*difference) + m_remarks, m_ours.trace.diagnostics};
        return {false, QStringList{agreement()} + m_remarks};
    }

private:
    OwnRun runInRddlab(int variation) const {
        QByteArray output;
        engine::Settings settings{.cores = m_cores,
                                  .detail = engine::TraceDetail::Records,
                                  .dataFolders = m_request.dataFolders,
                                  .hasVirtualSaves = true};
        if (variation > 0) {
            settings.seed = m_ours.trace.seed ^ variation;
            settings.clock = m_ours.trace.clock + variation * clockShiftMilliseconds;
        }
        settings.output = [&](engine::Stream stream, std::string_view text) {
            if (stream == engine::Stream::Output)
                output.append(text.data(), std::ssize(text));
        };
        engine::Environment environment(settings, m_request.source, "<script>");
        scala::runScript(m_request.source, environment);
        OwnRun run{environment.takeTrace(), {}};
        run.recording =
            recordingOf(reportOf(run.trace), QString::fromUtf8(output).replace("local[*]", m_request.master.url));
        auto line = run.recording.lines.begin();
        for (const trace::OutputLine& traced : run.trace.output) {
            if (!traced.isError && line != run.recording.lines.end())
                (line++)->task = traced.task == trace::none ? std::nullopt : std::optional(traced.task);
        }
        if (!m_request.master.isLocal) {
            run.recording.lines.removeIf([](const PrintedLine& each) { return each.task.has_value(); });
            run.recording.areJobsByChance = true;
        }
        return run;
    }

    /// Spark looks for data in one folder only, so it starts where rddlab found the script's.
    QString workingFolder() const {
        for (const trace::InputFile& input : m_ours.trace.inputs) {
            const QString written = QString::fromStdString(input.written);
            const QString withoutGlob = written.contains('*') ? QFileInfo(written.section('*', 0, 0)).path() : written;
            for (const std::string& each : m_request.dataFolders) {
                if (const QDir folder(QString::fromStdString(each));
                    QDir::isRelativePath(written) && folder.exists(withoutGlob))
                    return folder.path();
            }
        }
        return QDir::currentPath();
    }

    SparkRun runOnSpark() {
        const QDir folder(workingFolder());
        QStringList newFolders;
        for (const trace::SavedFile& saved : m_ours.trace.savedFiles) {
            const QString written = QString::fromStdString(saved.folder);
            const QString path = folder.absoluteFilePath(written.startsWith("file:") ? written.mid(5) : written);
            if (!QFileInfo::exists(path))
                newFolders << path;
        }
        SparkRun run = m_shell.run(m_script, {m_request.master, m_request.cores, m_ours.trace.cores, folder.path()});
        for (const QString& path : newFolders)
            QDir(path).removeRecursively();
        return run;
    }

    std::optional<QString> reasonNotToCompare() const {
        const Recording& spark = m_spark.recording;
        const Recording& ours = m_ours.recording;
        if (!m_spark.failedPiece || (spark.outcome == ours.outcome && spark.exception == ours.exception))
            return std::nullopt;
        const Piece& piece = m_script.pieces.at(*m_spark.failedPiece);
        const QString place = placeOf(*m_spark.failedPiece);
        const auto& diagnostics = m_ours.trace.diagnostics;
        const auto hasDiagnostic = [&](Severity severity, int firstLine, int lastLine) {
            return std::any_of(diagnostics.begin(), diagnostics.end(), [&](const Diagnostic& each) {
                return each.severity == severity && each.range.begin.line >= firstLine &&
                       each.range.begin.line <= lastLine;
            });
        };
        if (spark.outcome == "compile-error" && hasDiagnostic(Severity::Note, piece.firstLine, piece.lastLine))
            return tr("Not compared: Spark %1 rejects an old idiom in %2, which rddlab still runs. The note gives the modern spelling.")
                .arg(m_spark.version, place);
        if (ours.outcome == "compile-error" &&
            hasDiagnostic(Severity::Error, piece.lastLine + 1, std::numeric_limits<int>::max()))
            return tr("Not compared: Spark failed in %1, before it reached the mistake that rddlab reports.")
                .arg(place);
        if (m_script.objects.empty() && ours.outcome == "ok" && isShellFault())
            return tr("Not compared: spark-shell failed in %1 as it is known to when a task's function uses a top-level name. Put the code in an object with a main method, and verify that.")
                .arg(place);
        return std::nullopt;
    }

    bool isShellFault() const {
        const QString& exception = m_spark.recording.exception;
        return (exception == "java.lang.NullPointerException" && m_spark.complaint.contains("$iw")) ||
               (exception == "java.lang.ClassCastException" && m_spark.complaint.contains("SerializedLambda"));
    }

    std::optional<Difference> lastingDifference() {
        Recording& spark = m_spark.recording;
        Recording& ours = m_ours.recording;
        if (alignTaskOutput(spark, ours))
            m_remarks << tr("Tasks printed in another order on Spark, which leaves that order to chance.");
        bool hasChance = false;
        for (int variation = 1; variation <= reseededRuns && firstDifference(spark, ours); ++variation)
            hasChance |= markChance(ours, runInRddlab(variation).recording);
        if (firstDifference(spark, ours) && spark.outcome != "compile-error" && ours.outcome != "compile-error") {
            Recording again = runOnSpark().recording;
            alignTaskOutput(again, ours);
            hasChance |= markChance(spark, again);
        }
        if (hasChance)
            m_remarks << tr("Some results change from run to run, by chance or with the time, and were not compared.");
        return firstDifference(spark, ours);
    }

    QString placeOf(std::size_t index) const {
        const Piece& piece = m_script.pieces.at(index);
        return piece.firstLine == piece.lastLine ? tr("line %1").arg(piece.firstLine)
                                                 : tr("lines %1 to %2").arg(piece.firstLine).arg(piece.lastLine);
    }

    QString agreement() const {
        const Recording& spark = m_spark.recording;
        if (spark.outcome == "compile-error")
            return tr("rddlab agrees with Spark %1: neither compiles this script.").arg(m_spark.version);
        if (spark.outcome != "ok" && !spark.exception.isEmpty())
            return tr("rddlab agrees with Spark %1: both print the same, then fail with %2.")
                .arg(m_spark.version, spark.exception);
        if (!m_request.master.isLocal)
            return tr("rddlab agrees with Spark %1 on what the driver prints (lines: %2).")
                .arg(m_spark.version)
                .arg(spark.lines.size());
        return tr("rddlab agrees with Spark %1 on the output, stages and shuffles (lines: %2, jobs: %3).")
            .arg(m_spark.version)
            .arg(spark.lines.size())
            .arg(spark.jobs.size());
    }

    QStringList describe(const Difference& difference) const {
        const QString headline =
            difference.kind == Difference::Kind::Outcome
                ? tr("rddlab differs from Spark %1 in how the script ends.").arg(m_spark.version)
            : difference.kind == Difference::Kind::Line
                ? tr("rddlab differs from Spark %1 at printed line %2.").arg(m_spark.version).arg(difference.index + 1)
                : tr("rddlab differs from Spark %1 in the stages of job %2.")
                      .arg(m_spark.version)
                      .arg(difference.index);
        QStringList lines{headline, "  Spark:  " + difference.spark.value_or(tr("(nothing)")),
                          "  rddlab: " + difference.ours.value_or(tr("(nothing)"))};
        if (m_spark.failedPiece)
            lines << tr("In %1 Spark said: %2").arg(placeOf(*m_spark.failedPiece), m_spark.complaint);
        if (!m_spark.version.startsWith("4."))
            lines << tr(
                "rddlab follows Spark 4.1. Other versions print some values, and order some records, differently.");
        return lines;
    }

    const Request& m_request;
    SparkShell& m_shell;
    int m_cores;
    OwnRun m_ours;
    ShellScript m_script;
    SparkRun m_spark;
    QStringList m_remarks;
};

} // namespace

Verdict verifyOnSpark(const Request& request, SparkShell& shell) {
    return Verification(request, shell).verdict();
}

} // namespace rddlab::verify
