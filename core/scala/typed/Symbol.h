#pragma once

#include "core/base/SourceRange.h"
#include "core/scala/types/ClassSymbol.h"

#include <string>
#include <vector>

namespace rddlab::scala {

namespace syntax {
struct Expr;
}
struct Builtin;
struct Term;

struct ParameterClause {
    std::vector<Symbol*> parameters{};
    bool isImplicit = false;
};

/// A named value or method.
struct Symbol {
    enum class Form {
        /// A parameter, a pattern's variable, or a val or var in a block.
        Local,
        /// A val or var at the top of a script.
        Global,
        Field,
        /// A member if it has an owner. A lazy val, and an object that is not static, is one with a `lazyCache`.
        Method,
        Constructor,
        /// A static object or a package.
        Module,
        /// The `sc` and `spark` of spark-shell.
        ShellContext,
        ShellSession,
    };
    enum class Progress { NotStarted, Underway, Done };

    Form form = Form::Local;
    std::string name{};
    SourceRange range{};
    /// A method's result; a repeated parameter's element. Null until it is first needed.
    const Type* type = nullptr;
    ClassSymbol* owner = nullptr;

    bool isMutable = false;
    bool isImplicit = false;
    bool isPrivate = false;
    bool isAbstract = false;
    bool isTransient = false;
    bool isByName = false;
    bool isRepeated = false;
    /// A class parameter without `val`, which the JVM keeps only if a method uses it.
    bool isBareParameter = false;
    const syntax::Expr* defaultValue = nullptr;

    std::vector<TypeParameter*> typeParameters{};
    std::vector<ParameterClause> clauses{};
    const Builtin* builtin = nullptr;
    Routine* routine = nullptr;
    /// The variable that holds null, then Some of the value.
    Symbol* lazyCache = nullptr;

    // The checker completes a symbol when it is first used, so that definitions can come in any order.
    const syntax::Definition* definition = nullptr;
    /// Where it is defined, and inside that, where its parameters are seen.
    Scope* scope = nullptr;
    Scope* bodyScope = nullptr;
    Progress signature = Progress::NotStarted;
    Progress body = Progress::NotStarted;
    /// The statement that gives a val or var its first value.
    Term* initialization = nullptr;
    /// All that one pattern defines; they share their `initialization`.
    std::vector<Symbol*> siblings{};

    std::size_t parameterCount() const {
        std::size_t count = 0;
        for (const ParameterClause& clause : clauses)
            count += clause.parameters.size();
        return count;
    }
};

} // namespace rddlab::scala
