#include "core/value/Iterator.h"

#include "core/value/Errors.h"
#include "core/value/Isolation.h"
#include "core/value/Text.h"
#include "core/value/collections/Sequences.h"

namespace rddlab {

namespace {

class MappingIterator final : public Iterator {
public:
    MappingIterator(Ref<Iterator> source, Ref<Function> function)
        : m_source(std::move(source)), m_function(std::move(function)) {}

    bool hasNext() override {
        checkStack();
        return m_source->hasNext();
    }
    Value next() override {
        checkStack();
        return (*m_function)(m_source->next());
    }
    bool pull(Value& element) override {
        checkStack();
        if (!m_source->pull(element))
            return false;
        element = (*m_function)(element);
        return true;
    }

private:
    Ref<Iterator> m_source;
    Ref<Function> m_function;
};

class FlatteningIterator final : public Iterator {
public:
    FlatteningIterator(Ref<Iterator> source, Ref<Function> function)
        : m_source(std::move(source)), m_function(std::move(function)) {}

    bool hasNext() override {
        while (m_rest.empty() && !(m_inner && m_inner->hasNext())) {
            if (!openNext())
                return false;
        }
        return true;
    }
    Value next() override {
        Value element;
        if (!pull(element))
            throwExhausted();
        return element;
    }
    bool pull(Value& element) override {
        while (m_rest.empty()) {
            if (m_inner && m_inner->pull(element))
                return true;
            if (!openNext())
                return false;
        }
        element = m_rest.front();
        m_rest = m_rest.subspan(1);
        return true;
    }

private:
    bool openNext() {
        checkStack();
        m_inner = nullptr;
        if (!m_source->pull(m_result))
            return false;
        m_result = (*m_function)(m_result);
        if (const Sequence* const sequence = m_result.tryAs<Sequence>(); sequence && !sequence->isGrowable())
            m_rest = sequence->elements();
        else
            m_inner = iterate(m_result);
        return true;
    }

    Ref<Iterator> m_source;
    Ref<Function> m_function;
    Value m_result;
    /// What is left of the result. Elements that lie side by side need no iterator of their own.
    std::span<const Value> m_rest;
    Ref<Iterator> m_inner;
};

} // namespace

bool Iterator::pull(Value& element) {
    if (!hasNext())
        return false;
    element = next();
    return true;
}

std::string_view Iterator::className() const {
    return "scala.collection.Iterator";
}

void Iterator::appendTo(std::string& out) const {
    out += "<iterator>";
}

Ref<Iterator> Iterator::iterator() const {
    beforeMutation();
    return Ref<Iterator>(this);
}

Value Iterator::copied(Copier&) const {
    Copier::refuse(*this);
}

bool LookaheadIterator::hasNext() {
    m_isHolding = m_isHolding || advance(m_held);
    return m_isHolding;
}

Value LookaheadIterator::next() {
    Value element;
    if (!pull(element))
        throwExhausted();
    return element;
}

bool LookaheadIterator::handOver(Value& element) {
    element = std::move(m_held);
    m_isHolding = false;
    return true;
}

void throwExhausted() {
    throwJava("java.util.NoSuchElementException", "next on empty iterator");
}

Ref<Iterator> iterate(const Value& iterable) {
    if (!iterable.isString())
        return iterable.as<Object>().iterator();
    return makeIterator([string = iterable, offset = std::size_t{0}](Value& element) mutable {
        if (offset == string.text().size())
            return false;
        element = readUnit(string.text(), offset);
        return true;
    });
}

Ref<Iterator> iterateOver(std::vector<Value> elements) {
    return makeIterator([elements = std::move(elements), index = std::size_t{0}](Value& element) mutable {
        if (index == elements.size())
            return false;
        element = std::move(elements[index++]);
        return true;
    });
}

Ref<Iterator> emptyIterator() {
    return makeIterator([](Value&) { return false; });
}

std::vector<Value> drain(Iterator& iterator) {
    std::vector<Value> elements;
    for (Value element; iterator.pull(element);)
        elements.push_back(std::exchange(element, {}));
    return elements;
}

Ref<Iterator> mapped(Ref<Iterator> source, Ref<Function> function) {
    return make<MappingIterator>(std::move(source), std::move(function));
}

Ref<Iterator> filtered(Ref<Iterator> source, Ref<Function> predicate) {
    return makeIterator([source = std::move(source), predicate = std::move(predicate)](Value& element) {
        checkStack();
        while (source->pull(element)) {
            if (predicate->test(element))
                return true;
        }
        return false;
    });
}

Ref<Iterator> flatMapped(Ref<Iterator> source, Ref<Function> function) {
    return make<FlatteningIterator>(std::move(source), std::move(function));
}

} // namespace rddlab
