#include "core/scala/check/Checker.h"

#include "core/scala/syntax/Parser.h"
#include "core/scala/types/Inference.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

bool isInside(const Scope* scope, const ClassSymbol* owner) {
    for (; scope != nullptr; scope = scope->outer) {
        if (scope->enclosingClass && (scope->enclosingClass == owner || scope->enclosingClass == owner->companion))
            return true;
    }
    return false;
}

} // namespace

void Checker::addUnlessOverridden(std::vector<Candidate>& found, Candidate candidate) {
    if (found.empty()) {
        found.push_back(std::move(candidate));
        return;
    }
    // By the classes of the explicit parameters, as the JVM tells overloads apart.
    const auto erasureOf = [&](const Candidate& member) {
        completeSignature(*member.symbol);
        std::vector<std::pair<const ClassSymbol*, bool>> classes;
        for (const ParameterClause& clause : member.symbol->clauses) {
            for (const Symbol* parameter :
                 clause.isImplicit ? std::span<Symbol* const>() : std::span(clause.parameters))
                classes.emplace_back(m_types.substitute(parameter->type, member.bindings)->symbol,
                                     parameter->isRepeated);
        }
        return classes;
    };
    const auto erasure = erasureOf(candidate);
    const auto overrides = [&](const Candidate& earlier) {
        return earlier.symbol->owner != candidate.symbol->owner && erasureOf(earlier) == erasure;
    };
    if (std::none_of(found.begin(), found.end(), overrides))
        found.push_back(std::move(candidate));
}

void Checker::addMembers(std::vector<Candidate>& found, const Type* type, const std::string& name, int rank,
                         Scope* scope) {
    for (ClassSymbol* base : type->symbol->completed().linearization) {
        for (Symbol* member : declaredMembers(*base, name)) {
            if (!member->isPrivate || isInside(scope, base))
                addUnlessOverridden(found, {member, TypeSystem::bindingsOf(m_types.baseType(type, base)), rank});
        }
        if (name == "copy" && base->isCase && found.empty() && !base->constructors.empty())
            found.push_back({.symbol = base->constructors.front(), .rank = rank, .isCopy = true});
    }
}

std::vector<ClassSymbol*> Checker::extensionsDeclaring(const std::string& name) {
    if (const auto known = m_extensions.find(name); known != m_extensions.end())
        return known->second;
    std::vector<ClassSymbol*> extensions;
    for (const BuiltinType& builtin : m_library.types()) {
        if (builtin.form == BuiltinType::Form::Extension && builtin.declares(name))
            extensions.push_back(loadBuiltin(builtin));
    }
    return m_extensions[name] = extensions;
}

const Type* Checker::extendedType(ClassSymbol& extension) {
    if (extension.completed().view == nullptr)
        extension.view =
            resolveType(*syntax::parseType(extension.builtin->name, m_program.syntax), extension.headerScope);
    return extension.view;
}

void Checker::addExtensions(std::vector<Candidate>& found, const Type* receiver, const std::string& name) {
    for (ClassSymbol* extension : extensionsDeclaring(name)) {
        const Type* const extended = extendedType(*extension);
        Inference inference(m_types, extension->typeParameters);
        if (!inference.accept(receiver, inference.open(extended)) || !inference.solve() ||
            (isNumeric(extended) && extended != receiver))
            continue;
        Substitution bindings;
        for (const Type* solution : inference.solutions())
            bindings.emplace_back(extension->typeParameters[bindings.size()], solution);
        for (Symbol* member : declaredMembers(*extension, name))
            addUnlessOverridden(found, {member, bindings, 1});
    }
}

/// What an object or package has beyond its declared members.
void Checker::addStaticMembers(std::vector<Candidate>& found, ClassSymbol& owner, const std::string& name) {
    ClassSymbol* const caseClass = owner.companion;
    if (name == "apply" && caseClass && caseClass->isCase && !caseClass->isAbstract && !caseClass->constructors.empty())
        addUnlessOverridden(found, {caseClass->constructors.front()});
    if (!found.empty() || (owner.builtin == nullptr && !m_packages.contains(owner.name)))
        return;
    const std::string qualified = owner.name + "." + name;
    if (Symbol* const nested = findBuiltinModule(qualified)) {
        found.push_back({nested});
        return;
    }
    const std::string_view target = withoutAlias(qualified);
    const Symbol* const home = target == qualified ? nullptr : findBuiltinModule(target.substr(0, target.rfind('.')));
    if (home)
        addMembers(found, home->type, std::string(target.substr(target.rfind('.') + 1)), 0, nullptr);
}

std::vector<Candidate> Checker::findMembers(const Type* receiver, const std::string& name, Scope* scope) {
    std::vector<Candidate> found;
    const Type* const type = m_types.upperClass(receiver);
    if (type->form != Type::Form::Class || name == "new")
        return found;
    ClassSymbol& owner = *type->symbol;
    addMembers(found, type, name, 0, scope);
    if (owner.form == ClassSymbol::Form::Object || owner.form == ClassSymbol::Form::Package)
        addStaticMembers(found, owner, name);
    if (owner.isValueless)
        return found;
    if (type != m_types.nothing && type != m_types.null)
        addExtensions(found, receiver, name);
    if (const Type* const view = m_types.viewOf(type))
        addMembers(found, view, name, 2, scope);
    return found;
}

Term* Checker::callMember(Callee callee, ArgumentLists lists, Scope* scope, const Type* expected) {
    const Type* const type = m_types.upperClass(callee.receiver->type);
    if (type->form == Type::Form::Error)
        throw CompileError{};
    if (callee.name.ends_with(completionMarker))
        complete(callee.receiver, scope);
    if (Term* const intrinsic = checkIntrinsic(callee, lists, scope, expected))
        return applyRest(intrinsic, lists, scope, expected);
    if (!isKnown(type) || type == m_types.nothing)
        return callOnUnknown(callee, lists, scope);

    noteOldIdioms(callee, lists, scope);
    callee.candidates = findMembers(callee.receiver->type, callee.name, scope);
    if (!callee.candidates.empty())
        return call(callee, lists, scope, expected);

    if (callee.name == "withFilter" && callee.notation == Expr::Notation::For) {
        callee.name = "filter";
        return callMember(callee, lists, scope, expected);
    }
    const ClassSymbol* const caseClass =
        type->symbol->form == ClassSymbol::Form::Object ? type->symbol->companion : nullptr;
    if (caseClass && caseClass->isCase && (callee.name == "tupled" || callee.name == "curried")) {
        callee.receiver =
            callMember({.name = "apply", .range = callee.range, .receiver = callee.receiver, .wantsFunction = true}, {},
                       scope, m_types.unknown());
        return callMember(callee, lists, scope, expected);
    }
    if (caseClass && caseClass->isCase && callee.name == "unapply")
        return applyRest(unapplyFunction(*type->symbol->companion, callee.range, scope), lists, scope, expected);
    const auto hasMember = [&](const Type* result) { return !findMembers(result, callee.name, scope).empty(); };
    Term* const converted = findConversion(callee.receiver, type, hasMember, scope);
    if (converted == nullptr)
        failNoMember(callee, scope);
    callee.receiver = converted;
    return callMember(callee, lists, scope, expected);
}

Term* Checker::select(Term* receiver, const std::string& name, std::vector<Term*> arguments, SourceRange range,
                      Scope* scope) {
    ArgumentList list{.range = range};
    for (Term* argument : arguments)
        list.arguments.push_back({.term = argument, .range = range});
    return callMember({.name = name, .nameRange = range, .range = range, .receiver = receiver},
                      ArgumentLists(&list, arguments.empty() ? 0 : 1), scope, m_types.unknown());
}

} // namespace rddlab::scala
