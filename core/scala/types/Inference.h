#pragma once

#include "core/scala/types/TypeSystem.h"

#include <vector>

namespace rddlab::scala {

/// Finds the type arguments of one call, as scalac does: arguments give bounds, clause by clause, and the type that the
/// caller expects gives hints. Its variables never reach another call, which sees them as solved or unknown.
class Inference {
public:
    /// Extends `bindings` with a variable for each of `parameters`.
    Inference(TypeSystem& types, const std::vector<TypeParameter*>& parameters, Substitution bindings = {});

    /// A declared type, with variables in place of the parameters.
    const Type* open(const Type* declared) const { return m_types->substitute(declared, m_bindings); }
    void fix(std::size_t index, const Type* type) { m_variables[index].solution = type; }

    /// Notes what `result` must be for the call to have the expected type, unless it cannot be.
    void hint(const Type* result, const Type* expected);
    /// Whether a value of type `argument` can be passed, widened if it is a number.
    bool accept(const Type* argument, const Type* parameter);
    bool require(const Type* actual, const Type* wanted) { return m_types->conforms(actual, wanted, this); }

    /// What is known so far about an open type, to guide the checking of an argument.
    const Type* expectation(const Type* parameter) const;
    /// Solves those variables of an open type about which something is known.
    void fixKnownIn(const Type* type);
    /// Solves the rest. False if a solution breaks its declared bound.
    bool solve();
    const Type* solved(const Type* type) const;
    std::vector<const Type*> solutions() const;

    // For TypeSystem::conforms.
    bool addLowerBound(const Type* variable, const Type* bound);
    bool addUpperBound(const Type* variable, const Type* bound);
    /// The type met an unknown one, so its variables are unknown too unless something else settles them.
    void giveUpOn(const Type* type);

private:
    struct Variable {
        const Type* solution = nullptr;
        const Type* lower = nullptr;
        /// The widest number passed directly, kept apart because those may be widened to meet.
        const Type* number = nullptr;
        const Type* upper = nullptr;
        const Type* declaredUpper = nullptr;
        const Type* hint = nullptr;
        bool isHintExact = false;
        bool metUnknown = false;
    };

    const Type* bestGuess(const Variable& variable) const;
    const Type* expectation(const Type* type, bool mustMatch) const;

    TypeSystem* m_types;
    Substitution m_bindings;
    std::vector<Variable> m_variables;
};

} // namespace rddlab::scala
