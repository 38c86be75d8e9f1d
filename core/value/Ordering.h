#pragma once

#include "core/value/Function.h"

// A value of type Ordering[T] is an Ordering below, a script's Instance with `compare`, or a function of two arguments.
// Comparator calls any of them. Every implicit ordering of the library, tuples and Options of them included, is the
// one natural order, which goes by the values.

namespace rddlab {

/// A built-in with a natural order, such as a BigInt or a date.
class ComparableObject : public Object {
public:
    virtual int compareTo(const Value& other) const = 0;
};

/// Double.compare: -0.0 is below 0.0, and NaN is above everything.
int compareDoubles(double a, double b);
/// String.compareTo, of CESU-8. Its sign is that of comparing the bytes.
int compareStrings(std::string_view a, std::string_view b);
int compareValuesOfAnyKind(const Value& a, const Value& b);

/// The natural order, with the very number that the JVM returns. Throws ClassCastException where there is none.
inline int compareValues(const Value& a, const Value& b) {
    if (a.kind() == b.kind() && (a.kind() == Kind::Int || a.kind() == Kind::Long))
        return static_cast<int>(a.asLong() > b.asLong()) - static_cast<int>(a.asLong() < b.asLong());
    if (a.isReal() && b.isReal() && (a.asDouble() < b.asDouble() || a.asDouble() > b.asDouble()))
        return a.asDouble() < b.asDouble() ? -1 : 1;
    return compareValuesOfAnyKind(a, b);
}

class Ordering : public Object {
public:
    enum class Shape { Natural, ReversedNatural, Other };

    explicit Ordering(Shape shape = Shape::Other) : m_shape(shape) {}
    Shape shape() const { return m_shape; }
    virtual int compare(const Value& a, const Value& b) const = 0;
    /// A pure function that tells by itself whether `compare` is negative; or null.
    virtual const Function* lessThan() const { return nullptr; }
    std::string_view className() const override;

private:
    Shape m_shape;
};

class Comparator {
public:
    /// The natural order.
    Comparator();
    /// Of any Ordering or java.util.Comparator value. Null is the natural order, as it is for Java's sorts.
    explicit Comparator(Value ordering);

    /// When either holds, no script code decides the order of numbers and strings, so a sort may compare them itself.
    bool isNatural() const { return m_shape == Ordering::Shape::Natural; }
    bool isReversedNatural() const { return m_shape == Ordering::Shape::ReversedNatural; }

    /// Negative, zero or positive.
    int compare(const Value& a, const Value& b) const {
        if (m_shape == Ordering::Shape::Other)
            return compareByOrdering(a, b);
        return isNatural() ? compareValues(a, b) : compareValues(b, a);
    }
    bool less(const Value& a, const Value& b) const { return m_less ? (*m_less)(a, b).asBoolean() : compare(a, b) < 0; }

    Comparator reversed() const;
    /// To copy it into a task, or to give it back to the script.
    const Value& ordering() const { return m_ordering; }

private:
    int compareByOrdering(const Value& a, const Value& b) const;

    Value m_ordering;
    Ordering::Shape m_shape = Ordering::Shape::Other;
    const Ordering* m_builtin = nullptr;
    const Function* m_method = nullptr;
    const Function* m_less = nullptr;
};

const Value& naturalOrdering();
Value reversedOrdering(const Value& ordering);
/// `Ordering.by(key)(ordering)`.
Value orderingBy(const Value& key, const Value& ordering);
/// `Ordering.fromLessThan(less)`.
Value orderingFromLessThan(const Value& less);
/// Orders by `first`, and its ties by `second`.
Value orderingWithTieBreak(const Value& first, const Value& second);
/// Compares tuples field by field, with one ordering for each.
Value tupleOrdering(const Value* orderings, std::size_t count);
/// None comes first.
Value optionOrdering(const Value& content);
/// Compares collections element by element; a prefix comes first.
Value sequenceOrdering(const Value& element);

} // namespace rddlab
