#include "core/scala/typed/Program.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

/// Type parameters are erased, as on the JVM, and so match any class.
bool takesSameClasses(const Symbol& a, const Symbol& b) {
    if (a.parameterCount() != b.parameterCount())
        return false;
    for (std::size_t clause = 0; clause < std::min(a.clauses.size(), b.clauses.size()); ++clause) {
        const auto& left = a.clauses[clause].parameters;
        const auto& right = b.clauses[clause].parameters;
        for (std::size_t i = 0; i < std::min(left.size(), right.size()); ++i) {
            const ClassSymbol* const x = left[i]->type->symbol;
            const ClassSymbol* const y = right[i]->type->symbol;
            if (x && y && x != y)
                return false;
        }
    }
    return true;
}

} // namespace

Symbol* findOverride(ClassSymbol& actual, const Symbol& member, const ClassSymbol* after) {
    if (!actual.derivesFrom(member.owner))
        return nullptr;
    auto base = actual.linearization.begin();
    if (after)
        base = std::find(base, actual.linearization.end() - 1, after) + 1;
    for (; base != actual.linearization.end(); ++base) {
        const auto named = (*base)->members.find(member.name);
        if (named == (*base)->members.end())
            continue;
        for (Symbol* candidate : named->second) {
            if (candidate->isAbstract || candidate->builtin != nullptr)
                continue;
            const bool mayOverride = !member.isPrivate && !candidate->isPrivate && *base != member.owner;
            if (candidate == &member || (mayOverride && takesSameClasses(*candidate, member)))
                return candidate;
        }
    }
    return nullptr;
}

} // namespace rddlab::scala
