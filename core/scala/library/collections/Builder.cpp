#include "core/scala/library/collections/Builder.h"

#include "core/scala/library/collections/Collections.h"
#include "core/value/Isolation.h"
#include "core/value/collections/Heap.h"
#include "core/value/collections/Tables.h"

#include <algorithm>

namespace rddlab::scala::collections {

namespace {

class WithFilter final : public Object {
public:
    WithFilter(Value source, Ref<Function> predicate)
        : m_source(std::move(source)), m_predicate(std::move(predicate)) {}

    const Value& source() const { return m_source; }
    std::string_view className() const override { return classNameOf(m_source); }
    Ref<Iterator> iterator() const override { return filtered(iterate(m_source), m_predicate); }
    Value copied(Copier& copier) const override {
        return filteredLazily(copier.copy(m_source), copier.copy(m_predicate));
    }

private:
    Value m_source;
    Ref<Function> m_predicate;
};

const Value& withoutFilters(const Value& receiver) {
    const WithFilter* const filter = receiver.tryAs<WithFilter>();
    return filter ? withoutFilters(filter->source()) : receiver;
}

bool isClassType(const Type& type) {
    return type.form == Type::Form::Class;
}

bool isSequenceKind(CollectionKind kind) {
    return kind < CollectionKind::Range;
}

/// The kind of Sequence that the result is, or that stands in for it until it is finished.
CollectionKind sequenceKindFor(const Value& receiver, bool keepsElements) {
    using enum CollectionKind;
    const Collection* const collection = tryCollection(receiver);
    if (collection == nullptr)
        return receiver.isString() ? Vector : List;
    const CollectionTraits& traits = collection->traits();
    if (traits.builds == WrappedString && !keepsElements)
        return Vector;
    if (isSequenceKind(traits.builds))
        return traits.builds;
    return traits.isMutable ? ArrayBuffer : List;
}

Ref<Iterator> everyElement(const Value& source, const Value*) {
    return iterate(source);
}

} // namespace

Builder::Builder(const Value& receiver, const Type* result, std::size_t room)
    : m_receiver(&withoutFilters(receiver)), m_result(result),
      m_elements(Sequence::withRoom(sequenceKindFor(*m_receiver, result == nullptr), room)) {}

void Builder::addAll(const Value& iterable) {
    for (const Value& element : Elements(iterable))
        add(element);
}

void Builder::addAll(std::span<const Value> elements) {
    for (const Value& element : elements)
        add(element);
}

Value Builder::finish() {
    using enum CollectionKind;
    const Collection* const collection = tryCollection(*m_receiver);
    if (collection == nullptr) {
        if (m_receiver->isString())
            return finishString();
        return isIterator(*m_receiver) ? Value(m_elements->iterator()) : Value(std::move(m_elements));
    }
    const CollectionKind kind = collection->collectionKind();
    if (kind == Array) {
        if (m_result != nullptr)
            return typedArray(std::move(m_elements), *m_result);
        m_elements->setElementClass(m_receiver->as<Sequence>().elementClass());
    }
    if (kind <= NumericRange || (kind == PriorityQueue && m_result != nullptr))
        return std::move(m_elements);
    if (kind >= Set)
        return finishTable();
    return collected(kind, m_elements, kind == PriorityQueue ? m_receiver->as<Heap>().ordering() : nullptr);
}

Value Builder::finishString() {
    const std::span<const Value> elements = m_elements->elements();
    const auto isChar = [](const Value& element) { return element.kind() == Kind::Char; };
    const bool staysString =
        m_result == nullptr ||
        (isClassType(*m_result) ? m_result->className() == "java.lang.String" : std::ranges::all_of(elements, isChar));
    return staysString ? stringOf(elements) : Value(std::move(m_elements));
}

Value Builder::finishTable() {
    using enum CollectionKind;
    const Table& source = asTable(*m_receiver);
    CollectionKind kind = source.traits().builds;
    if (kind == View && m_result == nullptr)
        return makeTableView(MapView, Ref<Table>(&asTable(collected(VectorMap, m_elements))));
    if (kind == View)
        return collected(View, m_elements);
    if (m_result != nullptr && source.isMap() && !staysMap(*m_result, m_elements->elements()))
        return std::move(m_elements);
    if (m_result != nullptr && !source.ordering().isNull() && isClassType(*m_result)) {
        const std::string_view name = m_result->className();
        const bool holdsOneType = kind == BitSet || kind == MutableBitSet || kind == ValueSet;
        if (holdsOneType && name == source.className())
            return collected(kind, m_elements, source.ordering());
        if (holdsOneType)
            kind = source.traits().isMutable ? MutableTreeSet : TreeSet;
        if (name.find("Tree") == std::string_view::npos && name.find("Sorted") == std::string_view::npos) {
            const bool isMutable = source.traits().isMutable;
            kind = source.isMap() ? (isMutable ? MutableMap : Map) : (isMutable ? MutableSet : Set);
        }
    }
    Ref<Table> table = makeTable(kind, m_result ? nullptr : source.ordering());
    for (const Value& element : m_elements->elements())
        table->add(element);
    if (m_result == nullptr)
        table->setFallback(source.fallback());
    return table;
}

const Type& resultOf(const Call& call) {
    static const Type unknown;
    return call.site().resultType ? *call.site().resultType : unknown;
}

Value rebuilt(const Value& receiver, std::span<const Value> elements) {
    Builder builder(receiver, elements.size());
    builder.addAll(elements);
    return builder.finish();
}

bool staysMap(const Type& result, std::span<const Value> elements) {
    if (result.className().ends_with("Map"))
        return std::ranges::all_of(elements, isPair);
    return result.argument(0).form == Type::Form::Unknown && !elements.empty() && std::ranges::all_of(elements, isPair);
}

Value stringOf(std::span<const Value> units) {
    std::string text;
    for (const Value& unit : units) {
        if (unit.kind() == Kind::Char && unit.asChar() < 0x80)
            text += static_cast<char>(unit.asChar());
        else
            appendTo(text, unit);
    }
    return text;
}

bool isAlready(const Value& source, CollectionKind kind) {
    using enum CollectionKind;
    const Collection* const collection = tryCollection(source);
    if (collection == nullptr || collection->traits().isMutable)
        return false;
    const CollectionKind own = collection->collectionKind();
    if (kind == Set)
        return own >= Set && own <= ListSet;
    if (kind == Map)
        return own >= Map && own <= VectorMap && !asTable(source).fallback();
    return own == kind && kind != TreeSet && kind != TreeMap;
}

Value collected(CollectionKind kind, const Value& source, const Value& ordering) {
    using enum CollectionKind;
    if (isAlready(source, kind))
        return source;
    if (isSequenceKind(kind)) {
        Ref<Sequence> sequence = Sequence::withRoom(kind, quickSizeOf(source).value_or(usualRoom));
        for (const Value& element : Elements(source))
            sequence->append(element);
        return sequence;
    }
    if (kind <= Stream)
        return makeLazyList(kind, iterate(source));
    if (kind <= IndexedSeqView)
        return make<rddlab::View>(kind, everyElement, source, std::span<const Value>());
    if (kind <= JavaPriorityQueue) {
        Ref<Heap> heap = make<Heap>(kind, ordering);
        heap->addAll(Indexed(source));
        return heap;
    }
    Ref<Table> table = makeTable(kind, ordering, traitsOf(kind).isJava ? 0 : countOf(knownSizeOf(source)));
    for (const Value& element : Elements(source))
        table->add(element);
    return table;
}

Value collectedArray(const Value& source, const Type& array) {
    return typedArray(Ref<Sequence>(&collected(CollectionKind::Array, source).as<Sequence>()), array);
}

Value typedArray(Ref<Sequence> elements, const Type& array) {
    elements->setElementClass(elementClassOf(array.argument(0), elements->elements()));
    return elements;
}

Value filteredLazily(const Value& source, const Value& predicate) {
    return make<WithFilter>(source, keptFunctionOf(predicate));
}

Value staged(const Value& receiver, std::span<const Value> arguments, Stage stage, const Type* result,
             bool keepsPositions) {
    using enum CollectionKind;
    if (isIterator(receiver))
        return stage(receiver, arguments.data());
    if (isLazyList(receiver))
        return makeLazyList(tryCollection(receiver)->collectionKind(), stage(receiver, arguments.data()));
    if (isView(receiver) && (result != nullptr || !isCollectionOf(receiver, MapView)))
        return make<rddlab::View>(keepsPositions ? tryCollection(receiver)->traits().builds : View, stage, receiver,
                                  arguments);
    Builder builder(receiver, result, usualRoom);
    const Ref<Iterator> elements = stage(receiver, arguments.data());
    for (Value element; elements->pull(element);)
        builder.add(std::exchange(element, {}));
    return builder.finish();
}

} // namespace rddlab::scala::collections
