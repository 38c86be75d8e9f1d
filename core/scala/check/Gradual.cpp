#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"
#include "core/value/Errors.h"
#include "core/value/Text.h"

#include <algorithm>

// Where a static type cannot choose a method, the call is checked once for each class that it could be, and a run-time
// test picks among the results. So nothing is guessed, and the evaluator needs no second way to call.

namespace rddlab::scala {

namespace {

Value throwNoSuchMember(Call& call) {
    if (call.self().isNull())
        throwBadCast(call.self(), nullptr);
    throw Thrown{.exception = makeThrowable("java.lang.NoSuchMethodError", call[0]),
                 .explanation =
                     translate("Runtime", "This value is a `%1`, which has no `%2` that takes these arguments.")
                         .with(classNameOf(call.self()), toUtf8(call[0].text()))};
}

} // namespace

/// Subclasses come before their parents.
std::vector<const Type*> Checker::typesDeclaring(const std::string& name) {
    std::vector<const Type*> types;
    const auto add = [&](const Type* type) {
        if (type->form == Type::Form::Class && std::find(types.begin(), types.end(), type) == types.end())
            types.push_back(type);
    };
    for (ClassSymbol* symbol : m_scriptClasses) {
        if (symbol->members.contains(name) || (symbol->isCase && name == "copy"))
            add(m_types.erased(symbol));
    }
    for (const BuiltinType& builtin : m_library.types()) {
        const bool mayHave = !builtin.view.view().empty() || builtin.representation || builtin.declares(name);
        if (builtin.form == BuiltinType::Form::Class && mayHave) {
            ClassSymbol* const symbol = loadBuiltin(builtin);
            const std::vector<Candidate> members = findMembers(m_types.erased(symbol), name, nullptr);
            if (!members.empty() && (members[0].symbol->owner == symbol || symbol->view))
                add(m_types.erased(symbol));
        }
    }
    for (ClassSymbol* extension : extensionsDeclaring(name))
        add(m_types.substitute(extendedType(*extension), TypeSystem::bindingsOf(m_types.erased(extension))));
    add(m_types.any);
    std::stable_sort(types.begin(), types.end(), [](const Type* a, const Type* b) {
        return a->symbol->completed().linearization.size() > b->symbol->completed().linearization.size();
    });
    return types;
}

/// Checks each argument once, into a temporary that every alternative can read.
void Checker::hoistArguments(ArgumentLists lists, const std::vector<Candidate>& candidates,
                             std::vector<Term*>& statements, Scope* scope) {
    for (std::size_t clause = 0; clause < lists.size(); ++clause) {
        for (std::size_t i = 0; i < lists[clause].arguments.size(); ++i) {
            Argument& argument = lists[clause].arguments[i];
            if (functionLiteralIn(argument.syntax) == nullptr && isDeferred(argument, scope))
                continue;
            const auto isByName = [&](const Candidate& candidate) {
                completeSignature(*candidate.symbol);
                const std::vector<ParameterClause>& clauses = candidate.symbol->clauses;
                return clause < clauses.size() && i < clauses[clause].parameters.size() &&
                       clauses[clause].parameters[i]->isByName;
            };
            Term* const value = checked(argument, scope, m_types.unknown());
            argument.term = std::any_of(candidates.begin(), candidates.end(), isByName)
                                ? term(Term::Form::Apply, value->type, value->range,
                                       {hoist(lambda({}, value, value->range), statements)})
                                : hoist(value, statements);
        }
    }
}

Term* Checker::firstThatApplies(const std::vector<std::pair<Term*, Term*>>& choices, Term* otherwise) {
    const Type* type = otherwise->type;
    for (const auto& [test, value] : choices)
        type = type == m_types.nothing || type == value->type ? value->type : m_types.unknown();
    for (auto choice = choices.rbegin(); choice != choices.rend(); ++choice)
        otherwise = conditional(choice->first, choice->second, otherwise, type);
    return otherwise;
}

Term* Checker::callOnUnknown(const Callee& callee, ArgumentLists lists, Scope* scope) {
    const std::vector<const Type*> types = typesDeclaring(callee.name);
    std::vector<Candidate> candidates;
    for (const Type* type : types) {
        const std::vector<Candidate> members = findMembers(type, callee.name, scope);
        candidates.insert(candidates.end(), members.begin(), members.end());
    }
    if (candidates.empty())
        failNoMember(callee, scope);
    std::vector<Term*> statements;
    Term* const receiver = hoist(callee.receiver, statements);
    hoistArguments(lists, candidates, statements, scope);

    std::vector<std::pair<Term*, Term*>> choices;
    std::optional<CompileError> firstMistake;
    for (const Type* type : types) {
        Callee typed = callee;
        typed.receiver = retyped(receiver, type);
        std::vector<ArgumentList> copies(lists.begin(), lists.end());
        try {
            Term* const called = callMember(typed, copies, scope, m_types.unknown());
            choices.emplace_back(type == m_types.any ? constant(true, m_types.boolean) : typeTest(receiver, type),
                                 called);
        } catch (const CompileError& mistake) {
            firstMistake = firstMistake.value_or(mistake);
        }
    }
    if (choices.empty())
        throw CompileError(*firstMistake);
    Term* const failure =
        nativeCall(throwNoSuchMember, m_types.nothing, callee.range, {receiver, constant(callee.name, m_types.string)});
    return sequence(std::move(statements), firstThatApplies(choices, failure));
}

/// A C++ object has no method table, so the table's subclasses that implement an abstract member are tested for.
Term* Checker::callAbstractBuiltin(Term* virtualCall, Scope* scope) {
    const Symbol& member = *virtualCall->symbol;
    std::vector<const Type*> types = typesDeclaring(member.name);
    std::erase_if(types, [&](const Type* type) {
        return type->symbol->builtin == nullptr || !type->symbol->derivesFrom(member.owner) ||
               findMembers(type, member.name, scope).front().symbol->isAbstract;
    });
    if (types.empty())
        return virtualCall;
    std::vector<Term*> statements;
    for (Term*& child : virtualCall->children)
        child = hoist(child, statements);
    const std::vector<Term*>& values = virtualCall->children;
    std::vector<std::pair<Term*, Term*>> choices;
    for (const Type* type : types) {
        std::vector<Term*> arguments;
        for (Term* argument : std::span(values).subspan(1))
            arguments.push_back(retyped(argument, m_types.unknown()));
        Term* const called =
            select(retyped(values[0], type), member.name, std::move(arguments), virtualCall->range, scope);
        choices.emplace_back(typeTest(values[0], type), retyped(called, virtualCall->type));
    }
    return sequence(std::move(statements), firstThatApplies(choices, virtualCall));
}

/// Null unless an argument of unknown type is what tells the overloads apart.
Term* Checker::chooseOverloadLate(const Callee& callee, const std::vector<Candidate>& ranked, ArgumentLists lists,
                                  Scope* scope) {
    std::vector<std::size_t> deciding;
    for (std::size_t i = 0; i < lists[0].arguments.size(); ++i) {
        const Term* const value = lists[0].arguments[i].term;
        const auto differs = [&](const Candidate& other) {
            return parameterTypeFor(other, lists[0], i)->symbol != parameterTypeFor(ranked[0], lists[0], i)->symbol;
        };
        if (value && value->type->form == Type::Form::Unknown && std::any_of(ranked.begin(), ranked.end(), differs))
            deciding.push_back(i);
    }
    if (deciding.empty())
        return nullptr;
    std::vector<Term*> statements;
    Callee stable = callee;
    if (stable.receiver)
        stable.receiver = hoist(stable.receiver, statements);
    hoistArguments(lists, ranked, statements, scope);
    std::vector<std::pair<Term*, Term*>> choices;
    for (const Candidate& candidate : ranked) {
        Term* fits = constant(true, m_types.boolean);
        for (const std::size_t i : deciding) {
            Term* const test = typeTest(lists[0].arguments[i].term, parameterTypeFor(candidate, lists[0], i));
            test->acceptsWidening = true;
            fits = conditional(fits, test, constant(false, m_types.boolean), m_types.boolean);
        }
        std::vector<ArgumentList> copies(lists.begin(), lists.end());
        choices.emplace_back(fits, callCandidate(stable, candidate, copies, scope, m_types.unknown()));
    }
    Term* const mostGeneral = choices.back().second;
    choices.pop_back();
    return sequence(std::move(statements), firstThatApplies(choices, mostGeneral));
}

} // namespace rddlab::scala
