#include "core/base/Phrase.h"
#include "core/scala/syntax/Grammar.h"

#include <utility>

namespace rddlab::scala::syntax {

TypeTree* Grammar::wholeType() {
    TypeTree* result = type();
    if (!m_tokens.isAt(Token::Kind::End))
        m_tokens.failExpecting(translate("Syntax", "the end of the type"));
    return result;
}

TypeTree* Grammar::type() {
    const Nested nested(*this);
    const SourcePosition begin = m_tokens.here();
    std::vector<TypeTree*> parts;
    if (m_tokens.isAt("(") && m_tokens.isAt("=>", m_tokens.distanceToCloser() + 1)) {
        m_tokens.next();
        parts = listUntil(")", [&] { return functionParameterType(); });
    } else {
        parts = {infixType()};
    }
    if (m_tokens.isAt("forSome"))
        refuseUnsupported(m_tokens.peek().range, translate("Syntax", "rddlab does not support forSome."),
                          translate("Syntax", "Use a wildcard, as in List[_]."));
    if (!m_tokens.accept("=>"))
        return parts.front();
    parts.push_back(type());
    TypeTree* result = m_arena.make(TypeTree::Kind::Function, m_tokens.rangeFrom(begin));
    result->arguments = std::move(parts);
    return result;
}

TypeTree* Grammar::functionParameterType() {
    const SourcePosition begin = m_tokens.here();
    const bool isByName = m_tokens.accept("=>");
    TypeTree* inner = type();
    if (!isByName && !m_tokens.isAtOperator("*"))
        return inner;
    if (!isByName)
        m_tokens.next();
    TypeTree* result =
        m_arena.make(isByName ? TypeTree::Kind::ByName : TypeTree::Kind::Repeated, m_tokens.rangeFrom(begin));
    result->arguments = {inner};
    return result;
}

TypeTree* Grammar::infixType() {
    const SourcePosition begin = m_tokens.here();
    TypeTree* left = compoundType();
    while (m_tokens.isAtName() && !m_tokens.isAtOperator("*")) {
        if (m_tokens.isAtOperator("<"))
            failAt(m_tokens.peek().range,
                   translate("Syntax", "Type arguments stand in square brackets, as in List[Int]."));
        addLink();
        const Token& name = m_tokens.next();
        TypeTree* applied = m_arena.make(TypeTree::Kind::Name, {});
        applied->name = name.text;
        applied->nameRange = name.range;
        applied->arguments = {left, compoundType()};
        applied->range = m_tokens.rangeFrom(begin);
        left = applied;
    }
    return left;
}

TypeTree* Grammar::compoundType() {
    const SourcePosition begin = m_tokens.here();
    std::vector<TypeTree*> parts;
    do {
        if (m_tokens.isAt("{"))
            refuseUnsupported(m_tokens.peek().range, translate("Syntax", "rddlab does not support structural types."),
                              translate("Syntax", "Define a trait with these members."));
        parts.push_back(simpleType());
        while (m_tokens.isAt("@")) {
            const Nested nested(*this);
            annotation();
        }
    } while (m_tokens.accept("with"));
    if (parts.size() == 1)
        return parts.front();
    TypeTree* result = m_arena.make(TypeTree::Kind::Compound, m_tokens.rangeFrom(begin));
    result->arguments = std::move(parts);
    return result;
}

TypeTree* Grammar::simpleType() {
    const SourcePosition begin = m_tokens.here();
    TypeTree* result = nullptr;
    if (m_tokens.accept("(")) {
        std::vector<TypeTree*> items = listUntil(")", [&] { return type(); });
        if (items.empty())
            failAt(m_tokens.rangeFrom(begin), translate("Syntax", "() is a value; its type is called Unit."));
        if (items.size() == 1)
            return items.front();
        result = m_arena.make(TypeTree::Kind::Tuple, {});
        result->arguments = std::move(items);
    } else if (m_tokens.accept("_")) {
        const Nested nested(*this);
        result = m_arena.make(TypeTree::Kind::Wildcard, {});
        bounds(result->lowerBound, result->upperBound);
    } else {
        result = namedType();
    }
    result->range = m_tokens.rangeFrom(begin);
    return result;
}

TypeTree* Grammar::namedType() {
    TypeTree* result = m_arena.make(TypeTree::Kind::Name, {});
    do {
        if (!result->name.empty() && m_tokens.accept("type")) {
            result->kind = TypeTree::Kind::Singleton;
            return result;
        }
        if (!m_tokens.isAtName() && !m_tokens.isAt("this"))
            m_tokens.failExpecting(translate("Syntax", "a type"));
        if (!result->name.empty())
            result->qualifier.push_back(result->name);
        result->nameRange = m_tokens.peek().range;
        result->name = m_tokens.next().text;
    } while (m_tokens.accept(".") || m_tokens.accept("#"));
    if (m_tokens.isAt("["))
        result->arguments = typeArguments();
    return result;
}

std::vector<TypeTree*> Grammar::typeArguments() {
    m_tokens.expect("[");
    if (isAtLiteral() || m_tokens.isAt("]"))
        m_tokens.failExpecting(
            translate("Syntax", "a type"),
            translate("Syntax", "Square brackets hold types. To get an element, use parentheses: fields(0)"));
    return listUntil("]", [&] { return type(); });
}

std::vector<TypeParameter> Grammar::typeParameters() {
    if (!m_tokens.accept("["))
        return {};
    return listUntil("]", [&] { return typeParameter(); });
}

TypeParameter Grammar::typeParameter() {
    TypeParameter result;
    while (m_tokens.isAt("@"))
        annotation();
    if (m_tokens.isAtOperator("+") || m_tokens.isAtOperator("-"))
        result.variance =
            m_tokens.next().text == "+" ? TypeParameter::Variance::Covariant : TypeParameter::Variance::Contravariant;
    const Token& name = m_tokens.expectName();
    result.name = name.text;
    result.nameRange = name.range;
    if (m_tokens.isAt("["))
        refuseUnsupported(name.range, translate("Syntax", "rddlab does not support higher-kinded types."));
    bounds(result.lowerBound, result.upperBound);
    while (m_tokens.accept("<%"))
        result.viewBounds.push_back(type());
    while (m_tokens.accept(":"))
        result.contextBounds.push_back(type());
    return result;
}

void Grammar::bounds(TypeTree*& lower, TypeTree*& upper) {
    if (m_tokens.accept(">:"))
        lower = type();
    if (m_tokens.accept("<:"))
        upper = type();
}

} // namespace rddlab::scala::syntax
