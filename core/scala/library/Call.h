#pragma once

#include "core/base/SourceRange.h"
#include "core/scala/types/Type.h"
#include "core/value/Function.h"

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

namespace rddlab::engine {
class Environment;
}

namespace rddlab::scala {

/// What the checker knows about one place where a built-in is called. It lasts as long as the run.
struct CallSite {
    struct Argument {
        /// Unknown for a default or implicit argument.
        SourceRange range;
        const Type* type;
    };

    engine::Environment* environment = nullptr;
    std::string_view name;
    /// The whole call with its receiver, and the method's name alone.
    SourceRange range;
    SourceRange nameRange;
    // Inside a generic method these may be type parameters, and on a receiver of unknown type they are unknown: a body
    // that needs a type then goes by the values.
    const Type* receiverType = nullptr;
    const Type* resultType = nullptr;
    std::vector<const Type*> typeArguments;
    std::vector<Argument> arguments;
};

/// One call of a built-in. The arguments of all parameter lists come flat and in order, implicit ones and defaults
/// included, already widened to the declared number types. A repeated parameter is spread in place. A by-name argument
/// is a Function of arity 0. All are only lent.
class Call {
public:
    Call(const CallSite& site, const Value* selfAndArguments, std::size_t count, bool isSelfSpent = false)
        : m_site(site), m_values(selfAndArguments), m_count(count), m_isSelfSpent(isSelfSpent) {}

    /// Unit for a member of an object or package, and for a constructor.
    const Value& self() const { return m_values[0]; }
    const Value& operator[](std::size_t index) const { return m_values[index + 1]; }
    std::size_t size() const { return m_count; }
    std::span<const Value> arguments() const { return {m_values + 1, m_count}; }
    const Function& function(std::size_t index) const { return (*this)[index].as<Function>(); }
    /// For a function that is kept beyond the call.
    Ref<Function> keptFunction(std::size_t index) const { return Ref<Function>(&function(index)); }

    /// Whether nobody will see the receiver again, as in `aggregateByKey(Set())(_ + _, ...)`. Even an immutable one may
    /// then be changed and returned.
    bool mayChangeSelf() const {
        const auto isSelf = [this](const Value& argument) { return argument.isIdenticalTo(self()); };
        return m_isSelfSpent && self().isOnlyReference() && std::ranges::none_of(arguments(), isSelf);
    }

    const CallSite& site() const { return m_site; }
    engine::Environment& environment() const { return *m_site.environment; }

private:
    const CallSite& m_site;
    const Value* m_values;
    std::size_t m_count;
    bool m_isSelfSpent;
};

} // namespace rddlab::scala
