#include "visual/join/JoinView.h"

#include "visual/RecordChips.h"
#include "visual/join/JoinBranch.h"
#include "visual/join/JoinHeading.h"
#include "visual/lineage/LineageWords.h"
#include "visual/narration/Names.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <span>
#include <utility>

namespace rddlab::visual {
namespace {

class JoinArtist {
    Q_DECLARE_TR_FUNCTIONS(JoinArtist)

public:
    JoinArtist(const trace::Moment& moment, const Frame& frame, const Highlight& highlight, const JoinGroups& groups)
        : m_moment(moment), m_trace(moment.trace()), m_frame(frame), m_highlight(highlight),
          m_chips(moment.replay(), highlight), m_join(groups.join()), m_cogroup(m_trace.rdds[m_join.cogroup]),
          m_call(m_trace.scopes[m_join.scope].call), m_entries(groups.at(moment, frame.conceal)),
          m_width(std::max(frame.size.width(), 760.0) - 2 * margin), m_progress(eased(frame.fraction)) {}

    Picture draw() {
        m_top = addJoinHeading(m_picture, {margin, m_top}, m_width, m_trace, m_join);
        placeColumns();
        drawColumnHeads();
        m_focusEntry = focusEntry();
        const std::size_t page = keysOnPage();
        const std::size_t first = m_focusEntry / page * page;
        const std::size_t end = std::min(m_entries.size(), first + page);
        for (std::size_t index = first; index < end; ++index)
            drawKey(m_entries[index], index == first || m_entries[index - 1].partition != m_entries[index].partition);
        if (const QString note = footnote(first, end); !note.isEmpty())
            m_top = m_picture
                        .add(paragraph({margin, m_top + 8, m_width, 2 * lineHeight(Face::Body)}, note, Face::Body,
                                       Ink::Muted))
                        .rect.bottom();
        m_picture.size = {m_width + 2 * margin, std::max(m_top + 6, m_frame.size.height())};
        m_picture.summary = summary();
        return std::move(m_picture);
    }

    static Picture idlePicture(const Frame& frame, bool isToCome) {
        if (isToCome)
            return messagePicture(frame.size, tr("No join yet"), tr("Step forward until the script has created it."));
        return messagePicture(
            frame.size, tr("This script has no join"),
            tr("This view shows join, leftOuterJoin, rightOuterJoin, fullOuterJoin, intersection and cogroup, key by key."));
    }

private:
    static constexpr qreal margin = 14;
    static constexpr qreal gap = 10;
    static constexpr qreal padding = 5;
    /// At the left of each key, for the name of its partition.
    static constexpr qreal gutter = 30;
    /// More keys than this are shown a page at a time.
    static constexpr std::size_t mostKeys = 60;
    static constexpr int mostLines = 4;

    struct Column {
        qreal left = 0;
        qreal width = 0;
        QRectF at(qreal top, qreal height) const { return {left, top, width, height}; }
    };

    std::size_t sideCount() const { return m_cogroup.dependencies.size(); }

    void placeColumns() {
        const qreal room = m_width - gutter - gap * qreal(sideCount() + 3);
        const qreal key = std::floor(room * (m_call == "intersection" ? 0.15 : 0.11));
        const qreal branch = std::floor(std::clamp(room * 0.25, 170.0, 270.0));
        const qreal side = std::floor((room - key - branch) * 0.56 / qreal(sideCount()));
        qreal left = margin + gutter;
        const auto next = [&left](qreal width) { return Column{std::exchange(left, left + width + gap), width}; };
        m_key = next(key);
        for (std::size_t index = 0; index < sideCount(); ++index)
            m_sides.push_back(next(side));
        m_branch = next(branch);
        m_rows = next(margin + m_width - padding - left);
    }

    void drawColumnHeads() {
        const auto head = [this](const Column& column, const QString& text) {
            m_picture.add(label(column.at(m_top, 16), text, Face::Caption, Ink::Muted));
        };
        head(m_key, m_call == "intersection" ? tr("whole element") : tr("key"));
        for (std::size_t side = 0; side < sideCount(); ++side) {
            const QString name = uniqueRddName(m_trace, inputOf(m_trace, m_join.cogroup, m_cogroup.dependencies[side]));
            head(m_sides[side], sideCount() > 2 ? name
                                : side == 0     ? tr("left group: %1").arg(name)
                                                : tr("right group: %1").arg(name));
        }
        head(m_branch, tr("branch taken"));
        head(m_rows, tr("rows"));
        m_top += 19;
    }

    /// The last of a key's steps to have happened.
    trace::Step latestStepOf(const JoinGroup& group) const {
        return *(std::partition_point(group.steps.begin(), group.steps.end(),
                                      [this](trace::Step step) { return m_moment.has(step); }) -
                 1);
    }

    /// A lit key; else, while tasks are at work, the one they touched last.
    std::size_t focusEntry() const {
        std::size_t focus = 0;
        for (std::size_t index = 0; index < m_entries.size(); ++index) {
            const JoinGroup& group = *m_entries[index].group;
            if (m_highlight.has(group.record) || m_highlight.has(group.first.record))
                return index;
            if (m_moment.taskPhase(group.task) == trace::Phase::Running &&
                latestStepOf(group) > latestStepOf(*m_entries[focus].group))
                focus = index;
        }
        return focus;
    }

    /// While tasks work through many keys, a page fits the frame, so that the headings stay in sight.
    std::size_t keysOnPage() const {
        constexpr std::size_t fewKeys = 10;
        constexpr qreal usualKeyHeight = 2 * (chipHeight + padding) + chipGap + 4;
        if (m_entries.size() <= fewKeys ||
            m_moment.taskPhase(m_entries[m_focusEntry].group->task) != trace::Phase::Running)
            return mostKeys;
        return std::size_t(std::max(3.0, (m_frame.size.height() - m_top - 30) / usualKeyHeight));
    }

    /// Chips that slide in from the left as they arrive.
    qreal drawChips(Picture& picture, const Column& column, ChipList list, qreal inset,
                    const std::function<std::pair<Item, trace::Step>(std::size_t)>& chipAt) const {
        Subject arriving;
        const std::size_t before = picture.items.size();
        const QRectF room(column.left + inset, m_top + padding, column.width - 2 * inset,
                          mostLines * (chipHeight + chipGap));
        const qreal height = addChips(picture, room, list, [&](std::size_t index) {
            const auto [chip, step] = chipAt(index);
            if (m_moment.isCurrent(step))
                arriving = chip.subject;
            return chip;
        });
        for (Item& item : std::span(picture.items).subspan(before)) {
            if (arriving && item.subject == arriving) {
                item.rect.translate(-90 * (1 - m_progress), 0);
                item.opacity *= m_progress;
            }
        }
        return height;
    }

    void drawKey(const JoinGroups::Entry& entry, bool beginsPartition) {
        const JoinGroup& group = *entry.group;
        const bool isComplete = group.record != trace::none && m_moment.hasRecord(group.record);
        Picture content;
        qreal height = chipHeight;
        std::vector<std::int64_t> sizes;
        std::vector<qreal> wellHeights;
        for (std::size_t side = 0; side < sideCount(); ++side) {
            const std::vector<JoinGroup::Member>& members = group.sides[side];
            const auto arrived =
                std::partition_point(members.begin(), members.end(),
                                     [this](const auto& member) { return m_moment.has(member.step); }) -
                members.begin();
            const bool isCounted = isComplete && side < m_trace.records[group.record].groupSizes.size();
            sizes.push_back(isCounted ? m_trace.records[group.record].groupSizes[side] : arrived);
            wellHeights.push_back(std::max(
                chipHeight,
                drawChips(content, m_sides[side], {std::size_t(arrived), sizes.back()}, 2, [&](std::size_t index) {
                    const trace::RecordId record = members[index].record;
                    return std::pair(m_chips.of(record, oneLine(m_trace.records[record].value)), members[index].step);
                })));
            height = std::max(height, wellHeights.back());
        }
        const JoinBranch branch =
            isComplete ? JoinBranch::of(m_call, sizes[0], sizes[1]) : JoinBranch{whyUndecided(group)};
        const auto made = std::partition_point(group.rows.begin(), group.rows.end(),
                                               [this](trace::RecordId row) { return m_moment.hasRecord(row); }) -
                          group.rows.begin();
        // Rows that were not followed are still counted, once the task has taken them all.
        const bool isWhole = m_moment.partition(m_join.result, entry.partition).isWhole;
        height = std::max(
            height,
            drawChips(content, m_rows, {std::size_t(made), isWhole ? branch.rows : 0}, 0, [&](std::size_t index) {
                Item row = m_chips.of(group.rows[index]);
                row.key = m_moment.replay().keyOf(group.first.record);
                return std::pair(row, m_moment.replay().timeline().stepOfRecord(group.rows[index]));
            }));

        const QRectF rect(margin, m_top, m_width, height + 2 * padding);
        const bool isActive = m_moment.isCurrent(latestStepOf(group));
        m_picture.add(panel(rect, isActive ? PanelLook::Active : PanelLook::Plain));
        if (isActive || (m_picture.focus.isNull() && m_moment.taskPhase(group.task) == trace::Phase::Running &&
                         &entry == &m_entries[m_focusEntry]))
            m_picture.focus = rect;
        const qreal top = m_top + padding;
        m_picture.add(label({margin + 6, top, 23, chipHeight}, partitionName(entry.partition), Face::Caption,
                            beginsPartition ? Ink::Muted : Ink::Faint));
        drawKeyChip(group, top);
        for (std::size_t side = 0; side < sideCount(); ++side) {
            Item& well = m_picture.add(panel(m_sides[side].at(top - 2, wellHeights[side] + 4),
                                             sizes[side] == 0 ? PanelLook::Absent : PanelLook::Plain));
            well.fill = sizes[side] == 0 ? Ink::None : Ink::Paper;
            if (sizes[side] == 0 && isComplete)
                m_picture.add(label(m_sides[side].at(top, chipHeight).adjusted(8, 0, 0, 0), tr("empty"), Face::Small,
                                    Ink::Faint));
        }
        m_picture.add(
            label(m_branch.at(top, chipHeight), branch.text, Face::Body, isComplete ? Ink::Text : Ink::Faint));
        if (m_moment.has(group.dropped))
            m_picture.add(label(m_rows.at(top, chipHeight), tr("no row"), Face::Body, Ink::Faint));
        m_picture.items.insert(m_picture.items.end(), content.items.begin(), content.items.end());
        m_top = rect.bottom() + 4;
    }

    void drawKeyChip(const JoinGroup& group, qreal top) {
        const int key = m_moment.replay().keyOf(group.first.record);
        Item chip = looseChip(oneLine(m_trace.records[group.first.record].key), key);
        chip.subject = {Subject::Kind::Key, key};
        if (chip.subject == m_frame.selection || m_highlight.has(group.record))
            light(chip);
        m_picture.add(placed(std::move(chip), {m_key.left, top}, m_key.width));
    }

    QString whyUndecided(const JoinGroup& group) const {
        if (m_moment.taskPhase(group.task) != trace::Phase::Ended)
            return tr("not decided yet");
        return m_trace.tasks[group.task].isComplete ? tr("never asked for") : tr("not followed further");
    }

    QString footnote(std::size_t first, std::size_t end) const {
        std::int64_t keys = 0;
        bool isBegun = false;
        for (std::int32_t partition = 0; partition < m_cogroup.partitionCount; ++partition) {
            const trace::PartitionState state = m_moment.partition(m_join.cogroup, partition);
            keys += state.count;
            isBegun = isBegun || state.task != trace::none;
        }
        if (keys > std::ssize(m_entries))
            return tr("Of %1 keys so far, %2 were followed and %3 are shown. Group sizes are exact.")
                .arg(countText(keys), countText(std::ssize(m_entries)), countText(std::int64_t(end - first)));
        if (end - first < m_entries.size())
            return tr("Keys %1 to %2 of %3. ").arg(first + 1).arg(end).arg(m_entries.size());
        if (!m_entries.empty())
            return {};
        if (isBegun)
            return tr("No record has reached the cogroup.");
        if (!m_frame.conceal && m_moment.replay().computations(m_join.cogroup, 0).empty())
            return tr("No action computes this join, so its groups are never gathered. Add one, such as collect().");
        return tr("Nothing has been gathered yet. Step forward to the stage that computes %1.")
            .arg(rddName(m_trace, m_join.result));
    }

    QString summary() const {
        std::int64_t rows = 0;
        for (std::int32_t partition = 0; partition < m_cogroup.partitionCount; ++partition)
            rows += m_moment.partition(m_join.result, partition).count;
        return tr("%1 · rows so far: %2").arg(LineageWords::ofScope(m_trace, m_join.scope), countText(rows));
    }

    const trace::Moment& m_moment;
    const trace::Trace& m_trace;
    const Frame& m_frame;
    const Highlight& m_highlight;
    RecordChips m_chips;
    const JoinCall& m_join;
    const trace::Rdd& m_cogroup;
    const std::string& m_call;
    std::vector<JoinGroups::Entry> m_entries;
    qreal m_width;
    qreal m_progress;
    /// Where the next line goes.
    qreal m_top = 6;
    std::size_t m_focusEntry = 0;
    Column m_key;
    std::vector<Column> m_sides;
    Column m_branch;
    Column m_rows;
    Picture m_picture;
};

} // namespace

Picture JoinView::draw(const Frame& frame) {
    const trace::Moment moment = momentOf(frame);
    const std::optional<JoinCall> join = shownJoin(moment, frame.selection);
    if (!join || !moment.hasRdd(join->cogroup))
        return JoinArtist::idlePicture(frame, join.has_value());
    if (!m_groups || m_groups->join() != *join)
        m_groups.emplace(trace(), *join);
    return JoinArtist(moment, frame, highlightOf(frame), *m_groups).draw();
}

} // namespace rddlab::visual
