#pragma once

#include "core/scala/library/Library.h"
#include "core/scala/typed/Symbol.h"

#include <vector>

// The typed tree: a small language in which every name is resolved, every overload chosen, and every conversion,
// default and implicit argument written out. The checker makes it and the evaluator compiles it.

namespace rddlab::scala {

enum class Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
};

struct Pattern {
    enum class Form {
        Any,
        Bind,        ///< Sets `symbol`, then tries children[0] if there is one.
        Equal,       ///< `term == value`.
        Test,        ///< An instance of `classSymbol`.
        Fields,      ///< An instance of the case class `classSymbol` whose elements match `children`.
        Extract,     ///< Sets `symbol`, then matches the value of `term` with children[0].
        Sequence,    ///< Elements match `children`. With `hasRest` there may be more, and the last child gets them all.
        Alternative, ///< Any of `children`.
    };

    Form form = Form::Any;
    Symbol* symbol = nullptr;
    Term* term = nullptr;
    ClassSymbol* classSymbol = nullptr;
    std::vector<Pattern*> children{};
    bool hasRest = false;
};

struct Case {
    Pattern* pattern;
    Term* guard; ///< May be null.
    Term* body;
};

struct Term {
    enum class Form {
        Constant,  ///< `constant`.
        Variable,  ///< The local or global `symbol`.
        Define,    ///< Gives `symbol` its first value, children[0].
        Assign,    ///< `symbol` = children[0].
        Module,    ///< The static object `classSymbol`.
        Shell,     ///< The `sc` or `spark` that `symbol` is.
        Element,   ///< Field `index` of children[0], an instance of the table's case class `classSymbol`.
        Member,    ///< Field or method `symbol` of children[0], with the other children as arguments. With a
                   ///< `classSymbol`, it is that class's `super`.
        SetField,  ///< Field `symbol` of children[0] = children[1].
        Native,    ///< `native` at `site`, on children[0] and the others. Child `index`, unless 0, is spread.
        Call,      ///< The routine of `symbol`: a local method, or on the instance children[0] a constructor or the
                   ///< method that `super[T]` names.
        Apply,     ///< The function children[0].
        New,       ///< An instance for the constructor `symbol`.
        Construct, ///< An instance of the table's case class `classSymbol`, with the children as fields.
        Inherit,   ///< Copies the fields of children[1] into children[0], which extends a C++ class.
        Pack,      ///< The children as the Seq of a repeated parameter.
        Lambda,    ///< `routine`.
        Operation, ///< `operation` on two children of kind `operands`; Kind::Object where that is not known.
        Convert,   ///< The number children[0] as `type`.
        View,      ///< children[0] through `native`, unless a C++ body receives it.
        Concat,    ///< The children's texts.
        Test,      ///< Whether children[0] is a `classSymbol`; with `acceptsWidening`, or a number that widens to it.
        Cast,      ///< children[0], checked to be a `classSymbol`.
        Block,     ///< The children in turn, with the last one's value.
        If,        ///< Condition, then, else.
        While,     ///< Condition, body. With `runsBodyFirst` it is a `do`.
        ForEach,   ///< children[1] with `symbol` as each element of children[0].
        Match,     ///< children[0] against `cases`.
        Try,       ///< children[0], with `cases` and, if there is one, the finalizer children[1].
        Throw,     ///< children[0].
        Return,    ///< children[0], from `routine`.
        Statement, ///< children[0], after telling the trace that `range` is reached.
        Named,     ///< Tells the trace that children[0] is now called `symbol`.
        Echo,      ///< Shows children[0] as the value of `symbol`.
    };

    Form form = Form::Constant;
    const Type* type = nullptr;
    /// Unknown in the built-in table's Scala bodies, so that failures point at the script.
    SourceRange range{};
    std::vector<Term*> children{};
    Value constant{};
    Symbol* symbol = nullptr;
    ClassSymbol* classSymbol = nullptr;
    Routine* routine = nullptr;
    Native native = nullptr;
    CallSite* site = nullptr;
    std::size_t index = 0;
    Operator operation = Operator::Add;
    Kind operands = Kind::Object;
    std::vector<Case> cases{};
    bool runsBodyFirst = false;
    bool acceptsWidening = false;
};

/// The code of a method, constructor, function or whole script.
struct Routine {
    /// A member's first is its class's `self`.
    std::vector<Symbol*> parameters{};
    Term* body = nullptr;
    Symbol* method = nullptr;
    /// A `{ case ... }` of one parameter, whose body is the Match.
    bool isPartialFunction = false;
    /// Set if the body has a `return`: a local that tells this call from the others.
    Symbol* returnKey = nullptr;

    ClassSymbol* owner() const { return method ? method->owner : nullptr; }
};

} // namespace rddlab::scala
