#pragma once

#include "core/scala/syntax/Tree.h"
#include "core/scala/typed/Term.h"

#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace rddlab::scala {

/// What a type's name stands for: a class, or a type with parameters of its own.
struct TypeBinding {
    ClassSymbol* classSymbol = nullptr;
    const Type* type = nullptr;
    std::vector<TypeParameter*> parameters{};
    /// An alias that is yet to be resolved, and where it stands.
    const syntax::Definition* alias = nullptr;
    Scope* scope = nullptr;
};

struct Import {
    /// Null for a default import, which takes everything.
    const syntax::Definition* definition = nullptr;
    /// Null until resolved, and for a library that rddlab does not have.
    Term* source = nullptr;
    Symbol::Progress progress = Symbol::Progress::NotStarted;
};

struct Scope {
    Scope* outer = nullptr;
    std::unordered_map<std::string, std::vector<Symbol*>> terms{};
    std::unordered_map<std::string, TypeBinding> types{};
    std::deque<Import> imports{};
    std::vector<Symbol*> implicits{};
    /// The class whose members are in scope here, and what stands for its `this` if not the usual.
    ClassSymbol* enclosingClass = nullptr;
    Symbol* self = nullptr;
    /// The method that `return` leaves.
    Symbol* method = nullptr;
    /// In the built-in table: the package whose names come first.
    std::optional<std::string> tablePackage{};
};

} // namespace rddlab::scala
