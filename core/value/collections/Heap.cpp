#include "core/value/collections/Heap.h"

#include "core/value/Isolation.h"

namespace rddlab {

Value Heap::copied(Copier& copier) const {
    Ref<Heap> twin = make<Heap>(m_collectionKind, copier.copy(ordering()));
    copier.remember(*this, twin);
    for (const Value& element : m_elements->elements())
        twin->m_elements->append(copier.copy(element));
    return twin;
}

Ref<Heap> Heap::clone() const {
    Ref<Heap> twin = make<Heap>(m_collectionKind, ordering());
    twin->m_elements->insert(0, m_elements->elements());
    return twin;
}

void Heap::add(Value element) {
    m_elements->append(std::move(element));
    siftUp(size() - 1);
}

void Heap::addAll(std::span<const Value> added) {
    constexpr std::size_t mostSiftedUp = 4;
    if (size() > 1 && added.size() <= mostSiftedUp) {
        for (const Value& element : added)
            add(element);
        return;
    }
    // Only the ancestors of the new elements can be out of order.
    std::size_t low = size();
    m_elements->insert(low, added);
    for (std::size_t high = size(); high > 1; high /= 2) {
        low = low == 0 ? 0 : (low - 1) / 2;
        for (std::size_t parent = high / 2; parent > low; --parent)
            siftDown(parent - 1);
    }
}

Value Heap::removeAt(std::size_t index) {
    const std::size_t last = size() - 1;
    swap(index, last);
    Value removed = m_elements->elements()[last];
    m_elements->erase(last, last + 1);
    if (index < last) {
        siftDown(index);
        siftUp(index);
    }
    return removed;
}

bool Heap::comesAfter(std::size_t a, std::size_t b) const {
    const int order =
        m_order.compare(m_elements->at(static_cast<std::int64_t>(a)), m_elements->at(static_cast<std::int64_t>(b)));
    return m_collectionKind == CollectionKind::PriorityQueue ? order < 0 : order > 0;
}

void Heap::swap(std::size_t a, std::size_t b) {
    std::swap(m_elements->slots()[a], m_elements->slots()[b]);
}

void Heap::siftUp(std::size_t index) {
    for (; index > 0 && comesAfter((index - 1) / 2, index); index = (index - 1) / 2)
        swap((index - 1) / 2, index);
}

void Heap::siftDown(std::size_t index) {
    for (std::size_t child = 2 * index + 1; child < size(); child = 2 * index + 1) {
        if (child + 1 < size() && comesAfter(child, child + 1))
            ++child;
        if (!comesAfter(index, child))
            return;
        swap(std::exchange(index, child), child);
    }
}

} // namespace rddlab
