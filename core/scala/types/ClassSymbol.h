#pragma once

#include "core/scala/types/Type.h"
#include "core/value/Object.h"

#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace rddlab::scala {

namespace syntax {
struct Definition;
}
class BuiltinType;
struct Routine;
struct Scope;
struct Symbol;

enum class Variance { Invariant, Covariant, Contravariant };

struct TypeParameter {
    std::string name{};
    Variance variance = Variance::Invariant;
    const Type* lowerBound = nullptr;
    const Type* upperBound = nullptr;
    /// This parameter as a type.
    Type type{};
};

/// A class, trait, object or package, of the script or of the built-in table.
struct ClassSymbol {
    enum class Form { Class, Trait, Object, Package };
    /// The few classes that the type rules know.
    enum class Role {
        Ordinary,
        Any,
        AnyRef,
        AnyVal,
        Nothing,
        Null,
        Tuple,
        Function,
        /// Serializable and Product, which say nothing about members.
        Marker,
        IterableOnce,
        /// The table's `C`, `CC` and `this.type`.
        SameCollection,
        OtherCollection,
        Receiver,
    };

    Form form = Form::Class;
    Role role = Role::Ordinary;
    /// Set for Unit, Boolean and the numbers.
    std::optional<Kind> primitive{};
    /// As the JVM spells it.
    std::string name{};
    std::string simpleName{};
    bool needsImport = false;
    bool isCase = false;
    bool isAbstract = false;
    bool isFinal = false;
    std::vector<TypeParameter*> typeParameters{};
    /// The class applied to its own parameters.
    const Type* type = nullptr;

    /// Fills in the next three on first need, so that classes can refer to each other in any order.
    std::function<void()> completeHeader{};
    std::vector<const Type*> parents{};
    /// Itself first, Any last.
    std::vector<ClassSymbol*> linearization{};
    /// See `BuiltinType::viewedAs`.
    const Type* view = nullptr;

    const BuiltinType* builtin = nullptr;
    const syntax::Definition* definition = nullptr;
    /// Where its type parameters are seen, and inside that, its members.
    Scope* headerScope = nullptr;
    Scope* bodyScope = nullptr;
    /// The table's are added name by name, as they are asked for.
    std::unordered_map<std::string, std::vector<Symbol*>> members{};
    ClassSymbol* companion = nullptr;
    /// The class inside whose text this one stands.
    ClassSymbol* enclosing = nullptr;
    /// The name of an object.
    Symbol* module = nullptr;
    /// `this`.
    Symbol* self = nullptr;
    /// The primary one first.
    std::vector<Symbol*> constructors{};
    /// Class parameters first.
    std::vector<Symbol*> fields{};
    /// An object that exists once, rather than once per enclosing instance or call.
    bool isStatic = false;
    /// Has no instance at run time: a package, most of the table's objects, a made-up companion.
    bool isValueless = false;
    bool isChecked = false;

    ClassSymbol& completed() {
        if (completeHeader)
            std::exchange(completeHeader, nullptr)();
        return *this;
    }
    bool derivesFrom(const ClassSymbol* ancestor);
};

/// As spark-shell echoes it: `org.apache.spark.rdd.RDD[(String, Int)]`.
std::string qualifiedText(const Type& type);

} // namespace rddlab::scala
