#pragma once

#include "core/scala/library/Library.h"
#include "core/value/Errors.h"
#include "core/value/Isolation.h"
#include "core/value/Ordering.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// What the bodies of the built-in table share.

namespace rddlab::scala {

[[noreturn]] void throwIllegalArgument(Value message);

inline Value intOf(std::size_t count) {
    return static_cast<std::int32_t>(count);
}
inline Value optionOf(std::optional<Value> content) {
    return content ? makeSome(std::move(*content)) : none();
}
inline Value optionOfNullable(const Value& content) {
    return content.isNull() ? none() : makeSome(content);
}

/// Throws NullPointerException for null.
const Value& nonNullSelf(const Call& call);

/// The body of a method that has no effect here.
Value doNothing(Call& call);
Value returnSelf(Call& call);
Value returnArgument(Call& call);
/// The body of `compare` and `compareTo`.
Value compareToArgument(Call& call);

/// Adds `<`, `<=`, `>` and `>=` by the natural order, with `parameterType` on the right.
void defineComparisons(BuiltinType& type, const std::string& parameterType);

/// Base of a mutable object that holds no values, so that a task's copy of it is a plain C++ copy.
template <typename Derived, typename Base = Object>
class CopiedIntoTasks : public Base {
public:
    Value copied(Copier& copier) const override {
        Value twin = make<Derived>(static_cast<const Derived&>(*this));
        copier.remember(*this, twin);
        return twin;
    }
};

/// An immutable object that is little more than its name: a Java enum's constant, a locale, a time zone.
class NamedConstant final : public ComparableObject {
public:
    /// `className` must be a literal.
    NamedConstant(std::string_view className, std::string name, std::int32_t ordinal = 0)
        : m_className(className), m_name(std::move(name)), m_ordinal(ordinal) {}

    const std::string& name() const { return m_name; }
    std::int32_t ordinal() const { return m_ordinal; }

    std::string_view className() const override { return m_className; }
    void appendTo(std::string& out) const override { out += m_name; }
    std::int32_t hashCode() const override;
    bool equals(const Value& other) const override;
    int compareTo(const Value& other) const override { return m_ordinal - other.as<NamedConstant>().m_ordinal; }

private:
    std::string_view m_className;
    std::string m_name;
    std::int32_t m_ordinal;
};

/// The body of `name` on a NamedConstant.
Value nameOfConstant(Call& call);
/// For one body that serves many members: where the called member's name is among `names`.
std::int32_t positionOfMember(const Call& call, std::span<const std::string_view> names);

} // namespace rddlab::scala
