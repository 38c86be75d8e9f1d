#include "core/scala/check/Checker.h"

#include "core/scala/syntax/Parser.h"
#include "core/scala/types/Inference.h"

namespace rddlab::scala {

namespace {

void collectBareNames(const syntax::TypeTree& tree, std::vector<std::string>& names) {
    if (tree.kind == syntax::TypeTree::Kind::Name && tree.qualifier.empty() && tree.arguments.empty())
        names.push_back(tree.name);
    for (const syntax::TypeTree* argument : tree.arguments)
        collectBareNames(*argument, names);
}

} // namespace

/// The class that decides what the receiver's methods build.
ClassSymbol* Checker::collectionClassOf(const Type* receiver) {
    ClassSymbol* own = nullptr;
    for (ClassSymbol* base : receiver->symbol->completed().linearization) {
        if (base->builtin == nullptr || base->role == ClassSymbol::Role::Marker)
            continue;
        if (own == nullptr)
            own = base;
        const bool hasRule = !base->builtin->otherCollections.empty() || !base->builtin->sameCollection.view().empty();
        if (hasRule && (base->typeParameters.size() == own->typeParameters.size() || own->typeParameters.size() != 1))
            return base;
    }
    return own;
}

const Type* Checker::collectionTemplate(ClassSymbol& owner, std::string_view text, std::vector<TypeParameter*>& free) {
    const TypeTree* const tree = syntax::parseType(text, m_program.syntax);
    Scope* const scope = newScope(owner.headerScope);
    std::vector<std::string> names;
    collectBareNames(*tree, names);
    for (const std::string& name : names) {
        if (findType(name, scope) == nullptr)
            free.push_back(&declareTypeParameter(name, scope));
    }
    return resolveType(*tree, scope);
}

const Type* Checker::otherCollection(const Type* receiver, const Type* element) {
    ClassSymbol* const owner = collectionClassOf(receiver);
    const std::vector<TableText>& options = owner->builtin->otherCollections;
    if (options.empty()) {
        for (ClassSymbol* base : owner->linearization) {
            if (base->typeParameters.size() == 1)
                return m_types.classType(base, {element});
        }
        return m_types.unknown();
    }
    const bool isOpen = mentions(element, [](const Type* part) { return part->form == Type::Form::Variable; });
    if (options.size() > 1 && (isOpen || !isKnown(element)))
        return m_types.unknown();
    const Substitution bindings = TypeSystem::bindingsOf(m_types.baseType(receiver, owner));
    for (const TableText& option : options) {
        std::vector<TypeParameter*> free;
        const Type* const written = collectionTemplate(*owner, option.view(), free);
        if (free.size() == 1 && free[0]->name == "B") {
            Substitution all = bindings;
            all.emplace_back(free[0], element);
            return m_types.substitute(written, all);
        }
        Inference inference(m_types, free, bindings);
        const Type* const open = inference.open(written);
        const Type* const held = elementTypeOf(open);
        if (!isOpen && held && inference.require(element, held) && inference.solve())
            return inference.solved(open);
    }
    return m_types.unknown();
}

const Type* Checker::forReceiver(const Type* type, const Type* receiver) {
    return m_types.rewrite(type, [&](const Type* part) -> const Type* {
        if (part->form != Type::Form::Class || part->symbol->role < ClassSymbol::Role::SameCollection)
            return nullptr;
        const Type* const actual = receiver ? m_types.upperClass(receiver) : m_types.unknown();
        if (!isKnown(actual))
            return m_types.unknown();
        if (part->symbol->role == ClassSymbol::Role::Receiver)
            return receiver;
        if (part->symbol->role == ClassSymbol::Role::OtherCollection)
            return otherCollection(actual, forReceiver(part->arguments[0], receiver));
        ClassSymbol* const owner = collectionClassOf(actual);
        const Type* const base = m_types.baseType(actual, owner);
        if (owner->builtin->sameCollection.view().empty())
            return actual->symbol->builtin ? actual : base;
        std::vector<TypeParameter*> free;
        const Type* const written = collectionTemplate(*owner, owner->builtin->sameCollection.view(), free);
        return m_types.substitute(written, TypeSystem::bindingsOf(base));
    });
}

} // namespace rddlab::scala
