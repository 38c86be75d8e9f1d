#pragma once

#include "core/value/Iterator.h"
#include "core/value/Ordering.h"
#include "core/value/collections/Sequences.h"

namespace rddlab {

/// A priority queue. It prints and iterates in the order of its binary heap, as on the JVM. Scala's gives the greatest
/// element first and Java's the least.
class Heap final : public Collection {
public:
    Heap(CollectionKind kind, Value ordering) : Collection(kind), m_order(std::move(ordering)) {}

    const Value& ordering() const { return m_order.ordering(); }
    std::size_t size() const override { return m_elements->size(); }
    Ref<Iterator> iterator() const override { return m_elements->iterator(); }
    Value copied(Copier& copier) const override;
    Ref<Heap> clone() const;

    void add(Value element);
    /// Scala's `addAll`, which may leave another order than adding one by one.
    void addAll(std::span<const Value> added);
    /// There must be such an element.
    Value removeAt(std::size_t index);
    void clear() { m_elements->erase(0, size()); }

private:
    bool comesAfter(std::size_t a, std::size_t b) const;
    void swap(std::size_t a, std::size_t b);
    void siftUp(std::size_t index);
    void siftDown(std::size_t index);

    Comparator m_order;
    Ref<Sequence> m_elements = Sequence::withRoom(CollectionKind::ArrayDeque, 0);
};

} // namespace rddlab
