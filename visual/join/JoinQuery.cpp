#include "visual/join/JoinQuery.h"

#include <algorithm>
#include <optional>

namespace rddlab::visual {
namespace {

/// The last step, so far, at which the join was created or a task began to compute it.
trace::Step lastTouched(const trace::Moment& moment, const JoinCall& join) {
    const trace::Timeline& timeline = moment.replay().timeline();
    trace::Step latest = moment.hasRdd(join.cogroup) ? timeline.stepOfRdd(join.cogroup) : 0;
    for (std::int32_t partition = 0; partition < moment.trace().rdds[join.cogroup].partitionCount; ++partition) {
        for (const trace::Computation& pass : moment.replay().computations(join.cogroup, partition)) {
            // Of several joins in one task, the one that produced a record last is at work.
            const auto end = std::partition_point(pass.records.begin(), pass.records.end(),
                                                  [&](trace::RecordId record) { return moment.hasRecord(record); });
            const trace::Step step =
                end == pass.records.begin() ? timeline.taskSpan(pass.task).begin : timeline.stepOfRecord(*(end - 1));
            if (moment.has(step))
                latest = std::max(latest, step);
        }
    }
    return latest;
}

/// In the order in which the script made them.
std::vector<JoinCall> joinCallsOf(const trace::Trace& trace) {
    std::vector<JoinCall> joins;
    for (trace::RddId rdd = 0; rdd < std::ssize(trace.rdds); ++rdd) {
        const trace::Rdd& info = trace.rdds[rdd];
        if (info.kind == trace::RddKind::Group && info.dependencies.size() >= 2 && info.scope != trace::none &&
            !trace.scopes[info.scope].rdds.empty())
            joins.push_back({info.scope, rdd, trace.scopes[info.scope].rdds.back()});
    }
    return joins;
}

} // namespace

std::optional<JoinCall> shownJoin(const trace::Moment& moment, Subject selection) {
    const trace::Trace& trace = moment.trace();
    const bool selectsRdd =
        selection.kind == Subject::Kind::Rdd && selection.id >= 0 && selection.id < std::ssize(trace.rdds);
    const trace::ScopeId selected = selectsRdd                               ? trace.rdds[selection.id].scope
                                    : selection.kind == Subject::Kind::Scope ? selection.id
                                                                             : trace::none;
    std::optional<JoinCall> shown;
    trace::Step latest = 0;
    for (const JoinCall& join : joinCallsOf(trace)) {
        if (join.scope == selected)
            return join;
        if (const trace::Step step = lastTouched(moment, join); !shown || step > latest) {
            shown = join;
            latest = step;
        }
    }
    return shown;
}

} // namespace rddlab::visual
