#include "app/pages/Comparison.h"

#include <algorithm>
#include <map>

namespace rddlab::app {

RunCosts costsOf(const trace::Trace& run) {
    RunCosts costs{.tasks = std::ssize(run.tasks)};
    costs.stages = std::ranges::count_if(
        run.stages, [](const trace::Stage& stage) { return stage.status != trace::Status::Skipped; });
    std::map<std::pair<trace::RddId, std::int32_t>, std::int64_t> computed;
    for (const trace::Task& task : run.tasks) {
        costs.shuffled += task.shuffleWritten;
        for (const trace::PartitionCount& count : task.counts) {
            if (!count.isFromCache) {
                std::int64_t& before = computed[{count.rdd, count.partition}];
                costs.recomputed += std::min(before, count.records);
                before = std::max(before, count.records);
            }
        }
    }
    return costs;
}

static std::vector<std::string_view> printedLines(const trace::Trace& run) {
    std::vector<std::string_view> lines;
    for (const trace::OutputLine& line : run.output) {
        if (!line.isError) {
            lines.push_back(line.text);
        }
    }
    return lines;
}

ResultComparison compareResults(const trace::Trace& left, const trace::Trace& right) {
    std::vector<std::string_view> ours = printedLines(left);
    std::vector<std::string_view> theirs = printedLines(right);
    bool isCut = left.sampling.isOutputCut || right.sampling.isOutputCut;
    if (ours.empty() || theirs.empty()) {
        if (left.jobs.empty() || right.jobs.empty() || left.jobs.back().result.empty() ||
            left.jobs.back().result == "()") {
            return {ours == theirs ? Likeness::NoResult : Likeness::Different, 1};
        }
        ours = {left.jobs.back().result};
        theirs = {right.jobs.back().result};
        isCut = ours.front().find("…") != std::string_view::npos;
    }
    if (ours == theirs) {
        return {isCut ? Likeness::EqualAsFarAsKept : Likeness::Equal};
    }
    const std::size_t line = std::ranges::mismatch(ours, theirs).in1 - ours.begin() + 1;
    std::ranges::sort(ours);
    std::ranges::sort(theirs);
    return {ours == theirs && !isCut ? Likeness::Reordered : Likeness::Different, line};
}

} // namespace rddlab::app
