#include "core/verify/Report.h"

#include "core/trace/Trace.h"

#include <QJsonArray>

#include <algorithm>
#include <array>

namespace rddlab::verify {

namespace {

constexpr int reportVersion = 1;

template <typename Item, typename Convert>
QJsonArray jsonArrayOf(const std::vector<Item>& items, Convert convert) {
    QJsonArray array;
    for (const Item& item : items)
        array.append(convert(item));
    return array;
}

QJsonObject stageReport(const trace::Trace& trace, const trace::Stage& stage) {
    std::vector<const trace::Task*> tasks;
    for (const trace::TaskId task : stage.tasks)
        tasks.push_back(&trace.tasks[task]);
    // Spark's metrics leave out a task that failed.
    std::erase_if(tasks, [](const auto* task) { return task->status == trace::Status::Failed; });
    std::sort(tasks.begin(), tasks.end(), [](const auto* a, const auto* b) { return a->partition < b->partition; });
    return {{"id", stage.number},
            {"rdds", jsonArrayOf(stage.rdds, [](trace::RddId rdd) { return rdd; })},
            {"partitions", jsonArrayOf(tasks, [](const auto* task) { return task->partition; })},
            {"shuffleRead", jsonArrayOf(tasks, [](const auto* task) { return qint64{task->shuffleRead}; })},
            {"shuffleWritten", jsonArrayOf(tasks, [](const auto* task) { return qint64{task->shuffleWritten}; })}};
}

QJsonObject diagnosticReport(const Diagnostic& diagnostic) {
    static constexpr std::array severities{"error", "unsupported", "note"};
    return {{"severity", severities.at(static_cast<std::size_t>(diagnostic.severity))},
            {"line", diagnostic.range.begin.line},
            {"column", diagnostic.range.begin.column},
            {"message", QString::fromStdString(diagnostic.message)},
            {"hint", QString::fromStdString(diagnostic.hint)}};
}

} // namespace

QJsonObject reportOf(const trace::Trace& trace) {
    static constexpr std::array outcomes{"ok", "compile-error", "runtime-error"};
    const auto jobReport = [&](const trace::Job& job) {
        return QJsonObject{{"action", QString::fromStdString(job.action)},
                           {"line", job.range.begin.line},
                           {"stages", jsonArrayOf(job.stages, [&](trace::StageId id) {
                                return stageReport(trace, trace.stages[id]);
                            })}};
    };
    QJsonObject report{{"version", reportVersion},
                       {"outcome", outcomes.at(static_cast<std::size_t>(trace.outcome))},
                       {"diagnostics", jsonArrayOf(trace.diagnostics, diagnosticReport)},
                       {"jobs", jsonArrayOf(trace.jobs, jobReport)}};
    if (!trace.exceptionClass.empty())
        report.insert("exception", QString::fromStdString(trace.exceptionClass));
    return report;
}

} // namespace rddlab::verify
