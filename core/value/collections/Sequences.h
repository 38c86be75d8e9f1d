#pragma once

#include "core/value/collections/Collection.h"
#include "core/value/collections/ElementClass.h"

namespace rddlab {

/// Contiguous elements: every Array, buffer and strict Seq, but for ranges and the cons cells of a List.
///
/// A short one keeps its elements right behind it, in the one allocation. A long one points into a store, which
/// immutable sequences share: a slice copies nothing, and `:+` takes over the store's next free slot if no other has.
class Sequence final : public Collection {
public:
    /// Empty, with room for `room` elements.
    static Ref<Sequence> withRoom(CollectionKind kind, std::size_t room, ElementClass elementClass = {}) {
        const std::size_t slots = room == 0 || room > largestInline ? 1 : room;
        auto* const sequence = ::new (allocateBlock(sizeFor(slots))) Sequence(kind, slots, elementClass);
        Ref<Sequence> owner = Ref<Sequence>::adopt(sequence);
        if (room > largestInline)
            sequence->moveToStore(room);
        return owner;
    }
    static Ref<Sequence> copyOf(CollectionKind kind, std::span<const Value> elements, ElementClass elementClass = {}) {
        Ref<Sequence> sequence = withRoom(kind, elements.size(), elementClass);
        for (const Value& element : elements)
            sequence->append(element);
        return sequence;
    }
    static Ref<Sequence> of(CollectionKind kind, std::vector<Value> elements, ElementClass elementClass = {});

    std::size_t size() const override { return m_size; }
    std::span<const Value> elements() const { return {m_data, m_size}; }
    ElementClass elementClass() const { return m_elementClass; }
    /// Whether a script can change its size, and so move its elements.
    bool isGrowable() const { return m_collectionKind >= CollectionKind::ArrayBuffer; }
    Value at(std::int64_t index) const override { return m_data[checked(index)]; }
    std::size_t checked(std::int64_t index) const {
        if (static_cast<std::uint64_t>(index) >= m_size)
            throwOutOfBounds(index);
        return static_cast<std::size_t>(index);
    }

    // For filling a new sequence, or for a mutable one after `beforeMutation`. Both ends take amortised constant time.
    std::span<Value> slots() { return {m_data, m_size}; }
    void setElementClass(ElementClass elementClass) { m_elementClass = elementClass; }
    [[gnu::always_inline]] void append(Value element) {
        if (isInline() && m_size < m_inlineSlots)
            ::new (m_data + m_size++) Value(std::move(element));
        else
            appendToStore(std::move(element));
    }
    /// `added` must not point into this sequence.
    void insert(std::size_t index, std::span<const Value> added);
    void erase(std::size_t from, std::size_t until);

    // New sequences of the kind that this one builds.
    Ref<Sequence> slice(std::size_t from, std::size_t until) const;
    Ref<Sequence> appended(std::span<const Value> added) const;
    Ref<Sequence> prepended(std::span<const Value> added) const;

    void appendTo(std::string& out) const override;
    bool equals(const Value& other) const override;
    Ref<Iterator> iterator() const override;
    Value copied(Copier& copier) const override;

private:
    class Store;
    /// Slicing an inline sequence copies it, so this bounds the cost of `tail`.
    static constexpr std::size_t largestInline = 16;

    Sequence(CollectionKind kind, std::size_t slots, ElementClass elementClass)
        : Collection(kind), m_inlineSlots(static_cast<std::uint8_t>(slots)), m_elementClass(elementClass),
          m_data(inlineSlots()) {}
    static constexpr std::size_t sizeFor(std::size_t slots) { return sizeof(Sequence) + slots * sizeof(Value); }
    static Ref<Sequence> over(CollectionKind kind, Ref<Store> store, Value* first, std::size_t size,
                              ElementClass elementClass);
    Value* inlineSlots() const { return reinterpret_cast<Value*>(const_cast<Sequence*>(this) + 1); }
    bool isInline() const { return m_data == inlineSlots(); }
    /// The first inline slot holds the store of a sequence that has one.
    Store& store() const;
    bool canShareStore() const { return !isInline() && m_collectionKind <= CollectionKind::ImmutableQueue; }
    Ref<Sequence> joined(std::span<const Value> first, std::span<const Value> second) const;
    void moveToStore(std::size_t room, std::size_t gapInFront = 0);
    void appendToStore(Value element);
    void destroy() noexcept override;

    std::uint8_t m_inlineSlots;
    ElementClass m_elementClass;
    std::uint32_t m_size = 0;
    Value* m_data;
};

/// Throws OutOfMemoryError for more elements than the JVM's collections hold.
void checkCollectionSize(std::size_t size);

const Value& emptyList();
Value makeList(std::vector<Value> elements);
Value makeVector(std::vector<Value> elements);
Value makeArraySeq(std::vector<Value> elements);
Value makeArray(std::vector<Value> elements, ElementClass elementClass);
/// Spark's CompactBuffer, to `append` to until a script sees it. The first `room` values need no further allocation.
inline Ref<Sequence> makeGroup(std::size_t room = 2) {
    return Sequence::withRoom(CollectionKind::Group, room);
}

inline bool isArray(const Value& value) {
    return isCollectionOf(value, CollectionKind::Array);
}

/// `head :: list`, in constant time.
Value cons(Value head, Value list);
/// A List without its first `count` elements, which it must have. The rest is shared.
Value dropFromList(const Value& list, std::size_t count);
/// A Vector with `element` at `index`, which it must have. Updating the result again takes logarithmic time.
Value updatedVector(const Value& vector, std::size_t index, const Value& element);

} // namespace rddlab
