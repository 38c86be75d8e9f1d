#include "core/scala/check/Checker.h"

#include "core/scala/types/Inference.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace rddlab::scala {

namespace {

const ParameterClause* firstClause(const Candidate& candidate, const ArgumentList& list) {
    std::size_t index = 0;
    return nextClause(*candidate.symbol, index, list);
}

const Symbol* parameterFor(const Candidate& candidate, const ArgumentList& list, std::size_t argument) {
    const ParameterClause* const clause = firstClause(candidate, list);
    const auto positions = clause ? matchArguments(*clause, list.arguments, candidate.isCopy) : std::nullopt;
    return positions ? clause->parameters[(*positions)[argument]] : nullptr;
}

/// Whether it takes just these arguments, with no default or repetition.
bool takesExactly(const Candidate& candidate, const ArgumentList& list) {
    const ParameterClause* const clause = firstClause(candidate, list);
    return clause == nullptr || (clause->parameters.size() == list.arguments.size() &&
                                 (clause->parameters.empty() || !clause->parameters.back()->isRepeated));
}

} // namespace

bool Checker::fitsShape(const Candidate& candidate, ArgumentLists lists, bool isOverloaded) {
    const Symbol& method = *candidate.symbol;
    std::size_t next = 0;
    for (const ArgumentList& list : isOverloaded ? lists : lists.first(1)) {
        const ParameterClause* const clause = nextClause(method, next, list);
        // Spare arguments go to the result, unless there is none: `println(a, b)` is not `println()(a, b)`.
        if (clause == nullptr || clause->isImplicit)
            return clause != nullptr || method.type != m_types.unit || list.arguments.empty();
        const auto positions = matchArguments(*clause, list.arguments, candidate.isCopy);
        if (!positions)
            return false;
        for (std::size_t i = 0; isOverloaded && i < list.arguments.size(); ++i) {
            const Expr* const literal = list.arguments[i].term ? nullptr : functionLiteralIn(list.arguments[i].syntax);
            const Type* const type = m_types.substitute(clause->parameters[(*positions)[i]]->type, candidate.bindings);
            if (literal == nullptr || type->form != Type::Form::Class || type == m_types.any || type == m_types.anyRef)
                continue;
            const auto parts = functionParts(type);
            if (parts ? literal->kind == Expr::Kind::Function && parts->size() != literal->parameters.size() + 1
                      : singleAbstractMethod(type) == nullptr)
                return false;
        }
    }
    return true;
}

std::vector<Candidate> Checker::fittingShape(const Callee& callee, ArgumentLists lists) {
    std::vector<Candidate> fitting;
    const auto narrowTo = [&](const std::function<bool(const Candidate&)>& isBetter) {
        if (std::any_of(fitting.begin(), fitting.end(), isBetter))
            std::erase_if(fitting, [&](const Candidate& candidate) { return !isBetter(candidate); });
    };
    std::copy_if(callee.candidates.begin(), callee.candidates.end(), std::back_inserter(fitting),
                 [&](const Candidate& candidate) { return fitsShape(candidate, lists, false); });
    if (fitting.size() < 2)
        return fitting;
    narrowTo([&](const Candidate& candidate) { return fitsShape(candidate, lists, true); });
    narrowTo([&](const Candidate& candidate) {
        const ParameterClause* const clause = firstClause(candidate, lists[0]);
        return clause != nullptr && !clause->isImplicit;
    });
    narrowTo([&](const Candidate& candidate) { return requiredLists(*candidate.symbol) <= lists.size(); });
    if (!callee.typeArguments.empty())
        narrowTo([&](const Candidate& candidate) {
            return candidate.symbol->typeParameters.size() == callee.typeArguments.size();
        });
    return fitting;
}

/// Whether an argument has no type of its own until its parameter is known.
bool Checker::isDeferred(const Argument& argument, Scope* scope) {
    if (argument.term)
        return false;
    if (functionLiteralIn(argument.syntax))
        return true;
    std::size_t listsGiven = 0;
    const Expr* name = argument.syntax;
    for (; name->kind == Expr::Kind::Apply || name->kind == Expr::Kind::MethodValue; name = name->target)
        listsGiven += name->kind == Expr::Kind::Apply ? 1 : 0;
    const Expr* root = name;
    while (root->kind == Expr::Kind::Select)
        root = root->target;
    if (root->kind != Expr::Kind::Name && root->kind != Expr::Kind::This)
        return false;
    std::vector<Candidate> meanings;
    if (name->kind == Expr::Kind::Select)
        meanings = findMembers(check(*name->target, scope, m_types.unknown())->type, name->name, scope);
    else if (name->kind == Expr::Kind::Name)
        meanings = resolveTerm(name->name, name->range, scope).candidates;
    const auto lacksArguments = [&](const Candidate& meaning) {
        completeSignature(*meaning.symbol);
        const Symbol& method = *meaning.symbol;
        const bool isOptional =
            method.builtin && requiredLists(method) == 1 && method.clauses[0].parameters[0]->defaultValue;
        return requiredLists(method) > listsGiven && !isOptional;
    };
    return !meanings.empty() && std::all_of(meanings.begin(), meanings.end(), lacksArguments);
}

const Type* Checker::parameterTypeFor(const Candidate& candidate, const ArgumentList& list, std::size_t argument) {
    const Symbol* const parameter = parameterFor(candidate, list, argument);
    if (parameter == nullptr || list.arguments[argument].isSplat)
        return m_types.unknown();
    const Inference inference(m_types, candidate.symbol->typeParameters, candidate.bindings);
    return inference.expectation(forReceiver(inference.open(parameter->type), nullptr));
}

void Checker::precheckArguments(const std::vector<Candidate>& candidates, ArgumentList& list, Scope* scope) {
    for (std::size_t i = 0; i < list.arguments.size(); ++i) {
        if (isDeferred(list.arguments[i], scope))
            continue;
        const Type* shared = nullptr;
        for (const Candidate& candidate : candidates) {
            const Type* const type = parameterTypeFor(candidate, list, i);
            shared = shared == nullptr || shared == type ? type : m_types.unknown();
        }
        checked(list.arguments[i], scope, shared ? shared : m_types.unknown());
    }
}

bool Checker::isApplicable(const Callee& callee, const Candidate& candidate, const ArgumentList& list) {
    Inference inference(m_types, candidate.symbol->typeParameters, candidate.bindings);
    if (callee.typeArguments.size() == candidate.symbol->typeParameters.size()) {
        for (std::size_t i = 0; i < callee.typeArguments.size(); ++i)
            inference.fix(i, callee.typeArguments[i]);
    }
    const ParameterClause* const clause = firstClause(candidate, list);
    const auto positions = clause ? matchArguments(*clause, list.arguments, candidate.isCopy) : std::nullopt;
    for (std::size_t i = 0; positions && i < list.arguments.size(); ++i) {
        const Argument& argument = list.arguments[i];
        const Type* type = forReceiver(inference.open(clause->parameters[(*positions)[i]]->type),
                                       callee.receiver ? callee.receiver->type : nullptr);
        if (argument.isSplat)
            type = iterableOnceType(type);
        if (argument.term == nullptr) {
            if (type->form == Type::Form::Class && type != m_types.any && !functionParts(type) &&
                !singleAbstractMethod(type))
                return false;
        } else if (!inference.accept(argument.term->type, type) && !narrowsTo(argument.term, type)) {
            const bool actsAsFunction = hasRole(type, ClassSymbol::Role::Function) &&
                                        !functionParts(argument.term->type) && argument.term->type != m_types.string &&
                                        !findMembers(argument.term->type, "apply", nullptr).empty();
            if (!actsAsFunction)
                return false;
        }
    }
    return inference.solve();
}

bool Checker::isAsSpecific(const Candidate& a, const Candidate& b, const ArgumentList& list) {
    Inference inference(m_types, b.symbol->typeParameters, b.bindings);
    for (std::size_t i = 0; i < list.arguments.size(); ++i) {
        const Symbol* const mine = parameterFor(a, list, i);
        const Symbol* const theirs = parameterFor(b, list, i);
        if (mine && theirs &&
            !inference.accept(forReceiver(m_types.substitute(mine->type, a.bindings), nullptr),
                              forReceiver(inference.open(theirs->type), nullptr)))
            return false;
    }
    return true;
}

std::vector<Candidate> Checker::rankOverloads(const Callee& callee, const std::vector<Candidate>& fitting,
                                              ArgumentList& list, Scope* scope) {
    precheckArguments(fitting, list, scope);
    std::vector<Candidate> applicable;
    std::copy_if(fitting.begin(), fitting.end(), std::back_inserter(applicable),
                 [&](const Candidate& candidate) { return isApplicable(callee, candidate, list); });
    if (applicable.size() < 2)
        return applicable;
    // Lower is better: needing a conversion, coming from a view, being less specific, using defaults or repetition.
    const auto costOf = [&](const Candidate& candidate) {
        bool converts = false;
        for (std::size_t i = 0; i < list.arguments.size(); ++i) {
            const Term* const value = list.arguments[i].term;
            const Type* const type = parameterTypeFor(candidate, list, i);
            converts = converts || (value && !m_types.conforms(value->type, type) && !widensTo(value->type, type));
        }
        const auto beatenBy = std::count_if(applicable.begin(), applicable.end(), [&](const Candidate& other) {
            return other.rank == candidate.rank && !isAsSpecific(candidate, other, list);
        });
        return std::tuple(converts, candidate.rank, beatenBy, !takesExactly(candidate, list));
    };
    std::multimap<decltype(costOf(applicable[0])), Candidate> byCost;
    for (const Candidate& candidate : applicable)
        byCost.emplace(costOf(candidate), candidate);
    std::vector<Candidate> ranked;
    for (const auto& entry : byCost)
        ranked.push_back(entry.second);
    return ranked;
}

/// `println(a, b)` passes one tuple.
bool Checker::tupleArguments(ArgumentList& list, Scope* scope) {
    const auto isPlain = [&](const Argument& argument) {
        return argument.name.empty() && !argument.isSplat && !isDeferred(argument, scope);
    };
    if (list.arguments.size() < 2 || !std::all_of(list.arguments.begin(), list.arguments.end(), isPlain))
        return false;
    std::vector<Term*> elements;
    std::vector<const Type*> types;
    for (Argument& argument : list.arguments) {
        elements.push_back(checked(argument, scope, m_types.unknown()));
        types.push_back(elements.back()->type);
    }
    const SourceRange range{list.arguments.front().range.begin, list.arguments.back().range.end};
    list.arguments = {
        {.term = construct(tupleType(std::move(types), range), std::move(elements), range), .range = range}};
    return true;
}

} // namespace rddlab::scala
