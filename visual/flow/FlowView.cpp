#include "visual/flow/FlowView.h"

#include "visual/flow/FlowText.h"
#include "visual/flow/Notices.h"
#include "visual/flow/Scene.h"
#include "visual/picture/Drawing.h"

#include <algorithm>
#include <map>

namespace rddlab::visual {
namespace {

/// A job that runs more stages than this, in all or one after another, is shown one stage at a time.
constexpr int mostStagesAtOnce = 8;
constexpr int mostStagesInARow = 4;
constexpr QMarginsF flowMargins(8, 4, 8, 4);

/// `stages` lists parents first.
bool areTooMany(const trace::Trace& run, const std::vector<trace::StageId>& stages) {
    std::map<trace::StageId, int> depths;
    for (const trace::StageId stage : stages) {
        if (run.stages[stage].attempt > 0)
            continue;
        int depth = 1;
        for (const trace::StageId parent : run.stages[stage].parents)
            depth = std::max(depth, depths.contains(parent) ? depths[parent] + 1 : 1);
        depths[stage] = depth;
        if (depth > mostStagesInARow || std::ssize(depths) > mostStagesAtOnce)
            return true;
    }
    return false;
}

bool isSampledJob(const trace::Trace& run, trace::JobId job) {
    const auto isSampled = [&run](trace::StageId stage) {
        const std::vector<trace::TaskId>& tasks = run.stages[stage].tasks;
        return std::any_of(tasks.begin(), tasks.end(),
                           [&run](trace::TaskId task) { return !run.tasks[task].isComplete; });
    };
    return run.sampling.isSampled && std::any_of(run.jobs[job].stages.begin(), run.jobs[job].stages.end(), isSampled);
}

} // namespace

flow::Extent FlowView::extentOf(const trace::Moment& moment, const Frame& frame) const {
    const trace::Timeline& timeline = replay().timeline();
    const trace::JobId job = moment.job();
    const trace::Step end = std::min(timeline.jobSpan(job).end, timeline.lastStep());
    flow::Extent extent{.job = job,
                        .horizon = frame.conceal ? std::min(moment.step(), end) : end,
                        .together = frame.conceal && frame.together,
                        .unfold = frame.unfold};

    std::vector<trace::StageId> running = trace().jobs[job].stages;
    std::erase_if(running, [&](trace::StageId stage) {
        return trace().stages[stage].status == trace::Status::Skipped &&
               timeline.stageSpan(stage).end <= extent.horizon;
    });
    if (!frame.unfold && areTooMany(trace(), running)) {
        extent.stage = running.front();
        for (const trace::StageId stage : running) {
            const trace::Step begin = timeline.stageSpan(stage).begin;
            if (moment.has(begin) && begin > timeline.stageSpan(extent.stage).begin)
                extent.stage = stage;
        }
    }

    // The page turns with the running task, so the first task of its page stands for it.
    const trace::TaskId task = timeline.latestTask(moment.step());
    if (task == trace::none || trace().stages[trace().tasks[task].stage].job != job)
        return extent;
    const trace::Stage& stage = trace().stages[trace().tasks[task].stage];
    const auto isPaged = [&](trace::RddId rdd) { return trace().rdds[rdd].partitionCount > flow::mostPanels; };
    if (isPaged(stage.lastRdd)) {
        const int page = trace().tasks[task].partition / flow::panelsPerPage;
        extent.task = *std::find_if(stage.tasks.begin(), stage.tasks.end(), [&](trace::TaskId other) {
            return other == task || trace().tasks[other].partition / flow::panelsPerPage == page;
        });
    } else if (std::any_of(stage.rdds.begin(), stage.rdds.end(), isPaged)) {
        extent.task = task;
    }
    return extent;
}

Picture FlowView::draw(const Frame& frame) {
    const trace::Moment moment = momentOf(frame);
    if (moment.job() == trace::none)
        return flow::idlePicture(moment, frame.size);
    if (trace().jobs[moment.job()].stages.empty())
        return messagePicture(frame.size, FlowText::tr("This job has no tasks"),
                              FlowText::tr("Its RDD has no partitions, so there is nothing to compute."));

    const flow::Extent extent = extentOf(moment, frame);
    Picture picture{.summary = flow::jobSummary(moment)};
    QRectF room = QRectF({}, frame.size).marginsRemoved(flowMargins);
    const auto takeLine = [&room] {
        const QRectF line(room.topLeft(), QSizeF(room.width(), flow::noticeHeight - 4));
        room.setTop(room.top() + flow::noticeHeight);
        return line;
    };
    if (isSampledJob(trace(), extent.job))
        flow::drawNotice(flow::samplingNotice(trace()), takeLine(), picture);
    if (extent.stage != trace::none)
        flow::drawStageStrip(moment, extent.stage, takeLine(), picture);
    if (!m_diagram || m_diagram->extent != extent || m_room != room) {
        m_diagram = flow::diagramOf(replay(), extent, room);
        m_room = room;
    }

    const flow::Scene scene(*m_diagram, moment, frame, highlightOf(frame));
    flow::drawPanels(scene, picture);
    // Links pass over boxes and under all text.
    const auto texts = std::stable_partition(picture.items.begin(), picture.items.end(),
                                             [](const Item& item) { return item.role == Role::Box; });
    Picture links;
    flow::drawLinks(scene, links);
    picture.items.insert(texts, links.items.begin(), links.items.end());
    flow::drawRecords(scene, picture);
    picture.size = frame.size.expandedTo(QRectF(room.topLeft(), m_diagram->size).marginsAdded(flowMargins).size() +
                                         QSizeF(0, room.top() - flowMargins.top()));
    return picture;
}

} // namespace rddlab::visual
