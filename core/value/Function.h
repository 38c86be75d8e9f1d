#pragma once

#include "core/value/Value.h"

#include <span>
#include <vector>

namespace rddlab {

/// Anything callable: a script's closure or method, or a function made by the library. A by-name argument is one of
/// arity 0. Arguments are only lent: a function copies those that it keeps.
class Function : public Object {
public:
    explicit Function(std::size_t arity) : Object(Kind::Function), m_arity(arity) {}

    std::size_t arity() const { return m_arity; }
    /// `arguments` holds `arity()` values.
    virtual Value apply(const Value* arguments) const = 0;
    /// A predicate's answer, without boxing it.
    virtual bool test(const Value& argument) const { return apply(&argument).asBoolean(); }
    /// For a partial function: false where no case matches. Guards run once.
    virtual bool tryApply(const Value& argument, Value& result) const {
        result = apply(&argument);
        return true;
    }
    virtual bool isDefinedAt(const Value&) const { return true; }

    /// Whether it has no effects and reads nothing that can change, so that no script can tell when it is called.
    virtual bool isPure() const { return false; }
    /// For one parameter. `results` may be the arguments themselves.
    virtual void applyToEach(std::span<const Value> arguments, Value* results) const {
        for (const Value& argument : arguments)
            *results++ = apply(&argument);
    }
    /// If it can do so without making its results, sets `elements` to the elements of each in turn.
    virtual bool listElements(std::span<const Value> /*arguments*/, std::vector<Value>& /*elements*/) const {
        return false;
    }
    /// For two parameters: folds from the left.
    virtual void foldEach(Value& total, std::span<const Value> elements) const {
        for (const Value& element : elements)
            total = (*this)(total, element);
    }

    Value operator()() const { return apply(nullptr); }
    Value operator()(const Value& argument) const { return apply(&argument); }
    template <typename... Rest>
    Value operator()(const Value& first, const Value& second, const Rest&... rest) const {
        LentValues<2 + sizeof...(rest)> lent;
        Value* slot = lent.values;
        first.lendTo(slot++);
        second.lendTo(slot++);
        (rest.lendTo(slot++), ...);
        return apply(lent.values);
    }

    std::string_view className() const override;
    void appendTo(std::string& out) const override;

private:
    std::size_t m_arity;
};

/// A function of fixed arity from a C++ lambda taking `const Value* arguments`. What it captures is shared by tasks.
template <typename Body>
Ref<Function> makeFunction(std::size_t arity, Body body) {
    class Lambda final : public Function {
    public:
        Lambda(std::size_t count, Body code) : Function(count), m_body(std::move(code)) {}
        Value apply(const Value* arguments) const override { return m_body(arguments); }

    private:
        Body m_body;
    };
    return make<Lambda>(arity, std::move(body));
}

} // namespace rddlab
