#pragma once

// The syntax tree: four kinds of node (Expr, Pattern, TypeTree, Definition), each a plain struct whose Kind says which
// fields it uses. A SyntaxArena owns the nodes. The tree is desugared as scalac's is, so it holds no placeholders,
// operators, for-comprehensions, parentheses or procedure syntax. Names made up on the way start with `$`.
// Names are UTF-8 without backquotes, and operators are spelled as written (`+`, `unary_!`, `x_=`).

#include "core/base/SourceRange.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rddlab::scala::syntax {

struct Definition;
struct Expr;

struct Literal {
    enum class Kind { Unit, Null, Boolean, Char, Int, Long, Float, Double, String, Symbol };

    Kind kind = Kind::Unit;
    bool boolean = false;
    char16_t character = 0;
    std::int64_t integer = 0; ///< Int and Long.
    double real = 0;          ///< Float (already rounded to one) and Double.
    std::string text{};       ///< String and Symbol, in CESU-8.
};

struct TypeTree {
    enum class Kind {
        Name,      ///< `qualifier.name[arguments]`. `A op B` is `op[A, B]`, and `A#B` is `A.B`.
        Tuple,     ///< `(arguments)`, two or more.
        Function,  ///< `arguments` holds the parameter types, then the result type.
        ByName,    ///< `=> arguments[0]`, only as a parameter of a Function type.
        Repeated,  ///< `arguments[0]*`, only as a parameter of a Function type.
        Wildcard,  ///< `_ >: lowerBound <: upperBound`.
        Compound,  ///< `arguments[0] with arguments[1] ...`.
        Singleton, ///< `qualifier.name.type`; the name may be `this`.
    };

    Kind kind = Kind::Name;
    SourceRange range{};
    SourceRange nameRange{};
    std::vector<std::string> qualifier{};
    std::string name{};
    std::vector<TypeTree*> arguments{};
    TypeTree* lowerBound = nullptr;
    TypeTree* upperBound = nullptr;
};

struct Pattern {
    enum class Kind {
        Wildcard,    ///< `_`.
        Bind,        ///< `name @ children[0]`, or a plain variable with no children. `x: T` is Bind over Typed.
        Typed,       ///< `_: type`.
        Literal,     ///< `literal`; `()` too.
        Constant,    ///< Equal to `path`, a Name or Select: `Nil`, `Color.Red`, a backquoted name.
        Extractor,   ///< `path(children)`. `h :: t` is `::(h, t)`.
        Tuple,       ///< `(children)`, two or more.
        Alternative, ///< `children[0] | children[1] ...`.
        Rest,        ///< `_*`, last among an Extractor's children, bare or under a Bind.
    };

    Kind kind = Kind::Wildcard;
    SourceRange range{};
    SourceRange nameRange{};
    std::string name{};
    Literal literal{};
    TypeTree* type = nullptr;
    Expr* path = nullptr;
    std::vector<Pattern*> children{};
};

struct Modifiers {
    bool isAbstract = false;
    bool isCase = false;
    bool isFinal = false;
    bool isImplicit = false;
    bool isLazy = false;
    bool isOverride = false;
    bool isPrivate = false;
    bool isProtected = false;
    bool isSealed = false;
    /// The last part of each annotation's name: `transient`, `tailrec`.
    std::vector<std::string> annotations{};

    bool hasAnnotation(std::string_view name) const;
};

/// Of a function, a method or a class.
struct Parameter {
    enum class Field { None, Val, Var };

    std::string name{};
    SourceRange range{};
    SourceRange nameRange{};
    /// Null if a function left it out. For `=> T` and `T*` it is T.
    TypeTree* type = nullptr;
    Expr* defaultValue = nullptr;
    bool isByName = false;
    bool isRepeated = false;
    /// As written before a class parameter; a case class's are None unless written.
    Field field = Field::None;
    Modifiers modifiers{};
};

struct ParameterClause {
    std::vector<Parameter> parameters{};
    bool isImplicit = false;
};

struct TypeParameter {
    enum class Variance { Invariant, Covariant, Contravariant };

    std::string name{};
    SourceRange nameRange{};
    Variance variance = Variance::Invariant;
    TypeTree* lowerBound = nullptr;
    TypeTree* upperBound = nullptr;
    std::vector<TypeTree*> contextBounds{}; ///< `T: Ordering` gives the type `Ordering`.
    std::vector<TypeTree*> viewBounds{};    ///< `T <% Ordered[T]` gives the type `Ordered[T]`.
};

struct CaseClause {
    SourceRange range{};
    Pattern* pattern = nullptr;
    Expr* guard = nullptr; ///< May be null.
    Expr* body = nullptr;
};

/// A class or trait after `extends`, `with` or `new`, with its constructor's argument lists if any.
struct Parent {
    TypeTree* type = nullptr;
    std::vector<std::vector<Expr*>> argumentLists{};
};

struct Expr {
    enum class Kind {
        Literal,      ///< `literal`.
        Interpolated, ///< `name"parts[0]${arguments[0]}parts[1]..."`. Escapes are resolved, except for `raw`.
        Name,         ///< `name`.
        This,         ///< `this`, or `name.this`.
        Super,        ///< `super`, or `super[name]`; only as the target of a Select.
        Select,       ///< `target.name`.
        Apply,        ///< `target(arguments)`. A named argument is an Assign to a Name.
        TypeApply,    ///< `target[types]`.
        Tuple,        ///< `(arguments)`, two or more.
        Function,     ///< `(parameters) => body`.
        Cases,        ///< `{ cases }`.
        MethodValue,  ///< `target _`.
        Splat,        ///< `target: _*`, as a last argument.
        Typed,        ///< `target: types[0]`.
        Assign,       ///< `target = body`. The target is a Name, a Select, or an Apply (which means `update`).
        Block,        ///< `{ statements }`, whose value is the last one's, or Unit. `{ e }` is just e.
        If,           ///< `if (condition) body else otherwise`; `otherwise` may be null.
        While,        ///< `while (condition) body`.
        DoWhile,      ///< `do body while (condition)`.
        Match,        ///< `target match { cases }`.
        Try,          ///< `try body catch { cases } finally otherwise`; cases may be empty and `otherwise` null.
        Return,       ///< `return target`; the target may be null.
        Throw,        ///< `throw target`.
        New,          ///< `new parent`, with a single parent and no body.
        NewAnonymous, ///< `new A with B { ... }`: `definition` is a Class with a made-up name.
        Definition,   ///< `definition`, only as a statement.
    };

    /// How a Select, and the Apply over it, were written.
    enum class Notation {
        Ordinary,
        Infix,   ///< `a op b` is `a.op(b)`, also for `x += e`. `a :: b` is `{ val $1 = a; b.::($1) }`, or just
                 ///< `b.::(a)` when `a` is a literal.
        Prefix,  ///< `-a` is `a.unary_-`.
        Postfix, ///< `a op` is `a.op`.
        For,     ///< A for-comprehension's `map`, `flatMap`, `withFilter` or `foreach`. Its argument is a Function if
                 ///< the generator binds a plain name, and Cases otherwise.
    };

    Kind kind = Kind::Literal;
    Notation notation = Notation::Ordinary;
    SourceRange range{};
    SourceRange nameRange{};
    std::string name{};
    Literal literal{};
    Expr* target = nullptr;
    Expr* condition = nullptr;
    Expr* body = nullptr;
    Expr* otherwise = nullptr;
    std::vector<Expr*> arguments{};
    std::vector<Expr*> statements{};
    std::vector<TypeTree*> types{};
    std::vector<Parameter> parameters{};
    std::vector<CaseClause> cases{};
    std::vector<std::string> parts{}; ///< In CESU-8; one more than there are arguments.
    Parent parent{};
    Definition* definition = nullptr;
};

struct ImportSelector {
    std::string name{};  ///< `_` for everything.
    std::string alias{}; ///< The name it goes by: `name` itself unless renamed, and `_` if hidden.
    SourceRange range{};
};

struct Definition {
    enum class Kind {
        Val,         ///< `val name: type = value`. With no value it is abstract. `val a, b = e` gives two, sharing e.
        Var,         ///< As Val. `var x: T = _` has `hasDefaultValue` and no value.
        PatternVal,  ///< `val pattern: type = value`; `val _ = e` too.
        PatternVar,  ///< `var pattern: type = value`.
        Def,         ///< `def name[typeParameters](clauses): type = value`. With no value it is abstract.
        Constructor, ///< `def this(clauses) = value`; the value starts with an Apply of This.
        Class,       ///< `class name[typeParameters](clauses) extends parents { selfName: type => members }`.
        Trait,       ///< As Class, without clauses.
        Object,      ///< As Class, without type parameters and clauses. A package object too.
        TypeAlias,   ///< `type name[typeParameters] = type`. With no type it is abstract.
        Import,      ///< `import path.{selectors}`; one for each expression of `import a.b, c.d`.
        Package,     ///< `package path`. What it contains follows it as further top-level statements.
    };

    Kind kind = Kind::Val;
    SourceRange range{};
    SourceRange nameRange{};
    std::string name{};
    Modifiers modifiers{};
    TypeTree* type = nullptr; ///< Null unless written.
    Expr* value = nullptr;
    bool hasDefaultValue = false;
    Pattern* pattern = nullptr;
    std::vector<TypeParameter> typeParameters{};
    std::vector<ParameterClause> clauses{};
    std::vector<Parent> parents{};
    std::string selfName{};
    std::vector<Expr*> members{}; ///< The statements of the body, definitions among them.
    std::vector<std::string> path{};
    std::vector<ImportSelector> selectors{};
};

/// The parts with dots between them.
std::string joinedPath(std::span<const std::string> parts);

/// Owns the nodes of any number of trees.
class SyntaxArena {
public:
    SyntaxArena();
    SyntaxArena(SyntaxArena&&) noexcept;
    SyntaxArena& operator=(SyntaxArena&&) noexcept;
    ~SyntaxArena();

    Expr* make(Expr::Kind kind, SourceRange range);
    Pattern* make(Pattern::Kind kind, SourceRange range);
    TypeTree* make(TypeTree::Kind kind, SourceRange range);
    Definition* make(Definition::Kind kind, SourceRange range);

private:
    struct Nodes;
    std::unique_ptr<Nodes> m_nodes;
};

} // namespace rddlab::scala::syntax
