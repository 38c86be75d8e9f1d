#include "visual/partitions/PartitionFacts.h"

#include "visual/narration/Names.h"
#include "visual/picture/Text.h"

#include <algorithm>

namespace rddlab::visual {

PartitionFacts::PartitionFacts(const trace::Moment& moment, trace::RddId rdd) : m_rdd(rdd) {
    if (rdd == trace::none)
        return;
    for (std::int32_t partition = 0; partition < moment.trace().rdds[rdd].partitionCount; ++partition) {
        const trace::PartitionState& state = m_partitions.emplace_back(moment.partition(rdd, partition));
        m_running.push_back(state.task != trace::none && moment.taskPhase(state.task) == trace::Phase::Running);
        m_total += state.count;
        m_largest = std::max(m_largest, state.count);
    }
    m_notice = noticeAt(moment);
}

trace::RddId PartitionFacts::rddToShow(const trace::Moment& moment, Subject selection) {
    const trace::Trace& trace = moment.trace();
    const trace::Timeline& timeline = moment.replay().timeline();
    if ((selection.kind == Subject::Kind::Rdd || selection.kind == Subject::Kind::Partition) && selection.id >= 0 &&
        selection.id < std::ssize(trace.rdds) && moment.hasRdd(selection.id))
        return selection.id;
    auto newest = trace::RddId(std::ssize(trace.rdds) - 1);
    while (newest != trace::none && !moment.hasRdd(newest))
        --newest;
    const trace::StageId stage = moment.stage();
    if (stage == trace::none || (newest != trace::none && timeline.stepOfRdd(newest) > timeline.stageSpan(stage).begin))
        return newest;
    return trace.stages[stage].lastRdd;
}

qreal PartitionFacts::share(std::size_t partition) const {
    return m_largest == 0 ? 0 : qreal(m_partitions[partition].count) / qreal(m_largest);
}

QString PartitionFacts::stateText(std::size_t partition) const {
    const trace::PartitionState& state = m_partitions[partition];
    if (state.isCached)
        return tr("cached");
    if (state.task == trace::none)
        return tr("not computed");
    if (m_running[partition])
        return tr("computing");
    if (!state.isWhole)
        return tr("partly read");
    return state.count == 0 ? tr("empty") : tr("computed");
}

QString PartitionFacts::noticeAt(const trace::Moment& moment) const {
    const QString name = rddName(moment.trace(), m_rdd);
    if (moment.trace().rdds[m_rdd].partitionCount == 0)
        return tr("%1 has no partitions at all.").arg(name);
    std::int64_t followed = 0;
    bool isBegun = false;
    bool isCached = false;
    for (const trace::PartitionState& state : m_partitions) {
        followed += std::ssize(state.records);
        isBegun = isBegun || state.task != trace::none;
        isCached = isCached || state.isCached;
    }
    if (!isBegun)
        return tr("Nothing of %1 has been computed yet. An RDD is a recipe: its records appear only when an action's "
                  "tasks ask for them.")
            .arg(name);
    if (followed < m_total)
        return tr("Counts are exact. Of %1 records, %2 were followed and are shown.")
            .arg(countText(m_total), countText(followed));
    if (isCached)
        return tr("Cached partitions stay on their executors, so later jobs read them instead of computing them.");
    return tr("These are the records that tasks have computed so far. Spark does not keep them unless %1 is cached.")
        .arg(name);
}

} // namespace rddlab::visual
