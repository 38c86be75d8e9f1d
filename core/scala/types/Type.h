#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rddlab::scala {

struct ClassSymbol;
struct TypeParameter;

/// A static type. Types are gradual: where inference gives up the type is Unknown, which fits everywhere and is
/// checked when the script runs. Tuples and functions are the classes TupleN and FunctionN.
struct Type {
    enum class Form {
        Unknown,
        /// Follows a reported mistake; like Unknown, but it silences further messages.
        Error,
        Class,
        /// A method's or class's own type parameter.
        Parameter,
        /// Being inferred for one call.
        Variable,
    };

    Form form = Form::Unknown;
    ClassSymbol* symbol = nullptr;
    const TypeParameter* parameter = nullptr;
    std::vector<const Type*> arguments{};
    /// Of a Variable: its place among the call's type arguments.
    std::size_t index = 0;
    /// How many names it takes to write the type out.
    std::size_t size = 1;

    /// "scala.Int", "scala.Tuple2"; empty unless the form is Class.
    std::string_view className() const;
    /// Unknown if there is no such argument.
    const Type& argument(std::size_t position) const;
    /// As a learner writes it: `RDD[(String, Option[Int])]`.
    std::string text() const;
};

} // namespace rddlab::scala
