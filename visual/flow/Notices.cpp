#include "visual/flow/Notices.h"

#include "visual/flow/FlowText.h"
#include "visual/narration/Names.h"
#include "visual/narration/Phrases.h"
#include "visual/picture/Drawing.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace rddlab::visual::flow {
namespace {

constexpr qreal planCardWidth = 124;
constexpr qreal planCardGap = 16;
constexpr int mostPlanPartitions = 4;

std::vector<trace::RddId> resultsSoFar(const trace::Moment& moment, std::size_t most) {
    const trace::Trace& run = moment.trace();
    std::vector<trace::RddId> rdds;
    for (auto rdd = static_cast<trace::RddId>(run.rdds.size()) - 1; rdd >= 0 && rdds.size() < most; --rdd) {
        const trace::ScopeId scope = run.rdds[rdd].scope;
        if (moment.hasRdd(rdd) && (scope == trace::none || run.scopes[scope].rdds.back() == rdd))
            rdds.insert(rdds.begin(), rdd);
    }
    return rdds;
}

void drawPlanCard(const trace::Moment& moment, trace::RddId id, const QRectF& room, Picture& picture) {
    const trace::Trace& run = moment.trace();
    const trace::Rdd& rdd = run.rdds[id];
    const trace::Event* event = moment.replay().timeline().eventAt(moment.step());
    const bool isNew = event && event->rdd == id;
    picture
        .add(label({room.left() + 2, room.top(), room.width(), 17}, rddName(run, id), Face::Strong,
                   isNew ? Ink::Accent : Ink::Text))
        .about({Subject::Kind::Rdd, id});
    picture.add(label({room.left() + 2, room.top() + 17, room.width(), 14},
                      rdd.variable.empty() ? codeLine(rdd.function) : operatorName(run, id), Face::Small, Ink::Muted));
    const int boxes = std::clamp(rdd.partitionCount, 1, mostPlanPartitions);
    const qreal pitch = std::min<qreal>(34, (room.height() - 35) / mostPlanPartitions);
    for (int box = 0; box < boxes; ++box) {
        const QRectF rect(room.left(), room.top() + 35 + box * pitch, room.width(), pitch - 4);
        picture.add(panel(rect, PanelLook::Absent)).stroke = isNew ? Ink::Accent : Ink::Line;
        const QString name = rdd.partitionCount <= 0 ? QString()
                             : box + 1 == boxes && rdd.partitionCount > boxes
                                 ? partitionName(box) + QStringLiteral(" … ") + partitionName(rdd.partitionCount - 1)
                                 : partitionName(box);
        picture.add(label(rect.adjusted(7, 0, -4, 0), name, Face::Caption, Ink::Faint));
    }
}

} // namespace

Picture idlePicture(const trace::Moment& moment, QSizeF size) {
    const trace::Trace& run = moment.trace();
    const bool isOverWithoutJob = run.jobs.empty() && moment.step() == moment.replay().timeline().lastStep();
    if (run.outcome != trace::Outcome::Ok && (run.rdds.empty() || isOverWithoutJob))
        return messagePicture(size,
                              run.outcome == trace::Outcome::CompileError
                                  ? FlowText::tr("The script has not run")
                                  : FlowText::tr("The script ended before its first job"),
                              FlowText::tr("Mend the error, and its records will show here."));
    if (run.rdds.empty())
        return messagePicture(
            size, FlowText::tr("This script makes no RDD"),
            FlowText::tr("Start with sc.parallelize or sc.textFile, and end with an action such as collect."));

    const QString headline = FlowText::tr("No records yet: nothing runs before an action");
    const QString detail =
        isOverWithoutJob
            ? FlowText::tr("This script only builds a plan. Add an action such as collect() or count() to run it.")
            : FlowText::tr("A transformation only adds to the plan. Step on to the first action to see records move.");
    const std::vector<trace::RddId> rdds = resultsSoFar(
        moment, static_cast<std::size_t>(std::max<qreal>(1, (size.width() - 16) / (planCardWidth + planCardGap))));
    if (rdds.empty() || size.height() < 210)
        return messagePicture(size, headline, detail);
    const qreal height = std::min<qreal>(size.height(), 290);
    const qreal top = (size.height() - height) / 2;
    Picture picture = messagePicture({size.width(), 96}, headline, detail);
    picture.size = size;
    for (Item& item : picture.items)
        item.rect.translate(0, top + 4);
    qreal left =
        std::round((size.width() - static_cast<qreal>(rdds.size()) * (planCardWidth + planCardGap) + planCardGap) / 2);
    for (const trace::RddId rdd : rdds) {
        drawPlanCard(moment, rdd, {left, top + 88, planCardWidth, height - 92}, picture);
        left += planCardWidth + planCardGap;
    }
    return picture;
}

void drawStageStrip(const trace::Moment& moment, trace::StageId current, const QRectF& room, Picture& picture) {
    const trace::Trace& run = moment.trace();
    std::vector<trace::StageId> stages = run.jobs[run.stages[current].job].stages;
    std::erase_if(stages, [&](trace::StageId stage) {
        return run.stages[stage].attempt > 0 && moment.stagePhase(stage) == trace::Phase::Waiting;
    });
    const QString title = FlowText::tr("Showing one of %1 stages:").arg(countText(std::ssize(stages)));
    qreal left = picture.add(label(room, title, Face::Small, Ink::Muted)).rect.right() + 8;
    const qreal width =
        textWidth(QString::number(run.stages[stages.back()].number), Face::Caption) + 2 * chipPadding + 4;
    const auto places = std::min(std::ssize(stages),
                                 static_cast<std::ptrdiff_t>(std::max<qreal>(1, (room.right() - left) / (width + 3))));
    const auto position = std::find(stages.begin(), stages.end(), current) - stages.begin();
    for (const trace::StageId id : std::span(stages).subspan(
             std::clamp<std::ptrdiff_t>(position - places / 2, 0, std::ssize(stages) - places), places)) {
        const bool hasEnded = moment.stagePhase(id) == trace::Phase::Ended;
        const bool isSkipped = hasEnded && run.stages[id].status == trace::Status::Skipped;
        picture.add({.role = Role::Chip,
                     .rect = {left, room.top() + 1, width, room.height() - 2},
                     .text = QString::number(run.stages[id].number),
                     .face = Face::Caption,
                     .align = Qt::AlignHCenter,
                     .ink = id == current ? Ink::OnAccent : Ink::Muted,
                     .fill = id == current            ? Ink::Accent
                             : hasEnded && !isSkipped ? Ink::AccentSoft
                                                      : Ink::None,
                     .stroke = id == current ? Ink::None : Ink::Border,
                     .radius = 5,
                     .struck = isSkipped,
                     .subject = {Subject::Kind::Stage, id},
                     .tooltip = rddName(run, run.stages[id].lastRdd)});
        left += width + 3;
    }
}

void drawNotice(const QString& text, const QRectF& room, Picture& picture) {
    picture.add(panel(room));
    picture.add(label(room.adjusted(8, 0, -8, 0), text, Face::Small));
}

QString samplingNotice(const trace::Trace& trace) {
    if (trace.sampling.followedKey.empty())
        return FlowText::tr(
            "A large run: counts and bands are exact, but only the first records of each partition are shown.");
    return FlowText::tr(
               "A large run: counts and bands are exact, but only some records are shown. Key %1 is being followed.")
        .arg(brief(trace.sampling.followedKey));
}

QString jobSummary(const trace::Moment& moment) {
    const trace::Trace& run = moment.trace();
    const trace::Timeline& timeline = moment.replay().timeline();
    std::int64_t shuffled = 0;
    for (const trace::StageId stage : run.jobs[moment.job()].stages) {
        for (const trace::TaskId task : run.stages[stage].tasks) {
            if (moment.taskPhase(task) == trace::Phase::Ended)
                shuffled += run.tasks[task].shuffleWritten;
        }
    }
    for (const trace::TaskId task : moment.runningTasks()) {
        for (trace::Step step = timeline.taskSpan(task).begin; run.tasks[task].shuffleWritten > 0 && moment.has(step);
             ++step)
            shuffled += timeline.eventAt(step)->kind == trace::EventKind::ShuffleWritten;
    }
    return FlowText::tr("Job %1 · %2 shuffled").arg(QString::number(moment.job()), recordsText(shuffled));
}

} // namespace rddlab::visual::flow
