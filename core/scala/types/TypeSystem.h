#pragma once

#include "core/scala/types/ClassSymbol.h"

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace rddlab::scala {

class Inference;

using Substitution = std::vector<std::pair<const TypeParameter*, const Type*>>;

inline bool isKnown(const Type* type) {
    return type->form != Type::Form::Unknown && type->form != Type::Form::Error;
}
inline bool hasRole(const Type* type, ClassSymbol::Role role) {
    return type->form == Type::Form::Class && type->symbol->role == role;
}
inline std::optional<Kind> primitiveOf(const Type* type) {
    return type->form == Type::Form::Class ? type->symbol->primitive : std::nullopt;
}
inline bool isNumeric(const Type* type) {
    return primitiveOf(type) >= Kind::Char;
}
/// Whether a number converts to the other type without being asked, as Int does to Long.
bool widensTo(const Type* from, const Type* to);
/// Whether some part of `type` passes `test`.
bool mentions(const Type* type, const std::function<bool(const Type*)>& test);
bool isPartlyUnknown(const Type* type);
/// Whether it follows from a mistake that is already reported.
bool mentionsError(const Type* type);

/// Makes types, and knows how they relate. Equal class types are one object.
class TypeSystem {
public:
    const Type* unknown() const { return &m_unknown; }
    const Type* error() const { return &m_error; }
    const Type* variable(std::size_t index);
    const Type* classType(ClassSymbol* symbol, std::vector<const Type*> arguments = {});
    /// The class with unknown arguments.
    const Type* erased(ClassSymbol* symbol);

    /// Rebuilds `type`, replacing each part for which `replace` answers.
    const Type* rewrite(const Type* type, const std::function<const Type*(const Type*)>& replace);
    const Type* substitute(const Type* type, const Substitution& substitution);
    /// From a class type's parameters to its arguments.
    static Substitution bindingsOf(const Type* type);

    /// A type parameter's upper bound, else the type itself.
    const Type* upperClass(const Type* type) const;
    /// `type` seen as its ancestor, or null: List[Int] as Iterable is Iterable[Int].
    const Type* baseType(const Type* type, ClassSymbol* ancestor);
    /// The collection type that an Array, String or Option passes as, or null.
    const Type* viewOf(const Type* type);
    /// As `baseType`, but through the view if there is one: Array[Int] as Iterable is Iterable[Int].
    const Type* viewedBaseType(const Type* type, ClassSymbol* ancestor);

    /// Subtyping. Bounds found for variables go to `inference`.
    bool conforms(const Type* actual, const Type* wanted, Inference* inference = nullptr);
    /// The closest common supertype.
    const Type* join(const Type* a, const Type* b);
    /// As `join`, but numbers meet at the wider one.
    const Type* weakJoin(const Type* a, const Type* b);

    // Set once, from the built-in table.
    const Type* any = nullptr;
    const Type* anyRef = nullptr;
    const Type* anyVal = nullptr;
    const Type* nothing = nullptr;
    const Type* null = nullptr;
    const Type* unit = nullptr;
    const Type* boolean = nullptr;
    const Type* character = nullptr;
    const Type* int32 = nullptr;
    const Type* int64 = nullptr;
    const Type* float32 = nullptr;
    const Type* float64 = nullptr;
    const Type* string = nullptr;

private:
    bool classConforms(const Type* actual, const Type* wanted, Inference* inference);
    const Type* joinAs(ClassSymbol* ancestor, const Type* a, const Type* b);

    Type m_unknown{};
    Type m_error{.form = Type::Form::Error};
    std::deque<Type> m_variables;
    std::map<std::pair<ClassSymbol*, std::vector<const Type*>>, Type> m_classTypes;
    int m_joinDepth = 0;
};

} // namespace rddlab::scala
