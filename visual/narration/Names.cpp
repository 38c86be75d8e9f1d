#include "visual/narration/Names.h"

#include "visual/picture/Text.h"

#include <algorithm>

namespace rddlab::visual {

QString rddName(const trace::Trace& trace, trace::RddId rdd) {
    const std::string& variable = trace.rdds[rdd].variable;
    return variable.empty() ? operatorName(trace, rdd) : oneLine(variable);
}

QString uniqueRddName(const trace::Trace& trace, trace::RddId rdd) {
    const trace::Rdd& named = trace.rdds[rdd];
    const bool isShared = std::any_of(trace.rdds.begin(), trace.rdds.end(), [&](const trace::Rdd& other) {
        return &other != &named && other.variable == named.variable &&
               (!named.variable.empty() || other.operation == named.operation);
    });
    return isShared ? QStringLiteral("%1[%2]").arg(rddName(trace, rdd), QString::number(rdd)) : rddName(trace, rdd);
}

QString operatorName(const trace::Trace& trace, trace::RddId rdd) {
    const trace::Rdd& info = trace.rdds[rdd];
    // A checkpoint is made during an action, but is not its result.
    if (info.scope == trace::none || info.className.ends_with("CheckpointRDD"))
        return oneLine(info.operation);
    const trace::Scope& scope = trace.scopes[info.scope];
    return oneLine(!scope.rdds.empty() && scope.rdds.back() == rdd ? scope.call : info.operation);
}

QString partitionName(qint64 partition) {
    return u'P' + QString::number(partition);
}

QString recordText(const trace::Record& record) {
    return record.isString && !record.isPair ? u'"' + oneLine(record.text) + u'"' : oneLine(record.text);
}

QString keyText(const trace::Record& record) {
    return record.isString ? u'"' + oneLine(record.key) + u'"' : oneLine(record.key);
}

QString broadcastName(const trace::Broadcast& broadcast) {
    return broadcast.variable.empty() ? QStringLiteral("Broadcast(%1)").arg(broadcast.number)
                                      : oneLine(broadcast.variable);
}

} // namespace rddlab::visual
