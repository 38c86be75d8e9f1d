#include "core/lesson/Judge.h"

#include "core/lesson/Queries.h"

#include <QCoreApplication>

#include <algorithm>

namespace rddlab::lesson {
namespace {

/// What fits on a lesson's card.
constexpr int maxPartitionsOnOffer = 8;
constexpr int maxRecordsToDrag = 8;

void offerPartitions(AnswerKey& key, const trace::Trace& run, const QString& rdd, int line) {
    key.rdd = rddNamed(run, rdd, line);
    key.partitionCount = run.rdds[key.rdd].partitionCount;
    if (key.partitionCount < 1 || key.partitionCount > maxPartitionsOnOffer) {
        throw LessonError{line, QCoreApplication::translate("Lesson", "%1 must have 1 to %2 partitions to choose from.")
                                    .arg(rdd, QString::number(maxPartitionsOnOffer))};
    }
}

/// Records come after those that they were made from, so one pass finds the descendants.
int destinationOf(const trace::Trace& run, trace::RecordId record, trace::RddId target) {
    std::vector<bool> isDescendant(run.records.size());
    isDescendant[record] = true;
    for (std::size_t id = record; id < run.records.size(); ++id) {
        const trace::Record& each = run.records[id];
        isDescendant[id] = isDescendant[id] || std::ranges::any_of(each.parents, [&](trace::RecordId parent) {
                               return isDescendant[parent];
                           });
        if (isDescendant[id] && each.rdd == target && each.role == trace::RecordRole::Element) {
            return each.partition;
        }
    }
    return trace::none;
}

AnswerKey solveDrag(const Question& question, const trace::Trace& run) {
    const Selector& what = question.fact->what;
    AnswerKey key;
    offerPartitions(key, run, question.target, what.line);
    const std::vector<trace::RecordId> records = recordsOf(run, what);
    if (records.empty() || records.size() > maxRecordsToDrag) {
        throw LessonError{
            what.line,
            QCoreApplication::translate("Lesson", "There must be 1 to %1 records to drag.").arg(maxRecordsToDrag)};
    }
    for (const trace::RecordId record : records) {
        key.records.append(QString::fromStdString(run.records[record].text));
        const int partition = destinationOf(run, record, key.rdd);
        if (partition == trace::none) {
            throw LessonError{
                what.line,
                QCoreApplication::translate("Lesson", "%1 never reaches %2.").arg(key.records.last(), question.target)};
        }
        key.values.append(QString::number(partition));
    }
    return key;
}

/// Equal records cannot be told apart, so it does not matter which of them goes where.
QStringList misplacedRecords(const AnswerKey& key, const QStringList& given) {
    QList<std::pair<QString, QString>> wanted;
    for (qsizetype i = 0; i < key.records.size(); ++i) {
        wanted.append({key.records[i], key.values[i]});
    }
    QStringList misplaced;
    for (qsizetype i = 0; i < key.records.size(); ++i) {
        if (!wanted.removeOne(std::pair{key.records[i], given.value(i)})) {
            misplaced.append(key.records[i]);
        }
    }
    return misplaced;
}

} // namespace

AnswerKey solve(const Question& question, const trace::Trace& run) {
    if (!question.fact) {
        return {.values = {question.correct}};
    }
    if (question.kind == Question::Kind::Drag) {
        return solveDrag(question, run);
    }
    const Selector& what = question.fact->what;
    const QString value = valueOf(run, *question.fact);
    AnswerKey key{.values = {value}};
    bool isNumber = false;
    value.toDouble(&isNumber);
    if (question.kind == Question::Kind::Click) {
        offerPartitions(key, run, what.rdd, what.line);
    } else if (question.kind == Question::Kind::Number && !isNumber) {
        throw LessonError{
            what.line, QCoreApplication::translate("Lesson", "The run's answer, \"%1\", is not a number.").arg(value)};
    } else if (question.kind == Question::Kind::Choose && !question.options.contains(value)) {
        throw LessonError{
            what.line,
            QCoreApplication::translate("Lesson", "The run's answer, \"%1\", is not among the options.").arg(value)};
    }
    return key;
}

Verdict judge(const Question& question, const AnswerKey& key, const QStringList& given) {
    if (question.kind == Question::Kind::Drag) {
        const QStringList misplaced = misplacedRecords(key, given);
        if (misplaced.isEmpty()) {
            return {.isRight = true};
        }
        return {.finding = QCoreApplication::translate("Lesson", "These go elsewhere: %1").arg(misplaced.join("  "))};
    }
    if (question.kind == Question::Kind::Number) {
        // Input methods type full-width digits.
        bool isNumber = false;
        const double number = given.value(0).normalized(QString::NormalizationForm_KC).toDouble(&isNumber);
        if (!isNumber) {
            return {.finding = QCoreApplication::translate("Lesson", "The answer is a number, such as 3.")};
        }
        return {.isRight = number == key.values.first().toDouble(), .topic = QString::number(number, 'g', 15)};
    }
    return {.isRight = given == key.values, .topic = given.value(0)};
}

QString explain(const Verdict& verdict, const StepText& text) {
    return text.wrong.value(verdict.topic, text.wrong.value(QString()));
}

} // namespace rddlab::lesson
