#pragma once

#include "core/value/Value.h"

#include <array>
#include <span>
#include <vector>

namespace rddlab {

/// A pure function has no effects and reads nothing that can change, so no script can tell when or how often it is
/// called, unless a call throws or never ends. A total one does neither.
enum class Purity : std::uint8_t { Impure, MayThrow, Total };

/// The most records that a pure function is given at once: the blocks of a whole chain stay in the first-level cache.
constexpr std::size_t blockSize = 128;
template <typename Item>
using Column = std::array<Item, blockSize>;

/// Thrown when a call on a block must wait until a lazy run reaches its record: it loops for long and may never end, or
/// no case matches.
struct BlockAbandoned {};

/// The results of a flatMap's function on a block. A short list that it writes out is never made: its elements lie
/// across the columns. Any other result is whole in the first column.
struct Listing {
    static constexpr std::size_t widest = 4;
    static constexpr std::uint8_t unopened = 0xFF;

    std::array<Column<Value>, widest> columns;
    Column<std::uint8_t> sizes{};
};

/// Anything callable: a script's closure or method, or a function made by the library. A by-name argument is one of
/// arity 0. Arguments are only lent: a function copies those that it keeps.
class Function : public Object {
public:
    explicit Function(std::size_t arity) : Object(Kind::Function), m_arity(arity) {}

    std::size_t arity() const { return m_arity; }
    /// `arguments` holds `arity()` values.
    virtual Value apply(const Value* arguments) const = 0;
    /// For two parameters, where the result will replace `total`, which may then be changed in place.
    virtual Value updated(const Value& total, const Value& element) const { return (*this)(total, element); }
    /// A predicate's answer, without boxing it.
    virtual bool test(const Value& argument) const { return apply(&argument).asBoolean(); }
    /// For a partial function: false where no case matches. Guards run once.
    virtual bool tryApply(const Value& argument, Value& result) const {
        result = apply(&argument);
        return true;
    }
    virtual bool isDefinedAt(const Value&) const { return true; }

    virtual Purity purity() const { return Purity::Impure; }
    // For a pure function of one parameter, and at most a block of arguments.
    virtual void applyToEach(std::span<const Value> arguments, Value* results) const {
        for (const Value& argument : arguments)
            *results++ = apply(&argument);
    }
    virtual void listEach(std::span<const Value> arguments, Listing& results) const {
        applyToEach(arguments, results.columns[0].data());
        results.sizes.fill(Listing::unopened);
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
template <Purity HowPure = Purity::Impure, typename Body>
Ref<Function> makeFunction(std::size_t arity, Body body) {
    class Lambda final : public Function {
    public:
        Lambda(std::size_t count, Body code) : Function(count), m_body(std::move(code)) {}
        Value apply(const Value* arguments) const override { return m_body(arguments); }
        Purity purity() const override { return HowPure; }

    private:
        Body m_body;
    };
    return make<Lambda>(arity, std::move(body));
}

} // namespace rddlab
