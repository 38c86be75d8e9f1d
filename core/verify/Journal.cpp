#include "core/verify/Journal.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <map>
#include <set>

namespace rddlab::verify {

namespace {

struct JournalTask {
    qint64 read = 0;
    qint64 written = 0;
};

struct JournalStage {
    std::set<int> rdds;
    std::map<int, JournalTask> tasks;
};

using JournalJob = std::map<int, JournalStage>;

QJsonObject reportOfJournalJob(const JournalJob& job) {
    QJsonArray stages;
    for (const auto& [id, stage] : job) {
        QJsonArray rdds, partitions, read, written;
        for (const int rdd : stage.rdds)
            rdds << rdd;
        for (const auto& [partition, task] : stage.tasks) {
            partitions << partition;
            read << task.read;
            written << task.written;
        }
        stages << QJsonObject{
            {"rdds", rdds}, {"partitions", partitions}, {"shuffleRead", read}, {"shuffleWritten", written}};
    }
    return {{"stages", stages}};
}

QString harnessMark(const char* name) {
    return QString("\001rddlab-%1\001").arg(name);
}

/// The shell's compile errors and stack traces share standard output with the script, and are taken out here.
QString scriptOutput(const QString& shellOutput, SparkRun& run) {
    QString output;
    QString rejection;
    bool followsRejection = false;
    for (const QString& attempt :
         shellOutput.section(harnessMark("begin"), 1).section(harnessMark("end"), 0, 0).split(harnessMark("attempt"))) {
        const bool isRejected = attempt.contains(harnessMark("rejected"));
        if (isRejected && !followsRejection)
            rejection = attempt.section(harnessMark("rejected"), 0, 0);
        if (!isRejected)
            output += attempt;
        followsRejection = isRejected;
    }
    if (run.complaint.isEmpty())
        run.complaint =
            run.failedPiece ? rejection.remove(QRegularExpression(R"(<console>:\d+: )")).trimmed() : QString();
    else if (const qsizetype trace = output.lastIndexOf(run.complaint); trace >= 0)
        output.truncate(trace);
    return output;
}

} // namespace

std::optional<SparkRun> readJournal(const QString& journal, const QString& shellOutput, int exitStatus) {
    if (!shellOutput.contains(harnessMark("begin")))
        return std::nullopt;
    SparkRun run;
    // The journal names no outcome if the script called System.exit.
    QJsonObject report{{"outcome", exitStatus == 0 ? "ok" : "runtime-error"}};
    std::vector<JournalJob> jobs;
    for (const QString& line : journal.split('\n', Qt::SkipEmptyParts)) {
        const QStringList words = line.split(' ');
        const QString& fact = words.front();
        const int subject = words.value(1).toInt();
        if (fact == "job") {
            jobs.emplace_back();
        } else if (fact == "stage" && !jobs.empty()) {
            for (const QString& rdd : words.mid(2))
                jobs.back()[subject].rdds.insert(rdd.toInt());
        } else if (fact == "task" && !jobs.empty()) {
            jobs.back()[subject].tasks[words.value(2).toInt()] = {words.value(3).toLongLong(),
                                                                  words.value(4).toLongLong()};
        } else if (fact == "version") {
            run.version = words.value(1);
        } else if (fact == "parallelism") {
            run.parallelism = subject;
        } else if (fact == "modernised") {
            run.modernisedPieces.push_back(subject);
        } else if (fact == "rejected") {
            report["outcome"] = "compile-error";
            run.failedPiece = subject;
        } else if (fact == "thrown") {
            report["outcome"] = "runtime-error";
            report["exception"] = words.value(2);
            run.failedPiece = subject;
            run.complaint = words.mid(3).join(' ');
        }
    }
    QJsonArray jobReports;
    for (const JournalJob& job : jobs)
        jobReports << reportOfJournalJob(job);
    report["jobs"] = jobReports;
    run.recording = recordingOf(report, scriptOutput(shellOutput, run));
    return run;
}

} // namespace rddlab::verify
