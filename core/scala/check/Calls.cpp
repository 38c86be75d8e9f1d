#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"

#include <algorithm>

namespace rddlab::scala {

ArgumentList Checker::argumentsOf(const std::vector<Expr*>& written, SourceRange range) {
    ArgumentList list{.range = range};
    for (const Expr* expr : written) {
        Argument& argument = list.arguments.emplace_back(Argument{.syntax = expr, .range = expr->range});
        if (expr->kind == Expr::Kind::Assign && expr->target->kind == Expr::Kind::Name) {
            argument.name = expr->target->name;
            argument.assignment = expr;
            argument.syntax = expr->body;
        }
        if (argument.syntax->kind == Expr::Kind::Splat) {
            argument.isSplat = true;
            argument.syntax = argument.syntax->target;
        }
    }
    return list;
}

Term* Checker::checkCall(const Expr& expr, Scope* scope, const Type* expected) {
    const bool wantsFunction = expr.kind == Expr::Kind::MethodValue;
    const Expr* head = wantsFunction ? expr.target : &expr;
    std::vector<ArgumentList> lists;
    const Expr* firstCall = nullptr;
    for (; head->kind == Expr::Kind::Apply; head = head->target) {
        lists.push_back(argumentsOf(head->arguments, head->range));
        firstCall = head;
    }
    std::reverse(lists.begin(), lists.end());
    // `(z /: xs)(f)` was parsed as `{ val $1 = z; xs./:($1) }(f)`, and the call goes on inside the block.
    if (firstCall && head->kind == Expr::Kind::Block && head->statements.size() == 2 &&
        head->statements[1]->notation == Expr::Notation::Infix && !wantsFunction) {
        Expr block = *head;
        std::vector<const Expr*> calls;
        for (const Expr* outer = &expr; outer != head; outer = outer->target)
            calls.insert(calls.begin(), outer);
        for (const Expr* outer : calls) {
            Expr* const moved = &(*m_program.syntax.make(outer->kind, outer->range) = *outer);
            moved->target = std::exchange(block.statements[1], moved);
        }
        return checkForm(block, scope, expected);
    }
    std::vector<const Type*> typeArguments;
    if (head->kind == Expr::Kind::TypeApply) {
        for (const TypeTree* argument : head->types)
            typeArguments.push_back(forReceiver(resolveType(*argument, scope), nullptr));
        head = head->target;
    }

    if (head->kind == Expr::Kind::Name) {
        Callee callee = resolveTerm(head->name, head->range, scope);
        callee.typeArguments = std::move(typeArguments);
        callee.wantsFunction = wantsFunction;
        return call(callee, lists, scope, expected);
    }
    const bool isInConstructor = head->kind == Expr::Kind::This && scope->outer && !lists.empty() && [&] {
        const ClassSymbol* const owner = enclosingClass("", head->range, scope);
        return std::any_of(owner->constructors.begin() + 1, owner->constructors.end(), [&](const Symbol* constructor) {
            return constructor->bodyScope == scope || constructor->bodyScope == scope->outer;
        });
    }();
    if (isInConstructor) {
        ClassSymbol* const owner = enclosingClass("", head->range, scope);
        return initialize(variable(owner->self),
                          callConstructor(owner->type, false, lists, expr.range, scope, m_types.unknown()));
    }
    if (head->kind != Expr::Kind::Select) {
        Term* const value = check(*head, scope, m_types.unknown());
        return callMember({"apply", head->range, head->range, value, {}, std::move(typeArguments)}, lists, scope,
                          expected);
    }

    Term* const receiver = check(*head->target, scope, m_types.unknown());
    if (firstCall == &expr && isCompoundAssignment(*head, *receiver, scope))
        return checkCompoundAssignment(expr, scope);
    m_callsMain = m_callsMain || head->name == "main";
    Callee callee{head->name, head->nameRange, head->range, receiver, {}, std::move(typeArguments), head->notation};
    callee.wantsFunction = wantsFunction;
    if (head->target->kind != Expr::Kind::Super)
        return callMember(std::move(callee), lists, scope, expected);

    callee.superOf = enclosingClass("", head->range, scope);
    const std::string& parentName = head->target->name;
    callee.namesParent = !parentName.empty();
    for (auto parent = callee.superOf->parents.rbegin(); parent != callee.superOf->parents.rend(); ++parent) {
        if (callee.namesParent && (*parent)->symbol->simpleName != parentName)
            continue;
        for (Candidate& candidate : findMembers(*parent, callee.name, scope))
            addUnlessOverridden(callee.candidates, std::move(candidate));
    }
    if (callee.candidates.empty())
        failNoMember(callee, scope);
    return call(callee, lists, scope, expected);
}

Term* Checker::callWithoutArguments(Callee& callee, Scope* scope, const Type* expected) {
    const auto firstThat = [&](const std::function<bool(const Symbol&)>& test) -> const Candidate* {
        const auto found = std::find_if(callee.candidates.begin(), callee.candidates.end(),
                                        [&](const Candidate& candidate) { return test(*candidate.symbol); });
        return found == callee.candidates.end() ? nullptr : &*found;
    };
    const Candidate* chosen =
        firstThat([](const Symbol& symbol) { return symbol.clauses.empty() || symbol.clauses[0].isImplicit; });
    const bool isValue = chosen && chosen->symbol->form != Symbol::Form::Method;
    const auto parts = functionParts(expected);
    const bool takesArguments = firstThat([](const Symbol& symbol) { return requiredLists(symbol) > 0; }) != nullptr;
    if ((callee.wantsFunction && !isValue) || (parts && !chosen && (takesArguments || parts->size() == 1)))
        return etaExpand(callee, {}, scope, expected);
    if (chosen == nullptr)
        chosen = firstThat([](const Symbol& symbol) { return requiredLists(symbol) == 0; });
    // The table folds some overloads into defaults.
    if (chosen == nullptr)
        chosen = firstThat([](const Symbol& symbol) {
            const std::vector<Symbol*>& parameters = symbol.clauses[0].parameters;
            return symbol.builtin && requiredLists(symbol) == 1 && parameters[0]->defaultValue &&
                   matchArguments(symbol.clauses[0], {}, false);
        });
    if (chosen == nullptr)
        failArguments(callee, callee.candidates.front(), nullptr);
    return callCandidate(callee, *chosen, {}, scope, expected);
}

Term* Checker::call(Callee& callee, ArgumentLists lists, Scope* scope, const Type* expected) {
    for (const Candidate& candidate : callee.candidates)
        completeSignature(*candidate.symbol);
    const Symbol& first = *callee.candidates.front().symbol;
    if (first.type && first.type->form == Type::Form::Error)
        throw CompileError{};

    ArgumentList named{.range = callee.range};
    if (callee.name == "Value" && m_defining && first.owner && first.owner->name == "scala.Enumeration") {
        if (lists.empty())
            lists = {&named, 1};
        std::vector<Argument>& arguments = lists[0].arguments;
        if (arguments.empty() ||
            (arguments.size() == 1 && isNumeric(checked(arguments[0], scope, m_types.unknown())->type)))
            arguments.push_back({.term = constant(m_defining->name, m_types.string)});
    }
    if (lists.empty())
        return callWithoutArguments(callee, scope, expected);

    // `f(total = 0)` assigns to a variable, unless a parameter has that name.
    for (Argument& argument : lists[0].arguments) {
        const auto hasParameter = [&](const Candidate& candidate) {
            const Scope* const parameters = candidate.symbol->bodyScope;
            return parameters && parameters->terms.contains(argument.name);
        };
        if (argument.name.empty() || std::any_of(callee.candidates.begin(), callee.candidates.end(), hasParameter))
            continue;
        const std::optional<Callee> target = findTerm(argument.name, argument.range, scope);
        if (requiredLists(first) > 0 && target && target->candidates[0].symbol->isMutable)
            argument = {.syntax = argument.assignment, .range = argument.range};
    }
    std::vector<Candidate> fitting = fittingShape(callee, lists);
    if (fitting.empty()) {
        const ArgumentList written = lists[0];
        if (!tupleArguments(lists[0], scope) || (fitting = fittingShape(callee, lists)).empty() ||
            !isApplicable(callee, fitting.front(), lists[0]))
            failArguments(callee, callee.candidates.front(), &written);
    }
    if (fitting.size() > 1) {
        std::vector<Candidate> ranked = rankOverloads(callee, fitting, lists[0], scope);
        ArgumentList tupled = lists[0];
        if (ranked.empty() && tupleArguments(tupled, scope)) {
            ranked = rankOverloads(callee, fittingShape(callee, {&tupled, 1}), tupled, scope);
            if (!ranked.empty())
                lists[0] = tupled;
        }
        if (Term* const late = chooseOverloadLate(callee, ranked, lists, scope))
            return late;
        if (!ranked.empty())
            fitting = std::move(ranked);
    }
    const Candidate& chosen = fitting.front();
    if (lists.size() >= requiredLists(*chosen.symbol))
        return callCandidate(callee, chosen, lists, scope, expected);
    if (!callee.wantsFunction && !functionParts(expected))
        failArguments(callee, chosen, nullptr);
    callee.candidates = {chosen};
    return etaExpand(callee, lists, scope, expected);
}

Term* Checker::applyRest(Term* value, ArgumentLists lists, Scope* scope, const Type* expected) {
    if (lists.empty())
        return value;
    const SourceRange range = value->range.isKnown() ? value->range : lists[0].range;
    return callMember({"apply", range, range, value}, lists, scope, expected);
}

/// Reads a value that takes no arguments.
Term* Checker::reference(const Callee& callee, Symbol& symbol, const Type* type, SourceRange range, Scope* scope) {
    if (symbol.form == Symbol::Form::Module)
        return moduleTerm(symbol.type->symbol, range);
    Term* made = nullptr;
    if (symbol.form == Symbol::Form::Field && symbol.owner->builtin && symbol.owner->builtin->representation) {
        const std::vector<Symbol*>& fields = symbol.owner->fields;
        made = term(Term::Form::Element, type, range, {callee.receiver});
        made->classSymbol = symbol.owner;
        made->index = static_cast<std::size_t>(std::find(fields.begin(), fields.end(), &symbol) - fields.begin());
    } else if (symbol.form == Symbol::Form::Field) {
        made = term(Term::Form::Member, type, range, {callee.receiver ? callee.receiver : thisOf(symbol.owner, scope)});
    } else if (symbol.form == Symbol::Form::Local || symbol.form == Symbol::Form::Global) {
        if (symbol.form == Symbol::Form::Local && symbol.definition && symbol.scope->method == scope->method &&
            range.isKnown() && range.begin < symbol.range.begin)
            fail(range, translate("Checker", "`%1` is used before it is defined.").with(symbol.name),
                 translate("Checker", "Move its definition above this line."));
        made = term(Term::Form::Variable, symbol.isRepeated ? seqType(type) : type, range);
    } else {
        made = term(Term::Form::Shell, type, range);
    }
    made->symbol = &symbol;
    if (!symbol.isByName)
        return made;
    made->type = functionType({}, type);
    return term(Term::Form::Apply, type, range, {made});
}

} // namespace rddlab::scala
