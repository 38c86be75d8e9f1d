#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rddlab::engine {

enum class TraceDetail : std::uint8_t {
    Off,     ///< Lineage, jobs, stages and tasks with their shuffle counts, which is what a report needs.
    Records, ///< Also events, output, counts per RDD, and as many records as the budget allows.
};

/// Loses `executor` just before the task whose id in the trace would be `beforeTask`.
struct PlannedLoss {
    std::int32_t executor = 0;
    std::int32_t beforeTask = 0;
};

/// Runs `operation` (join, leftOuterJoin, rightOuterJoin, fullOuterJoin or intersection) in place of the one of those
/// five whose scope holds `rdd`, collects it, and ends the script there, as later lines expect another type.
struct JoinSwitch {
    std::int32_t rdd = 0;
    std::string operation{};
};

struct Progress {
    std::int32_t job = 0;
    std::int32_t stage = 0;
    std::int32_t tasksDone = 0;
    std::int32_t taskCount = 0;
};

enum class Stream : std::uint8_t { Output, Error };

/// Everything that may differ between two runs of one script. Texts and paths are UTF-8.
struct Settings {
    /// N of local[N]. A script's own setMaster wins.
    std::int32_t cores = 4;
    /// Of the imagined cluster; they change no result.
    std::int32_t executors = 2;
    /// Real threads; 0 means one per processor.
    std::int32_t threads = 0;

    TraceDetail detail = TraceDetail::Off;
    /// About how many events of records the trace may hold.
    std::int64_t eventBudget = 400'000;
    /// Follow the records with this key (as `Record::key` spells it), instead of each partition's first records.
    std::optional<std::string> followedKey{};
    std::vector<PlannedLoss> losses{};
    std::optional<JoinSwitch> joinSwitch{};

    /// From an earlier run's trace, to repeat it.
    std::optional<std::int64_t> seed{};
    std::optional<std::int64_t> clock{};

    /// Where relative data paths are looked for, in order. Empty means the working directory. Saves go to the first.
    std::vector<std::string> dataFolders{};
    /// From a path as the script wrote it to the file that stands in for it.
    std::map<std::string, std::string> redirects{};
    /// For other people's scripts: nothing outside `dataFolders` is read, redirects apart, and saves are virtual.
    bool isSandboxed = false;
    /// Saved files go to the trace, where the script can read them back, and not to the disk.
    bool hasVirtualSaves = false;
    bool hasStandardInput = false;

    /// Gets what the script prints, in Spark's order, from one thread at a time. May be empty.
    std::function<void(Stream, std::string_view)> output{};
    /// Called after each task, from one thread at a time. May be empty.
    std::function<void(const Progress&)> progress{};
    /// Bytes of output after which the run stops with a message; 0 means no limit.
    std::int64_t outputLimit = 0;
};

} // namespace rddlab::engine
