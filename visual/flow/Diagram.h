#pragma once

// The Flow view draws one job as a Diagram, made in three passes:
//
//   graphOf        columns for RDDs, combiners, shuffle blocks and the action, with a panel for each partition;
//   placeRecords   a slot for every place where a record rests, with the steps at which records arrive in it;
//   layOut         rectangles for all of these, as large as the room allows.
//
// None of that depends on the step. A frame then only asks which arrivals have happened, so nothing shifts while a
// job plays, and stepping back is the same as stepping forward. A seek to another job makes a new diagram, so no pass
// may read more of the trace than belongs to its job.

#include "core/trace/Moment.h"
#include "visual/picture/Picture.h"

#include <map>

namespace rddlab::visual::flow {

/// An index into one of the diagram's tables, or `none`.
using Index = int;
using trace::none;

/// A record's arrival in a slot.
struct Arrival {
    trace::Step step = 0;
    /// When the record was taken on from here.
    trace::Step left = trace::never;
    trace::TaskId task = none;
    Subject subject{};
    QString text{};
    int key = none;
    bool isDropped = false;
    /// The slots that it comes from.
    std::vector<Index> from{};
};

/// The room for one chip. A key's running value, or a recomputed record, arrives in the same slot again and again.
struct Slot {
    Index row = none;
    /// In order of time.
    std::vector<Arrival> arrivals{};
    /// Of its longest text, in Face::Code.
    qreal textWidth = 0;
    /// For that text, in the face of the diagram's metrics.
    qreal chipWidth = 0;
    /// Where there is no room for it, that of its cell's "+N".
    QRectF rect{};
    bool hasRoom = true;
};

/// A shuffle block, one side of a group, or the single slot of a plain row.
struct Cell {
    std::vector<Index> slots{};
    /// How many records it ends up with, followed or not.
    std::int64_t count = 0;
    QRectF rect{};
    /// Null unless it holds more than it shows.
    QRectF more{};
};

struct Row {
    Index panel = none;
    /// The slot of a group's key.
    Index head = none;
    /// A block's target partition, or the position at which the row's record comes out.
    std::int64_t order = 0;
    std::vector<Cell> cells{};
    QRectF rect{};
};

/// One task's work on one partition of a column.
struct Pass {
    trace::TaskId task = none;
    trace::PartitionCount count{};
};

struct Panel {
    Index column = none;
    int partition = 0;
    std::vector<Pass> passes{};
    std::vector<Index> rows{};
    /// Whether a task of this job stores it in the cache or reads it from there.
    bool usesCache = false;
    /// Rows from this one on take turns in one place, so that even in a long partition the current record shows.
    std::size_t firstShared = 0;
    QRectF rect{};
    /// Where it says how many more it holds; null if it shows all.
    QRectF more{};
};

enum class ColumnKind : std::uint8_t { Elements, Groups, Combiner, Blocks, Action };

struct Input {
    Index column = none;
    /// Null between the columns that a stage adds after its last RDD.
    const trace::Dependency* dependency = nullptr;
};

struct Column {
    ColumnKind kind = ColumnKind::Elements;
    /// After a stage's last RDD, that RDD.
    trace::RddId rdd = none;
    /// The shuffle that its stage writes, which tells the stages of a job apart; `none` in the result stage.
    trace::ShuffleId shuffle = none;
    std::vector<Input> inputs{};
    Index lane = none;
    int partitions = 0;
    /// Consecutive partitions. Those without a panel are summed up in `rest`.
    std::vector<Index> panels{};
    /// Over all partitions, in order of time.
    std::vector<Pass> passes{};
    /// Whether its records exist before a task reads them, and after.
    bool isSource = false;
    QString title{};
    QString subtitle{};
    Face subtitleFace = Face::Small;
    QString tooltip{};
    /// Title included.
    QRectF rect{};
    QRectF rest{};

    bool isRdd() const { return kind == ColumnKind::Elements || kind == ColumnKind::Groups; }
    /// Whether its rows hold several records each.
    bool hasCells() const { return kind == ColumnKind::Blocks || kind == ColumnKind::Groups; }
};

/// Columns whose partitions line up, and so share their heights.
struct Lane {
    std::vector<Index> columns{};
    QRectF rect{};
};

/// Sizes in pixels.
struct Metrics {
    Face face;
    qreal chip;
    qreal gap;
    qreal padding;
    qreal caption;
    qreal title;
    qreal columnGap;
    qreal shuffleGap;

    qreal pitch() const { return chip + gap; }
    bool hasSubtitles() const { return face != Face::CodeSmall; }
    /// For a text that is `codeWidth` wide in Face::Code.
    qreal chipWidthOf(qreal codeWidth) const;
    /// The room for the line at the top of a box.
    QRectF captionOf(const QRectF& box) const;

    friend bool operator==(const Metrics&, const Metrics&) = default;
};

/// Which part of a job to show.
struct Extent {
    trace::JobId job = none;
    /// One stage with the blocks that it reads; `none` for all stages.
    trace::StageId stage = none;
    /// Of many partitions, those near this task's get panels.
    trace::TaskId task = none;
    /// Only what has happened by this step is known.
    trace::Step horizon = 0;
    bool together = false;
    bool unfold = false;

    friend bool operator==(const Extent&, const Extent&) = default;
};

struct Diagram {
    Extent extent{};
    std::vector<Lane> lanes{};
    /// Each after its inputs.
    std::vector<Column> columns{};
    std::vector<Panel> panels{};
    std::vector<Row> rows{};
    std::vector<Slot> slots{};
    /// By a column's shuffle and RDD; for Elements and Groups only.
    std::map<std::pair<trace::ShuffleId, trace::RddId>, Index> columnOfRdd{};
    /// The step and slot of every arrival, in order of time.
    std::vector<std::pair<trace::Step, Index>> arrivals{};
    /// The steps of what the driver has had so far of the action's result.
    std::vector<trace::Step> driverSteps{};
    /// The TaskFailed step, and the panel and slot that it names.
    trace::Step failure = trace::never;
    Index failedPanel = none;
    Index failedSlot = none;

    Metrics metrics{};
    QSizeF size{};
    QRectF driver{};
    /// Whether records are too many to link one by one, so that bands show their volume.
    bool hasBands = false;
    /// Whether rows stand side by side.
    bool hasGrids = false;
    /// Whether some records of its tasks were not followed.
    bool isSampled = false;
    /// The number of the key that the run was asked to follow.
    int followedKey = none;
    /// The most records in any partition, and in any block.
    std::int64_t largestPartition = 1;
    std::int64_t largestBlock = 1;

    Index panelAt(Index column, int partition) const;
    const Panel& panelOf(const Slot& slot) const { return panels[rows[slot.row].panel]; }
    const Column& columnOf(Index panel) const { return columns[panels[panel].column]; }
    const Column& columnOf(const Slot& slot) const { return columns[panelOf(slot).column]; }
};

/// Past this many partitions a column shows a page of them.
inline constexpr int mostPanels = 8;
inline constexpr int panelsPerPage = 4;

Diagram graphOf(const trace::Moment& horizon, const Extent& extent);
/// The last part of graphOf: finds the tasks that work on each column, and gives partitions their panels.
void addPanels(Diagram& diagram, const trace::Moment& horizon);
/// With `tally`, the action's column counts what it is given instead of listing it, to save room.
void placeRecords(Diagram& diagram, const trace::Moment& horizon, bool tally);
/// All three passes. The diagram lies within `room` if it can; otherwise it starts at the top left corner.
Diagram diagramOf(const trace::Replay& replay, const Extent& extent, const QRectF& room);

} // namespace rddlab::visual::flow
