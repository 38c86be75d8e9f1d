#include "core/scala/library/NativeValues.h"

#include "core/value/Hashing.h"

#include <algorithm>

namespace rddlab::scala {

void throwIllegalArgument(Value message) {
    throwJava("java.lang.IllegalArgumentException", std::move(message));
}

const Value& nonNullSelf(const Call& call) {
    if (call.self().isNull())
        throwBadCast(call.self(), nullptr);
    return call.self();
}

Value doNothing(Call&) {
    return {};
}

Value returnSelf(Call& call) {
    return call.self();
}

Value returnArgument(Call& call) {
    return call[0];
}

Value compareToArgument(Call& call) {
    return compareValues(call.self(), call[0]);
}

void defineComparisons(BuiltinType& type, const std::string& parameterType) {
    const std::string rest = "(that: " + parameterType + "): Boolean";
    type.def("<" + rest, "Whether this comes before that.",
             [](Call& call) -> Value { return compareValues(call.self(), call[0]) < 0; })
        .def("<=" + rest, "Whether this does not come after that.",
             [](Call& call) -> Value { return compareValues(call.self(), call[0]) <= 0; })
        .def(">" + rest, "Whether this comes after that.",
             [](Call& call) -> Value { return compareValues(call.self(), call[0]) > 0; })
        .def(">=" + rest, "Whether this does not come before that.",
             [](Call& call) -> Value { return compareValues(call.self(), call[0]) >= 0; });
}

std::int32_t NamedConstant::hashCode() const {
    return stringHash(m_name);
}

bool NamedConstant::equals(const Value& other) const {
    const NamedConstant* const that = other.tryAs<NamedConstant>();
    return that != nullptr && that->m_className == m_className && that->m_name == m_name;
}

Value nameOfConstant(Call& call) {
    return call.self().as<NamedConstant>().name();
}

std::int32_t positionOfMember(const Call& call, std::span<const std::string_view> names) {
    return static_cast<std::int32_t>(std::find(names.begin(), names.end(), call.site().name) - names.begin());
}

} // namespace rddlab::scala
