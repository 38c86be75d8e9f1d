#pragma once

// One small phrase names things in a run, whether to go there, to count them or to point at them:
//
//     [before] [first|second|third|4th|last] NOUN [of RDD] [in partition N] [in job N] [with key KEY]
//
// So a lesson holds no event numbers and no computed answers, and stays true when its script or the engine changes.

#include "core/trace/Timeline.h"

#include <QString>

#include <optional>

namespace rddlab::lesson {

/// Why a phrase cannot be read, or names nothing in a run. The message is in the user's language.
struct LessonError {
    int line = 0;
    QString message{};
};

enum class Noun : std::uint8_t {
    Start,
    End,
    Event,
    Contents,
    Partition,
    Partitions,
    EmptyPartitions,
    LargestPartition,
    LargestFetch,
    Partitioner,
    Type,
    Shuffles,
};

struct Selector {
    QString text{};
    int line = 0;
    Noun noun = Noun::Start;
    trace::EventKind event = trace::EventKind::Produced;
    bool isBefore = false;
    /// From 1; -1 is the last, and 0 all.
    int ordinal = 0;
    /// A variable, or `variable.operation` for an RDD inside the call that made it.
    QString rdd{};
    std::optional<int> partition{};
    std::optional<int> job{};
    std::optional<std::string> key{};
};

/// Something that a run can be asked: `SELECTOR [until MOMENT]`.
struct Fact {
    QString text{};
    Selector what{};
    std::optional<Selector> until{};
};

/// These throw LessonError.
Selector parseSelector(const QString& text, int line);
Selector parseMoment(const QString& text, int line);
Fact parseFact(const QString& text, int line);

} // namespace rddlab::lesson
