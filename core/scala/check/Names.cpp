#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"

namespace rddlab::scala {

std::optional<std::string> Checker::importedAs(const Import& import, const std::string& name) {
    if (import.definition == nullptr)
        return name;
    for (const syntax::ImportSelector& selector : import.definition->selectors) {
        if (selector.name == "_")
            return name;
        if (selector.alias == name)
            return selector.name;
        if (selector.name == name)
            break;
    }
    return std::nullopt;
}

Term* Checker::importSource(Import& import, Scope* scope) {
    if (import.progress != Symbol::Progress::NotStarted)
        return import.source;
    import.progress = Symbol::Progress::Underway;
    try {
        import.source = resolvePath(import.definition->path, import.definition->range, scope);
    } catch (const CompileError&) {
        // A library that is only imported does no harm; a use of it is reported.
    }
    import.progress = Symbol::Progress::Done;
    return import.source;
}

void Checker::checkImport(Import& import, Scope* scope) {
    Term* const source = importSource(import, scope);
    if (source == nullptr || source->type->form != Type::Form::Class)
        return;
    ClassSymbol& owner = *source->type->symbol;
    for (const syntax::ImportSelector& selector : import.definition->selectors) {
        // In the shell, the latest meaning of a name wins.
        if (scope == m_top && !m_program.isApplication && owner.name != m_package) {
            scope->terms.erase(selector.alias);
            scope->types.erase(selector.alias);
        }
        const bool isScriptObject = owner.builtin == nullptr && owner.form == ClassSymbol::Form::Object;
        if (isScriptObject && selector.name != "_" && findMembers(source->type, selector.name, scope).empty() &&
            findTypeMember(owner, selector.name) == nullptr)
            failNoMember({.name = selector.name, .nameRange = selector.range, .receiver = source}, scope);
    }
}

Term* Checker::resolvePath(std::span<const std::string> path, SourceRange range, Scope* scope) {
    if (path.size() > 1 && path.front() == "_root_")
        return resolvePath(path.subspan(1), range, m_root);
    std::string joined;
    for (std::size_t i = 0; i + 1 < path.size() && !m_package.empty() && scope != m_top->outer; ++i) {
        if (joined.append(i == 0 ? "" : ".").append(path[i]) == m_package)
            return resolvePath(path.subspan(i + 1), range, m_top);
    }
    Term* value = nullptr;
    if (path.front() == "this") {
        value = thisOf(enclosingClass("", range, scope), scope, range);
    } else {
        Callee first = resolveTerm(path.front(), range, scope);
        value = call(first, {}, scope, m_types.unknown());
    }
    for (const std::string& name : path.subspan(1))
        value = callMember({.name = name, .nameRange = range, .range = range, .receiver = value}, {}, scope,
                           m_types.unknown());
    return value;
}

std::optional<Callee> Checker::findTerm(const std::string& name, SourceRange range, Scope* scope) {
    Callee callee{.name = name, .nameRange = range, .range = range};
    const auto isMemberOf = [&](const Type* type, const std::string& member) {
        callee.candidates = findMembers(type, member, scope);
        return !callee.candidates.empty();
    };
    for (Scope* level = scope; level != nullptr; level = level->outer) {
        if (level == m_tableScope) {
            if (std::optional<Callee> found = findInTable(name, range, *scope->tablePackage))
                return found;
        }
        if (const auto known = level->terms.find(name); known != level->terms.end()) {
            for (Symbol* symbol : known->second)
                callee.candidates.push_back({symbol});
            return callee;
        }
        if (ClassSymbol* const owner = level->enclosingClass) {
            const bool isExtension = owner->builtin && owner->builtin->form == BuiltinType::Form::Extension;
            const TypeTree* const selfType = owner->definition->type;
            const Type* type = isExtension ? extendedType(*owner) : owner->type;
            if (isMemberOf(type, name) ||
                (selfType && isMemberOf(type = resolveType(*selfType, owner->headerScope), name))) {
                callee.receiver = retyped(thisOf(owner, scope, range), type);
                return callee;
            }
            if (name == owner->definition->selfName ||
                (owner->module && !owner->isStatic && name == owner->simpleName)) {
                callee.candidates.push_back({owner->self});
                return callee;
            }
        }
        for (auto import = level->imports.rbegin(); import != level->imports.rend(); ++import) {
            const std::optional<std::string> original = importedAs(*import, name);
            Term* const source = original ? importSource(*import, level) : nullptr;
            if (source == nullptr || !isMemberOf(source->type, *original))
                continue;
            // `import x._` does not bring in what every value has.
            std::erase_if(callee.candidates, [](const Candidate& candidate) {
                const ClassSymbol* const owner = candidate.symbol->owner;
                return owner && (owner->role == ClassSymbol::Role::Any || owner->role == ClassSymbol::Role::AnyRef);
            });
            if (!callee.candidates.empty()) {
                callee.receiver = source;
                return callee;
            }
        }
    }
    if (Symbol* const package = m_packageNames.contains(name) ? findBuiltinModule(name) : nullptr) {
        callee.candidates.push_back({package});
        return callee;
    }
    return std::nullopt;
}

std::optional<Callee> Checker::findInTable(const std::string& name, SourceRange range, const std::string& package) {
    const Symbol* const module = findBuiltinModule(package);
    if (module == nullptr)
        return std::nullopt;
    Callee callee{.name = name, .nameRange = range, .range = range, .receiver = moduleTerm(module->type->symbol)};
    callee.candidates = findMembers(module->type, name, m_tableScope);
    return callee.candidates.empty() ? std::nullopt : std::optional(callee);
}

Callee Checker::resolveTerm(const std::string& name, SourceRange range, Scope* scope) {
    if (name.ends_with(completionMarker))
        complete(nullptr, scope);
    if (std::optional<Callee> found = findTerm(name, range, scope))
        return *found;
    if (const auto ahead = m_ahead.find(name); ahead != m_ahead.end() && !scope->tablePackage) {
        const std::span<Expr* const> group = ahead->second;
        m_ahead.erase(ahead);
        if (!m_enteredGroups.contains(group.front()))
            m_enteredGroups.emplace(group.front(), enter(group, m_top, nullptr));
        return resolveTerm(name, range, scope);
    }
    refuseIfForeign(name, range, scope);
    const std::string suffix = "." + name;
    const auto calleeOf = [&](std::string_view qualified) {
        return Callee{.name = name, .nameRange = range, .range = range, .candidates = {{findBuiltinModule(qualified)}}};
    };
    if (scope->tablePackage && m_packageNames.contains("scala.collection" + suffix))
        return calleeOf("scala.collection" + suffix);
    for (const BuiltinType& builtin : m_library.types()) {
        if (!builtin.name.ends_with(suffix) || builtin.form == BuiltinType::Form::Package ||
            !(isSparkName(builtin.name) || scope->tablePackage) || findBuiltinModule(builtin.name) == nullptr)
            continue;
        if (!scope->tablePackage)
            note(range, translate("Checker", "On real Spark, `%1` needs an import.").with(name),
                 "import " + builtin.name);
        return calleeOf(builtin.name);
    }
    failNotFound(name, false, range, scope);
}

ClassSymbol* Checker::enclosingClass(const std::string& name, SourceRange range, Scope* scope) {
    for (; scope != nullptr; scope = scope->outer) {
        if (scope->enclosingClass && (name.empty() || scope->enclosingClass->simpleName == name))
            return scope->enclosingClass;
    }
    fail(range, translate("Checker", "`this` and `super` can be used only inside the class or object that they name."));
}

Term* Checker::thisOf(ClassSymbol* owner, Scope* scope, SourceRange range) {
    if (owner->isStatic)
        return moduleTerm(owner, range);
    for (; scope != nullptr; scope = scope->outer) {
        if (scope->enclosingClass == owner && scope->self)
            return variable(scope->self, range);
    }
    Term* const self = variable(owner->self, range);
    if (owner->builtin && owner->builtin->form == BuiltinType::Form::Extension)
        self->type = extendedType(*owner);
    return self;
}

Term* Checker::moduleTerm(ClassSymbol* object, SourceRange range) {
    if (object->isValueless)
        return constant({}, object->type, range);
    if (object->builtin)
        checkClass(*object);
    Term* const made = term(Term::Form::Module, object->type, range);
    made->classSymbol = object;
    return made;
}

} // namespace rddlab::scala
