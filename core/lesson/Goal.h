#pragma once

// A goal stores no answer. The learner's script and the solution both run on the given data and on other data, and
// their traces are compared. Running is the caller's part, since the window does it in the background.

#include "core/lesson/Judge.h"

namespace rddlab::lesson {

/// Two scripts to run, on the same data.
struct Trial {
    QString attempt{};
    QString solution{};
    /// Empty on the given data.
    QString otherData{};
};

/// The given data comes first. Empty if the attempt no longer holds the given lines, spacing apart.
QList<Trial> trialsFor(const Goal& goal, const QString& attempt);

/// For an attempt that has no trials.
Verdict judgeChangedData(const Goal& goal);
/// The goal is met when every trial is right.
Verdict judgeTrial(const Goal& goal, const Trial& trial, const trace::Trace& attempt, const trace::Trace& solution);

/// What stopped a run that did not end well.
Diagnostic failureOf(const trace::Trace& run);

} // namespace rddlab::lesson
