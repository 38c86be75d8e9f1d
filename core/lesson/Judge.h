#pragma once

#include "core/lesson/Lesson.h"

namespace rddlab::lesson {

/// The right answer to a question, as one run gives it.
struct AnswerKey {
    /// An option, a number or a partition; for Drag, the partition of each of `records`.
    QStringList values{};
    QStringList records{};
    /// Click and Drag: the RDD whose partitions are on offer.
    trace::RddId rdd = trace::none;
    int partitionCount = 0;
};

/// Throws LessonError if the run cannot answer the question.
AnswerKey solve(const Question& question, const trace::Trace& run);

struct Verdict {
    bool isRight = false;
    /// What the run shows to be amiss, as plain text; may be empty.
    QString finding{};
    /// Picks the lesson's explanation from StepText::wrong: the answer given, or the rule that was broken.
    QString topic{};
};

/// `given` has the form of AnswerKey::values.
Verdict judge(const Question& question, const AnswerKey& key, const QStringList& given);

/// The lesson's own words on a wrong answer, in Markdown; may be empty.
QString explain(const Verdict& verdict, const StepText& text);

} // namespace rddlab::lesson
