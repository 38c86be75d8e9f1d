#include "visual/pipeline/PipelineWords.h"

#include "visual/narration/Names.h"
#include "visual/picture/Text.h"

#include <algorithm>
#include <span>

namespace rddlab::visual {
namespace {

QString startOfCode(const trace::Trace& trace, trace::RddId rdd) {
    const trace::Rdd& info = trace.rdds[rdd];
    if (!info.variable.empty() || info.dependencies.empty())
        return rddName(trace, rdd);
    QStringList inputs;
    for (const trace::Dependency& dependency : info.dependencies)
        inputs.append(rddName(trace, dependency.parent));
    const QString receiver = inputs.takeFirst();
    return QStringLiteral("%1.%2(%3)")
        .arg(receiver, oneLine(info.operation),
             inputs.isEmpty() ? QStringLiteral("…") : inputs.join(QLatin1String(", ")));
}

} // namespace

QString PipelineWords::code(const trace::Trace& trace, const PipelineState& state,
                            std::span<const trace::RddId> chain) {
    constexpr std::size_t longestChain = 40;
    const auto call = [](const std::string& name, const std::string& function) {
        const QString code = codeLine(function);
        return u'.' + oneLine(name) + (code.startsWith(u'{') ? code : u'(' + code + u')');
    };
    // The chain shows only one input of an operator that has several, so the code begins at the last such operator.
    std::size_t first = chain.size() - 1;
    while (first > 0 && trace.rdds[chain[first]].dependencies.size() < 2 &&
           trace.rdds[chain[first]].checkpoint != chain[first - 1])
        --first;
    QString code = startOfCode(trace, chain[first]);
    for (std::size_t index = first + 1; index < std::min(chain.size(), first + longestChain); ++index) {
        const trace::Rdd& rdd = trace.rdds[chain[index]];
        const bool isInner = rdd.scope != trace::none && trace.scopes[rdd.scope].rdds.size() > 1;
        code += call(rdd.operation, isInner ? "…" : rdd.function);
    }
    const trace::Stage& stage = trace.stages[trace.tasks[state.task()].stage];
    return stage.shuffle == trace::none ? code + call(trace.jobs[stage.job].action, trace.jobs[stage.job].function)
                                        : code;
}

QString PipelineWords::footnote(const trace::Trace& trace, const PipelineState& state,
                                std::span<const trace::RddId> chain, const trace::Event* event) {
    if (const trace::Event* failure = state.failure())
        return tr("The task failed: %1")
            .arg(failure->subject == trace::none ? QString() : oneLine(trace.texts[failure->subject]));
    const trace::Computation* last = state.passOver(chain.back());
    const bool hasEnded = state.hasEnded();
    if (hasEnded && last && !last->count.isExhausted)
        return tr("The task stopped asking before the end, so the rest of the partition was never passed on.");
    if (hasEnded && last)
        return tr("The task has ended. Records that reached the end of its chain: %1.")
            .arg(countText(last->count.records));
    if (state.hasDetailEnded())
        return tr("This task is long, so its calls are no longer shown and only some records are followed.");
    const trace::RddId active = event ? state.ownerOf(*event) : trace::none;
    if (active != trace::none && !state.of(active).table.empty() && state.of(active).produced.empty())
        return tr("%1 reads all of its input before it gives a record, since any key may come again.")
            .arg(oneLine(trace.rdds[active].operation));
    const auto merging = std::find_if(chain.begin(), chain.end(), [&trace](trace::RddId rdd) {
        const trace::Rdd& info = trace.rdds[rdd];
        return info.kind != trace::RddKind::Concatenate &&
               std::ranges::count(info.dependencies, false, &trace::Dependency::isShuffle) > 1;
    });
    if (merging != chain.end())
        return tr("%1 pulls from several inputs. The one that it asked last is shown.")
            .arg(oneLine(trace.rdds[*merging].operation));
    return tr("Calls go upstream, above; answers come back, below. Nothing moves unless the end of the chain asks.");
}

} // namespace rddlab::visual
