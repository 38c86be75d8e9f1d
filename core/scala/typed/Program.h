#pragma once

#include "core/scala/syntax/Tree.h"
#include "core/scala/typed/Term.h"
#include "core/scala/types/TypeSystem.h"

#include <deque>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace rddlab::scala {

/// A checked script, and the owner of everything that its tree points to.
struct Program {
    Routine* main = nullptr;
    /// Whether it is a compiled program, whose objects all tasks share, rather than a spark-shell script.
    bool isApplication = false;
    /// The global that holds the command line's arguments.
    Symbol* arguments = nullptr;
    /// Those that can have instances made by Scala code.
    std::vector<ClassSymbol*> concreteClasses;
    /// For each class of the table that the script tests for, the names of the table's classes that pass.
    std::unordered_map<const ClassSymbol*, std::unordered_set<std::string_view>> builtinSubclasses;

    TypeSystem types;
    syntax::SyntaxArena syntax;
    std::deque<ClassSymbol> classes;
    std::deque<TypeParameter> typeParameters;
    std::deque<Symbol> symbols;
    std::deque<Routine> routines;
    std::deque<Term> terms;
    std::deque<Pattern> patterns;
    std::deque<CallSite> sites;
};

/// The member that runs when `member` is called on an instance of `actual`, or null if the script wrote none.
/// With `after`, the search starts above that class, as `super` does.
Symbol* findOverride(ClassSymbol& actual, const Symbol& member, const ClassSymbol* after = nullptr);

} // namespace rddlab::scala
