#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"
#include "core/scala/types/Inference.h"

#include <algorithm>
#include <iterator>

namespace rddlab::scala {

namespace {

constexpr std::string_view partialFunctionClass = "scala.PartialFunction";

/// A val, or a path of vals, which reads the same whenever it is read.
bool isStablePath(const Term& value) {
    if (value.form == Term::Form::Member)
        return value.symbol->form == Symbol::Form::Field && !value.symbol->isMutable &&
               isStablePath(*value.children[0]);
    return value.form == Term::Form::Module || (value.form == Term::Form::Variable && !value.symbol->isMutable);
}

} // namespace

std::optional<std::vector<const Type*>> Checker::functionParts(const Type* type) {
    if (hasRole(type, ClassSymbol::Role::Function) || type->className() == partialFunctionClass)
        return type->arguments;
    return std::nullopt;
}

Term* Checker::lambda(std::vector<Symbol*> parameters, Term* body, SourceRange range) {
    std::vector<const Type*> types;
    for (const Symbol* parameter : parameters)
        types.push_back(parameter->type);
    Term* const made = term(Term::Form::Lambda, functionType(std::move(types), body->type, range), range);
    made->routine = &m_program.routines.emplace_back(Routine{.parameters = std::move(parameters), .body = body});
    return made;
}

Term* Checker::construct(const Type* type, std::vector<Term*> fields, SourceRange range) {
    Term* const made = term(Term::Form::Construct, type, range, std::move(fields));
    made->classSymbol = type->symbol;
    return made;
}

Term* Checker::checkFunction(const Expr& expr, Scope* scope, const Type* expected) {
    const auto parts = functionParts(expected);
    if (parts && parts->size() != expr.parameters.size() + 1) {
        const bool takesTuple = parts->size() == 2 && hasRole(parts->front(), ClassSymbol::Role::Tuple);
        const bool hasPlaceholders = !expr.parameters.empty() && expr.parameters[0].name.starts_with('$');
        std::string names;
        for (const syntax::Parameter& parameter : expr.parameters)
            names.append(names.empty() ? "" : ", ").append(parameter.name);
        fail(
            expr.range,
            translate("Checker", "This function has %1 parameters, but it is called with %2.")
                .with(expr.parameters.size(), parts->size() - 1),
            hasPlaceholders
                ? translate("Checker", "Each `_` is another parameter. To use one twice, name it: `x => x + x`.").with()
            : takesTuple
                ? translate("Checker", "Each element is one tuple. To name its parts, write `{ case (%1) => ... }`.")
                      .with(names)
                : translate("Checker", "It should be a `%1`.").with(expected->text()));
    }
    Scope* const inner = newScope(scope);
    std::vector<Symbol*> parameters;
    for (const syntax::Parameter& written : expr.parameters) {
        const Type* const type = written.type ? resolveType(*written.type, scope)
                                 : parts      ? (*parts)[parameters.size()]
                                              : m_types.unknown();
        parameters.push_back(newSymbol(Symbol::Form::Local, written.name, type, written.nameRange));
        inner->terms[written.name] = {parameters.back()};
        if (written.modifiers.isImplicit)
            inner->implicits.push_back(parameters.back());
        noteUse(written.name, written.nameRange, {parameters.back()}, nullptr);
    }
    Term* const made =
        lambda(std::move(parameters), check(*expr.body, inner, parts ? parts->back() : m_types.unknown()), expr.range);
    if (expected->className() == partialFunctionClass) {
        const Term* const body = made->routine->body;
        made->routine->isPartialFunction =
            body->form == Term::Form::Match && body->children[0]->symbol == made->routine->parameters[0];
        made->type = m_types.classType(expected->symbol, made->type->arguments);
    }
    return made;
}

Term* Checker::checkCasesFunction(const Expr& expr, Scope* scope, const Type* expected) {
    const std::vector<const Type*> parts =
        functionParts(expected).value_or(std::vector{m_types.unknown(), m_types.unknown()});
    std::vector<Symbol*> parameters;
    std::vector<Term*> values;
    for (const Type* type : std::span(parts).first(std::max<std::size_t>(parts.size() - 1, 1))) {
        parameters.push_back(newSymbol(Symbol::Form::Local, "$input", type));
        values.push_back(variable(parameters.back()));
    }
    Term* const input =
        values.size() == 1 ? values[0] : construct(tupleType({parts.begin(), parts.end() - 1}), values, {});
    Term* const body =
        match(input, checkCases(expr.cases, input->type, scope, parts.back()), expr.range, scope, parts.back());
    Term* const made = lambda(std::move(parameters), body, expr.range);
    made->routine->isPartialFunction = values.size() == 1;
    if (values.size() == 1 && !hasRole(expected, ClassSymbol::Role::Function))
        made->type = m_types.classType(builtinClass(partialFunctionClass), made->type->arguments);
    return made;
}

Symbol* Checker::singleAbstractMethod(const Type* type) {
    if (type->form != Type::Form::Class || !type->symbol->isAbstract ||
        type->symbol->role != ClassSymbol::Role::Ordinary || functionParts(type))
        return nullptr;
    // The table's orderings have C++ bodies, which a script's own `compare` replaces.
    const bool isOrdering = type->className() == "scala.math.Ordering" || type->className() == "java.util.Comparator";
    std::vector<Symbol*> found;
    if (isOrdering)
        found = {findMembers(type, "compare", nullptr).front().symbol};
    for (const ClassSymbol* base : type->symbol->completed().linearization) {
        for (const auto& [name, members] : base->members) {
            for (Symbol* member : base->builtin ? std::span<Symbol* const>() : std::span(members)) {
                if (member->isAbstract && findMembers(type, name, base->bodyScope).front().symbol == member)
                    found.push_back(member);
            }
        }
    }
    if (found.size() != 1)
        return nullptr;
    completeSignature(*found[0]);
    return found[0]->clauses.size() == 1 ? found[0] : nullptr;
}

// `(a, b) => ...` for a trait T becomes `{ val $function = (a, b) => ...; new T { def m(a, b) = $function(a, b) } }`.
Term* Checker::checkAsSingleMethod(const Expr& function, Scope* scope, const Type* expected) {
    const Symbol* const method = singleAbstractMethod(expected);
    if (method == nullptr)
        return nullptr;
    syntax::SyntaxArena& arena = m_program.syntax;
    Scope* const inner = newScope(scope);
    const Substitution bindings = TypeSystem::bindingsOf(m_types.baseType(expected, method->owner));
    const auto typeTreeFor = [&](const Type* type) {
        TypeTree* const tree = arena.make(TypeTree::Kind::Name, function.range);
        tree->name = "$type" + std::to_string(inner->types.size());
        inner->types[tree->name].type = type;
        return tree;
    };
    const auto nameExpr = [&](std::string name) {
        Expr* const made = arena.make(Expr::Kind::Name, function.range);
        made->name = std::move(name);
        return made;
    };
    Definition* const implementation = arena.make(Definition::Kind::Def, function.range);
    implementation->name = method->name;
    implementation->clauses.emplace_back();
    implementation->value = arena.make(Expr::Kind::Apply, function.range);
    implementation->value->target = nameExpr("$function");
    std::vector<const Type*> parameterTypes;
    for (const Symbol* parameter : method->clauses[0].parameters) {
        parameterTypes.push_back(m_types.substitute(parameter->type, bindings));
        implementation->clauses[0].parameters.push_back(
            {.name = parameter->name, .type = typeTreeFor(parameterTypes.back())});
        implementation->value->arguments.push_back(nameExpr(parameter->name));
    }
    Term* const value =
        checkAs(function, scope, functionType(parameterTypes, m_types.substitute(method->type, bindings)));
    Symbol* const held = newSymbol(Symbol::Form::Local, "$function", value->type);
    inner->terms[held->name] = {held};

    Definition* const anonymous = arena.make(Definition::Kind::Class, function.range);
    anonymous->name = "$anon";
    anonymous->parents = {{typeTreeFor(expected)}, {typeTreeFor(builtinClass("java.io.Serializable")->type)}};
    anonymous->members = {arena.make(Expr::Kind::Definition, function.range)};
    anonymous->members[0]->definition = implementation;
    Term* const instance = retyped(checkAnonymous(*anonymous, function.range, inner), expected);
    return sequence({store(*held, value, scope, Term::Form::Define)}, instance);
}

/// A case class's `unapply` as a value, for `Ordering.by(Key.unapply)`.
Term* Checker::unapplyFunction(ClassSymbol& caseClass, SourceRange range, Scope* scope) {
    Symbol* const instance = newSymbol(Symbol::Form::Local, "$argument", m_types.erased(&caseClass));
    completeSignature(*caseClass.constructors.front());
    std::vector<Term*> elements;
    std::vector<const Type*> types;
    for (const Symbol* element : caseClass.constructors.front()->clauses[0].parameters) {
        elements.push_back(select(variable(instance), element->name, {}, range, scope));
        types.push_back(elements.back()->type);
    }
    if (elements.empty())
        return lambda({instance}, constant(true, m_types.boolean), range);
    Term* const content = elements.size() == 1 ? elements[0] : construct(tupleType(types), elements, range);
    Term* const some = construct(m_types.classType(builtinClass("scala.Some"), {content->type}), {content}, range);
    return lambda({instance}, retyped(some, m_types.baseType(some->type, builtinClass("scala.Option"))), range);
}

void Checker::hoistGivenArguments(const Symbol& method, const Inference& declared, ArgumentLists lists,
                                  std::vector<Term*>& statements, Scope* scope) {
    for (std::size_t i = 0; i < std::min(lists.size(), method.clauses.size()); ++i) {
        const auto positions = matchArguments(method.clauses[i], lists[i].arguments, false);
        for (std::size_t j = 0; positions && j < positions->size(); ++j) {
            Argument& argument = lists[i].arguments[j];
            const Symbol& parameter = *method.clauses[i].parameters[(*positions)[j]];
            if (parameter.isByName || isDeferred(argument, scope))
                continue;
            const Type* const type = declared.expectation(forReceiver(declared.open(parameter.type), nullptr));
            if (!isStablePath(*checked(argument, scope, argument.isSplat ? iterableOnceType(type) : type)))
                argument.term = hoist(argument.term, statements);
        }
    }
}

Term* Checker::etaExpand(Callee callee, ArgumentLists lists, Scope* scope, const Type* expected) {
    const auto parts = functionParts(expected);
    const auto nextOf = [&](const Candidate& candidate) -> const ParameterClause* {
        completeSignature(*candidate.symbol);
        const std::vector<ParameterClause>& clauses = candidate.symbol->clauses;
        return lists.size() < clauses.size() && !clauses[lists.size()].isImplicit ? &clauses[lists.size()] : nullptr;
    };
    std::vector<Candidate> fitting;
    std::copy_if(callee.candidates.begin(), callee.candidates.end(), std::back_inserter(fitting),
                 [&](const Candidate& candidate) {
                     const ParameterClause* const clause = nextOf(candidate);
                     return !parts ||
                            (clause && matchArguments(*clause, std::vector<Argument>(parts->size() - 1), false));
                 });
    if (fitting.empty()) {
        const bool takesTuple = parts->size() == 2 && hasRole(parts->front(), ClassSymbol::Role::Tuple);
        fail(callee.range,
             translate("Checker", "`%1` cannot be used as a `%2`.")
                 .with(signatureOf(callee.candidates[0], nullptr), expected->text()),
             takesTuple ? translate("Checker", "Each element is one tuple. Write `{ case (a, b) => %1(a, b) }`.")
                              .with(callee.name)
                        : "");
    }
    std::vector<Term*> before;
    if (callee.receiver)
        callee.receiver = hoist(callee.receiver, before);

    const Candidate& guide = fitting.front();
    Inference declared(m_types, guide.symbol->typeParameters, guide.bindings);
    for (std::size_t i = 0; i < std::min(callee.typeArguments.size(), guide.symbol->typeParameters.size()); ++i)
        declared.fix(i, callee.typeArguments[i]);
    hoistGivenArguments(*guide.symbol, declared, lists, before, scope);
    const ParameterClause* const clause = nextOf(guide);
    std::vector<ArgumentList> all(lists.begin(), lists.end());
    all.push_back({.range = lists.empty() ? callee.range : lists.back().range});
    std::vector<Symbol*> parameters;
    for (std::size_t i = 0; i < (parts ? parts->size() - 1 : clause ? clause->parameters.size() : 0); ++i) {
        const Type* type = parts ? (*parts)[i] : m_types.unknown();
        if (!isKnown(type) && fitting.size() == 1 && i < clause->parameters.size())
            type = declared.solved(forReceiver(declared.open(clause->parameters[i]->type), nullptr));
        parameters.push_back(newSymbol(Symbol::Form::Local, "$argument", type));
        all.back().arguments.push_back({.term = variable(parameters.back(), callee.range), .range = callee.range});
    }
    const Type* const result = parts ? parts->back() : m_types.unknown();
    callee.wantsFunction = true;
    // The operators have no body of their own, as in `xs.map(2 *)`.
    const bool isIntrinsic = guide.symbol->builtin && guide.symbol->isAbstract;
    Term* const body = isIntrinsic ? callMember(callee, all, scope, result) : call(callee, all, scope, result);
    Term* const converted = convert(body, result, scope);
    return sequence(std::move(before), lambda(std::move(parameters), converted ? converted : body, all.back().range));
}

} // namespace rddlab::scala
