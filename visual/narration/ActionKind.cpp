#include "visual/narration/ActionKind.h"

#include <set>
#include <string_view>

namespace rddlab::visual {

ActionKind actionKindOf(const trace::Job& job) {
    static const std::set<std::string_view> folding{
        "reduce",        "fold",        "aggregate",   "treeReduce",
        "treeAggregate", "sum",         "max",         "min",
        "mean",          "stats",       "variance",    "stdev",
        "popStdev",      "popVariance", "sampleStdev", "sampleVariance",
        "top",           "takeOrdered", "histogram",   "reduceByKeyLocally"};
    const std::string_view action = job.action;
    if (action == "count" || action == "zipWithIndex")
        return ActionKind::Counts;
    if (action.starts_with("foreach"))
        return ActionKind::Visits;
    if (action.starts_with("save") || action == "checkpoint")
        return ActionKind::Saves;
    if (action.starts_with("sortBy") || action == "RangePartitioner")
        return ActionKind::Samples;
    return folding.contains(action) ? ActionKind::Folds : ActionKind::Gathers;
}

bool sendsResults(const trace::Job& job) {
    return actionKindOf(job) != ActionKind::Visits && actionKindOf(job) != ActionKind::Saves;
}

} // namespace rddlab::visual
