#include "core/value/collections/ElementClass.h"

#include "core/value/collections/Sequences.h"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <mutex>

namespace rddlab {

namespace {

struct FixedElementClass {
    std::string_view name;
    std::string_view descriptor;
};
constexpr std::array<FixedElementClass, 15> fixedElementClasses{{
    {"scala.Any", "Ljava.lang.Object;"},
    {"java.lang.String", "Ljava.lang.String;"},
    {"scala.Int", "I"},
    {"scala.Long", "J"},
    {"scala.Double", "D"},
    {"scala.Float", "F"},
    {"scala.Char", "C"},
    {"scala.Byte", "B"},
    {"scala.Short", "S"},
    {"scala.Boolean", "Z"},
    {"scala.Tuple2", "Lscala.Tuple2;"},
    {"scala.Unit", "Lscala.runtime.BoxedUnit;"},
    {"scala.AnyRef", "Ljava.lang.Object;"},
    {"scala.AnyVal", "Ljava.lang.Object;"},
    {"scala.Nothing", "Lscala.runtime.Nothing$;"},
}};

/// The names that follow the fixed ones.
struct ElementClassNames {
    std::mutex mutex;
    std::deque<std::string> all;
};

ElementClassNames& elementClassNames() {
    static ElementClassNames names;
    return names;
}

} // namespace

ElementClass ElementClass::named(std::string_view className) {
    const auto* const fixed = std::ranges::find(fixedElementClasses, className, &FixedElementClass::name);
    if (fixed != fixedElementClasses.end())
        return ElementClass(static_cast<std::uint16_t>(fixed - fixedElementClasses.begin()));

    // Tasks make arrays all the time, so each thread remembers what it has looked up.
    thread_local std::map<std::string_view, ElementClass> seen;
    if (const auto known = seen.find(className); known != seen.end())
        return known->second;
    ElementClassNames& names = elementClassNames();
    const std::scoped_lock lock(names.mutex);
    const auto position = static_cast<std::size_t>(std::ranges::find(names.all, className) - names.all.begin());
    const std::size_t code = fixedElementClasses.size() + position;
    if (code >= dimensionStep)
        return {};
    if (position == names.all.size())
        names.all.emplace_back(className);
    return seen[names.all[position]] = ElementClass(static_cast<std::uint16_t>(code));
}

ElementClass ElementClass::commonTo(std::span<const Value> elements) {
    if (elements.empty())
        return {};
    const std::string_view name = classNameOf(elements.front());
    if (!std::ranges::all_of(elements, [name](const Value& element) { return classNameOf(element) == name; }))
        return {};
    return isArray(elements.front()) ? elements.front().as<Sequence>().elementClass().arrayOf() : named(name);
}

std::string ElementClass::arrayName() const {
    const std::string brackets(m_code / dimensionStep + 1, '[');
    const std::size_t code = m_code % dimensionStep;
    if (code < fixedElementClasses.size())
        return brackets + std::string(fixedElementClasses[code].descriptor);
    ElementClassNames& names = elementClassNames();
    const std::scoped_lock lock(names.mutex);
    return brackets + "L" + names.all[code - fixedElementClasses.size()] + ";";
}

Value ElementClass::zero() const {
    switch (m_code < fixedElementClasses.size() ? fixedElementClasses[m_code].descriptor.front() : 'L') {
    case 'I': return 0;
    case 'J': return std::int64_t{0};
    case 'D': return 0.0;
    case 'F': return 0.0F;
    case 'C': return u'\0';
    case 'B': return std::int8_t{0};
    case 'S': return std::int16_t{0};
    case 'Z': return false;
    default: return nullptr;
    }
}

} // namespace rddlab
