#include "core/scala/library/collections/Access.h"

#include "core/base/Phrase.h"
#include "core/value/Errors.h"
#include "core/value/Text.h"
#include "core/value/collections/Range.h"

namespace rddlab::scala::collections {

namespace {

bool hasKindBetween(const Value& value, CollectionKind first, CollectionKind last) {
    const Collection* const collection = tryCollection(value);
    return collection != nullptr && collection->collectionKind() >= first && collection->collectionKind() <= last;
}

Value messageOnEmpty(const Value& receiver, const std::string& method, bool wantsElement) {
    if (receiver.isString())
        return method + " of empty String";
    const Collection* const collection = tryCollection(receiver);
    using enum CollectionKind;
    switch (collection ? collection->collectionKind() : View) {
    case List: return method + " of empty list";
    case Array: return method + " of empty array";
    case Vector: return "empty." + (method == "last" ? "tail" : method);
    case Range: return method + " on empty Range";
    case ImmutableQueue: return method + " on empty queue";
    case Group: return nullptr;
    case PriorityQueue: return "queue is empty";
    case LazyList: return method + " of empty lazy list";
    case Stream: return method + " of empty stream";
    case ArraySeq:
    case MutableArraySeq:
    case ArrayBuffer:
    case Queue:
    case Stack:
    case ArrayDeque:
        return wantsElement ? Value(method + " of empty " + std::string(collection->traits().prefix)) : nullptr;
    default: return wantsElement ? Value("next on empty iterator") : nullptr;
    }
}

} // namespace

Elements::Elements(const Value& iterable) : m_iterable(iterable) {
    const Sequence* const sequence = iterable.tryAs<Sequence>();
    if (sequence != nullptr && sequence->collectionKind() < CollectionKind::Array) {
        m_current = sequence->elements().data();
        m_end = m_current + sequence->size();
        return;
    }
    m_source = sequence && !sequence->isGrowable()         ? Source::Array
               : iterable.tryAs<Range>()                   ? Source::Range
               : iterable.isString() && iterable.isAscii() ? Source::AsciiText
                                                           : Source::Iterator;
    if (m_source == Source::Iterator)
        m_iterable = iterate(iterable);
    m_end = &m_held + 1;
    pullNext();
}

void Elements::takeRun(std::uint64_t count, auto make) {
    const std::size_t length = std::min<std::uint64_t>(count - m_taken, std::size(m_run.values));
    for (std::size_t index = 0; index < length; ++index)
        Value(make(m_taken + index)).lendTo(m_run.values + index);
    m_taken += length;
    m_current = m_run.values;
    m_end = m_current + length;
}

void Elements::pullNext() {
    const Object* const object = m_iterable.tryAs<Object>();
    if (m_source == Source::Array) {
        const std::span<const Value> elements = static_cast<const Sequence*>(object)->elements();
        m_current = m_taken < elements.size() ? &(m_held = elements[m_taken++]) : m_end;
    } else if (m_source == Source::Iterator) {
        m_current = m_iterable.tryAs<Iterator>()->pull(m_held) ? &m_held : m_end;
    } else if (m_source == Source::Range) {
        const Range& range = *static_cast<const Range*>(object);
        takeRun(range.count(), [&](std::uint64_t index) { return range.boxed(range.numberAt(index)); });
    } else {
        const std::string_view text = m_iterable.text();
        takeRun(text.size(), [&](std::uint64_t index) { return static_cast<char16_t>(text[index]); });
    }
}

bool isIterator(const Value& value) {
    const Instance* const instance = value.tryAs<Instance>();
    return instance ? instance->info().findMethod("hasNext", 0) != nullptr : value.kind() == Kind::Iterator;
}

bool isView(const Value& value) {
    return hasKindBetween(value, CollectionKind::View, CollectionKind::IndexedSeqView) ||
           isCollectionOf(value, CollectionKind::MapView);
}

bool isLazyList(const Value& value) {
    return hasKindBetween(value, CollectionKind::LazyList, CollectionKind::Stream);
}

std::size_t sizeOf(const Value& iterable) {
    if (const Collection* const collection = tryCollection(iterable))
        return collection->size();
    if (iterable.isString())
        return iterable.isAscii() ? iterable.text().size() : unitCount(iterable.text());
    std::size_t count = 0;
    for ([[maybe_unused]] const Value& element : Elements(iterable))
        ++count;
    return count;
}

std::optional<std::size_t> quickSizeOf(const Value& iterable) {
    if (iterable.isString() || (iterable.kind() == Kind::Collection && !isLazy(iterable)))
        return sizeOf(iterable);
    return std::nullopt;
}

std::int32_t knownSizeOf(const Value& iterable) {
    const std::optional<std::size_t> size = quickSizeOf(iterable);
    const bool isCounted =
        !isCollectionOf(iterable, CollectionKind::List) && !isCollectionOf(iterable, CollectionKind::Group);
    return size && (isCounted || *size == 0) ? static_cast<std::int32_t>(*size) : -1;
}

bool hasNoElements(const Value& iterable) {
    const Sequence* const sequence = iterable.tryAs<Sequence>();
    return sequence ? sequence->size() == 0 : !iterate(iterable)->hasNext();
}

Value elementAt(const Value& sequence, std::int64_t index) {
    if (const Collection* const collection = tryCollection(sequence))
        return collection->at(index);
    if (sequence.isString() && sequence.isAscii() && static_cast<std::size_t>(index) < sequence.text().size())
        return static_cast<char16_t>(sequence.text()[static_cast<std::size_t>(index)]);
    return Sequence::of(sequence.isString() ? CollectionKind::WrappedString : CollectionKind::List, vectorOf(sequence))
        ->at(index);
}

std::vector<Value> vectorOf(const Value& iterable) {
    std::vector<Value> elements;
    elements.reserve(quickSizeOf(iterable).value_or(0));
    for (const Value& element : Elements(iterable))
        elements.push_back(element);
    return elements;
}

void throwNoSuchElement(Value message) {
    throwJava("java.util.NoSuchElementException", std::move(message));
}

void throwUnsupportedOperation(Value message) {
    throwJava("java.lang.UnsupportedOperationException", std::move(message));
}

void throwIndexOutOfBounds(Value message) {
    throwJava("java.lang.IndexOutOfBoundsException", std::move(message));
}

void throwOnEmpty(const Value& receiver, std::string_view method) {
    const bool wantsElement = method == "head" || method == "last";
    throwJava(wantsElement || isCollectionOf(receiver, CollectionKind::Range)
                  ? "java.util.NoSuchElementException"
                  : "java.lang.UnsupportedOperationException",
              messageOnEmpty(receiver, std::string(method), wantsElement),
              translate("Runtime", "The collection is empty. Test it with isEmpty before calling %1.").with(method));
}

void defineAll(BuiltinType& type, std::initializer_list<TableText> signatures, TableText help, Native body) {
    for (const TableText& signature : signatures)
        type.def(signature, help, body);
}

} // namespace rddlab::scala::collections
