#pragma once

#include "core/scala/syntax/Lexer.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rddlab::scala::syntax {

/// One clause of a for-comprehension.
struct Enumerator {
    enum class Kind { Generator, Guard, Value };

    Kind kind = Kind::Generator;
    SourceRange range{};
    Pattern* pattern = nullptr;
    Expr* value = nullptr;
};

/// One side of an infix operator.
struct Operand {
    Expr* value = nullptr;
    SourceRange range{}; ///< With any parentheses.
    /// What stood between the parentheses, if the operand was nothing else.
    std::optional<std::vector<Expr*>> items{};
};

bool isRightAssociative(std::string_view name);
/// Higher binds tighter.
int precedenceOf(const Token& name);

/// Makes nodes, and rewrites Scala's sugar into them as scalac does.
class TreeBuilder {
public:
    explicit TreeBuilder(SyntaxArena& arena) : m_arena(arena) {}

    std::string freshName() { return "$" + std::to_string(++m_freshNames); }

    Expr* literal(Literal value, SourceRange range);
    Expr* name(std::string name, SourceRange range);
    Expr* select(Expr* target, const Token& name, SourceRange range,
                 Expr::Notation notation = Expr::Notation::Ordinary);
    Expr* apply(Expr* target, std::vector<Expr*> arguments, SourceRange range);
    Expr* function(std::vector<Parameter> parameters, Expr* body, SourceRange range);
    Expr* tuple(std::vector<Expr*> items, SourceRange range);
    Expr* block(std::vector<Expr*> statements, SourceRange range);
    Expr* statement(Definition* definition);
    Pattern* bind(std::string name, SourceRange nameRange, Pattern* inner = nullptr);
    /// A Val if the pattern is a plain name, and a PatternVal otherwise.
    Definition* valueDefinition(Pattern* pattern, Expr* value, SourceRange range, bool isVariable = false);

    Expr* infix(const Operand& left, const Token& name, const Operand& right);
    Expr* comprehension(const std::vector<Enumerator>& enumerators, Expr* body, bool yields, SourceRange range);

private:
    Expr* callOnEach(const Enumerator& generator, const char* method, Expr* function, SourceRange range);
    Expr* closure(Pattern* pattern, Expr* body);
    Enumerator withoutMismatches(Enumerator generator);
    Enumerator withValues(const Enumerator& generator, const std::vector<Enumerator>& values);

    SyntaxArena& m_arena;
    int m_freshNames = 0;
};

} // namespace rddlab::scala::syntax
