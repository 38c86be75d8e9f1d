#include "visual/flow/FlowText.h"
#include "visual/flow/Scene.h"
#include "visual/narration/ActionKind.h"
#include "visual/narration/Phrases.h"
#include "visual/picture/Drawing.h"

#include <algorithm>

namespace rddlab::visual::flow {
namespace {

/// The result, or as much of it as the driver has had.
QString driverText(const Diagram& diagram, const trace::Moment& moment) {
    const trace::Trace& run = moment.trace();
    const trace::Job& job = run.jobs[diagram.extent.job];
    if (moment.jobPhase(diagram.extent.job) == trace::Phase::Ended) {
        if (job.status != trace::Status::Succeeded)
            return FlowText::tr("job aborted");
        if (!job.result.empty())
            return oneLine(job.result);
    }
    const auto& steps = diagram.driverSteps;
    const auto latest = std::find_if(steps.rbegin(), steps.rend(), [&](trace::Step step) { return moment.has(step); });
    if (latest != steps.rend())
        return oneLine(run.texts[moment.replay().timeline().eventAt(*latest)->subject]);
    std::int64_t received = 0;
    for (const Pass& pass : diagram.columns.back().passes) {
        if (moment.taskPhase(pass.task) == trace::Phase::Ended &&
            run.tasks[pass.task].status == trace::Status::Succeeded)
            received += pass.count.records;
    }
    return received > 0 && actionKindOf(job) == ActionKind::Gathers ? recordsText(received) : QString();
}

} // namespace

void drawDriver(const Scene& scene, Picture& picture) {
    const Diagram& diagram = scene.diagram;
    const Metrics& metrics = diagram.metrics;
    const trace::Job& job = scene.moment.trace().jobs[diagram.extent.job];
    const bool hasEnded = scene.moment.jobPhase(diagram.extent.job) == trace::Phase::Ended;
    const bool hasFailed = hasEnded && job.status != trace::Status::Succeeded;
    const bool isBusy = std::ranges::binary_search(diagram.driverSteps, scene.moment.step());
    Item box = panel(diagram.driver, hasFailed ? PanelLook::Failed : isBusy ? PanelLook::Active : PanelLook::Plain);
    if (!hasFailed)
        box.fill = Ink::AccentSoft;
    picture.add(std::move(box)).about({Subject::Kind::Job, diagram.extent.job});
    picture.add(label(metrics.captionOf(diagram.driver), FlowText::tr("driver"), Face::Caption, Ink::Accent));
    const QRectF body =
        diagram.driver.adjusted(metrics.padding + 1, metrics.caption, -metrics.padding, -metrics.padding);
    if (const QString text = driverText(diagram, scene.moment); !text.isEmpty())
        picture.add(
            paragraph(body, text, textWidth(text, metrics.face) <= body.width() ? metrics.face : Face::CodeSmall));
    else if (!hasEnded || !sendsResults(job))
        picture.add(
            paragraph(body, hasEnded ? FlowText::tr("no result") : FlowText::tr("waiting"), Face::Small, Ink::Faint));
    if (hasEnded || isBusy)
        picture.focus = diagram.driver;
}

} // namespace rddlab::visual::flow
