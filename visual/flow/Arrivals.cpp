// Follows the events of a job's tasks, and gives each record a slot wherever it rests.

#include "visual/flow/Diagram.h"
#include "visual/flow/FlowText.h"
#include "visual/flow/SlotFinder.h"
#include "visual/narration/ActionKind.h"
#include "visual/narration/Names.h"
#include "visual/picture/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <unordered_map>

namespace rddlab::visual::flow {
namespace {

/// More links than this into one chip would only be a smear.
constexpr std::size_t mostSourcesLinked = 12;

/// The 17 digits of a Double would double a column's width: 0.6416666666666666 becomes 0.641…, and its tooltip has all.
QString withShortDecimals(QString text) {
    static const QRegularExpression longFraction(QStringLiteral(R"((?<=\d\.)(0*\d{3})\d{8,})"));
    return text.size() > 12 && text.contains(u'.') ? text.replace(longFraction, QStringLiteral("\\1…")) : text;
}

class RecordPlacer {
public:
    RecordPlacer(Diagram& diagram, const trace::Moment& horizon, bool tally)
        : m_diagram(diagram), m_horizon(horizon), m_replay(horizon.replay()), m_trace(horizon.trace()),
          m_action(actionKindOf(m_trace.jobs[diagram.extent.job])), m_tally(tally), m_slots(diagram) {
        for (Index index = 0; index < std::ssize(diagram.columns); ++index)
            m_ends[{diagram.columns[index].shuffle, diagram.columns[index].kind}] = index;
    }

    void placeAll() {
        std::set<trace::TaskId> tasks;
        for (const Panel& panel : m_diagram.panels) {
            for (const Pass& pass : panel.passes)
                tasks.insert(pass.task);
        }
        for (const trace::TaskId task : tasks)
            followTask(task);
        for (Panel& panel : m_diagram.panels)
            std::stable_sort(panel.rows.begin(), panel.rows.end(),
                             [this](Index a, Index b) { return m_diagram.rows[a].order < m_diagram.rows[b].order; });
        findDriverSteps();
    }

private:
    void findDriverSteps() {
        const trace::Span job = m_replay.timeline().jobSpan(m_diagram.extent.job);
        for (trace::Step step = job.begin; step <= std::min(job.end, m_horizon.step()); ++step) {
            const trace::Event& event = *m_replay.timeline().eventAt(step);
            if (event.task != none)
                step = std::min(m_replay.timeline().taskSpan(event.task).end, m_horizon.step());
            else if (event.kind == trace::EventKind::ResultMerged || event.kind == trace::EventKind::ZeroUsed)
                m_diagram.driverSteps.push_back(step);
        }
    }

    void followTask(trace::TaskId task) {
        m_task = task;
        const trace::Stage& stage = m_trace.stages[m_trace.tasks[task].stage];
        m_shuffle = stage.shuffle;
        m_isOwn = stage.job == m_diagram.extent.job;
        m_slotOf.clear();
        m_written.clear();
        m_printed = 0;
        const trace::Span span = m_replay.timeline().taskSpan(task);
        const trace::Step last = std::min(span.end, m_replay.timeline().lastStep());
        for (m_step = span.begin; m_step <= last && m_horizon.has(m_step); ++m_step) {
            const trace::Event& event = *m_replay.timeline().eventAt(m_step);
            if (m_isOwn || event.kind == trace::EventKind::ShuffleWritten || event.kind == trace::EventKind::TaskEnded)
                follow(event);
        }
    }

    void follow(const trace::Event& event) {
        using enum trace::EventKind;
        switch (event.kind) {
        case Produced: return produce(event.record);
        case Dropped: return drop(event);
        case Combined: return combine(event);
        case ShuffleWritten: return write(event);
        case Fetched: return fetch(event);
        case Grouped: return group(event);
        case Delivered: return deliver(event);
        case Printed: return print(event);
        case TaskEnded: return endTask();
        case ZeroUsed:
            if (const Index panel = endPanel(ColumnKind::Action); panel != none)
                arrive(m_slots.slotIn(panel, RowBy::Result), {.text = oneLine(m_trace.texts[event.subject])});
            return;
        case CachePut:
        case CacheHit:
            if (const Index panel = m_diagram.panelAt(columnOf(event.rdd), event.number); panel != none)
                m_diagram.panels[panel].usesCache = true;
            return;
        case TaskFailed:
            m_diagram.failure = m_step;
            m_diagram.failedSlot = event.record == none ? none : nearestSlot(event.record);
            m_diagram.failedPanel =
                event.rdd == none ? endPanel(ColumnKind::Action) : panelFor(event.rdd, event.record);
            return;
        default: return;
        }
    }

    Index columnOf(trace::RddId rdd) const {
        const auto found = m_diagram.columnOfRdd.find({m_shuffle, rdd});
        return found == m_diagram.columnOfRdd.end() ? none : found->second;
    }

    /// This task's panel in one of the columns after its stage's last RDD.
    Index endPanel(ColumnKind kind) const {
        const auto found = m_ends.find({m_shuffle, kind});
        return found == m_ends.end() ? none : m_diagram.panelAt(found->second, m_trace.tasks[m_task].partition);
    }

    /// The panel of `rdd` that takes in a record. A task may read several partitions of one RDD, as under coalesce.
    Index panelFor(trace::RddId rdd, trace::RecordId input) const {
        if (const auto slot = m_slotOf.find(input);
            slot != m_slotOf.end() && m_diagram.panelOf(m_diagram.slots[slot->second]).column == columnOf(rdd))
            return m_diagram.rows[m_diagram.slots[slot->second].row].panel;
        if (input != none && input == m_fetched.record)
            return m_diagram.panelAt(columnOf(rdd), m_fetched.partition);
        const std::vector<trace::PartitionCount>& counts = m_trace.tasks[m_task].counts;
        const auto opened =
            std::find_if(counts.begin(), counts.end(), [rdd](const auto& count) { return count.rdd == rdd; });
        const bool isOnly = opened != counts.end() && std::none_of(opened + 1, counts.end(), [rdd](const auto& count) {
                                return count.rdd == rdd;
                            });
        if (isOnly || input == none)
            return opened == counts.end() ? none : m_diagram.panelAt(columnOf(rdd), opened->partition);
        return m_diagram.panelAt(columnOf(rdd), m_trace.records[input].partition);
    }

    /// A recomputed record has a new id, but the same position.
    std::int64_t identityOf(trace::RecordId id) const {
        const trace::Record& record = m_trace.records[id];
        if (record.role != trace::RecordRole::Element)
            return id;
        return -static_cast<std::int64_t>(qHashMulti(0, record.rdd, record.partition, record.position) >> 1);
    }

    /// Where a record is, or if its RDD has no column, where its parent is.
    Index nearestSlot(trace::RecordId record) const {
        for (;;) {
            if (const auto found = m_slotOf.find(record); found != m_slotOf.end())
                return found->second;
            const trace::Record& info = m_trace.records[record];
            if (info.parents.empty() || info.task != m_task || columnOf(info.rdd) != none)
                return none;
            record = info.parents.front();
        }
    }

    std::vector<Index> slotsOf(std::span<const trace::RecordId> records) const {
        std::vector<Index> slots;
        for (const trace::RecordId record : records) {
            if (const Index slot = nearestSlot(record); slot != none)
                slots.push_back(slot);
        }
        return slots;
    }

    Arrival arrivalOf(trace::RecordId record, std::span<const trace::RecordId> from) const {
        return {.subject = {Subject::Kind::Record, record},
                .text = recordText(m_trace.records[record]),
                .key = m_replay.keyOf(record),
                .from = slotsOf(from)};
    }

    void leave(Index slot) {
        if (slot != none && m_diagram.columnOf(m_diagram.slots[slot]).kind != ColumnKind::Blocks) {
            trace::Step& left = m_diagram.slots[slot].arrivals.back().left;
            left = std::min(left, m_step);
        }
    }

    void arrive(Index index, Arrival arrival) {
        std::erase(arrival.from, index);
        for (const Index source : arrival.from)
            leave(source);
        arrival.from.resize(std::min(arrival.from.size(), mostSourcesLinked));
        arrival.text = withShortDecimals(std::move(arrival.text));
        arrival.step = m_step;
        arrival.task = m_task;
        if (arrival.subject.kind == Subject::Kind::Record)
            m_slotOf[arrival.subject.id] = index;
        if (const std::string& followed = m_trace.sampling.followedKey;
            !followed.empty() && arrival.key != none && m_replay.keys()[arrival.key] == followed)
            m_diagram.followedKey = arrival.key;
        Slot& slot = m_diagram.slots[index];
        slot.textWidth = std::max(slot.textWidth, textWidth(arrival.text, Face::Code));
        slot.arrivals.push_back(std::move(arrival));
        m_diagram.arrivals.emplace_back(m_step, index);
    }

    Index groupRow(Index panel, trace::RecordId record) {
        const std::size_t sides = m_trace.rdds[m_diagram.columnOf(panel).rdd].dependencies.size();
        return m_slots.groupRow(panel, m_replay.keyOf(record), std::max<std::size_t>(1, sides));
    }

    void produce(trace::RecordId id) {
        const trace::Record& record = m_trace.records[id];
        const Index panel = m_diagram.panelAt(columnOf(record.rdd), record.partition);
        if (panel == none)
            return;
        if (m_diagram.columnOf(panel).kind == ColumnKind::Groups) {
            const Index index = groupRow(panel, id);
            Row& row = m_diagram.rows[index];
            row.order = record.position;
            for (std::size_t side = 0; side < std::min(row.cells.size(), record.groupSizes.size()); ++side)
                row.cells[side].count = record.groupSizes[side];
            Arrival key = arrivalOf(id, {});
            key.text = oneLine(record.key);
            return arrive(row.head, std::move(key));
        }
        // A join's row comes from the two records that it pairs, and a cached record from nowhere.
        std::vector<trace::RecordId> sources;
        if (m_trace.rdds[record.rdd].kind == trace::RddKind::FlatMap) {
            for (const std::vector<trace::RecordId>& side : record.members)
                sources.insert(sources.end(), side.begin(), side.end());
        }
        Arrival arrival = arrivalOf(id, sources.empty() ? record.parents : sources);
        const Index waiting = arrival.from.size() == 1 ? arrival.from.front() : none;
        const bool staysPut = waiting != none && m_diagram.rows[m_diagram.slots[waiting].row].panel == panel;
        const Index slot = staysPut ? waiting : m_slots.slotIn(panel, RowBy::Position, record.position);
        using enum trace::RddKind;
        if (const trace::RddKind kind = m_trace.rdds[record.rdd].kind;
            kind == Move || kind == Combine || kind == Subtract)
            m_diagram.rows[m_diagram.slots[slot].row].order = record.position;
        arrive(slot, std::move(arrival));
    }

    void drop(const trace::Event& event) {
        const Index panel = panelFor(event.rdd, event.record);
        Arrival arrival = arrivalOf(event.record, {&event.record, 1});
        if (panel == none || m_diagram.columnOf(panel).kind == ColumnKind::Groups)
            return leave(nearestSlot(event.record));
        const trace::Record& record = m_trace.records[event.record];
        if (trace::isRewrapping(m_trace, record.rdd) && !record.groupSizes.empty())
            arrival.text = oneLine(record.key);
        arrival.isDropped = true;
        arrive(m_slots.slotIn(panel, RowBy::Input, identityOf(event.record)), std::move(arrival));
    }

    void combine(const trace::Event& event) {
        const trace::RecordRole role = m_trace.records[event.record].role;
        const Index panel = role == trace::RecordRole::MapPartial ? endPanel(ColumnKind::Combiner)
                            : role == trace::RecordRole::ActionPartial
                                ? endPanel(ColumnKind::Action)
                                : m_diagram.panelAt(columnOf(event.rdd), m_trace.records[event.record].partition);
        if (panel == none || m_diagram.columnOf(panel).kind == ColumnKind::Groups)
            return;
        const Index slot = role == trace::RecordRole::ActionPartial
                               ? m_slots.slotIn(panel, RowBy::Result)
                               : m_slots.slotIn(panel, RowBy::Key, m_replay.keyOf(event.record));
        arrive(slot, arrivalOf(event.record, {&event.subject, event.subject == none ? 0U : 1U}));
    }

    void write(const trace::Event& event) {
        const Index panel = endPanel(ColumnKind::Blocks);
        if (panel == none)
            return;
        const Index row = m_slots.blockRow(panel, event.number);
        const Index slot = m_slots.slotAt(row, 0, m_written[row]++);
        arrive(slot, arrivalOf(event.record, {&event.record, 1}));
        m_blockOf[{event.subject, event.record}] = slot;
    }

    void fetch(const trace::Event& event) {
        m_slotOf.erase(event.record);
        m_fetched = {event.record, m_trace.tasks[m_task].partition};
        if (const auto block = m_blockOf.find({event.subject, event.record}); block != m_blockOf.end()) {
            m_slotOf[event.record] = block->second;
            m_fetched.partition = static_cast<int>(m_diagram.rows[m_diagram.slots[block->second].row].order);
        }
        // Unless it is used at once, it waits in its new partition, as for a sort.
        const Index panel = panelFor(event.rdd, event.record);
        if (panel != none && m_trace.rdds[event.rdd].kind == trace::RddKind::Move && isStop())
            arrive(m_slots.slotIn(panel, RowBy::Input, identityOf(event.record)),
                   arrivalOf(event.record, {&event.record, 1}));
    }

    void group(const trace::Event& event) {
        const Index panel = panelFor(event.rdd, event.record);
        if (panel == none)
            return;
        Arrival arrival = arrivalOf(event.record, {&event.record, 1});
        if (m_diagram.columnOf(panel).kind != ColumnKind::Groups)
            return arrive(m_slots.slotIn(panel, RowBy::Input, identityOf(event.record)), std::move(arrival));
        const Index row = groupRow(panel, event.record);
        const trace::Record& record = m_trace.records[event.record];
        const Index head = m_diagram.rows[row].head;
        if (m_diagram.slots[head].arrivals.empty() || m_diagram.slots[head].arrivals.back().task != m_task)
            arrive(head,
                   {.subject = {Subject::Kind::Key, arrival.key}, .text = oneLine(record.key), .key = arrival.key});
        arrival.text = oneLine(record.value);
        arrive(m_slots.memberSlot(row, event.number, identityOf(event.record)), std::move(arrival));
    }

    QString tallyText(std::int64_t count) const {
        return (m_action == ActionKind::Counts    ? QStringLiteral("%1")
                : m_action == ActionKind::Gathers ? FlowText::tr("%1 taken")
                : m_action == ActionKind::Saves   ? FlowText::tr("%1 saved")
                                                  : FlowText::tr("%1 done"))
            .arg(countText(count));
    }

    /// False if the next event finishes what this one began.
    bool isStop() const { return m_replay.timeline().next(m_step - 1, trace::Grain::Record) == m_step; }

    void tally(Index panel, trace::RecordId record) {
        m_talliedBy = m_task;
        arrive(m_slots.slotIn(panel, RowBy::Result),
               {.text = tallyText(m_trace.records[record].position + 1), .from = slotsOf({&record, 1})});
    }

    void deliver(const trace::Event& event) {
        const Index panel = endPanel(ColumnKind::Action);
        if (panel == none || !isStop())
            return;
        if (m_tally || (m_action != ActionKind::Gathers && m_action != ActionKind::Samples))
            return tally(panel, event.record);
        arrive(m_slots.slotIn(panel, RowBy::Position, m_trace.records[event.record].position),
               arrivalOf(event.record, {&event.record, 1}));
    }

    void print(const trace::Event& event) {
        const Index panel = endPanel(ColumnKind::Action);
        if (panel == none || m_action != ActionKind::Visits ||
            (event.record != none && m_trace.records[event.record].rdd != m_trace.jobs[m_diagram.extent.job].rdd))
            return;
        if (m_tally)
            return event.record == none ? void() : tally(panel, event.record);
        arrive(m_slots.slotIn(panel, RowBy::Line, m_printed++),
               {.subject = {Subject::Kind::Output, event.subject},
                .text = oneLine(m_trace.output[event.subject].text),
                .key = event.record == none ? none : m_replay.keyOf(event.record),
                .from = slotsOf({&event.record, event.record == none ? 0U : 1U})});
    }

    /// Exact counts make up for the records that were not followed.
    void endTask() {
        const trace::Task& task = m_trace.tasks[m_task];
        if (const Index panel = endPanel(ColumnKind::Blocks); panel != none) {
            for (const trace::BlockCount& block : task.written) {
                m_diagram.rows[m_slots.blockRow(panel, block.partition)].cells.front().count = block.records;
                m_diagram.largestBlock = std::max(m_diagram.largestBlock, block.records);
            }
        }
        const Index panel = endPanel(ColumnKind::Action);
        const bool isBehind = m_talliedBy == m_task ? !task.isComplete : m_action == ActionKind::Counts;
        if (panel != none && isBehind && !task.counts.empty() && task.status == trace::Status::Succeeded)
            arrive(m_slots.slotIn(panel, RowBy::Result), {.text = tallyText(task.counts.front().records)});
    }

    Diagram& m_diagram;
    const trace::Moment& m_horizon;
    const trace::Replay& m_replay;
    const trace::Trace& m_trace;
    const ActionKind m_action;
    const bool m_tally;
    SlotFinder m_slots;
    std::map<std::pair<trace::ShuffleId, ColumnKind>, Index> m_ends;
    std::map<std::pair<trace::ShuffleId, trace::RecordId>, Index> m_blockOf;

    trace::TaskId m_task = none;
    trace::ShuffleId m_shuffle = none;
    /// False for a task of an earlier job, of which only the blocks are left.
    bool m_isOwn = true;
    trace::Step m_step = 0;
    std::unordered_map<trace::RecordId, Index> m_slotOf;
    /// How many records this task has put into each block.
    std::map<Index, std::size_t> m_written;
    std::int64_t m_printed = 0;
    trace::TaskId m_talliedBy = none;
    struct {
        trace::RecordId record = none;
        int partition = 0;
    } m_fetched;
};

} // namespace

void placeRecords(Diagram& diagram, const trace::Moment& horizon, bool tally) {
    RecordPlacer(diagram, horizon, tally).placeAll();
}

} // namespace rddlab::visual::flow
