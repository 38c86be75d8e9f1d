#include "core/value/Ordering.h"

#include "core/value/Errors.h"
#include "core/value/Isolation.h"
#include "core/value/Iterator.h"
#include "core/value/Text.h"

#include <algorithm>
#include <cmath>

namespace rddlab {

namespace {

template <typename Compare>
int compareOptions(const Value& a, const Value& b, const Compare& compare) {
    const Value* const left = contentOf(a);
    const Value* const right = contentOf(b);
    return left && right ? compare(*left, *right)
                         : static_cast<int>(left != nullptr) - static_cast<int>(right != nullptr);
}

int compareInstances(const Value& a, const Value& b) {
    checkStack();
    const Instance& left = *a.tryAs<Instance>();
    const ClassInfo& info = left.info();
    if (info.shape == ClassInfo::Shape::Tuple && isInstanceOf(b, info)) {
        for (std::size_t i = 0; i < left.fieldCount(); ++i) {
            if (const int order = compareValues(left.field(i), b.tryAs<Instance>()->field(i)))
                return order;
        }
        return 0;
    }
    if (&info == &someClass || &info == &noneClass)
        return compareOptions(a, b, compareValues);
    for (const std::string_view name : {"compare", "compareTo"}) {
        if (const Function* const method = info.findMethod(name, 1))
            return (*method)(a, b).asInt();
    }
    throwBadCast(a, "java.lang.Comparable");
}

class NaturalOrdering final : public Ordering {
public:
    using Ordering::Ordering;
    int compare(const Value& a, const Value& b) const override {
        return shape() == Shape::Natural ? compareValues(a, b) : compareValues(b, a);
    }
};

/// An ordering built from others and perhaps a function, all of which are copied with it into a task.
class ComposedOrdering final : public Ordering {
public:
    using Rule = int (*)(const ComposedOrdering&, const Value&, const Value&);

    ComposedOrdering(Rule rule, std::span<const Value> orderings, Value function)
        : m_rule(rule), m_parts(orderings.begin(), orderings.end()), m_function(std::move(function)) {}

    const std::vector<Comparator>& parts() const { return m_parts; }
    const Function& function() const { return m_function.as<Function>(); }
    int compare(const Value& a, const Value& b) const override {
        checkStack();
        return m_rule(*this, a, b);
    }
    static int byLessThan(const ComposedOrdering& self, const Value& a, const Value& b) {
        return self.function()(a, b).asBoolean() ? -1 : static_cast<int>(self.function()(b, a).asBoolean());
    }
    const Function* lessThan() const override {
        return m_rule == byLessThan && function().purity() != Purity::Impure ? &function() : nullptr;
    }
    Value copied(Copier& copier) const override {
        std::vector<Value> orderings;
        for (const Comparator& part : m_parts)
            orderings.push_back(copier.copy(part.ordering()));
        return make<ComposedOrdering>(m_rule, orderings, copier.copy(m_function));
    }

private:
    Rule m_rule;
    std::vector<Comparator> m_parts;
    Value m_function;
};

Value composeOrdering(std::initializer_list<Value> orderings, const Value& function, ComposedOrdering::Rule rule) {
    return make<ComposedOrdering>(rule, std::span(orderings), function);
}

} // namespace

int compareDoubles(double a, double b) {
    if (a < b)
        return -1;
    if (a > b)
        return 1;
    if (a == b)
        return static_cast<int>(std::signbit(b)) - static_cast<int>(std::signbit(a));
    return static_cast<int>(std::isnan(a)) - static_cast<int>(std::isnan(b));
}

int compareStrings(std::string_view a, std::string_view b) {
    const auto [inA, inB] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    auto offset = static_cast<std::size_t>(inA - a.begin());
    if (inA == a.end() || inB == b.end())
        return static_cast<int>(unitCount(a.substr(offset))) - static_cast<int>(unitCount(b.substr(offset)));
    while ((static_cast<unsigned char>(a[offset]) & 0xC0U) == 0x80U)
        --offset;
    std::size_t sameOffset = offset;
    return readUnit(a, offset) - readUnit(b, sameOffset);
}

int compareValuesOfAnyKind(const Value& a, const Value& b) {
    if (a.isString())
        return compareStrings(a.text(), b.text());
    if (a.isWhole() && b.isWhole()) {
        if (a.kind() == b.kind() && a.kind() < Kind::Int)
            return a.asInt() - b.asInt();
        return compareValues(a.asLong(), b.asLong());
    }
    if (a.isNumber() && b.isNumber())
        return compareDoubles(a.toDouble(), b.toDouble());
    if (a.kind() == b.kind() && (a.kind() == Kind::Boolean || a.isUnit()))
        return static_cast<int>(a.asBoolean()) - static_cast<int>(b.asBoolean());
    if (a.kind() == Kind::Instance)
        return compareInstances(a, b);
    if (const auto* const comparable = a.tryAs<ComparableObject>())
        return comparable->compareTo(b);
    if (a.isNumber() && b.tryAs<ComparableObject>() != nullptr)
        return -compareValuesOfAnyKind(b, a);
    if (a.isNumber() || a.kind() == Kind::Boolean)
        throwBadCast(b, std::string(boxedClassNameOf(a)).c_str());
    throwBadCast(a, "java.lang.Comparable");
}

std::string_view Ordering::className() const {
    return "scala.math.Ordering";
}

Comparator::Comparator() : m_ordering(naturalOrdering()), m_shape(Ordering::Shape::Natural) {}

Comparator::Comparator(Value ordering)
    : m_ordering(ordering.isNull() ? Value(naturalOrdering()) : std::move(ordering)) {
    if (const Instance* const instance = m_ordering.tryAs<Instance>()) {
        m_method = instance->info().findMethod("compare", 2);
        if (m_method == nullptr)
            throwBadCast(m_ordering, "scala.math.Ordering");
    } else if (m_ordering.kind() != Kind::Function) {
        m_builtin = &m_ordering.as<Ordering>();
        m_shape = m_builtin->shape();
        m_less = m_builtin->lessThan();
    }
}

int Comparator::compareByOrdering(const Value& a, const Value& b) const {
    if (m_builtin)
        return m_builtin->compare(a, b);
    return (m_method ? (*m_method)(m_ordering, a, b) : m_ordering.as<Function>()(a, b)).asInt();
}

Comparator Comparator::reversed() const {
    return Comparator(reversedOrdering(m_ordering));
}

const Value& naturalOrdering() {
    static const NaturalOrdering ordering(Ordering::Shape::Natural);
    static const Value value = Value::uncounted(ordering);
    return value;
}

Value reversedOrdering(const Value& ordering) {
    static const NaturalOrdering descending(Ordering::Shape::ReversedNatural);
    const Comparator comparator(ordering);
    if (comparator.isNatural())
        return Value::uncounted(descending);
    if (comparator.isReversedNatural())
        return naturalOrdering();
    return composeOrdering({ordering}, {}, [](const ComposedOrdering& self, const Value& a, const Value& b) {
        return self.parts()[0].compare(b, a);
    });
}

Value orderingBy(const Value& key, const Value& ordering) {
    return composeOrdering({ordering}, key, [](const ComposedOrdering& self, const Value& a, const Value& b) {
        const Value first = self.function()(a);
        return self.parts()[0].compare(first, self.function()(b));
    });
}

Value orderingFromLessThan(const Value& less) {
    return composeOrdering({}, less, ComposedOrdering::byLessThan);
}

Value orderingWithTieBreak(const Value& first, const Value& second) {
    return composeOrdering({first, second}, {}, [](const ComposedOrdering& self, const Value& a, const Value& b) {
        const int order = self.parts()[0].compare(a, b);
        return order != 0 ? order : self.parts()[1].compare(a, b);
    });
}

Value tupleOrdering(const Value* orderings, std::size_t count) {
    if (std::all_of(orderings, orderings + count, [](const Value& part) { return Comparator(part).isNatural(); }))
        return naturalOrdering();
    const auto fieldByField = [](const ComposedOrdering& self, const Value& a, const Value& b) {
        const ClassInfo& tuple = tupleClass(self.parts().size());
        if (!isInstanceOf(a, tuple) || !isInstanceOf(b, tuple))
            throwBadCast(isInstanceOf(a, tuple) ? b : a, tuple.name.c_str());
        for (std::size_t i = 0; i < self.parts().size(); ++i) {
            if (const int order = self.parts()[i].compare(a.as<Instance>().field(i), b.as<Instance>().field(i)))
                return order;
        }
        return 0;
    };
    return make<ComposedOrdering>(fieldByField, std::span(orderings, count), Value());
}

Value optionOrdering(const Value& content) {
    if (Comparator(content).isNatural())
        return naturalOrdering();
    return composeOrdering({content}, {}, [](const ComposedOrdering& self, const Value& a, const Value& b) {
        return compareOptions(a, b, [&](const Value& x, const Value& y) { return self.parts()[0].compare(x, y); });
    });
}

Value sequenceOrdering(const Value& element) {
    return composeOrdering({element}, {}, [](const ComposedOrdering& self, const Value& a, const Value& b) {
        const Ref<Iterator> left = iterate(a);
        const Ref<Iterator> right = iterate(b);
        while (left->hasNext() && right->hasNext()) {
            const Value first = left->next();
            if (const int order = self.parts()[0].compare(first, right->next()))
                return order;
        }
        return static_cast<int>(left->hasNext()) - static_cast<int>(right->hasNext());
    });
}

} // namespace rddlab
