#include "core/base/Phrase.h"
#include "core/scala/syntax/Grammar.h"

#include <utility>

namespace rddlab::scala::syntax {

bool Grammar::isAtExpression(std::size_t ahead) const {
    const Token& token = m_tokens.peek(ahead);
    return isName(token) || token.kind == Token::Kind::Number || token.kind == Token::Kind::String ||
           token.kind == Token::Kind::StringPrefix ||
           m_tokens.isAtAny({"(", "{", "_", "this", "super", "new", "true", "false", "null", "if", "for", "while", "do",
                             "try", "throw", "return"},
                            ahead);
}

Expr* Grammar::operatorExpression() {
    std::vector<std::pair<Operand, const Token*>> waiting;
    Operand current = operand();
    const auto reduceWhile = [&](auto bindsFirst) {
        for (; !waiting.empty() && bindsFirst(*waiting.back().second); waiting.pop_back()) {
            addLink();
            const auto& [left, name] = waiting.back();
            current = {m_build.infix(left, *name, current), {left.range.begin, current.range.end}};
        }
    };
    const Token* postfix = nullptr;
    while (!postfix && m_tokens.isAtName()) {
        const Token& name = m_tokens.next();
        if (!takesRightOperand(name)) {
            postfix = &name;
            continue;
        }
        reduceWhile([&](const Token& earlier) {
            return precedenceOf(earlier) >= precedenceOf(name) + (isRightAssociative(name.text) ? 1 : 0);
        });
        waiting.emplace_back(current, &name);
        current = operand();
    }
    reduceWhile([](const Token&) { return true; });
    if (!postfix)
        return current.value;
    return m_build.select(current.value, *postfix, m_tokens.rangeFrom(current.range.begin), Expr::Notation::Postfix);
}

bool Grammar::takesRightOperand(const Token& name) {
    const bool isWord = name.kind != Token::Kind::Operator;
    if (m_tokens.isAt("\n") && isAtExpression(1)) {
        // spark-shell reads line by line, so there `rdd count` is complete, whatever the next line holds.
        if (isWord && m_nesting <= 2 && m_tokens.peek(1).range.begin.column <= m_statementColumn)
            return false;
        m_tokens.next();
    }
    if (!isWord && m_tokens.isAt("\n\n") && isAtExpression(1))
        m_tokens.next();
    if (isAtExpression())
        return true;
    if (name.text == "++" || name.text == "--")
        failAt(name.range,
               translate("Syntax", "%1 needs a value on its right; Scala cannot count with it.").with(name.text),
               translate("Syntax", "To count, write += 1 or -= 1."));
    if (!isWord && name.text != "!" && name.text != "!!")
        failAt(name.range, translate("Syntax", "%1 needs a value on its right.").with(name.text));
    return false;
}

Operand Grammar::operand() {
    const SourcePosition begin = m_tokens.here();
    const bool isPrefixed = m_tokens.isAtOperator("-") || m_tokens.isAtOperator("+") || m_tokens.isAtOperator("!") ||
                            m_tokens.isAtOperator("~");
    if (isPrefixed && !isAtLiteral() && isAtExpression(1)) {
        Token name = m_tokens.next();
        name.text.insert(0, "unary_");
        const SourcePosition operandBegin = m_tokens.here();
        Expr* value = suffixes(primary(), operandBegin);
        const SourceRange range = m_tokens.rangeFrom(begin);
        return {m_build.select(value, name, range, Expr::Notation::Prefix), range};
    }
    std::optional<std::vector<Expr*>> items;
    if (m_tokens.isAt("("))
        items = arguments();
    Expr* first = items ? m_build.tuple(*items, m_tokens.rangeFrom(begin)) : primary();
    Expr* value = suffixes(first, begin);
    return {value, m_tokens.rangeFrom(begin), value == first ? std::move(items) : std::nullopt};
}

Expr* Grammar::suffixes(Expr* value, SourcePosition begin) {
    // What follows `new A { }` or `{ }` in brackets or braces is not its argument.
    bool takesArguments = !isReserved(m_tokens.previous(), "}");
    for (;; takesArguments = true) {
        if (m_tokens.accept(".")) {
            const Token& name = m_tokens.expectName();
            value = m_build.select(value, name, m_tokens.rangeFrom(begin));
            addLink();
        } else if (m_tokens.isAt("[")) {
            Expr* applied = m_arena.make(Expr::Kind::TypeApply, {});
            applied->target = value;
            applied->types = typeArguments();
            applied->range = m_tokens.rangeFrom(begin);
            if (value->kind != Expr::Kind::Select)
                addLink();
            value = applied;
        } else if (takesArguments && (m_tokens.isAt("(") || m_tokens.reaches("{"))) {
            std::vector<Expr*> given = m_tokens.isAt("(") ? arguments() : std::vector{bracedExpression()};
            if (value->kind != Expr::Kind::Select)
                addLink();
            value = m_build.apply(value, std::move(given), m_tokens.rangeFrom(begin));
        } else if (m_tokens.accept("_")) {
            Expr* method = m_arena.make(Expr::Kind::MethodValue, m_tokens.rangeFrom(begin));
            method->target = value;
            return method;
        } else {
            return value;
        }
    }
}

Expr* Grammar::primary() {
    const Token& token = m_tokens.peek();
    if (isAtLiteral()) {
        Literal value = literal();
        return m_build.literal(std::move(value), m_tokens.rangeFrom(token.range.begin));
    }
    if (m_tokens.isAtAny({"this", "super"}) || (isName(token) && m_tokens.isAt(".", 1) && m_tokens.isAt("this", 2)))
        return selfReference();
    if (m_tokens.isAtOperator("<") && m_tokens.peek(1).range.begin == token.range.end)
        refuseUnsupported(token.range, translate("Syntax", "rddlab does not support XML literals."));
    if (isName(token))
        return m_build.name(m_tokens.next().text, token.range);
    if (token.kind == Token::Kind::StringPrefix)
        return interpolation();
    if (m_tokens.isAt("_"))
        return placeholder();
    if (m_tokens.isAt("{"))
        return bracedExpression();
    if (m_tokens.isAt("new"))
        return instantiation();
    if (m_tokens.isAt("(")) {
        std::vector<Expr*> items = arguments();
        return m_build.tuple(std::move(items), m_tokens.rangeFrom(token.range.begin));
    }
    if (m_tokens.isAt("case"))
        failAt(token.range, translate("Syntax", "A function that starts with case needs braces."),
               translate("Syntax", "Write it as in: map { case (key, value) => ... }"));
    if (isAtExpression())
        failAt(token.range,
               translate("Syntax", "After an operator, an expression that starts with %1 needs parentheses.")
                   .with(token.text));
    m_tokens.failExpecting(translate("Syntax", "a value"));
}

Expr* Grammar::placeholder() {
    const SourceRange range = m_tokens.next().range;
    m_placeholders.push_back({m_build.freshName(), range, range});
    return m_build.name(m_placeholders.back().name, range);
}

Expr* Grammar::selfReference() {
    const SourcePosition begin = m_tokens.here();
    Expr* result = m_arena.make(m_tokens.isAt("super") ? Expr::Kind::Super : Expr::Kind::This, {});
    if (m_tokens.isAtName()) {
        result->name = m_tokens.next().text;
        m_tokens.next();
    }
    m_tokens.next();
    if (result->kind == Expr::Kind::Super) {
        if (m_tokens.accept("[")) {
            result->name = m_tokens.expectName().text;
            m_tokens.expect("]");
        }
        if (!m_tokens.isAt("."))
            m_tokens.failExpecting("'.'", translate("Syntax", "Arguments for the parent class go after extends."));
    }
    result->range = m_tokens.rangeFrom(begin);
    return result;
}

Expr* Grammar::instantiation() {
    const SourceRange keyword = m_tokens.next().range;
    std::vector<Parent> given = m_tokens.isAt("{") ? std::vector<Parent>() : parents();
    Expr* result = m_arena.make(Expr::Kind::New, {});
    if (!m_tokens.reaches("{") && given.size() == 1) {
        result->parent = std::move(given.front());
    } else {
        Definition* anonymous = m_arena.make(Definition::Kind::Class, {});
        anonymous->name = "$anon" + m_build.freshName();
        anonymous->nameRange = keyword;
        anonymous->parents = std::move(given);
        if (m_tokens.isAt("{"))
            templateBody(*anonymous);
        anonymous->range = m_tokens.rangeFrom(keyword.begin);
        result->kind = Expr::Kind::NewAnonymous;
        result->definition = anonymous;
    }
    result->range = m_tokens.rangeFrom(keyword.begin);
    return result;
}

Expr* Grammar::interpolation() {
    const Token& prefix = m_tokens.next();
    Expr* result = m_arena.make(Expr::Kind::Interpolated, {});
    result->name = prefix.text;
    result->nameRange = prefix.range;
    while (m_tokens.isAt(Token::Kind::StringPart)) {
        result->parts.push_back(m_tokens.next().literal.text);
        result->arguments.push_back(primary());
    }
    if (!m_tokens.isAt(Token::Kind::StringLastPart))
        m_tokens.failExpecting(translate("Syntax", "the rest of the string"));
    result->parts.push_back(m_tokens.next().literal.text);
    result->range = m_tokens.rangeFrom(prefix.range.begin);
    return result;
}

std::vector<Expr*> Grammar::arguments() {
    m_tokens.expect("(");
    return listUntil(")", [&] { return expression(); });
}

bool Grammar::isAtLiteral() const {
    return m_tokens.peek(m_tokens.isAtOperator("-") ? 1 : 0).kind == Token::Kind::Number ||
           m_tokens.isAt(Token::Kind::String) || m_tokens.isAtAny({"true", "false", "null"});
}

Literal Grammar::literal() {
    const bool isNegated = m_tokens.isAtOperator("-");
    if (isNegated)
        m_tokens.next();
    const Token& token = m_tokens.next();
    if (token.kind == Token::Kind::Keyword)
        return {.kind = token.text == "null" ? Literal::Kind::Null : Literal::Kind::Boolean,
                .boolean = token.text == "true"};
    Literal value = token.literal;
    const bool isDecimal = token.text.find_first_of("xXbB") == std::string::npos;
    const bool hasWrapped = isDecimal && value.integer < 0;
    if (isNegated) {
        value.integer = static_cast<std::int64_t>(-static_cast<std::uint64_t>(value.integer));
        value.real = -value.real;
    }
    if (value.kind == Literal::Kind::Int && value.integer != static_cast<std::int32_t>(value.integer))
        throw SyntaxMistake{{Severity::Error, token.range, translate("Syntax", "This number is too large for an Int."),
                             translate("Syntax", "Add an L to make it a Long."), token.text + "L"}};
    if (hasWrapped && !isNegated)
        failAt(token.range, translate("Syntax", "This number is too large even for a Long."));
    return value;
}

} // namespace rddlab::scala::syntax
