#pragma once

// What a lesson's phrases mean in one run. All of these throw LessonError if the run has no such thing.

#include "core/lesson/Lesson.h"

namespace rddlab::lesson {

/// The value of `contents` where there is no record.
inline constexpr auto noContents = "nothing";

/// The last RDD of that name.
trace::RddId rddNamed(const trace::Trace& run, const QString& name, int line);
/// The steps of the events that match, ascending. It may be empty.
std::vector<trace::Step> stepsOf(const trace::Trace& run, const Selector& selector);
trace::Step stepOf(const trace::Trace& run, const Selector& moment);
/// The elements that match, each as it was first computed, in the order of partitions. It may be empty.
std::vector<trace::RecordId> recordsOf(const trace::Trace& run, const Selector& selector);
/// Events are counted; with an ordinal, the value is that event's record or printed line.
QString valueOf(const trace::Trace& run, const Fact& fact);

/// The task before which the executor is to be lost. `run` is the undisturbed one.
trace::TaskId taskAfter(const trace::Trace& run, const Loss& loss);

/// One RDD, or else one partition of it, or else one record.
struct Target {
    trace::RddId rdd = trace::none;
    int partition = trace::none;
    trace::RecordId record = trace::none;
};

std::vector<Target> targetsOf(const trace::Trace& run, const Selector& pointer);

} // namespace rddlab::lesson
