#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"

#include <algorithm>

namespace rddlab::scala {

namespace {

void sortAndKeepVisible(std::vector<std::string>& names) {
    std::erase_if(names, [](const std::string& name) {
        return name.empty() || name == "new" || name == "dynamic" || name.find('$') != std::string::npos;
    });
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
}

void addDeclaredNames(ClassSymbol& symbol, std::vector<std::string>& names) {
    for (const ClassSymbol* base : symbol.completed().linearization) {
        for (const auto& named : base->members)
            names.push_back(named.first);
        for (const Builtin& builtin : builtinMembersOf(*base))
            names.emplace_back(builtin.name());
    }
}

} // namespace

std::vector<std::string> Checker::memberNames(const Type* type) {
    std::vector<std::string> names;
    type = m_types.upperClass(type);
    if (type->form != Type::Form::Class)
        return names;
    addDeclaredNames(*type->symbol, names);
    if (const Type* const view = m_types.viewOf(type))
        addDeclaredNames(*view->symbol, names);
    const std::string prefix = type->symbol->name + ".";
    const auto addNested = [&](std::string_view name) {
        if (type->symbol->isValueless && name.starts_with(prefix))
            names.emplace_back(name.substr(prefix.size(), name.find('.', prefix.size()) - prefix.size()));
    };
    for (const BuiltinType& builtin : m_library.types()) {
        addNested(builtin.name);
        for (const Builtin& member :
             builtin.form == BuiltinType::Form::Extension ? std::span(builtin.members) : std::span<const Builtin>())
            names.emplace_back(member.name());
    }
    for (const auto& alias : m_library.aliases())
        addNested(alias.first);
    names.emplace_back("copy");
    sortAndKeepVisible(names);
    std::erase_if(names, [&](const std::string& name) {
        return findMembers(type, name, nullptr).empty() &&
               !(type->symbol->isValueless && findTypeMember(*type->symbol, name));
    });
    return names;
}

std::vector<std::string> Checker::visibleNames(Scope* scope) {
    std::vector<std::string> names;
    for (; scope != nullptr; scope = scope->outer) {
        for (const auto& named : scope->terms)
            names.push_back(named.first);
        for (const auto& named : scope->types)
            names.push_back(named.first);
        if (scope->enclosingClass)
            addDeclaredNames(*scope->enclosingClass, names);
        for (Import& import : scope->imports) {
            const Term* const source = importSource(import, scope);
            for (std::string& name : source ? memberNames(source->type) : std::vector<std::string>()) {
                if (importedAs(import, name))
                    names.push_back(std::move(name));
            }
        }
    }
    sortAndKeepVisible(names);
    return names;
}

std::string Checker::signatureOf(const Candidate& candidate, const Type* receiver) {
    Symbol& symbol = *candidate.symbol;
    completeSignature(symbol);
    const auto textOf = [&](const Type* type) {
        return forReceiver(m_types.substitute(type, candidate.bindings), receiver)->text();
    };
    const bool isConstructor = symbol.form == Symbol::Form::Constructor;
    std::string text = candidate.isCopy ? "copy" : isConstructor ? symbol.owner->simpleName : symbol.name;
    for (std::size_t i = 0; i < symbol.typeParameters.size(); ++i)
        text.append(i == 0 ? "[" : ", ")
            .append(symbol.typeParameters[i]->name)
            .append(i + 1 == symbol.typeParameters.size() ? "]" : "");
    for (const ParameterClause& clause : symbol.clauses) {
        text += clause.isImplicit ? "(implicit " : "(";
        for (const Symbol* parameter : clause.parameters) {
            text.append(parameter == clause.parameters.front() ? "" : ", ")
                .append(parameter->name)
                .append(parameter->isByName ? ": => " : ": ");
            text.append(textOf(parameter->type))
                .append(parameter->isRepeated ? "*" : "")
                .append(parameter->defaultValue ? " = …" : "");
        }
        text += ")";
    }
    return symbol.type && !isConstructor ? text + ": " + textOf(symbol.type) : text;
}

NameInfo Checker::describe(const std::string& name, const Candidate& candidate, const Type* receiver) {
    const Symbol& symbol = *candidate.symbol;
    const ClassSymbol* const object = symbol.form == Symbol::Form::Module ? symbol.type->symbol : nullptr;
    std::string help(symbol.builtin              ? symbol.builtin->help.view()
                     : object && object->builtin ? object->builtin->help.view()
                                                 : "");
    return {name, object ? name : signatureOf(candidate, receiver),
            help.empty() ? help : translate("Help", help.c_str()).with()};
}

void Checker::noteUse(const std::string& name, SourceRange range, const Candidate& candidate, const Type* receiver) {
    // Later uses of the same place are made up: an `apply`, or an implicit argument.
    if (m_watched && !m_hover && !m_isInTable && m_implicitDepth == 0 && range.contains(*m_watched) &&
        !name.starts_with('$') && range.begin.line == range.end.line && name != "apply" &&
        range.end.column - range.begin.column <= static_cast<std::int32_t>(name.size()) + 2)
        m_hover = Hover{range, describe(name, candidate, receiver)};
}

void Checker::complete(const Term* receiver, Scope* scope) {
    m_completions.clear();
    for (const std::string& name : receiver ? memberNames(receiver->type) : visibleNames(scope)) {
        const std::optional<Callee> visible = receiver ? std::nullopt : findTerm(name, {}, scope);
        const std::vector<Candidate> meanings = receiver  ? findMembers(receiver->type, name, scope)
                                                : visible ? visible->candidates
                                                          : std::vector<Candidate>();
        m_completions.push_back(meanings.empty() ? NameInfo{name, name, ""}
                                                 : describe(name, meanings[0], receiver ? receiver->type : nullptr));
    }
    throw CompileError{};
}

} // namespace rddlab::scala
