#include "core/lesson/Goal.h"

#include "core/lesson/Queries.h"

#include <QCoreApplication>
#include <QHash>

#include <algorithm>

namespace rddlab::lesson {
namespace {

constexpr qsizetype maxQuotedLength = 120;

/// The beginning and the end of `given` in `script`, ignoring spaces and line breaks.
std::optional<std::pair<qsizetype, qsizetype>> placeOfGiven(const QString& given, const QString& script) {
    QString packed;
    QList<qsizetype> offsets;
    for (qsizetype i = 0; i < script.size(); ++i) {
        if (!script[i].isSpace()) {
            packed += script[i];
            offsets.append(i);
        }
    }
    const QString wanted = given.simplified().remove(' ');
    const qsizetype begin = packed.indexOf(wanted);
    if (begin < 0) {
        return std::nullopt;
    }
    return std::pair{offsets[begin], offsets[begin + wanted.size() - 1] + 1};
}

QStringList printedLines(const trace::Trace& run) {
    QStringList lines;
    for (const trace::OutputLine& line : run.output) {
        if (!line.isError) {
            lines.append(QString::fromStdString(line.text));
        }
    }
    return lines;
}

/// The first of `lines` that `others` has fewer times.
std::optional<QString> firstSurplus(const QStringList& lines, const QStringList& others) {
    QHash<QString, int> counts;
    for (const QString& line : others) {
        ++counts[line];
    }
    for (const QString& line : lines) {
        if (--counts[line] < 0) {
            return line.size() > maxQuotedLength ? line.left(maxQuotedLength) + u'…' : line;
        }
    }
    return std::nullopt;
}

/// Empty if there is no difference.
QString outputDifference(const QStringList& printed, const QStringList& wanted, bool isOrdered) {
    const std::optional<QString> missing = firstSurplus(wanted, printed);
    const std::optional<QString> extra = firstSurplus(printed, wanted);
    if (missing && extra) {
        return QCoreApplication::translate("Lesson", "The output lacks “%1”, and has a surplus line “%2”.")
            .arg(*missing, *extra);
    }
    if (missing) {
        return QCoreApplication::translate("Lesson", "The output lacks the line “%1”.").arg(*missing);
    }
    if (extra) {
        return QCoreApplication::translate("Lesson", "The output has a surplus line “%1”.").arg(*extra);
    }
    return isOrdered && printed != wanted
               ? QCoreApplication::translate("Lesson", "The lines are right, but their order is not.")
               : QString();
}

/// Calls whose RDD no job needed do not count, and neither do operations that Spark calls inside another.
QStringList callsAtWork(const trace::Trace& run) {
    QStringList calls;
    for (const trace::Job& job : run.jobs) {
        calls.append(QString::fromStdString(job.action));
    }
    for (const trace::Stage& stage : run.stages) {
        for (const trace::RddId rdd : stage.rdds) {
            if (const trace::ScopeId scope = run.rdds[rdd].scope; scope != trace::none) {
                calls.append(QString::fromStdString(run.scopes[scope].call));
            }
        }
    }
    return calls;
}

Verdict judgeCalls(const Goal& goal, const trace::Trace& attempt) {
    const QStringList calls = callsAtWork(attempt);
    for (const QString& call : goal.avoids) {
        if (calls.contains(call)) {
            return {.finding =
                        QCoreApplication::translate("Lesson", "This goal is to be reached without %1.").arg(call),
                    .topic = call};
        }
    }
    for (const QString& call : goal.uses) {
        if (!calls.contains(call)) {
            return {.finding =
                        QCoreApplication::translate("Lesson", "This goal asks you to use %1 on an RDD.").arg(call),
                    .topic = call};
        }
    }
    return {.isRight = true};
}

Verdict judgeMeasures(const Goal& goal, const trace::Trace& attempt, const trace::Trace& solution) {
    for (const Fact& fact : goal.atMost) {
        const QString got = valueOf(attempt, fact);
        const QString limit = valueOf(solution, fact);
        if (got.toDouble() > limit.toDouble()) {
            return {.finding =
                        QCoreApplication::translate("Lesson", "The output is right, but “%1” is %2, and %3 is enough.")
                            .arg(fact.text, got, limit),
                    .topic = fact.text};
        }
    }
    for (const Fact& fact : goal.same) {
        const QString got = valueOf(attempt, fact);
        const QString wanted = valueOf(solution, fact);
        if (got != wanted) {
            return {.finding =
                        QCoreApplication::translate("Lesson", "The output is right, but “%1” is %2, and should be %3.")
                            .arg(fact.text, got, wanted),
                    .topic = fact.text};
        }
    }
    return {.isRight = true};
}

Verdict compareRuns(const Goal& goal, const trace::Trace& attempt, const trace::Trace& solution) {
    if (attempt.outcome != trace::Outcome::Ok) {
        return {
            .finding =
                QCoreApplication::translate("Lesson", "The script fails: %1").arg(failureOf(attempt).message.c_str())};
    }
    const QString difference = outputDifference(printedLines(attempt), printedLines(solution), goal.isOrdered);
    if (!difference.isEmpty()) {
        return {.finding = difference};
    }
    try {
        const Verdict calls = judgeCalls(goal, attempt);
        return calls.isRight ? judgeMeasures(goal, attempt, solution) : calls;
    } catch (const LessonError& error) {
        return {.finding = error.message};
    }
}

} // namespace

QList<Trial> trialsFor(const Goal& goal, const QString& attempt) {
    const auto place = placeOfGiven(goal.given, attempt);
    if (!place) {
        return {};
    }
    QList<Trial> trials{{attempt, goal.solution}};
    for (const QString& each : goal.otherData) {
        const QString data = each.trimmed();
        trials.append({attempt.left(place->first) + data + attempt.mid(place->second),
                       data + goal.solution.mid(goal.given.size()), data});
    }
    return trials;
}

Verdict judgeChangedData(const Goal& goal) {
    return {
        .finding =
            QCoreApplication::translate(
                "Lesson",
                "The given data has been changed. Put its lines back as they were, so that other data can take their place.") +
            '\n' + goal.given};
}

Verdict judgeTrial(const Goal& goal, const Trial& trial, const trace::Trace& attempt, const trace::Trace& solution) {
    if (solution.outcome != trace::Outcome::Ok) {
        return {.finding = QCoreApplication::translate("Lesson", "The lesson's solution fails: %1")
                               .arg(failureOf(solution).message.c_str())};
    }
    Verdict verdict = compareRuns(goal, attempt, solution);
    if (!verdict.isRight && !trial.otherData.isEmpty()) {
        verdict.finding = QCoreApplication::translate(
                              "Lesson", "It works on the given data, but not on other data. %1\nThat data:\n%2")
                              .arg(verdict.finding, trial.otherData);
    }
    return verdict;
}

Diagnostic failureOf(const trace::Trace& run) {
    const auto failure =
        std::ranges::find_if(run.diagnostics, [](const Diagnostic& each) { return each.severity != Severity::Note; });
    return failure == run.diagnostics.end() ? Diagnostic{.message = run.exceptionClass} : *failure;
}

} // namespace rddlab::lesson
