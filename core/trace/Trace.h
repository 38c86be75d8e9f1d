#pragma once

// What one run of a script did, as plain data. It is all that views, exports and lessons see.
//
// Tables (rdds, jobs, stages, tasks, records, ...) say what things are; `events` says in which order they happened, as
// if tasks had run one at a time. An id is an index into its table, and `none` where there is nothing to name. Tables
// hold the final state, so a view that shows step N reveals an entry only once its event has passed. Texts are UTF-8.
//
// Counts are always exact. Records and their events are complete for classroom data; past a budget only some records
// are followed, and `Sampling` and `Task::isComplete` say so.

#include "core/base/Diagnostic.h"

#include <cstdint>
#include <string>
#include <vector>

namespace rddlab::trace {

using Id = std::int32_t;
using RddId = Id; ///< Also Spark's own id for that RDD.
using ScopeId = Id;
using ShuffleId = Id;
using JobId = Id;
using StageId = Id;
using TaskId = Id;
using RecordId = Id;
inline constexpr Id none = -1;

// ---- Lineage

/// One call that the user wrote, such as `leftOuterJoin`, which may create several RDDs.
struct Scope {
    std::string call{};
    SourceRange range{};
    /// In order of creation. The last is the call's result, unless the call is an action.
    std::vector<RddId> rdds{};
};

enum class PartitionerKind : std::uint8_t { None, Hash, Range, Custom };

struct Partitioner {
    PartitionerKind kind = PartitionerKind::None;
    /// "HashPartitioner(3)", "RangePartitioner(2)", or a custom one's class and count.
    std::string text{};
    /// Range only: the upper bounds, ascending. A key goes to the number of bounds below it, counted from the end if
    /// `isDescending`.
    std::vector<std::string> bounds{};
    bool isDescending = false;
};

/// Why an input is, or is not, shuffled.
enum class ShuffleReason : std::uint8_t {
    NotNeeded,        ///< Narrow: the operator never moves records (map, filter, union).
    SamePartitioner,  ///< Narrow: the operator needs keys placed by its partitioner, and they already are.
    NoPartitioner,    ///< Shuffled: nothing is known about where the parent's keys are.
    OtherPartitioner, ///< Shuffled: the parent's partitioner is not equal to this RDD's.
    Requested,        ///< Shuffled whatever the parent is like (repartition, sortByKey).
};

struct Dependency {
    RddId parent = none;
    ShuffleId shuffle = none;
    ShuffleReason reason = ShuffleReason::NotNeeded;
    /// Narrow only: for each partition of the child from `firstReader` on, the parent partitions that it reads. Those
    /// before and after read none. Empty if partition i reads partition i.
    std::vector<std::vector<std::int32_t>> parentPartitions{};
    std::int32_t firstReader = 0;

    bool isShuffle() const { return shuffle != none; }
    std::vector<std::int32_t> partitionsReadBy(std::int32_t child) const {
        if (parentPartitions.empty())
            return {child};
        const bool reads = child >= firstReader && child - firstReader < std::ssize(parentPartitions);
        return reads ? parentPartitions[child - firstReader] : std::vector<std::int32_t>();
    }
};

struct Shuffle {
    RddId parent = none;
    RddId child = none;
    /// Which of the child's dependencies this is: 0 is the left side of a cogroup.
    std::int32_t side = 0;
    bool combinesOnMapSide = false;
    bool sortsByKey = false;
};

/// How an RDD makes its records, which decides the events that it emits and the picture that suits it.
enum class RddKind : std::uint8_t {
    Source,         ///< parallelize, files, a checkpoint.
    Map,            ///< One out for one in: map, mapValues, keys, zipWithIndex.
    Filter,         ///< Looks ahead and drops: filter, sample.
    FlatMap,        ///< Holds an inner iterator: flatMap, flatMapValues.
    WholePartition, ///< A function of iterators: mapPartitions, glom, zipPartitions, a sort within partitions.
    Move,           ///< Fetches shuffled records and passes them on, perhaps sorted: partitionBy, sortByKey.
    Combine,        ///< Folds the values of each key: reduceByKey and its kin. Its dependency may be narrow.
    Group,          ///< Gathers the values of each key, per side: groupByKey, cogroup. Dependencies may be narrow.
    Subtract,       ///< Gathers the left side by key, then drops the keys of the right side.
    Concatenate,    ///< Passes on the records of parent partitions unchanged: union, coalesce.
    Pairing,        ///< Pairs a record of each parent: zip, cartesian.
};

struct Rdd {
    RddKind kind = RddKind::Source;
    /// "MapPartitionsRDD".
    std::string className{};
    /// The primitive step, such as "cogroup" or "flatMapValues". The user's own call is in its scope.
    std::string operation{};
    ScopeId scope = none;
    /// The first val or var bound to it; may be empty.
    std::string variable{};
    /// From setName, or the path of a file.
    std::string name{};
    /// "(String, Int)"; empty if unknown, as for most RDDs inside a scope.
    std::string elementType{};
    /// The source text of the user's function, or a short description of Spark's own; may be empty.
    std::string function{};
    /// `none` if the partitions were never needed, as for a file that no action read.
    std::int32_t partitionCount = none;
    Partitioner partitioner{};
    std::vector<Dependency> dependencies{};
    /// "MEMORY_ONLY"; empty if it was never persisted.
    std::string storageLevel{};
    /// The RDD that replaced its parents, from its Checkpointed event on.
    RddId checkpoint = none;
    /// Per partition, the most records that any task took from it; `none` if no task computed it.
    std::vector<std::int64_t> recordCounts{};
};

// ---- Execution

enum class Status : std::uint8_t {
    Succeeded,
    Failed,
    Skipped,     ///< A stage whose shuffle output already exists.
    Interrupted, ///< A stage attempt cut short by a lost executor. A later attempt runs the rest.
};

struct Job {
    /// The user's call: "collect", or "sortByKey" for its sampling job.
    std::string action{};
    SourceRange range{};
    /// The source text of the function given to the action; may be empty.
    std::string function{};
    RddId rdd = none;
    /// Parents first, skipped ones included; the last is the result stage.
    std::vector<StageId> stages{};
    Status status = Status::Succeeded;
    /// What the action returned, cut if long. Of an action with several jobs, the last has it.
    std::string result{};
};

struct Stage {
    /// Spark's stage id, to show. It differs from the index only after a lost executor, as attempts share it.
    std::int32_t number = 0;
    std::int32_t attempt = 0;
    JobId job = none;
    /// Its last RDD and all narrow ancestors, ascending.
    std::vector<RddId> rdds{};
    RddId lastRdd = none;
    /// The shuffle that it writes; `none` for a result stage.
    ShuffleId shuffle = none;
    std::vector<StageId> parents{};
    /// In order of running.
    std::vector<TaskId> tasks{};
    Status status = Status::Succeeded;
};

/// How many records a task took from one partition of one RDD.
struct PartitionCount {
    RddId rdd = none;
    std::int32_t partition = 0;
    std::int64_t records = 0;
    bool isFromCache = false;
    /// False if the task stopped pulling early, as take does.
    bool isExhausted = false;
};

/// One non-empty shuffle block. `partition` is the target of a written block, and the map partition of a fetched one.
struct BlockCount {
    ShuffleId shuffle = none;
    std::int32_t partition = 0;
    std::int64_t records = 0;
};

struct Task {
    StageId stage = none;
    std::int32_t partition = 0;
    std::int32_t executor = 0;
    Status status = Status::Succeeded;
    /// In the order in which the partitions were opened, so the stage's last RDD is first.
    std::vector<PartitionCount> counts{};
    std::vector<BlockCount> written{};
    std::vector<BlockCount> fetched{};
    /// Totals as Spark's metrics give them. A task that stops early reads fewer records than its blocks hold.
    std::int64_t shuffleRead = 0;
    std::int64_t shuffleWritten = 0;
    /// If it grouped by key: the key with the most records, and their number.
    std::string largestKey{};
    std::int64_t largestGroup = 0;
    /// Whether every record of this task has its events.
    bool isComplete = true;
};

// ---- Records

enum class RecordRole : std::uint8_t {
    Element,       ///< An element of `rdd`'s partition.
    MapPartial,    ///< A key's running value before the shuffle into `rdd`; `partition` is the map partition.
    ReducePartial, ///< A key's running value in `rdd`'s partition.
    ActionPartial, ///< The running value of reduce, fold or aggregate over `rdd`'s partition.
};

enum class Sources : std::uint8_t {
    Exact,
    PulledSoFar, ///< mapPartitions and its kin: the inputs pulled since the previous output, or else the latest one.
    Sampled,     ///< Some of its sources were not followed.
};

/// A snapshot of one value at one place. Each RDD that a value passes makes a new record, and so does each
/// recomputation. A shuffle moves a record without making one.
struct Record {
    /// As println shows it, but with an array's items spelled out, and cut if long.
    std::string text{};
    /// For pairs, the two halves of `text`.
    std::string key{};
    std::string value{};
    bool isPair = false;
    /// Whether the record, or for a pair its key, is a String, so that a view may quote it.
    bool isString = false;
    /// The key's hashCode; only in records that were written to a shuffle.
    std::int32_t keyHash = 0;
    RecordRole role = RecordRole::Element;
    RddId rdd = none;
    std::int32_t partition = 0;
    /// Elements only: its position in the partition.
    std::int64_t position = 0;
    TaskId task = none;
    /// All have smaller ids. A partial names the previous partial, if any, then the record folded in. A row of a join
    /// names its cogroup record, and `members` narrows that down. A cache hit names the record that was stored.
    std::vector<RecordId> parents{};
    Sources sources = Sources::Exact;
    /// Per side, the input records that it holds: of a group (groupByKey, cogroup and the mapValues inside it), all the
    /// key's records; of a join's row, the one from each side, or no record where the side is None. Otherwise empty.
    std::vector<std::vector<RecordId>> members{};
    /// Groups only: the exact size of each side, even if `members` is sampled.
    std::vector<std::int64_t> groupSizes{};
};

// ---- Events

enum class DropReason : std::uint8_t {
    Predicate,   ///< filter's function said false.
    EmptyResult, ///< flatMap's function gave nothing; in a join, the key lacks a side that is needed.
    NotSampled,
    Subtracted, ///< The key is on the right side too.
    Subtrahend, ///< A record of subtract's right side, which only removes.
};

/// Each kind lists the fields that it sets. `task` is set in everything that happens inside a task.
enum class EventKind : std::uint8_t {
    StatementReached, ///< subject: index in `statements`.
    RddCreated,       ///< rdd.
    RddNamed,         ///< rdd; subject: the variable's name in `texts`.
    Persisted,        ///< rdd. Nothing is stored yet.
    Unpersisted,      ///< rdd. Its cached blocks are gone.
    Checkpointed,     ///< rdd.
    Echoed,           ///< subject: index in `echoes`.
    FileSaved,        ///< subject: index in `savedFiles`.

    JobStarted,   ///< subject: job.
    JobEnded,     ///< subject: job.
    StageStarted, ///< subject: stage.
    StageEnded,   ///< subject: stage.
    StageSkipped, ///< subject: stage. It has no other event.
    TaskStarted,  ///< subject: its stage.
    TaskEnded,    ///< subject: its stage. A failed task ends too.
    TaskFailed,   ///< rdd and record: where and on what, if known; subject: the exception in `texts`.
    ExecutorLost, ///< subject: index in `losses`.

    // The iterator protocol. `rdd` is the one being asked; the asker is whoever has a call open, or else the task.
    HasNextCalled,   ///< rdd.
    HasNextAnswered, ///< rdd; number: 1 or 0.
    NextCalled,      ///< rdd. Produced answers it.
    Produced,        ///< rdd; record: the new element.
    /// From here on this task shows no iterator calls, open ones get no answer, and only followed records have events.
    DetailEnded,

    FunctionCalled, ///< rdd (`none` for the action's function); record: the input.
    /// rdd; record: the input; subject: the result in `texts`; number: filter's 1 or 0, or the size of flatMap's result
    /// (`none` if it is lazy). A kept record is what filter has looked ahead to, until its next Produced.
    FunctionReturned,
    Dropped, ///< rdd: the one that drops; record: its input; number: a DropReason.

    /// rdd; record: the new partial; subject: the record folded in; number: the previous partial, `none` for a key's
    /// first.
    Combined,
    ShuffleWritten, ///< rdd: the shuffle's child; record; subject: shuffle; number: target partition.
    Fetched,        ///< rdd; record: as written; subject: shuffle; number: the map partition that it came from.
    Grouped,        ///< rdd; record: the input, fetched or from a narrow parent; number: side.
    Delivered,      ///< rdd: the stage's last; record: handed to the action; subject: job.
    /// The zero of fold or aggregate starts a task's partial or, with no task, the driver's. subject: it in `texts`.
    ZeroUsed,
    /// The driver folds in a task's result. subject: the running result in `texts`; number: that task; record: its
    /// last partial, if any.
    ResultMerged,

    CachePut, ///< rdd; number: partition. Follows the Produced events of the records stored.
    CacheHit, ///< rdd; number: partition. Its Produced events follow, and its ancestors are not asked.

    BroadcastCreated,  ///< subject: index in `broadcasts`.
    BroadcastRead,     ///< subject: index in `broadcasts`. Once per task.
    AccumulatorMerged, ///< subject: index in `accumulatorUpdates`. Just before TaskEnded.
    CapturedChanged,   ///< subject: the variable's name in `texts`. A task changed its own copy. Once per task.
    Printed,           ///< subject: index in `output`; record: as in that line.
};

struct Event {
    EventKind kind = EventKind::StatementReached;
    TaskId task = none;
    RddId rdd = none;
    RecordId record = none;
    Id subject = none;
    std::int32_t number = none;

    friend bool operator==(const Event&, const Event&) = default;
};

// ---- What else the script did

struct OutputLine {
    /// Without its line feed.
    std::string text{};
    bool isError = false;
    TaskId task = none;
    /// In a task, the record being worked on. On the driver, a record that an action delivered and that prints alike.
    RecordId record = none;
};

/// A top-level value as spark-shell would show it.
struct Echo {
    SourceRange range{};
    std::string text{};
};

struct SavedFile {
    JobId job = none;
    /// As the script wrote it.
    std::string folder{};
    /// "part-00000".
    std::string name{};
    std::string content{};
    /// Whether `content` is only the beginning.
    bool isCut = false;
};

struct Broadcast {
    /// Spark's id.
    std::int64_t number = 0;
    std::string variable{};
    std::string value{};
    SourceRange range{};
};

struct Accumulator {
    /// Its given name, or else its variable's; may be empty.
    std::string name{};
    SourceRange range{};
};

struct AccumulatorUpdate {
    Id accumulator = none;
    /// What the task added, and the driver's value afterwards.
    std::string part{};
    std::string total{};
};

/// A cached partition (`owner` is the RDD) or one map task's output (`owner` is the shuffle).
struct BlockId {
    Id owner = none;
    std::int32_t partition = 0;
};

/// A new, empty executor takes the number of the lost one.
struct ExecutorLoss {
    std::int32_t executor = 0;
    std::vector<BlockId> cachedBlocks{};
    std::vector<BlockId> mapOutputs{};
};

struct InputFile {
    /// As the script wrote it, and where it was found; `path` is empty if it was not.
    std::string written{};
    std::string path{};
    std::int64_t size = 0;
    /// Milliseconds since 1970.
    std::int64_t modified = 0;
};

enum class Outcome : std::uint8_t { Ok, CompileError, RuntimeError };

struct Sampling {
    /// Whether some records have no events.
    bool isSampled = false;
    /// The key whose records were followed, if one was asked for. Otherwise the first records of each partition were.
    std::string followedKey{};
    /// Whether the run was so long that statements, or lines of output, stopped being recorded.
    bool areStatementsCut = false;
    bool isOutputCut = false;
};

struct Trace {
    std::string source{};
    std::string fileName{};
    Outcome outcome = Outcome::Ok;
    /// The Java class of the root cause of a runtime error.
    std::string exceptionClass{};
    std::vector<Diagnostic> diagnostics{};

    /// What a rerun needs in order to do the same. The clock is in milliseconds since 1970.
    std::int64_t seed = 0;
    std::int64_t clock = 0;
    std::vector<InputFile> inputs{};
    /// N of local[N], and the executors of the imagined cluster that share those cores.
    std::int32_t cores = 4;
    std::int32_t executors = 2;
    Sampling sampling{};

    std::vector<Scope> scopes{};
    std::vector<Rdd> rdds{};
    std::vector<Shuffle> shuffles{};
    std::vector<Job> jobs{};
    std::vector<Stage> stages{};
    std::vector<Task> tasks{};
    std::vector<Record> records{};
    std::vector<Event> events{};

    std::vector<SourceRange> statements{};
    std::vector<std::string> texts{};
    std::vector<OutputLine> output{};
    std::vector<Echo> echoes{};
    std::vector<SavedFile> savedFiles{};
    std::vector<Broadcast> broadcasts{};
    std::vector<Accumulator> accumulators{};
    std::vector<AccumulatorUpdate> accumulatorUpdates{};
    std::vector<ExecutorLoss> losses{};
};

} // namespace rddlab::trace
