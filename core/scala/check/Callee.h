#pragma once

#include "core/scala/syntax/Tree.h"
#include "core/scala/typed/Term.h"
#include "core/scala/types/TypeSystem.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rddlab::scala {

/// An argument as written, or already checked.
struct Argument {
    const syntax::Expr* syntax = nullptr;
    Term* term = nullptr;
    /// Of a named argument, whose whole `name = value` is `assignment`.
    std::string name{};
    const syntax::Expr* assignment = nullptr;
    bool isSplat = false;
    SourceRange range{};
};

struct ArgumentList {
    std::vector<Argument> arguments{};
    /// Of the call up to and including this list.
    SourceRange range{};
};
using ArgumentLists = std::span<ArgumentList>;

/// One meaning of a name.
struct Candidate {
    Symbol* symbol = nullptr;
    /// The type arguments of the class that declares it.
    Substitution bindings{};
    /// Members of a view come after a class's own; the lowest rank that applies wins.
    int rank = 0;
    /// A case class's `copy`: its constructor, with the receiver's fields as defaults.
    bool isCopy = false;
};

/// A name that is about to be used, with all that it may mean.
struct Callee {
    std::string name{};
    SourceRange nameRange{};
    /// From the receiver's start to the name's end.
    SourceRange range{};
    Term* receiver = nullptr;
    std::vector<Candidate> candidates{};
    std::vector<const Type*> typeArguments{};
    syntax::Expr::Notation notation = syntax::Expr::Notation::Ordinary;
    /// The class whose `super` this is.
    ClassSymbol* superOf = nullptr;
    /// Written `super[T]`, which means T's own method whatever else is mixed in.
    bool namesParent = false;
    /// Written with `_` after it.
    bool wantsFunction = false;
};

/// For each argument, the position of its parameter.
std::optional<std::vector<std::size_t>> matchArguments(const ParameterClause& clause,
                                                       const std::vector<Argument>& arguments, bool allHaveDefaults);
/// The clause that takes the next of `lists`, starting at `clause`, which is moved past it; null if there is none.
const ParameterClause* nextClause(const Symbol& method, std::size_t& clause, const ArgumentList& list);
/// How many argument lists a call must have, counting to the last clause that needs any.
std::size_t requiredLists(const Symbol& method);
/// A function literal, or a block that ends in one; else null.
const syntax::Expr* functionLiteralIn(const syntax::Expr* expr);

} // namespace rddlab::scala
