#include "core/value/Isolation.h"
#include "core/value/Iterator.h"
#include "core/value/collections/Sequences.h"

namespace rddlab {

namespace {

/// A List made by `::`. A chain of cells ends in a Sequence, which may be empty.
class ConsCell final : public Collection {
public:
    ConsCell(Value head, Value tail, std::size_t size)
        : Collection(CollectionKind::List), m_size(static_cast<std::uint32_t>(size)), m_head(std::move(head)),
          m_tail(std::move(tail)) {}
    /// Unlinks the chain in a loop, since freeing it by recursion could overflow the stack.
    ~ConsCell() override {
        while (ConsCell* const next = m_tail.tryAs<ConsCell>()) {
            if (!next->isUnique())
                break;
            m_tail = std::exchange(next->m_tail, {});
        }
    }

    const Value& tail() const { return m_tail; }
    std::size_t size() const override { return m_size; }

    Value at(std::int64_t index) const override {
        if (index < 0 || index >= m_size)
            throwOutOfBounds(index);
        const ConsCell* cell = this;
        for (; index > 0; --index) {
            const ConsCell* const next = cell->m_tail.tryAs<ConsCell>();
            if (next == nullptr)
                return cell->m_tail.as<Sequence>().at(index - 1);
            cell = next;
        }
        return cell->m_head;
    }

    Ref<Iterator> iterator() const override {
        return makeIterator([list = Value::of(*this), cell = this, rest = Ref<Iterator>()](Value& element) mutable {
            if (rest)
                return rest->pull(element);
            element = cell->m_head;
            if (const ConsCell* const next = cell->m_tail.tryAs<ConsCell>())
                cell = next;
            else
                rest = iterate(cell->m_tail);
            return true;
        });
    }

    Value copied(Copier& copier) const override {
        std::vector<Value> copies;
        return copier.copyIfAnyDiffers(drain(*iterator()), copies) ? makeList(std::move(copies)) : Value::of(*this);
    }

private:
    std::uint32_t m_size;
    Value m_head;
    Value m_tail;
};

} // namespace

Value cons(Value head, Value list) {
    if (!isCollectionOf(list, CollectionKind::List))
        throwBadCast(list, "scala.collection.immutable.List");
    const std::size_t size = tryCollection(list)->size() + 1;
    return make<ConsCell>(std::move(head), std::move(list), size);
}

Value dropFromList(const Value& list, std::size_t count) {
    const Value* rest = &list;
    for (; count > 0; --count) {
        const ConsCell* const cell = rest->tryAs<ConsCell>();
        if (cell == nullptr)
            return rest->as<Sequence>().slice(count, rest->as<Sequence>().size());
        rest = &cell->tail();
    }
    return *rest;
}

} // namespace rddlab
