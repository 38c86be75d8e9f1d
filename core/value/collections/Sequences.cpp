#include "core/value/collections/Sequences.h"

#include "core/value/Errors.h"
#include "core/value/Isolation.h"
#include "core/value/Iterator.h"

#include <algorithm>
#include <limits>
#include <memory>

namespace rddlab {

/// For a sequence that is being filled or is mutable, `values` ends where the sequence does. A store made by `joined`
/// has free slots at both ends instead, and whichever sequence first moves a mark over them may write there.
class Sequence::Store final : public Object {
public:
    explicit Store(std::vector<Value> initial) : values(std::move(initial)) {}
    std::string_view className() const override { return "scala.Array"; }

    std::vector<Value> values;
    std::atomic<Value*> frontMark = nullptr;
    std::atomic<Value*> backMark = nullptr;
};

namespace {

class SequenceIterator final : public Iterator {
public:
    explicit SequenceIterator(const Sequence& sequence) : m_sequence(&sequence) {
        m_size = static_cast<std::uint32_t>(sequence.size());
    }

    bool hasNext() override {
        if (m_sequence->size() != m_size)
            noticeChange();
        return m_index < m_size;
    }
    Value next() override {
        if (!hasNext())
            throwExhausted();
        return m_sequence->elements()[m_index++];
    }
    bool pull(Value& element) override {
        if (!hasNext())
            return false;
        element = m_sequence->elements()[m_index++];
        return true;
    }

private:
    void noticeChange() {
        constexpr std::string_view exception = "java.util.ConcurrentModificationException";
        const CollectionKind kind = m_sequence->collectionKind();
        if (kind == CollectionKind::ArrayBuffer || kind == CollectionKind::ListBuffer)
            throwJava(exception, "mutation occurred during iteration");
        if (kind >= CollectionKind::WrappedJavaList)
            throwJava(exception, nullptr);
        m_size = static_cast<std::uint32_t>(m_sequence->size());
    }

    Ref<Sequence> m_sequence;
    std::uint32_t m_index = 0;
    std::uint32_t m_size;
};

} // namespace

void checkCollectionSize(std::size_t size) {
    if (size > static_cast<std::size_t>(std::numeric_limits<std::int32_t>::max() - 2))
        throwJava("java.lang.OutOfMemoryError", "Requested array size exceeds VM limit");
}

Ref<Sequence> Sequence::of(CollectionKind kind, std::vector<Value> elements, ElementClass elementClass) {
    const std::size_t size = elements.size();
    if (size > largestInline) {
        checkCollectionSize(size);
        Value* const first = elements.data();
        return over(kind, make<Store>(std::move(elements)), first, size, elementClass);
    }
    Ref<Sequence> sequence = withRoom(kind, size, elementClass);
    for (Value& element : elements)
        sequence->append(std::move(element));
    return sequence;
}

Ref<Sequence> Sequence::over(CollectionKind kind, Ref<Store> store, Value* first, std::size_t size,
                             ElementClass elementClass) {
    Ref<Sequence> sequence = withRoom(kind, 1, elementClass);
    ::new (sequence->inlineSlots()) Value(std::move(store));
    sequence->m_data = first;
    sequence->m_size = static_cast<std::uint32_t>(size);
    return sequence;
}

Sequence::Store& Sequence::store() const {
    return *static_cast<Store*>(inlineSlots()->tryAs<Object>());
}

void Sequence::destroy() noexcept {
    std::destroy_n(inlineSlots(), isInline() ? m_size : 1);
    freeBlock(this, sizeFor(m_inlineSlots));
}

void Sequence::moveToStore(std::size_t room, std::size_t gapInFront) {
    checkCollectionSize(room);
    std::vector<Value> values;
    values.reserve(gapInFront + room);
    values.resize(gapInFront);
    values.insert(values.end(), std::make_move_iterator(m_data), std::make_move_iterator(m_data + m_size));
    if (isInline())
        ::new (inlineSlots()) Value(make<Store>(std::move(values)));
    else
        store().values = std::move(values);
    m_data = store().values.data() + gapInFront;
}

void Sequence::appendToStore(Value element) {
    if (isInline() || store().values.size() == store().values.capacity())
        moveToStore(std::max<std::size_t>(std::size_t{2} * m_size, 8));
    store().values.push_back(std::move(element));
    ++m_size;
}

void Sequence::insert(std::size_t index, std::span<const Value> added) {
    if (index == 0 && m_size > largestInline) {
        if (static_cast<std::size_t>(m_data - store().values.data()) < added.size())
            moveToStore(std::size_t{2} * m_size, m_size + added.size());
        m_data -= added.size();
        m_size += static_cast<std::uint32_t>(added.size());
        std::ranges::copy(added, m_data);
        return;
    }
    const std::size_t oldSize = m_size;
    for (const Value& element : added)
        append(element);
    std::rotate(m_data + index, m_data + oldSize, m_data + m_size);
}

void Sequence::erase(std::size_t from, std::size_t until) {
    const std::size_t count = until - from;
    if (count == 0)
        return;
    if (from == 0 && !isInline()) {
        std::fill_n(std::exchange(m_data, m_data + count), count, Value());
    } else {
        Value* const end = std::move(m_data + until, m_data + m_size, m_data + from);
        if (isInline())
            std::destroy_n(end, count);
        else
            store().values.resize(store().values.size() - count);
    }
    m_size -= static_cast<std::uint32_t>(count);
}

Ref<Sequence> Sequence::slice(std::size_t from, std::size_t until) const {
    if (canShareStore() && until - from > largestInline)
        return over(m_collectionKind, Ref<Store>(&store()), m_data + from, until - from, m_elementClass);
    return copyOf(traits().builds, elements().subspan(from, until - from), m_elementClass);
}

Ref<Sequence> Sequence::appended(std::span<const Value> added) const {
    if (canShareStore()) {
        Value* end = m_data + m_size;
        const auto free = static_cast<std::size_t>(store().values.data() + store().values.size() - end);
        if (free >= added.size() && store().backMark.compare_exchange_strong(end, end + added.size())) {
            std::ranges::copy(added, end);
            return over(m_collectionKind, Ref<Store>(&store()), m_data, m_size + added.size(), m_elementClass);
        }
    }
    return joined(elements(), added);
}

Ref<Sequence> Sequence::prepended(std::span<const Value> added) const {
    if (canShareStore()) {
        Value* first = m_data;
        const auto free = static_cast<std::size_t>(first - store().values.data());
        if (free >= added.size() && store().frontMark.compare_exchange_strong(first, first - added.size())) {
            first -= added.size();
            std::ranges::copy(added, first);
            return over(m_collectionKind, Ref<Store>(&store()), first, m_size + added.size(), m_elementClass);
        }
    }
    return joined(added, elements());
}

Ref<Sequence> Sequence::joined(std::span<const Value> first, std::span<const Value> second) const {
    const CollectionKind kind = traits().builds;
    const std::size_t size = first.size() + second.size();
    if (size <= largestInline || kind > CollectionKind::ImmutableQueue) {
        Ref<Sequence> sequence = withRoom(kind, size, m_elementClass);
        sequence->insert(0, first);
        sequence->insert(first.size(), second);
        return sequence;
    }
    checkCollectionSize(size);
    const std::size_t slack = size / 4;
    Ref<Store> shared = make<Store>(std::vector<Value>(slack + size + slack));
    Value* const begin = shared->values.data() + slack;
    shared->frontMark = begin;
    shared->backMark = std::ranges::copy(second, std::ranges::copy(first, begin).out).out;
    return over(kind, std::move(shared), begin, size, m_elementClass);
}

void Sequence::appendTo(std::string& out) const {
    if (m_collectionKind == CollectionKind::Array) {
        std::string described;
        Object::appendTo(described);
        out.append(m_elementClass.arrayName()).append(described, className().size());
    } else if (m_collectionKind == CollectionKind::WrappedString) {
        for (const Value& unit : elements())
            rddlab::appendTo(out, unit);
    } else {
        Collection::appendTo(out);
    }
}

bool Sequence::equals(const Value& other) const {
    const Sequence* const that = other.tryAs<Sequence>();
    if (that == nullptr || std::max(m_collectionKind, that->m_collectionKind) > CollectionKind::Group)
        return Collection::equals(other);
    checkStack();
    return std::ranges::equal(elements(), that->elements(), scalaEquals);
}

Ref<Iterator> Sequence::iterator() const {
    return make<SequenceIterator>(*this);
}

Value Sequence::copied(Copier& copier) const {
    if (!traits().isMutable) {
        std::vector<Value> copies;
        if (!copier.copyIfAnyDiffers(elements(), copies))
            return Value::of(*this);
        return of(m_collectionKind, std::move(copies), m_elementClass);
    }
    Ref<Sequence> twin = withRoom(m_collectionKind, m_size, m_elementClass);
    copier.remember(*this, twin);
    for (const Value& element : elements())
        twin->append(copier.copy(element));
    return twin;
}

const Value& emptyList() {
    // Uncounted, so that tasks do not contend for it.
    static const Sequence* const list = Sequence::withRoom(CollectionKind::List, 0).leak();
    static const Value nil = Value::uncounted(*list);
    return nil;
}

Value makeList(std::vector<Value> elements) {
    return Sequence::of(CollectionKind::List, std::move(elements));
}

Value makeVector(std::vector<Value> elements) {
    return Sequence::of(CollectionKind::Vector, std::move(elements));
}

Value makeArraySeq(std::vector<Value> elements) {
    return Sequence::of(CollectionKind::ArraySeq, std::move(elements));
}

Value makeArray(std::vector<Value> elements, ElementClass elementClass) {
    return Sequence::of(CollectionKind::Array, std::move(elements), elementClass);
}

} // namespace rddlab
