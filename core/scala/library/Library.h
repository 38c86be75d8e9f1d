#pragma once

#include "core/scala/library/Call.h"

#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The built-in table. Each entry is a Scala signature, a line of help and a body; the checker, the evaluator,
// completion, hover and the reference page all read it. A signature is parsed only when a script uses its name.
//
//     library.type("scala.collection", "trait Iterable[+A] extends IterableOnce[A]", "Anything with elements.")
//         .def("map[B](f: A => B): CC[B]", "Applies f to each element.", [](Call& call) -> Value { ... })
//         .def("nonEmpty: Boolean = !isEmpty", "Whether there is an element.");
//
// Members
// - A signature is a `def` without the keyword, always with its result type. It may start with `implicit`, and have
//   overloads, defaults, by-name, repeated and implicit parameters. `size` and `size()` can both be called either way.
// - A body is C++, or Scala after `=`, which may use `this` and the whole table and costs no C++ compile time: it suits
//   whatever is rarely hot. With neither, the member is abstract.
// - The body is chosen by the receiver's static type, so a C++ body serves every subclass. Declaring the same
//   parameters again in a subclass replaces the member for that static type. Only a script's own class can override at
//   run time.
// - `C` is the receiver's own kind of collection and `CC[B]` that kind with other elements (see `buildsInto`).
//   `this.type` is the receiver's type. `Dynamic` is the unknown type, which fits everywhere.
// - A type is found by its simple name: in the member's package, then among the default imports, then anywhere in the
//   table. Write `mutable.Map` or a full name where that is ambiguous.
// - ClassTag parameters and bounds are left out: CallSite has the types. Other implicit parameters are searched for in
//   the script's scope, then among the `implicit` members of the companions involved. For an unknown element type the
//   companion's member `dynamic` is taken.
// - `object X` with `apply` gives `X(..)`. With `unapply(x: T): Option[..]` or `Boolean`, or with `unapplySeq(x: T)`
//   giving any collection or an Option of one, it gives a pattern, which first tests that the value is a T.
// - Objects and packages have no value at run time: declare `Nil`, `None` or `Ordering.Int` as a member.
//
// Classes
// - Values of a class are usually C++ Objects whose `className` is its qualified name, made by its `constructor`s.
// - A script may extend any trait or abstract class. C++ bodies then get an Instance as `self`, and reach the script's
//   methods with `invoke`. A class with no `constructor` and no `representedBy` is made as a script's class is, so its
//   declaration may be a whole Scala class with a body and fields.
// - The parents `Serializable` and `Product` may be named but need not be.

namespace rddlab {
struct ClassInfo;
}

namespace rddlab::scala {

using Native = Value (*)(Call&);

inline constexpr const char* rddClassName = "org.apache.spark.rdd.RDD";

inline bool isSparkName(std::string_view qualifiedName) {
    return qualifiedName.starts_with("org.apache.spark.");
}

/// Text for the table. A literal is only pointed at, since the table is filled at every start.
class TableText {
public:
    TableText(const char* literal = "") : m_literal(literal) {}
    TableText(const std::string& built);
    std::string_view view() const { return m_literal; }

private:
    const char* m_literal;
};

struct Builtin {
    TableText signature;
    TableText help;
    Native body;

    std::string_view name() const;
    bool isImplicit() const;
    /// The signature as Scala writes it, with `def`.
    std::string definition() const;
};

/// A class, trait, object, package or extension, with its members.
class BuiltinType {
public:
    enum class Form { Class, Object, Package, Extension };

    BuiltinType& def(TableText signature, TableText help, Native body = nullptr);
    /// For `new`; `parameters` is the list with its parentheses. A script's subclass starts with the fields of the
    /// Instance that it returns.
    BuiltinType& constructor(const std::string& parameters, TableText help, Native body);
    /// Values are Instances of `info`. A case class then gets its fields, `apply`, `copy` and pattern from its header.
    BuiltinType& representedBy(const ClassInfo& info);
    /// What `C` and `CC[B]` mean for this class and its subclasses, where that is not the static class itself with B as
    /// its one type argument. The first of `others` whose elements can be B is taken; its free names are inferred.
    /// An empty `same` is the receiver's type. A subclass inherits this only from the same arity.
    ///
    ///     Range:  ("IndexedSeq[Int]", {"IndexedSeq[B]"})
    ///     Map:    ("", {"Map[K2, V2]", "Iterable[B]"})
    ///     String: ("", {"String", "IndexedSeq[B]"})
    BuiltinType& buildsInto(TableText same, std::vector<TableText> others);
    /// For Array, String and Option: members not found here are taken from `type`, with this value as `self` and this
    /// class deciding `C` and `CC`. The value also passes as a `type`; `convert` then runs, unless a C++ body receives
    /// it.
    BuiltinType& viewedAs(TableText type, Native convert);

    bool declares(std::string_view memberName) const;

    Form form = Form::Class;
    std::string package;
    /// Qualified.
    std::string name;
    TableText declaration;
    TableText help;
    std::vector<Builtin> members;
    const ClassInfo* representation = nullptr;
    TableText sameCollection;
    std::vector<TableText> otherCollections;
    TableText view;
    Native viewConversion = nullptr;
};

class Library {
public:
    /// Filled on first use.
    static const Library& standard();

    /// Declares a class, trait or object. A nested one takes the outer's qualified name as its package.
    BuiltinType& type(TableText package, TableText declaration, TableText help);
    /// To add members to a class declared elsewhere, before or after. The primitive types, String, Any, AnyRef, the
    /// tuples and the functions are already declared, with the operators, `==`, `eq`, casts and `toInt` and its kin.
    BuiltinType& reopen(std::string_view qualifiedName);
    BuiltinType& reopenObject(std::string_view qualifiedName);
    /// A package's own functions. `scala`, `java.lang` and the object `scala.Predef` are imported by default.
    BuiltinType& package(std::string_view name);
    /// Members for receivers of one shape only: `extension("[K, V]", "RDD[(K, V)]", "an RDD of pairs")`. `needs` ends
    /// the message for other receivers ("reduceByKey needs ..."). A parameter may have an upper bound.
    BuiltinType& extension(TableText typeParameters, TableText receiver, TableText needs);
    /// Another name for a class and its companion, or for a package:
    /// `alias("scala.List", "scala.collection.immutable.List")`.
    void alias(TableText name, TableText target);
    /// A package, class or member ("org.apache.spark.sql.SparkSession.read") that exists on Spark but not here. Using
    /// it says so, naming `feature` ("DataFrames"); importing it is harmless.
    void unsupported(TableText qualifiedName, TableText feature);

    const std::deque<BuiltinType>& types() const { return m_types; }
    const BuiltinType* find(BuiltinType::Form form, std::string_view qualifiedName) const;
    const std::map<std::string_view, std::string_view>& aliases() const { return m_aliases; }
    const std::map<std::string_view, std::string_view>& unsupportedNames() const { return m_unsupported; }

private:
    BuiltinType& entry(BuiltinType::Form form, std::string_view qualifiedName);

    std::deque<BuiltinType> m_types;
    std::map<std::pair<BuiltinType::Form, std::string_view>, BuiltinType*> m_byName;
    std::map<std::string_view, std::string_view> m_aliases;
    std::map<std::string_view, std::string_view> m_unsupported;
};

} // namespace rddlab::scala
