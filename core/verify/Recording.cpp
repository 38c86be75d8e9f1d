#include "core/verify/Recording.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <span>
#include <vector>

namespace rddlab::verify {

namespace {

QString withoutAccidents(QString output) {
    static const QRegularExpression callSite(
        R"( at (?:<console>|<script>|<stdin>|<newSource\d*>|[\w.-]+\.(?:scala|sc|java)):\d+)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression identityHash(R"((?<=[\w;$])@[0-9a-f]{1,8}\b(?![.@\w]))");
    static const QRegularExpression cachedSize(R"((MemorySize|DiskSize): [\d.]+ \w+)");
    return output.replace(callSite, " at <site>").replace(identityHash, "@<id>").replace(cachedSize, "\\1: <size>");
}

QString numberList(const QJsonValue& numbers) {
    QStringList texts;
    for (const QJsonValue number : numbers.toArray())
        texts << QString::number(number.toInteger());
    return '[' + texts.join(' ') + ']';
}

/// Spark numbers sibling stages in no fixed order, so stages are listed by their last RDD.
QString jobDescription(const QJsonValue& job) {
    std::vector<std::pair<int, QString>> stages;
    for (const QJsonValue stage : job["stages"].toArray()) {
        const QJsonArray rdds = stage["rdds"].toArray();
        stages.emplace_back(rdds.isEmpty() ? 0 : rdds.last().toInt(),
                            QCoreApplication::translate("Verify", "RDDs %1, partitions %2, shuffle read %3, written %4")
                                .arg(numberList(rdds), numberList(stage["partitions"]),
                                     numberList(stage["shuffleRead"]), numberList(stage["shuffleWritten"])));
    }
    std::sort(stages.begin(), stages.end());
    QStringList descriptions;
    for (const auto& [lastRdd, description] : stages)
        descriptions << description;
    return descriptions.join("; ");
}

QString endingOf(const Recording& recording) {
    return (recording.outcome + ' ' + recording.exception).trimmed();
}

std::optional<QString> lineAt(const Recording& recording, qsizetype index) {
    return index < recording.lines.size() ? std::optional(recording.lines[index].text) : std::nullopt;
}

std::optional<QString> jobAt(const Recording& recording, qsizetype index) {
    return index < recording.jobs.size() ? std::optional(recording.jobs[index]) : std::nullopt;
}

bool isChanceAt(const Recording& recording, qsizetype index) {
    return index >= recording.chanceFromLine.value_or(index + 1) || recording.lines.value(index).isByChance;
}

bool isInterleavingOfTasks(std::span<const PrintedLine> spark, std::span<const PrintedLine> ours) {
    QHash<QString, std::vector<std::size_t>> places;
    for (std::size_t i = 0; i < spark.size(); ++i)
        places[spark[i].text].push_back(i);
    QHash<QString, std::size_t> uses;
    std::map<int, std::size_t> nextPlaceOfTask;
    return std::all_of(ours.begin(), ours.end(), [&](const PrintedLine& line) {
        const std::vector<std::size_t>& candidates = places[line.text];
        std::size_t& next = nextPlaceOfTask[*line.task];
        const auto place = std::lower_bound(candidates.begin(), candidates.end(), next);
        if (place == candidates.end() || ++uses[line.text] > candidates.size())
            return false;
        next = *place + 1;
        return true;
    });
}

} // namespace

Recording recordingOf(const QJsonObject& report, const QString& output) {
    Recording recording{report["outcome"].toString(), report["exception"].toString()};
    QStringList lines = withoutAccidents(output).split('\n');
    if (lines.back().isEmpty())
        lines.removeLast();
    for (const QString& line : lines)
        recording.lines.push_back({line});
    for (const QJsonValue job : report["jobs"].toArray())
        recording.jobs << jobDescription(job);
    return recording;
}

std::optional<Difference> firstDifference(const Recording& spark, const Recording& ours) {
    const bool endsByChance = spark.chanceFromLine || ours.chanceFromLine;
    if (endingOf(spark) != endingOf(ours) && !endsByChance)
        return Difference{Difference::Kind::Outcome, 0, endingOf(spark), endingOf(ours)};
    // spark-shell runs the lines before a compile error, and rddlab checks the whole script first.
    if (ours.outcome == "compile-error")
        return std::nullopt;
    for (qsizetype i = 0; i < std::max(spark.lines.size(), ours.lines.size()); ++i) {
        if (lineAt(spark, i) != lineAt(ours, i) && !isChanceAt(spark, i) && !isChanceAt(ours, i))
            return Difference{Difference::Kind::Line, i, lineAt(spark, i), lineAt(ours, i)};
    }
    if (ours.outcome != "ok" || endsByChance || spark.areJobsByChance || ours.areJobsByChance)
        return std::nullopt;
    for (qsizetype i = 0; i < std::max(spark.jobs.size(), ours.jobs.size()); ++i) {
        if (jobAt(spark, i) != jobAt(ours, i))
            return Difference{Difference::Kind::Job, i, jobAt(spark, i), jobAt(ours, i)};
    }
    return std::nullopt;
}

bool markChance(Recording& recording, const Recording& again) {
    const bool hasSameShape = recording.lines.size() == again.lines.size() && endingOf(recording) == endingOf(again);
    qsizetype firstChange = recording.lines.size();
    for (qsizetype i = 0; i < recording.lines.size(); ++i) {
        if (lineAt(recording, i) != lineAt(again, i)) {
            recording.lines[i].isByChance = true;
            firstChange = std::min(firstChange, i);
        }
    }
    if (!hasSameShape)
        recording.chanceFromLine = std::min(firstChange, recording.chanceFromLine.value_or(firstChange));
    recording.areJobsByChance = recording.areJobsByChance || recording.jobs != again.jobs;
    return !hasSameShape || firstChange < recording.lines.size() || recording.jobs != again.jobs;
}

bool alignTaskOutput(Recording& spark, const Recording& ours) {
    bool hasMoved = false;
    const qsizetype count = std::min(spark.lines.size(), ours.lines.size());
    for (qsizetype begin = 0, end = 0; begin < count; begin = end + 1) {
        for (end = begin; end < count && ours.lines[end].task;)
            ++end;
        const std::span theirs(spark.lines.data() + begin, spark.lines.data() + end);
        const std::span own(ours.lines.data() + begin, ours.lines.data() + end);
        const auto isSameText = [](const PrintedLine& a, const PrintedLine& b) { return a.text == b.text; };
        if (!std::equal(theirs.begin(), theirs.end(), own.begin(), isSameText) && isInterleavingOfTasks(theirs, own)) {
            std::copy(own.begin(), own.end(), theirs.begin());
            hasMoved = true;
        }
    }
    return hasMoved;
}

} // namespace rddlab::verify
