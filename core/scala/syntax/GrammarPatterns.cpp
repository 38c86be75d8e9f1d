#include "core/base/Phrase.h"
#include "core/scala/syntax/Characters.h"
#include "core/scala/syntax/Grammar.h"

#include <cctype>

namespace rddlab::scala::syntax {

Pattern* Grammar::pattern() {
    const Nested nested(*this);
    const SourcePosition begin = m_tokens.here();
    std::vector<Pattern*> alternatives{typedPattern()};
    while (m_tokens.isAtOperator("|")) {
        m_tokens.next();
        alternatives.push_back(typedPattern());
    }
    if (alternatives.size() == 1)
        return alternatives.front();
    Pattern* result = m_arena.make(Pattern::Kind::Alternative, m_tokens.rangeFrom(begin));
    result->children = std::move(alternatives);
    return result;
}

Pattern* Grammar::typedPattern() {
    if (!m_tokens.isAt(":", 1) || (!m_tokens.isAtName() && !m_tokens.isAt("_")))
        return boundPattern();
    const Token& name = m_tokens.next();
    m_tokens.next();
    Pattern* typed = m_arena.make(Pattern::Kind::Typed, {});
    typed->type = compoundType();
    typed->range = m_tokens.rangeFrom(name.range.begin);
    return isName(name) ? m_build.bind(name.text, name.range, typed) : typed;
}

Pattern* Grammar::boundPattern() {
    if (!m_tokens.isAtName() || !m_tokens.isAt("@", 1))
        return infixPattern(0);
    const Token& name = m_tokens.next();
    m_tokens.next();
    return m_build.bind(name.text, name.range, infixPattern(0));
}

/// After `val` and in a `for`, a name on its own is being defined, whatever its first letter.
Pattern* Grammar::declaredPattern() {
    const bool continues = m_tokens.isAtAny({"(", ".", "@"}, 1) || m_tokens.peek(1).kind == Token::Kind::Operator;
    if (!m_tokens.isAt(Token::Kind::Keyword) && (!m_tokens.isAtName() || continues))
        return boundPattern();
    const Token& name = m_tokens.expectName();
    return m_build.bind(name.text, name.range);
}

Pattern* Grammar::infixPattern(int minPrecedence) {
    const SourcePosition begin = m_tokens.here();
    Pattern* left = simplePattern();
    while (m_tokens.isAtName() && !m_tokens.isAtOperator("|") && precedenceOf(m_tokens.peek()) >= minPrecedence) {
        addLink();
        const Nested nested(*this);
        const Token& name = m_tokens.next();
        Pattern* right = infixPattern(precedenceOf(name) + (isRightAssociative(name.text) ? 0 : 1));
        Pattern* extractor = m_arena.make(Pattern::Kind::Extractor, m_tokens.rangeFrom(begin));
        extractor->path = m_build.name(name.text, name.range);
        extractor->children = {left, right};
        left = extractor;
    }
    return left;
}

bool Grammar::isAtRestPattern() const {
    return m_tokens.isAt("_") && m_tokens.isAtOperator("*", 1) && m_tokens.isAt(")", 2);
}

/// `s"$a-$b"` matches as the regular expression `(.*?)-(.*?)` does.
Pattern* Grammar::interpolatedPattern() {
    const Token prefix = m_tokens.next();
    if (prefix.text != "s")
        refuseUnsupported(prefix.range, translate("Syntax", "Only an s-string can be a pattern in rddlab."),
                          translate("Syntax", "Use split, or a regular expression with groups."));
    Pattern* const result = m_arena.make(Pattern::Kind::Extractor, {});
    Literal regex{.kind = Literal::Kind::String, .text = "(?s)"};
    const auto appendPart = [&] {
        for (const char c : m_tokens.next().literal.text)
            regex.text.append(std::ispunct(static_cast<unsigned char>(c)) != 0 ? 1 : 0, '\\').push_back(c);
    };
    while (m_tokens.isAt(Token::Kind::StringPart)) {
        appendPart();
        regex.text += "(.*?)";
        const bool isBraced = m_tokens.accept("{");
        result->children.push_back(isBraced ? pattern() : simplePattern());
        if (isBraced)
            m_tokens.expect("}");
    }
    if (!m_tokens.isAt(Token::Kind::StringLastPart))
        m_tokens.failExpecting(translate("Syntax", "the rest of the string"));
    appendPart();
    Token toRegex = prefix;
    toRegex.text = "r";
    result->path = m_build.select(m_build.literal(std::move(regex), prefix.range), toRegex, prefix.range);
    return result;
}

Pattern* Grammar::simplePattern() {
    const SourcePosition begin = m_tokens.here();
    Pattern* result = nullptr;
    if (isAtRestPattern()) {
        m_tokens.next();
        m_tokens.next();
        result = m_arena.make(Pattern::Kind::Rest, {});
    } else if (m_tokens.accept("_")) {
        result = m_arena.make(Pattern::Kind::Wildcard, {});
    } else if (isAtLiteral()) {
        result = m_arena.make(Pattern::Kind::Literal, {});
        result->literal = literal();
    } else if (m_tokens.accept("(")) {
        std::vector<Pattern*> items = listUntil(")", [&] { return pattern(); });
        if (items.size() == 1)
            return items.front();
        result = m_arena.make(items.empty() ? Pattern::Kind::Literal : Pattern::Kind::Tuple, {});
        result->children = std::move(items);
    } else if (m_tokens.isAt(Token::Kind::StringPrefix)) {
        result = interpolatedPattern();
    } else if (m_tokens.isAtName() || m_tokens.isAt(Token::Kind::Keyword)) {
        result = namedPattern();
    } else {
        m_tokens.failExpecting(translate("Syntax", "a name or a pattern"));
    }
    result->range = m_tokens.rangeFrom(begin);
    return result;
}

Pattern* Grammar::namedPattern() {
    const Token& first = m_tokens.isAt("this") ? m_tokens.peek() : m_tokens.expectName();
    if (first.kind == Token::Kind::Identifier && isVariableName(first.text) && !m_tokens.isAtAny({".", "("}))
        return m_build.bind(first.text, first.range);
    Pattern* result = m_arena.make(Pattern::Kind::Constant, {});
    result->path = isName(first) ? m_build.name(first.text, first.range) : selfReference();
    while (m_tokens.accept(".")) {
        addLink();
        const Token& name = m_tokens.expectName();
        result->path = m_build.select(result->path, name, m_tokens.rangeFrom(first.range.begin));
    }
    if (m_tokens.accept("(")) {
        result->kind = Pattern::Kind::Extractor;
        result->children = listUntil(")", [&] { return pattern(); });
    }
    return result;
}

} // namespace rddlab::scala::syntax
