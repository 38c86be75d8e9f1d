#include "core/scala/check/Callee.h"

#include <algorithm>

namespace rddlab::scala {

std::optional<std::vector<std::size_t>> matchArguments(const ParameterClause& clause,
                                                       const std::vector<Argument>& arguments, bool allHaveDefaults) {
    const std::vector<Symbol*>& parameters = clause.parameters;
    const bool isVariadic = !parameters.empty() && parameters.back()->isRepeated;
    std::vector<std::size_t> positions;
    std::vector<bool> isGiven(parameters.size());
    for (const Argument& argument : arguments) {
        std::size_t position = isVariadic ? std::min(positions.size(), parameters.size() - 1) : positions.size();
        if (!argument.name.empty()) {
            const auto isNamed = [&](const Symbol* parameter) { return parameter->name == argument.name; };
            position = static_cast<std::size_t>(std::find_if(parameters.begin(), parameters.end(), isNamed) -
                                                parameters.begin());
        }
        if (position >= parameters.size() ||
            (!parameters[position]->isRepeated && (isGiven[position] || argument.isSplat)))
            return std::nullopt;
        isGiven[position] = true;
        positions.push_back(position);
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (!isGiven[i] && !allHaveDefaults && !parameters[i]->isRepeated && parameters[i]->defaultValue == nullptr)
            return std::nullopt;
    }
    return positions;
}

const ParameterClause* nextClause(const Symbol& method, std::size_t& clause, const ArgumentList& list) {
    // The table's `toList()` is also `toList`, so arguments after it are for its result.
    while (method.builtin && clause < method.clauses.size() && method.clauses[clause].parameters.empty() &&
           !list.arguments.empty())
        ++clause;
    return clause < method.clauses.size() ? &method.clauses[clause++] : nullptr;
}

std::size_t requiredLists(const Symbol& method) {
    std::size_t count = method.clauses.size();
    while (count > 0 && (method.clauses[count - 1].isImplicit || method.clauses[count - 1].parameters.empty()))
        --count;
    return count;
}

const syntax::Expr* functionLiteralIn(const syntax::Expr* expr) {
    using Written = syntax::Expr::Kind;
    while (expr != nullptr && expr->kind == Written::Block && !expr->statements.empty())
        expr = expr->statements.back();
    return expr != nullptr && (expr->kind == Written::Function || expr->kind == Written::Cases) ? expr : nullptr;
}

} // namespace rddlab::scala
