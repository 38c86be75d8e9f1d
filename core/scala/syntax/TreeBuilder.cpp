#include "core/scala/syntax/TreeBuilder.h"

#include <algorithm>
#include <array>

namespace rddlab::scala::syntax {

namespace {

bool isPlainVariable(const Pattern& pattern) {
    return pattern.kind == Pattern::Kind::Bind && pattern.children.empty();
}

/// scalac filters on a tuple pattern too, and so rejects `for ((k, v) <- rdd)`, which learners' material is full of.
bool alwaysMatches(const Pattern* pattern) {
    return (pattern->kind == Pattern::Kind::Wildcard || pattern->kind == Pattern::Kind::Bind ||
            pattern->kind == Pattern::Kind::Tuple) &&
           std::all_of(pattern->children.begin(), pattern->children.end(), alwaysMatches);
}

} // namespace

bool isRightAssociative(std::string_view name) {
    return name.ends_with(':');
}

int precedenceOf(const Token& name) {
    const std::string& text = name.text;
    if (name.kind != Token::Kind::Operator)
        return 1;
    if (text.ends_with('=') && !text.starts_with('=') && text != "<=" && text != ">=" && text != "!=")
        return 0;
    static constexpr auto levels = std::to_array<std::string_view>({"|", "^", "&", "=!", "<>", ":", "+-", "*/%"});
    const auto* level = std::find_if(levels.begin(), levels.end(), [&](std::string_view firstCharacters) {
        return firstCharacters.find(text.front()) != std::string_view::npos;
    });
    return 2 + static_cast<int>(level - levels.begin());
}

Expr* TreeBuilder::literal(Literal value, SourceRange range) {
    Expr* result = m_arena.make(Expr::Kind::Literal, range);
    result->literal = std::move(value);
    return result;
}

Expr* TreeBuilder::name(std::string name, SourceRange range) {
    Expr* result = m_arena.make(Expr::Kind::Name, range);
    result->name = std::move(name);
    result->nameRange = range;
    return result;
}

Expr* TreeBuilder::select(Expr* target, const Token& name, SourceRange range, Expr::Notation notation) {
    Expr* result = m_arena.make(Expr::Kind::Select, range);
    result->target = target;
    result->name = name.text;
    result->nameRange = name.range;
    result->notation = notation;
    return result;
}

Expr* TreeBuilder::apply(Expr* target, std::vector<Expr*> arguments, SourceRange range) {
    Expr* result = m_arena.make(Expr::Kind::Apply, range);
    result->target = target;
    result->arguments = std::move(arguments);
    return result;
}

Expr* TreeBuilder::function(std::vector<Parameter> parameters, Expr* body, SourceRange range) {
    Expr* result = m_arena.make(Expr::Kind::Function, range);
    result->parameters = std::move(parameters);
    result->body = body;
    return result;
}

Expr* TreeBuilder::tuple(std::vector<Expr*> items, SourceRange range) {
    if (items.size() <= 1)
        return items.empty() ? literal({}, range) : items.front();
    Expr* result = m_arena.make(Expr::Kind::Tuple, range);
    result->arguments = std::move(items);
    return result;
}

Expr* TreeBuilder::block(std::vector<Expr*> statements, SourceRange range) {
    // An assignment keeps its braces, or `f { x = 1 }` would read as a named argument.
    if (statements.size() == 1 && statements[0]->kind != Expr::Kind::Definition &&
        statements[0]->kind != Expr::Kind::Assign)
        return statements[0];
    Expr* result = m_arena.make(Expr::Kind::Block, range);
    result->statements = std::move(statements);
    return result;
}

Expr* TreeBuilder::statement(Definition* definition) {
    Expr* result = m_arena.make(Expr::Kind::Definition, definition->range);
    result->definition = definition;
    return result;
}

Pattern* TreeBuilder::bind(std::string name, SourceRange nameRange, Pattern* inner) {
    Pattern* result = m_arena.make(Pattern::Kind::Bind, {nameRange.begin, inner ? inner->range.end : nameRange.end});
    result->name = std::move(name);
    result->nameRange = nameRange;
    if (inner)
        result->children = {inner};
    return result;
}

Definition* TreeBuilder::valueDefinition(Pattern* pattern, Expr* value, SourceRange range, bool isVariable) {
    Definition* result = m_arena.make(isVariable ? Definition::Kind::Var : Definition::Kind::Val, range);
    result->value = value;
    if (isPlainVariable(*pattern)) {
        result->name = pattern->name;
        result->nameRange = pattern->nameRange;
    } else {
        result->kind = isVariable ? Definition::Kind::PatternVar : Definition::Kind::PatternVal;
        result->pattern = pattern;
    }
    return result;
}

Expr* TreeBuilder::infix(const Operand& left, const Token& name, const Operand& right) {
    const SourceRange range{left.range.begin, right.range.end};
    const auto call = [&](Expr* receiver, SourceRange selected, std::vector<Expr*> arguments) {
        Expr* result = apply(select(receiver, name, selected, Expr::Notation::Infix), std::move(arguments), range);
        result->notation = Expr::Notation::Infix;
        return result;
    };
    if (!isRightAssociative(name.text))
        return call(left.value, {range.begin, name.range.end}, right.items.value_or(std::vector{right.value}));
    const SourceRange selected{name.range.begin, range.end};
    if (left.value->kind == Expr::Kind::Literal)
        return call(right.value, selected, {left.value});
    const std::string held = freshName();
    return block({statement(valueDefinition(bind(held, left.range), left.value, left.range)),
                  call(right.value, selected, {this->name(held, left.range)})},
                 range);
}

Expr* TreeBuilder::comprehension(const std::vector<Enumerator>& enumerators, Expr* body, bool yields,
                                 SourceRange range) {
    std::vector<Enumerator> generators;
    for (auto clause = enumerators.begin(); clause != enumerators.end();) {
        if (clause->kind == Enumerator::Kind::Generator) {
            generators.push_back(withoutMismatches(*clause++));
            continue;
        }
        Enumerator& last = generators.back();
        if (clause->kind == Enumerator::Kind::Guard) {
            last.value = callOnEach(last, "withFilter", closure(last.pattern, clause->value), clause->range);
            ++clause;
        } else {
            const auto end = std::find_if(clause, enumerators.end(),
                                          [](const Enumerator& each) { return each.kind != Enumerator::Kind::Value; });
            last = withValues(last, {clause, end});
            clause = end;
        }
    }
    for (auto generator = generators.rbegin(); generator != generators.rend(); ++generator) {
        const char* method = !yields ? "foreach" : generator == generators.rbegin() ? "map" : "flatMap";
        body = callOnEach(*generator, method, closure(generator->pattern, body), range);
    }
    return body;
}

Expr* TreeBuilder::callOnEach(const Enumerator& generator, const char* method, Expr* function, SourceRange range) {
    const Token name{Token::Kind::Identifier, generator.range, method};
    Expr* result = apply(select(generator.value, name, generator.range, Expr::Notation::For), {function}, range);
    result->notation = Expr::Notation::For;
    return result;
}

Expr* TreeBuilder::closure(Pattern* pattern, Expr* body) {
    const SourceRange range{pattern->range.begin, body->range.end};
    if (isPlainVariable(*pattern) || pattern->kind == Pattern::Kind::Wildcard)
        return function({{pattern->name.empty() ? freshName() : pattern->name, pattern->range, pattern->range}}, body,
                        range);
    Expr* result = m_arena.make(Expr::Kind::Cases, range);
    result->cases = {{range, pattern, nullptr, body}};
    return result;
}

Enumerator TreeBuilder::withoutMismatches(Enumerator generator) {
    if (alwaysMatches(generator.pattern))
        return generator;
    const SourceRange range = generator.pattern->range;
    const auto answer = [&](bool value) { return literal({.kind = Literal::Kind::Boolean, .boolean = value}, range); };
    Expr* matches = closure(generator.pattern, answer(true));
    matches->cases.push_back({range, m_arena.make(Pattern::Kind::Wildcard, range), nullptr, answer(false)});
    generator.value = callOnEach(generator, "withFilter", matches, generator.range);
    return generator;
}

/// `p <- e; q = f` becomes `(p, q) <- e.map { case x @ p => val y @ q = f; (x, y) }`.
Enumerator TreeBuilder::withValues(const Enumerator& generator, const std::vector<Enumerator>& values) {
    const SourceRange range{generator.range.begin, values.back().range.end};
    Pattern* combined = m_arena.make(Pattern::Kind::Tuple, range);
    std::vector<Expr*> items;
    const auto named = [&](Pattern* pattern) {
        Pattern* bound = pattern->kind == Pattern::Kind::Bind ? pattern : bind(freshName(), pattern->range, pattern);
        combined->children.push_back(pattern);
        items.push_back(name(bound->name, pattern->range));
        return bound;
    };
    Pattern* parameter = named(generator.pattern);
    std::vector<Expr*> statements;
    for (const Enumerator& value : values)
        statements.push_back(statement(valueDefinition(named(value.pattern), value.value, value.range)));
    statements.push_back(tuple(items, range));
    return {Enumerator::Kind::Generator, generator.range, combined,
            callOnEach(generator, "map", closure(parameter, block(statements, range)), range)};
}

} // namespace rddlab::scala::syntax
