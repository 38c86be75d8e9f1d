#include "core/trace/Advice.h"

#include "core/trace/AdviceRules.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <tuple>

namespace rddlab::trace {

const Scope& scopeOf(const Trace& trace, RddId rdd) {
    static const Scope nowhere;
    return trace.rdds[rdd].scope == none ? nowhere : trace.scopes[trace.rdds[rdd].scope];
}

bool mentions(const std::string& code, const char* pattern) {
    thread_local QHash<const char*, QRegularExpression> compiled;
    auto found = compiled.find(pattern);
    if (found == compiled.end())
        found = compiled.emplace(pattern, QString::fromUtf8(pattern), QRegularExpression::DotMatchesEverythingOption);
    return found->match(QString::fromStdString(code)).hasMatch();
}

std::vector<Advice> adviceFor(const Replay& replay) {
    AdviceList advice;
    for (const auto rule :
         {adviseOnLaziness, adviseOnSpentIterators, adviseOnClosures, adviseOnAccumulators, adviseOnZeros,
          adviseOnCaching, adviseOnGrouping, adviseOnLostPartitioners, adviseOnJoinProducts, adviseOnSkew})
        rule(replay, advice);
    std::erase_if(advice, [](const Advice& one) { return !one.range.isKnown(); });
    const auto placeOf = [](const Advice& one) {
        return std::tie(one.range.begin.line, one.range.begin.column, one.lesson);
    };
    std::stable_sort(advice.begin(), advice.end(),
                     [&](const Advice& a, const Advice& b) { return placeOf(a) < placeOf(b); });
    const auto isSame = [&](const Advice& a, const Advice& b) { return placeOf(a) == placeOf(b); };
    advice.erase(std::unique(advice.begin(), advice.end(), isSame), advice.end());
    return advice;
}

} // namespace rddlab::trace
