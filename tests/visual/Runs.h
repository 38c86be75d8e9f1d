#pragma once

#include "core/engine/Settings.h"
#include "visual/View.h"

#include <optional>

namespace rddlab::tests {

/// Two sources, a filter and a left outer join, with a repeated key, keys on one side only and an empty partition.
extern const char* const joinScript;

/// A join whose only row, `markupRow`, holds tags, an entity, both quotes, a backslash and a line feed. So does the
/// name of its RDD.
extern const char* const markupJoinScript;
/// As pictures write it.
extern const char* const markupRow;

/// Runs a script with its records traced. Its files are virtual.
trace::ReplayPtr replayOfAny(const std::string& source, engine::Settings settings = {});
/// The same, for a script that must compile.
trace::ReplayPtr replayOf(const std::string& source, engine::Settings settings = {});

/// The step of the `occurrence`th event of a kind, counted from 0, at `rdd` if one is given.
trace::Step stepOf(const trace::Replay& replay, trace::EventKind kind, int occurrence = 0,
                   trace::RddId rdd = trace::none);
/// The last record with that text.
trace::RecordId recordOf(const trace::Replay& replay, const std::string& text);

/// Back to front; with a role, only of the items that have it.
QStringList textsOf(const visual::Picture& picture, std::optional<visual::Role> role = {});
/// What a tooltip shows, which Qt reads as rich text.
QString shownBy(const QString& tooltip);
/// Names two chips or labels that overlap, or one that leaves the picture; empty if there are none.
QString flawOf(const visual::Picture& picture);

} // namespace rddlab::tests
