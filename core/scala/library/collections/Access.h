#pragma once

#include "core/scala/library/NativeValues.h"
#include "core/value/Instance.h"
#include "core/value/Iterator.h"
#include "core/value/collections/Sequences.h"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

// Reading the receiver of a collection method, which may be any collection, an iterator, a String, an Option or a
// script's own Iterable.

namespace rddlab::scala::collections {

/// For a range-based loop. An immutable Sequence is read in place; all else is pulled one element at a time, so that
/// leaving the loop early leaves the rest of an iterator alone.
class Elements {
public:
    explicit Elements(const Value& iterable);
    Elements(const Elements&) = delete;
    Elements& operator=(const Elements&) = delete;

    struct Position {
        Elements& walk;

        const Value& operator*() const { return *walk.m_current; }
        void operator++() {
            if (++walk.m_current == walk.m_end && walk.m_source != Source::InPlace)
                walk.pullNext();
        }
        bool operator!=(std::nullptr_t) const { return walk.m_current != walk.m_end; }
    };
    Position begin() { return {*this}; }
    static std::nullptr_t end() { return nullptr; }

private:
    /// The commonest sources need no iterator. An Array's elements are copied, as the loop may overwrite them.
    enum class Source : std::uint8_t { InPlace, Array, Range, AsciiText, Iterator };

    void pullNext();
    /// Takes some of the `count` numbers or characters that `make(index)` gives.
    void takeRun(std::uint64_t count, auto make);

    Source m_source = Source::InPlace;
    Value m_iterable;
    std::uint64_t m_taken = 0;
    Value m_held;
    LentValues<16> m_run;
    const Value* m_current;
    const Value* m_end;
};

/// Random access to the elements of anything iterable, which must outlive this.
class Indexed : public std::span<const Value> {
public:
    explicit Indexed(const Value& iterable) { span::operator=(elementsOf(iterable, m_scratch)); }
    Indexed(const Indexed&) = delete;
    Indexed& operator=(const Indexed&) = delete;

private:
    std::vector<Value> m_scratch;
};

bool isIterator(const Value& value);
bool isView(const Value& value);
bool isLazyList(const Value& value);
/// Whether `map` and its kin wait until their result is used.
inline bool isLazy(const Value& value) {
    return value.tryAs<Sequence>() == nullptr && (isIterator(value) || isView(value) || isLazyList(value));
}

std::size_t sizeOf(const Value& iterable);
/// If it takes no walk.
std::optional<std::size_t> quickSizeOf(const Value& iterable);
/// Scala's `knownSize`, which a List does not have; -1 if unknown.
std::int32_t knownSizeOf(const Value& iterable);
bool hasNoElements(const Value& iterable);
Value elementAt(const Value& sequence, std::int64_t index);
std::vector<Value> vectorOf(const Value& iterable);

inline Ref<Function> keptFunctionOf(const Value& function) {
    return Ref<Function>(&function.as<Function>());
}

/// An Int argument such as that of `take`, where a negative one means 0.
inline std::size_t countOf(const Value& number) {
    return static_cast<std::size_t>(std::max(number.asInt(), 0));
}

[[noreturn]] void throwNoSuchElement(Value message);
[[noreturn]] void throwUnsupportedOperation(Value message);
[[noreturn]] void throwIndexOutOfBounds(Value message);
/// What `head`, `last`, `tail` or `init` throws on an empty `receiver`.
[[noreturn]] void throwOnEmpty(const Value& receiver, std::string_view method);

/// One member under several names or signatures.
void defineAll(BuiltinType& type, std::initializer_list<TableText> signatures, TableText help, Native body);

} // namespace rddlab::scala::collections
