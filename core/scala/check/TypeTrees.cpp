#include "core/scala/check/Checker.h"

#include "core/base/Phrase.h"

namespace rddlab::scala {

TypeBinding* Checker::findTableType(std::string_view qualifiedName) {
    ClassSymbol* const symbol = findBuiltinClass(qualifiedName);
    return symbol ? &m_classBindings.try_emplace(symbol, TypeBinding{.classSymbol = symbol}).first->second : nullptr;
}

TypeBinding* Checker::findTypeMember(ClassSymbol& owner, const std::string& name) {
    // While its parents are being resolved a class has no linearization yet.
    std::vector<ClassSymbol*> bases = owner.completed().linearization;
    if (bases.empty())
        bases.push_back(&owner);
    for (ClassSymbol* base : bases) {
        if (base->bodyScope) {
            if (const auto known = base->bodyScope->types.find(name); known != base->bodyScope->types.end())
                return &known->second;
        }
        if (TypeBinding* const nested =
                base->builtin || base->isValueless ? findTableType(base->name + "." + name) : nullptr)
            return nested;
    }
    return nullptr;
}

TypeBinding* Checker::findType(const std::string& name, Scope* scope) {
    for (Scope* level = scope; level != nullptr; level = level->outer) {
        if (const auto known = level->types.find(name); known != level->types.end())
            return &known->second;
        if (TypeBinding* const own = level == m_tableScope ? findTableType(*scope->tablePackage + "." + name) : nullptr)
            return own;
        if (TypeBinding* const member = level->enclosingClass ? findTypeMember(*level->enclosingClass, name) : nullptr)
            return member;
        for (auto import = level->imports.rbegin(); import != level->imports.rend(); ++import) {
            const std::optional<std::string> original = importedAs(*import, name);
            const Term* const source = original ? importSource(*import, level) : nullptr;
            if (source == nullptr || source->type->form != Type::Form::Class)
                continue;
            if (TypeBinding* const imported = findTypeMember(*source->type->symbol, *original))
                return imported;
        }
    }
    return nullptr;
}

TypeBinding& Checker::resolveTypeName(const TypeTree& tree, Scope* scope) {
    const std::string& name = tree.name;
    if (!tree.qualifier.empty()) {
        const std::string qualifier = syntax::joinedPath(tree.qualifier);
        if (TypeBinding* const own = qualifier == m_package ? findType(name, m_top) : nullptr)
            return *own;
        // `Outer#Inner` has a type where a path has a value.
        const bool isProjection = !findTerm(tree.qualifier[0], tree.range, scope) && findType(qualifier, scope);
        ClassSymbol* const owner = isProjection ? findType(qualifier, scope)->classSymbol
                                                : resolvePath(tree.qualifier, tree.range, scope)->type->symbol;
        if (owner == nullptr)
            throw CompileError{};
        if (TypeBinding* const member = findTypeMember(*owner, name))
            return *member;
        failNoMember({.name = name, .nameRange = tree.nameRange, .receiver = constant({}, owner->type)}, scope);
    }
    if (TypeBinding* const found = findType(name, scope))
        return *found;
    if (m_ahead.contains(name) && !scope->tablePackage) {
        try {
            resolveTerm(name, tree.nameRange, m_top);
        } catch (const CompileError&) {
            // The group is entered now, though it may hold only a class of this name.
        }
        return resolveTypeName(tree, scope);
    }
    refuseIfForeign(name, tree.nameRange, scope);
    const std::string suffix = "." + name;
    for (const BuiltinType& builtin : m_library.types()) {
        if (builtin.form != BuiltinType::Form::Class || !builtin.name.ends_with(suffix) ||
            !(isSparkName(builtin.name) || scope->tablePackage))
            continue;
        if (!scope->tablePackage)
            note(tree.nameRange, translate("Checker", "On real Spark, `%1` needs an import.").with(name),
                 "import " + builtin.name);
        return *findTableType(builtin.name);
    }
    failNotFound(name, true, tree.nameRange, scope);
}

const Type* Checker::applyType(TypeBinding& binding, const TypeTree& tree, Scope* scope) {
    if (const Definition* const alias = std::exchange(binding.alias, nullptr)) {
        // Stays so if the alias is abstract, or refers to itself.
        binding.type = m_types.unknown();
        Scope* const inner = newScope(binding.scope);
        binding.parameters = enterTypeParameters(*alias, inner);
        if (alias->type)
            binding.type = resolveType(*alias->type, inner);
    }
    const std::vector<TypeParameter*>& parameters =
        binding.classSymbol ? binding.classSymbol->typeParameters : binding.parameters;
    if (parameters.size() != tree.arguments.size())
        fail(tree.range, translate("Checker", "`%1` takes %2 type arguments in square brackets, not %3.")
                             .with(tree.name, parameters.size(), tree.arguments.size()));
    std::vector<const Type*> arguments;
    Substitution bindings;
    for (const TypeTree* argument : tree.arguments) {
        arguments.push_back(resolveType(*argument, scope));
        bindings.emplace_back(parameters[bindings.size()], arguments.back());
    }
    return binding.classSymbol ? m_types.classType(binding.classSymbol, std::move(arguments))
                               : m_types.substitute(binding.type, bindings);
}

const Type* Checker::resolveType(const TypeTree& tree, Scope* scope) {
    if (tree.kind == TypeTree::Kind::Name)
        return applyType(resolveTypeName(tree, scope), tree, scope);
    std::vector<const Type*> parts;
    for (const TypeTree* argument : tree.arguments)
        parts.push_back(resolveType(*argument, scope));
    switch (tree.kind) {
    case TypeTree::Kind::Tuple: return tupleType(std::move(parts), tree.range);
    case TypeTree::Kind::Function: return functionType({parts.begin(), parts.end() - 1}, parts.back(), tree.range);
    case TypeTree::Kind::ByName: return parts[0];
    case TypeTree::Kind::Repeated: return seqType(parts[0]);
    case TypeTree::Kind::Compound:
        std::erase_if(parts, [](const Type* part) { return hasRole(part, ClassSymbol::Role::Marker); });
        return parts.empty() ? m_types.anyRef : parts.size() == 1 ? parts[0] : m_types.unknown();
    case TypeTree::Kind::Singleton: {
        if (tree.name == "this")
            return m_receiverMarker;
        std::vector<std::string> path = tree.qualifier;
        path.push_back(tree.name);
        return resolvePath(path, tree.range, scope)->type;
    }
    default: return m_types.unknown();
    }
}

TypeParameter& Checker::declareTypeParameter(const std::string& name, Scope* scope) {
    TypeParameter& parameter = m_program.typeParameters.emplace_back(TypeParameter{name});
    parameter.type = {.form = Type::Form::Parameter, .parameter = &parameter};
    scope->types[name] = {.type = &parameter.type};
    return parameter;
}

std::vector<TypeParameter*> Checker::enterTypeParameters(const Definition& definition, Scope* scope) {
    std::vector<TypeParameter*> parameters;
    for (const syntax::TypeParameter& written : definition.typeParameters) {
        using Written = syntax::TypeParameter::Variance;
        TypeParameter& parameter = declareTypeParameter(written.name, scope);
        if (written.variance != Written::Invariant)
            parameter.variance = written.variance == Written::Covariant ? Variance::Covariant : Variance::Contravariant;
        parameters.push_back(&parameter);
    }
    return parameters;
}

void Checker::resolveBounds(const Definition& definition, const std::vector<TypeParameter*>& parameters, Scope* scope) {
    for (std::size_t i = 0; i < definition.typeParameters.size(); ++i) {
        const syntax::TypeParameter& written = definition.typeParameters[i];
        if (written.lowerBound)
            parameters[i]->lowerBound = resolveType(*written.lowerBound, scope);
        if (written.upperBound)
            parameters[i]->upperBound = resolveType(*written.upperBound, scope);
    }
}

} // namespace rddlab::scala
