#include "core/scala/types/TypeSystem.h"

#include "core/scala/types/Inference.h"

#include <algorithm>

namespace rddlab::scala {

using Role = ClassSymbol::Role;

bool widensTo(const Type* from, const Type* to) {
    if (!isNumeric(from) || !isNumeric(to))
        return false;
    const Kind source = *primitiveOf(from);
    const Kind target = *primitiveOf(to);
    return source == target || (source < target && (source != Kind::Char || target >= Kind::Int));
}

bool mentions(const Type* type, const std::function<bool(const Type*)>& test) {
    return test(type) || std::any_of(type->arguments.begin(), type->arguments.end(),
                                     [&](const Type* argument) { return mentions(argument, test); });
}

bool isPartlyUnknown(const Type* type) {
    return mentions(type, [](const Type* part) { return !isKnown(part); });
}

bool mentionsError(const Type* type) {
    return mentions(type, [](const Type* part) { return part->form == Type::Form::Error; });
}

const Type* TypeSystem::variable(std::size_t index) {
    while (m_variables.size() <= index)
        m_variables.push_back({.form = Type::Form::Variable, .index = m_variables.size()});
    return &m_variables[index];
}

const Type* TypeSystem::classType(ClassSymbol* symbol, std::vector<const Type*> arguments) {
    const auto [entry, isNew] = m_classTypes.try_emplace({symbol, arguments});
    if (isNew) {
        entry->second = {.form = Type::Form::Class, .symbol = symbol, .arguments = std::move(arguments)};
        for (const Type* argument : entry->second.arguments)
            entry->second.size += argument->size;
    }
    return &entry->second;
}

const Type* TypeSystem::erased(ClassSymbol* symbol) {
    return classType(symbol, std::vector(symbol->typeParameters.size(), unknown()));
}

const Type* TypeSystem::rewrite(const Type* type, const std::function<const Type*(const Type*)>& replace) {
    if (const Type* const replacement = replace(type))
        return replacement;
    if (type->arguments.empty())
        return type;
    std::vector<const Type*> arguments;
    for (const Type* argument : type->arguments)
        arguments.push_back(rewrite(argument, replace));
    return arguments == type->arguments ? type : classType(type->symbol, std::move(arguments));
}

const Type* TypeSystem::substitute(const Type* type, const Substitution& substitution) {
    if (substitution.empty())
        return type;
    return rewrite(type, [&](const Type* part) -> const Type* {
        for (const auto& [parameter, replacement] : substitution) {
            if (part->parameter == parameter)
                return replacement;
        }
        return nullptr;
    });
}

Substitution TypeSystem::bindingsOf(const Type* type) {
    Substitution bindings;
    for (std::size_t i = 0; i < type->arguments.size(); ++i)
        bindings.emplace_back(type->symbol->typeParameters[i], type->arguments[i]);
    return bindings;
}

const Type* TypeSystem::upperClass(const Type* type) const {
    // Counted, since a script can bound two parameters by each other.
    constexpr int longestChain = 50;
    for (int step = 0; type->form == Type::Form::Parameter; ++step)
        type = type->parameter->upperBound && step < longestChain ? type->parameter->upperBound : any;
    return type;
}

const Type* TypeSystem::baseType(const Type* type, ClassSymbol* ancestor) {
    type = upperClass(type);
    if (type->form != Type::Form::Class || !type->symbol->derivesFrom(ancestor))
        return nullptr;
    if (type->symbol == ancestor)
        return type;
    for (const Type* parent : type->symbol->parents) {
        if (parent->symbol->derivesFrom(ancestor))
            return baseType(substitute(parent, bindingsOf(type)), ancestor);
    }
    return erased(ancestor);
}

const Type* TypeSystem::viewOf(const Type* type) {
    type = upperClass(type);
    if (type->form != Type::Form::Class)
        return nullptr;
    for (ClassSymbol* base : type->symbol->completed().linearization) {
        if (base->completed().view)
            return substitute(base->view, bindingsOf(baseType(type, base)));
    }
    return nullptr;
}

const Type* TypeSystem::viewedBaseType(const Type* type, ClassSymbol* ancestor) {
    const Type* const view = viewOf(type);
    return baseType(view ? view : type, ancestor);
}

bool TypeSystem::conforms(const Type* actual, const Type* wanted, Inference* inference) {
    if (actual == wanted)
        return true;
    if (wanted->form == Type::Form::Variable)
        return inference == nullptr || inference->addLowerBound(wanted, actual);
    if (actual->form == Type::Form::Variable)
        return inference == nullptr || inference->addUpperBound(actual, wanted);
    if (!isKnown(actual) || !isKnown(wanted)) {
        if (inference)
            inference->giveUpOn(isKnown(actual) ? actual : wanted);
        return true;
    }
    if (actual == nothing || wanted == any)
        return true;
    if (wanted->form == Type::Form::Parameter) {
        const Type* const lower = wanted->parameter->lowerBound;
        if (lower && lower->form == Type::Form::Class && conforms(actual, lower, inference))
            return true;
        return actual == null || lower == actual ||
               (actual->form == Type::Form::Parameter && actual->parameter->upperBound == wanted);
    }
    return classConforms(upperClass(actual), wanted, inference);
}

bool TypeSystem::classConforms(const Type* actual, const Type* wanted, Inference* inference) {
    if (!isKnown(actual))
        return conforms(actual, wanted, inference);
    if (actual == null)
        return !wanted->symbol->primitive && wanted != nothing && wanted != anyVal;
    // The boxed numbers are the primitive types here, so those pass as references.
    if (wanted == anyRef || hasRole(wanted, Role::Marker))
        return actual != any;
    const Type* base = baseType(actual, wanted->symbol);
    if (base == nullptr && hasRole(wanted, Role::IterableOnce)) {
        // Whatever takes an IterableOnce can iterate the value as it is, so this view needs no conversion.
        if (const Type* const view = viewOf(actual))
            base = baseType(view, wanted->symbol);
    }
    if (base == nullptr)
        return false;
    for (std::size_t i = 0; i < base->arguments.size(); ++i) {
        const Variance variance = wanted->symbol->typeParameters[i]->variance;
        const Type* const found = base->arguments[i];
        const Type* const required = wanted->arguments[i];
        if (variance != Variance::Contravariant && !conforms(found, required, inference))
            return false;
        // `Set()` stands for an empty set of anything.
        const bool isEmptyCollection = variance == Variance::Invariant && found == nothing;
        if (variance != Variance::Covariant && !isEmptyCollection && !conforms(required, found, inference))
            return false;
    }
    return true;
}

const Type* TypeSystem::weakJoin(const Type* a, const Type* b) {
    if (!isNumeric(a) || !isNumeric(b))
        return join(a, b);
    return widensTo(a, b) ? b : widensTo(b, a) ? a : int32;
}

const Type* TypeSystem::join(const Type* a, const Type* b) {
    if (a == b || b == nothing)
        return a;
    if (a == nothing)
        return b;
    if (!isKnown(a) || !isKnown(b))
        return isKnown(a) ? b : a;
    if ((a == null || b == null) && (conforms(a, b) || conforms(b, a)))
        return a == null ? b : a;
    if (a->form == Type::Form::Parameter || b->form == Type::Form::Parameter)
        return conforms(a, b) ? b : conforms(b, a) ? a : join(upperClass(a), upperClass(b));

    std::vector<ClassSymbol*> closest;
    for (ClassSymbol* base : a->symbol->completed().linearization) {
        const auto isBelowBase = [&](ClassSymbol* found) { return found->derivesFrom(base); };
        if (base->role != Role::Marker && b->symbol->derivesFrom(base) &&
            std::none_of(closest.begin(), closest.end(), isBelowBase))
            closest.push_back(base);
    }
    if (closest.empty())
        return any;
    // Scala would say `A with B`.
    if (closest.size() > 1 && closest[1]->builtin == nullptr)
        return unknown();
    return joinAs(closest.front(), a, b);
}

const Type* TypeSystem::joinAs(ClassSymbol* ancestor, const Type* a, const Type* b) {
    // Two classes that are each Comparable to themselves have no finite join.
    constexpr int deepestJoin = 12;
    if (m_joinDepth > deepestJoin)
        return unknown();
    ++m_joinDepth;
    const Type* const left = baseType(a, ancestor);
    const Type* const right = baseType(b, ancestor);
    std::vector<const Type*> arguments;
    for (std::size_t i = 0; i < left->arguments.size(); ++i) {
        const Type* const x = left->arguments[i];
        const Type* const y = right->arguments[i];
        const Variance variance = ancestor->typeParameters[i]->variance;
        if (variance == Variance::Covariant || x == y || x == nothing || y == nothing)
            arguments.push_back(join(x, y));
        else if (variance == Variance::Contravariant)
            arguments.push_back(conforms(x, y) ? x : conforms(y, x) ? y : unknown());
        else
            arguments.push_back(unknown());
    }
    --m_joinDepth;
    return classType(ancestor, std::move(arguments));
}

} // namespace rddlab::scala
