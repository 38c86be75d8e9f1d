#include "core/lesson/Selector.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace rddlab::lesson {
namespace {

using trace::EventKind;

struct EventNoun {
    const char* singular;
    const char* plural;
    EventKind kind;
};

constexpr EventNoun eventNouns[] = {
    {"rdd", "rdds", EventKind::RddCreated},
    {"job", "jobs", EventKind::JobStarted},
    {"job end", "job ends", EventKind::JobEnded},
    {"stage", "stages", EventKind::StageStarted},
    {"stage end", "stage ends", EventKind::StageEnded},
    {"skipped stage", "skipped stages", EventKind::StageSkipped},
    {"task", "tasks", EventKind::TaskStarted},
    {"task end", "task ends", EventKind::TaskEnded},
    {"failure", "failures", EventKind::TaskFailed},
    {"loss", "losses", EventKind::ExecutorLost},
    {"hasNext", "hasNexts", EventKind::HasNextCalled},
    {"hasNext answer", "hasNext answers", EventKind::HasNextAnswered},
    {"next", "nexts", EventKind::NextCalled},
    {"record", "records", EventKind::Produced},
    {"call", "calls", EventKind::FunctionCalled},
    {"drop", "drops", EventKind::Dropped},
    {"combine", "combines", EventKind::Combined},
    {"shuffle write", "shuffle writes", EventKind::ShuffleWritten},
    {"fetch", "fetches", EventKind::Fetched},
    {"grouping", "groupings", EventKind::Grouped},
    {"delivery", "deliveries", EventKind::Delivered},
    {"zero", "zeros", EventKind::ZeroUsed},
    {"merge", "merges", EventKind::ResultMerged},
    {"cache write", "cache writes", EventKind::CachePut},
    {"cache hit", "cache hits", EventKind::CacheHit},
    {"broadcast", "broadcasts", EventKind::BroadcastCreated},
    {"accumulator update", "accumulator updates", EventKind::AccumulatorMerged},
    {"print", "prints", EventKind::Printed},
};

struct OtherNoun {
    const char* name;
    Noun noun;
    bool needsRdd;
};

constexpr OtherNoun otherNouns[] = {
    {"start", Noun::Start, false},
    {"end", Noun::End, false},
    {"contents", Noun::Contents, true},
    {"partition", Noun::Partition, true},
    {"partitions", Noun::Partitions, true},
    {"empty partitions", Noun::EmptyPartitions, true},
    {"largest partition", Noun::LargestPartition, true},
    {"largest fetch", Noun::LargestFetch, false},
    {"partitioner", Noun::Partitioner, true},
    {"type", Noun::Type, true},
    {"shuffles", Noun::Shuffles, false},
};

int ordinalOf(const QString& word) {
    const qsizetype named = QStringList{"last", "", "first", "second", "third"}.indexOf(word);
    return named >= 0 ? int(named) - 1 : word.chopped(2).toInt();
}

void setNoun(Selector& selector, const QString& word) {
    QStringList known;
    for (const EventNoun& each : eventNouns) {
        if (word == each.singular || word == each.plural) {
            selector.noun = Noun::Event;
            selector.event = each.kind;
            return;
        }
        known.append(each.singular);
    }
    for (const OtherNoun& each : otherNouns) {
        if (word == each.name) {
            if (each.needsRdd && selector.rdd.isEmpty()) {
                throw LessonError{selector.line,
                                  QCoreApplication::translate("Lesson", "Name an RDD: \"%1 of NAME\".").arg(word)};
            }
            selector.noun = each.noun;
            return;
        }
        known.append(each.name);
    }
    throw LessonError{selector.line,
                      QCoreApplication::translate("Lesson", "\"%1\" is not one of: %2.").arg(word, known.join(", "))};
}

} // namespace

Selector parseSelector(const QString& text, int line) {
    static const QRegularExpression phrase(
        R"(^(before )?(?:the )?(?:(first|second|third|last|[1-9]\d{0,5}(?:st|nd|rd|th)) )?([a-zA-Z ]{1,30}?))"
        R"((?: of (\S+))?(?: in partition (\d{1,6}))?(?: in job (\d{1,6}))?(?: with key (.+))?$)");
    const QRegularExpressionMatch match = phrase.match(text.trimmed());
    if (!match.hasMatch()) {
        throw LessonError{
            line, QCoreApplication::translate("Lesson", "\"%1\" does not have the form: %2")
                      .arg(text, "[before] [first|last] NOUN [of RDD] [in partition N] [in job N] [with key KEY]")};
    }
    Selector selector{.text = match.captured(),
                      .line = line,
                      .isBefore = match.hasCaptured(1),
                      .ordinal = ordinalOf(match.captured(2)),
                      .rdd = match.captured(4)};
    setNoun(selector, match.captured(3));
    if (match.hasCaptured(5)) {
        selector.partition = match.captured(5).toInt();
    }
    if (match.hasCaptured(6)) {
        selector.job = match.captured(6).toInt();
    }
    if (match.hasCaptured(7)) {
        selector.key = match.captured(7).toStdString();
    }
    return selector;
}

Selector parseMoment(const QString& text, int line) {
    Selector moment = parseSelector(text, line);
    if (moment.noun != Noun::Start && moment.noun != Noun::End && moment.noun != Noun::Event) {
        throw LessonError{line,
                          QCoreApplication::translate("Lesson", "\"%1\" is not a moment. A moment is like \"%2\".")
                              .arg(text, "first shuffle write of paid")};
    }
    return moment;
}

Fact parseFact(const QString& text, int line) {
    Fact fact{.text = text.trimmed(), .what = parseSelector(text.section(" until ", 0, 0), line)};
    if (fact.what.noun == Noun::Start || fact.what.noun == Noun::End || fact.what.isBefore) {
        throw LessonError{line,
                          QCoreApplication::translate("Lesson", "\"%1\" is a moment, and has no value.").arg(text)};
    }
    if (text.contains(" until ")) {
        fact.until = parseMoment(text.section(" until ", 1), line);
    }
    return fact;
}

} // namespace rddlab::lesson
