#pragma once

#include "core/scala/syntax/TokenStream.h"
#include "core/scala/syntax/TreeBuilder.h"

#include <string>
#include <string_view>
#include <vector>

namespace rddlab::scala::syntax {

/// Scala 2's grammar by recursive descent, one method for each rule. The methods are in the Grammar*.cpp files, by
/// topic. Each throws a SyntaxMistake at the first thing that is wrong.
class Grammar {
public:
    Grammar(std::vector<Token> tokens, SyntaxArena& arena)
        : m_tokens(std::move(tokens)), m_arena(arena), m_build(arena) {}

    /// Appends as it goes, so that the statements before a mistake are kept.
    void script(std::vector<Expr*>& statements);
    TypeTree* wholeType();

private:
    /// Where an expression stands decides how far a function's body and a type ascription reach.
    enum class Place { Inner, Block, Template };

    /// Bounds the depth of the parser's recursion, and of the tree that comes of it.
    class Nested {
    public:
        explicit Nested(Grammar& grammar);
        ~Nested();

    private:
        Grammar& m_grammar;
        int m_siblingLinks;
    };
    /// Counts a node that deepens the tree without recursion.
    void addLink();

    /// `item, item, ...` and the closing bracket, after the opening one has been taken.
    template <typename Rule>
    auto listUntil(std::string_view closer, Rule item) {
        std::vector<decltype(item())> items;
        if (!m_tokens.isAt(closer)) {
            do
                items.push_back(item());
            while (m_tokens.accept(","));
        }
        closeList(closer);
        return items;
    }
    void closeList(std::string_view closer);

    // Statements and definitions
    void statements(Place place, std::vector<Expr*>& into);
    void statement(Place place, std::vector<Expr*>& into);
    void packageClause(std::vector<Expr*>& into);
    Definition* importClause();
    ImportSelector importSelector();
    bool isAtDefinition() const;
    void definition(std::vector<Expr*>& into);
    Modifiers modifiers();
    std::string annotation();
    std::vector<Definition*> valueDefinitions();
    Definition* namedDefinition(Definition::Kind kind);
    Definition* methodDefinition();
    Definition* typeDefinition();
    Definition* classDefinition(const Modifiers& modifiers);
    std::vector<ParameterClause> parameterClauses();
    Parameter parameter();
    std::vector<Parent> parents();
    void templateBody(Definition& owner);

    // Expressions
    Expr* expression(Place place = Place::Inner);
    Expr* unwrappedExpression(Place place);
    bool isAtFunction(Place place) const;
    Expr* function(Place place);
    Parameter functionParameter(bool isParenthesised);
    Expr* ascription(Expr* value, SourcePosition begin, Place place);
    Expr* condition();
    Expr* conditional();
    Expr* loop();
    Expr* attempt();
    Expr* jump();
    Expr* comprehension();
    Enumerator enumerator();
    std::vector<CaseClause> caseClauses();
    Expr* blockUntilCloser();
    Expr* bracedExpression();

    // Operators and their operands
    bool isAtExpression(std::size_t ahead = 0) const;
    Expr* operatorExpression();
    bool takesRightOperand(const Token& name);
    Operand operand();
    Expr* suffixes(Expr* value, SourcePosition begin);
    Expr* primary();
    Expr* placeholder();
    Expr* selfReference();
    Expr* instantiation();
    Expr* interpolation();
    std::vector<Expr*> arguments();
    bool isAtLiteral() const;
    Literal literal();

    // Patterns
    Pattern* pattern();
    Pattern* typedPattern();
    Pattern* boundPattern();
    Pattern* declaredPattern();
    Pattern* infixPattern(int minPrecedence);
    Pattern* simplePattern();
    Pattern* interpolatedPattern();
    Pattern* namedPattern();
    bool isAtRestPattern() const;

    // Types
    TypeTree* type();
    TypeTree* functionParameterType();
    TypeTree* infixType();
    TypeTree* compoundType();
    TypeTree* simpleType();
    TypeTree* namedType();
    std::vector<TypeTree*> typeArguments();
    std::vector<TypeParameter> typeParameters();
    TypeParameter typeParameter();
    void bounds(TypeTree*& lower, TypeTree*& upper);

    TokenStream m_tokens;
    SyntaxArena& m_arena;
    TreeBuilder m_build;
    /// The `_`s seen in the expression being parsed.
    std::vector<Parameter> m_placeholders;
    int m_nesting = 0;
    int m_links = 0;
    /// Where the current top-level statement begins.
    int m_statementColumn = 1;
};

} // namespace rddlab::scala::syntax
