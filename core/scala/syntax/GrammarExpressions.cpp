#include "core/base/Phrase.h"
#include "core/scala/syntax/Grammar.h"

#include <utility>

namespace rddlab::scala::syntax {

/// An expression that holds `_`s becomes their function. A bare `_` belongs to the expression around it.
Expr* Grammar::expression(Place place) {
    const Nested nested(*this);
    const SourcePosition begin = m_tokens.here();
    std::vector<Parameter> outer = std::exchange(m_placeholders, {});
    Expr* result = unwrappedExpression(place);
    if (!m_placeholders.empty()) {
        if (result->kind == Expr::Kind::Name && result->name == m_placeholders.back().name)
            outer.push_back(std::move(m_placeholders.back()));
        else
            result = m_build.function(std::move(m_placeholders), result, m_tokens.rangeFrom(begin));
    }
    m_placeholders = std::move(outer);
    return result;
}

Expr* Grammar::unwrappedExpression(Place place) {
    if (m_tokens.isAt("if"))
        return conditional();
    if (m_tokens.isAtAny({"while", "do"}))
        return loop();
    if (m_tokens.isAt("try"))
        return attempt();
    if (m_tokens.isAt("for"))
        return comprehension();
    if (m_tokens.isAtAny({"return", "throw"}))
        return jump();
    if (isAtFunction(place))
        return function(place);

    const SourcePosition begin = m_tokens.here();
    Expr* result = operatorExpression();
    if (m_tokens.isAt("=")) {
        if (result->notation != Expr::Notation::Ordinary ||
            (result->kind != Expr::Kind::Name && result->kind != Expr::Kind::Select &&
             result->kind != Expr::Kind::Apply))
            failAt(m_tokens.peek().range, translate("Syntax", "What stands left of this = cannot be given a value."),
                   translate("Syntax", "To compare, write ==. To define a name, start with val."));
        m_tokens.next();
        Expr* assignment = m_arena.make(Expr::Kind::Assign, {});
        assignment->target = result;
        assignment->body = expression();
        assignment->range = m_tokens.rangeFrom(begin);
        return assignment;
    }
    while (m_tokens.accept("match")) {
        addLink();
        Expr* match = m_arena.make(Expr::Kind::Match, {});
        match->target = std::exchange(result, match);
        match->cases = caseClauses();
        match->range = m_tokens.rangeFrom(begin);
    }
    if (m_tokens.accept(":"))
        result = ascription(result, begin, place);
    if (m_tokens.isAt("=>"))
        failAt(m_tokens.rangeFrom(begin), translate("Syntax", "Only parameter names can stand before =>."),
               translate("Syntax", "To take a value apart, use braces and case: { case (key, (a, b)) => ... }"));
    return result;
}

bool Grammar::isAtFunction(Place place) const {
    if (m_tokens.isAt("("))
        return m_tokens.isAt("=>", m_tokens.distanceToCloser() + 1) && !m_tokens.isAt("case", 1);
    const std::size_t name = m_tokens.isAt("implicit") ? 1 : 0;
    if (!isName(m_tokens.peek(name)) && !m_tokens.isAt("_", name))
        return false;
    if (place != Place::Block || !m_tokens.isAt(":", name + 1))
        return m_tokens.isAt("=>", name + 1);
    // In braces `x: T => ...` needs no parentheses.
    int depth = 0;
    for (std::size_t ahead = name + 2; m_tokens.peek(ahead).kind != Token::Kind::End; ++ahead) {
        depth += m_tokens.isAtAny({"(", "["}, ahead) - m_tokens.isAtAny({")", "]"}, ahead);
        if (m_tokens.isAtAny({"{", "}"}, ahead) ||
            (depth == 0 && m_tokens.isAtAny({"=>", "=", ";", "\n", "\n\n", "case"}, ahead)))
            return m_tokens.isAt("=>", ahead);
    }
    return false;
}

Expr* Grammar::function(Place place) {
    const SourcePosition begin = m_tokens.here();
    std::vector<Parameter> parameters;
    if (m_tokens.accept("("))
        parameters = listUntil(")", [&] { return functionParameter(true); });
    else
        parameters = {functionParameter(false)};
    m_tokens.expect("=>");
    Expr* body = place == Place::Block && m_nesting > 1 ? blockUntilCloser() : expression();
    return m_build.function(std::move(parameters), body, m_tokens.rangeFrom(begin));
}

Parameter Grammar::functionParameter(bool isParenthesised) {
    Parameter result;
    result.modifiers.isImplicit = m_tokens.accept("implicit");
    if (m_tokens.isAt("(") && m_tokens.distanceToCloser() == 2 && isName(m_tokens.peek(1))) {
        m_tokens.next();
        result = functionParameter(true);
        m_tokens.expect(")");
        return result;
    }
    if (m_tokens.isAt("("))
        failAt({m_tokens.here(), m_tokens.peek(m_tokens.distanceToCloser()).range.end},
               translate("Syntax", "A function's parameter cannot be a tuple of names."),
               translate("Syntax", "To take a value apart, use braces and case: { case (key, (a, b)) => ... }"));
    result.nameRange = m_tokens.peek().range;
    result.name = m_tokens.accept("_") ? m_build.freshName() : m_tokens.expectName().text;
    if (m_tokens.accept(":"))
        result.type = isParenthesised ? type() : infixType();
    result.range = m_tokens.rangeFrom(result.nameRange.begin);
    return result;
}

Expr* Grammar::ascription(Expr* value, SourcePosition begin, Place place) {
    if (m_tokens.isAt("@")) {
        annotation();
        return value;
    }
    Expr* result = m_arena.make(Expr::Kind::Typed, {});
    result->target = value;
    if (m_tokens.isAt("_") && m_tokens.isAtOperator("*", 1)) {
        m_tokens.next();
        m_tokens.next();
        result->kind = Expr::Kind::Splat;
    } else {
        result->types = {place == Place::Inner ? type() : infixType()};
        if (value->kind == Expr::Kind::Name && !m_placeholders.empty() && value->name == m_placeholders.back().name) {
            m_placeholders.back().type = result->types.front();
            return value;
        }
    }
    result->range = m_tokens.rangeFrom(begin);
    return result;
}

Expr* Grammar::condition() {
    m_tokens.expect("(", translate("Syntax", "A condition stands in parentheses, as in if (x > 0)."));
    Expr* result = expression();
    m_tokens.expect(")");
    return result;
}

/// A chain of `else if`s is read in a loop, since a long one is not nested to the eye.
Expr* Grammar::conditional() {
    std::vector<Expr*> chain;
    bool hasElse = false;
    do {
        addLink();
        Expr* branch = m_arena.make(Expr::Kind::If, m_tokens.next().range);
        branch->condition = condition();
        m_tokens.skipLineBreaks();
        branch->body = expression();
        if (!chain.empty())
            chain.back()->otherwise = branch;
        chain.push_back(branch);
        if (m_tokens.isAt(";") && m_tokens.isAt("else", 1))
            m_tokens.next();
        hasElse = m_tokens.accept("else");
    } while (hasElse && m_tokens.isAt("if"));
    if (hasElse)
        chain.back()->otherwise = expression();
    for (Expr* branch : chain)
        branch->range = m_tokens.rangeFrom(branch->range.begin);
    return chain.front();
}

Expr* Grammar::loop() {
    const Token& keyword = m_tokens.next();
    Expr* result = m_arena.make(keyword.text == "do" ? Expr::Kind::DoWhile : Expr::Kind::While, {});
    if (result->kind == Expr::Kind::DoWhile) {
        result->body = expression();
        m_tokens.acceptSeparator();
        m_tokens.expect("while");
        result->condition = condition();
    } else {
        result->condition = condition();
        m_tokens.skipLineBreaks();
        result->body = expression();
    }
    result->range = m_tokens.rangeFrom(keyword.range.begin);
    return result;
}

Expr* Grammar::attempt() {
    Expr* result = m_arena.make(Expr::Kind::Try, m_tokens.next().range);
    result->body = expression();
    if (m_tokens.accept("catch")) {
        if (m_tokens.isAtName())
            refuseUnsupported(m_tokens.peek().range,
                              translate("Syntax", "rddlab does not support a named handler after catch."),
                              translate("Syntax", "Write the cases here: catch { case e: Exception => ... }"));
        result->cases = caseClauses();
    }
    if (m_tokens.accept("finally"))
        result->otherwise = expression();
    result->range = m_tokens.rangeFrom(result->range.begin);
    return result;
}

Expr* Grammar::jump() {
    const Token& keyword = m_tokens.next();
    Expr* result = m_arena.make(keyword.text == "throw" ? Expr::Kind::Throw : Expr::Kind::Return, {});
    if (result->kind == Expr::Kind::Throw || isAtExpression())
        result->target = expression();
    result->range = m_tokens.rangeFrom(keyword.range.begin);
    return result;
}

Expr* Grammar::comprehension() {
    const SourcePosition begin = m_tokens.next().range.begin;
    const std::string_view closer = m_tokens.isAt("{") ? "}" : ")";
    const std::string hint = translate("Syntax", "A loop is written as in: for (i <- 0 until 10) println(i)");
    m_tokens.expect(closer == "}" ? "{" : "(", hint);
    if (m_tokens.isAtAny({"if", "val", "var"}) ||
        (m_tokens.isAtName() && m_tokens.peek(1).kind == Token::Kind::Identifier))
        failAt(m_tokens.peek().range, translate("Syntax", "A for starts with a name and <-."), hint);
    std::vector<Enumerator> enumerators;
    do
        enumerators.push_back(enumerator());
    while ((m_tokens.acceptSeparator() && !m_tokens.isAt(closer)) || m_tokens.isAt("if"));
    if (enumerators.front().kind != Enumerator::Kind::Generator)
        failAt(enumerators.front().range, translate("Syntax", "A for starts with a name and <-."), hint);
    m_tokens.expect(closer, translate("Syntax", "The parts of a for are separated by semicolons."));
    m_tokens.skipLineBreaks();
    const bool yields = m_tokens.accept("yield");
    Expr* body = expression();
    for (std::size_t i = 0; i < enumerators.size(); ++i)
        addLink();
    return m_build.comprehension(enumerators, body, yields, m_tokens.rangeFrom(begin));
}

Enumerator Grammar::enumerator() {
    const SourcePosition begin = m_tokens.here();
    Enumerator result;
    if (m_tokens.accept("if")) {
        result.kind = Enumerator::Kind::Guard;
        result.value = operatorExpression();
    } else {
        if (m_tokens.isAtAny({"case", "val"}))
            m_tokens.next();
        result.pattern = m_tokens.isAt(":", 1) ? typedPattern() : declaredPattern();
        if (m_tokens.accept("="))
            result.kind = Enumerator::Kind::Value;
        else
            m_tokens.expect("<-");
        result.value = expression();
    }
    result.range = m_tokens.rangeFrom(begin);
    return result;
}

std::vector<CaseClause> Grammar::caseClauses() {
    const std::string hint = translate("Syntax", "Cases are written as in: { case 0 => \"none\"; case n => \"some\" }");
    m_tokens.expect("{", hint);
    std::vector<CaseClause> clauses;
    do {
        const SourcePosition begin = m_tokens.here();
        m_tokens.expect("case", hint);
        CaseClause clause{.pattern = pattern()};
        if (m_tokens.accept("if"))
            clause.guard = operatorExpression();
        m_tokens.expect("=>", hint);
        clause.body = blockUntilCloser();
        clause.range = m_tokens.rangeFrom(begin);
        clauses.push_back(clause);
    } while (!m_tokens.accept("}"));
    return clauses;
}

Expr* Grammar::blockUntilCloser() {
    const SourcePosition begin = m_tokens.here();
    std::vector<Expr*> contents;
    statements(Place::Block, contents);
    const SourceRange range = contents.empty() ? SourceRange{begin, begin} : m_tokens.rangeFrom(begin);
    return m_build.block(std::move(contents), range);
}

Expr* Grammar::bracedExpression() {
    const SourcePosition begin = m_tokens.here();
    if (m_tokens.isAt("case", 1) && !m_tokens.isAtAny({"class", "object"}, 2)) {
        Expr* result = m_arena.make(Expr::Kind::Cases, {});
        result->cases = caseClauses();
        result->range = m_tokens.rangeFrom(begin);
        return result;
    }
    m_tokens.expect("{");
    std::vector<Expr*> contents;
    statements(Place::Block, contents);
    m_tokens.expect("}", translate("Syntax", "Cases must be the only thing between their braces."));
    return m_build.block(std::move(contents), m_tokens.rangeFrom(begin));
}

} // namespace rddlab::scala::syntax
