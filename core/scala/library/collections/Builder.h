#pragma once

#include "core/scala/library/collections/Access.h"
#include "core/value/collections/Lazy.h"

#include <span>

// A method is written once: it reads its receiver, and a Builder makes the result of whatever kind the receiver is.

namespace rddlab::scala::collections {

class Builder {
public:
    /// For a result of type `C`: some of the receiver's own elements. `receiver` must outlive this.
    Builder(const Value& receiver, std::size_t room) : Builder(receiver, nullptr, room) {}
    /// For a result of type `CC[B]`. Its static type `result` decides what values cannot: whether a String or a Map
    /// stays one, and the class of an Array.
    Builder(const Value& receiver, const Type* result, std::size_t room);

    void add(Value element) { m_elements->append(std::move(element)); }
    void addAll(const Value& iterable);
    void addAll(std::span<const Value> elements);
    Value finish();

private:
    Value finishString();
    Value finishTable();

    const Value* m_receiver;
    const Type* m_result;
    Ref<Sequence> m_elements;
};

/// The room for a result whose size is not known: what a block that is cheap to allocate holds.
constexpr std::size_t usualRoom = 4;

/// The static type of the call's result; never null.
const Type& resultOf(const Call& call);
/// `elements` as the same kind of collection as `receiver`.
Value rebuilt(const Value& receiver, std::span<const Value> elements);
/// Whether a method of a map gives a map again, as `map` does if its function gives pairs.
bool staysMap(const Type& result, std::span<const Value> elements);
Value stringOf(std::span<const Value> units);

/// Whether Scala's `from` gives `source` itself, as it does for an immutable collection that is already of the kind.
bool isAlready(const Value& source, CollectionKind kind);
/// What a companion's `from` gives. The ordering is for the sorted kinds.
Value collected(CollectionKind kind, const Value& source, const Value& ordering = nullptr);
/// As an Array of the static type `array`.
Value collectedArray(const Value& source, const Type& array);
/// As an Array of the static type `array`, if `elements` is a new one.
Value typedArray(Ref<Sequence> elements, const Type& array);

/// What `withFilter` gives: `source` again to a Builder, but only the elements that pass when it is walked.
Value filteredLazily(const Value& source, const Value& predicate);

/// Applies `stage` at once or on demand, as the receiver's kind has it. `result` is as for a Builder. A view of a Seq
/// stays one only if the stage `keepsPositions`.
Value staged(const Value& receiver, std::span<const Value> arguments, Stage stage, const Type* result,
             bool keepsPositions = false);

/// The elements from `from` up to `until`, both of which may lie past the end.
Value sliced(const Value& receiver, std::size_t from, std::size_t until);
constexpr std::size_t toTheEnd = static_cast<std::size_t>(-1);

} // namespace rddlab::scala::collections
