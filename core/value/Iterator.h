#pragma once

#include "core/value/Function.h"

#include <vector>

// Scala's lazy iterators. The engine computes every partition with these, and a script's own Iterator is the same
// class.

namespace rddlab {

class Iterator : public Object {
public:
    Iterator() : Object(Kind::Iterator) {}

    virtual bool hasNext() = 0;
    /// Throws NoSuchElementException at the end.
    virtual Value next() = 0;
    /// `hasNext` and `next` in one call, with the same effects; for consumers that always want the element.
    virtual bool pull(Value& element);

    std::string_view className() const override;
    void appendTo(std::string& out) const override;
    Ref<Iterator> iterator() const override;
    Value copied(Copier& copier) const override;
};

/// For iterators that must find the next element to know that there is one: `hasNext` finds and holds it.
class LookaheadIterator : public Iterator {
public:
    bool hasNext() final;
    Value next() final;
    bool pull(Value& element) override { return m_isHolding ? handOver(element) : advance(element); }

protected:
    /// False at the end, and on every call after it.
    virtual bool advance(Value& element) = 0;
    bool isHolding() const { return m_isHolding; }

private:
    bool handOver(Value& element);

    Value m_held;
    bool m_isHolding = false;
};

/// A LookaheadIterator from a C++ lambda `bool(Value& element)`.
template <typename Step>
Ref<Iterator> makeIterator(Step step) {
    class Lambda final : public LookaheadIterator {
    public:
        explicit Lambda(Step code) : m_step(std::move(code)) {}
        bool pull(Value& element) override { return isHolding() ? LookaheadIterator::pull(element) : m_step(element); }

    private:
        bool advance(Value& element) override { return m_step(element); }
        Step m_step;
    };
    return make<Lambda>(std::move(step));
}

[[noreturn]] void throwExhausted();

/// Over any collection, Option, String or iterator (which is then itself).
Ref<Iterator> iterate(const Value& iterable);
Ref<Iterator> iterateOver(std::vector<Value> elements);
Ref<Iterator> emptyIterator();
/// Everything that is left.
std::vector<Value> drain(Iterator& iterator);

/// Calls `function` in `next`, never in `hasNext`.
Ref<Iterator> mapped(Ref<Iterator> source, Ref<Function> function);
/// `hasNext` pulls until an element passes, and holds it.
Ref<Iterator> filtered(Ref<Iterator> source, Ref<Function> predicate);
/// Holds an inner iterator over the last result, and pulls from `source` only when that is used up.
Ref<Iterator> flatMapped(Ref<Iterator> source, Ref<Function> function);

} // namespace rddlab
