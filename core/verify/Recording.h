#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace rddlab::verify {

struct PrintedLine {
    QString text;
    /// The task that printed it, where that is known.
    std::optional<int> task{};
    /// Whether it changed between two runs on the same side.
    bool isByChance = false;
};

/// What one run did, on Spark or in rddlab, less what always differs between two runs: call sites, identity hashes,
/// cached sizes and stage ids.
struct Recording {
    /// "ok", "compile-error" or "runtime-error".
    QString outcome{};
    QString exception{};
    QList<PrintedLine> lines{};
    /// Each job's stages, described.
    QStringList jobs{};
    /// Chance decides how many lines there are from this one on, and how the run ends.
    std::optional<qsizetype> chanceFromLine{};
    bool areJobsByChance = false;
};

/// `report` has the outcome, exception and jobs of `reportOf`.
Recording recordingOf(const QJsonObject& report, const QString& output);

struct Difference {
    enum class Kind { Outcome, Line, Job };

    Kind kind = Kind::Outcome;
    qsizetype index = 0;
    /// Nothing where a side has no such line or job.
    std::optional<QString> spark{};
    std::optional<QString> ours{};
};

/// Passes over whatever either side marks as chance.
std::optional<Difference> firstDifference(const Recording& spark, const Recording& ours);

/// Marks as chance what differs in `again`, another run on the same side. Says whether anything did.
bool markChance(Recording& recording, const Recording& again);

/// Spark starts tasks in no promised order. Where its lines are those of our tasks, each task's in order, this puts
/// them in our order. Says whether any moved.
bool alignTaskOutput(Recording& spark, const Recording& ours);

} // namespace rddlab::verify
