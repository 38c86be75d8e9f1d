#include "core/value/collections/Tables.h"

#include "core/value/Errors.h"
#include "core/value/Hashing.h"
#include "core/value/Isolation.h"
#include "core/value/collections/TableKinds.h"

namespace rddlab {

namespace {

class TableView final : public Table {
public:
    TableView(CollectionKind kind, Ref<Table> source, Ref<Function> keyFilter, Ref<Function> valueFunction)
        : Table(kind), m_source(std::move(source)), m_keyFilter(std::move(keyFilter)),
          m_valueFunction(std::move(valueFunction)) {}

    std::size_t size() const override { return m_keyFilter ? Table::size() : m_source->size(); }
    bool find(const Value& key, Value& value) const override {
        checkStack();
        if (!shows(key) || !m_source->find(key, value))
            return false;
        present(value);
        return true;
    }
    Ref<EntryIterator> entries() const override {
        checkStack();
        return makeEntryIterator(*this,
                                 [view = Ref<TableView>(this), all = m_source->entries()](Value& key, Value& value) {
                                     while (all->pullEntry(key, value)) {
                                         if (view->shows(key)) {
                                             view->present(value);
                                             return true;
                                         }
                                     }
                                     return false;
                                 });
    }
    Ref<Table> clone() const override {
        if (traits().isMutable) {
            Ref<Table> view = makeTableView(m_collectionKind, m_source->clone(), m_keyFilter);
            view->setFallback(fallback());
            return view;
        }
        Ref<Table> twin = makeTable(isMap() ? CollectionKind::Map : CollectionKind::Set);
        const Ref<Iterator> elements = iterator();
        for (Value element; elements->pull(element);)
            twin->add(element);
        return twin;
    }

    Value ordering() const override {
        return m_collectionKind == CollectionKind::JavaTreeMap ? m_source->ordering() : nullptr;
    }

    bool put(const Value& key, Value value) override {
        if (!shows(key))
            throwJava("java.lang.IllegalArgumentException", "key out of range");
        return writableSource().put(key, std::move(value));
    }
    bool remove(const Value& key) override { return shows(key) && writableSource().remove(key); }
    void clear() override {
        if (!m_keyFilter)
            return writableSource().clear();
        for (const Value& pair : drain(*iterator()))
            remove(asPair(pair).field(0));
    }

    void appendTo(std::string& out) const override {
        if (m_collectionKind == CollectionKind::MapView)
            out += "MapView(<not computed>)";
        else
            Table::appendTo(out);
    }
    Value copied(Copier& copier) const override {
        const auto copyOf = [&](const Ref<Function>& function) {
            return Ref<Function>(copier.copy(function).tryAs<Function>());
        };
        Ref<Table> view = makeTableView(m_collectionKind, Ref<Table>(&asTable(copier.copy(m_source))),
                                        copyOf(m_keyFilter), copyOf(m_valueFunction));
        view->setFallback(copyOf(fallback()));
        return view;
    }

private:
    bool shows(const Value& key) const { return !m_keyFilter || m_keyFilter->test(key); }
    void present(Value& value) const {
        if (m_valueFunction)
            value = (*m_valueFunction)(value);
        else if (!isMap())
            value = {};
    }
    Table& writableSource() {
        if (!m_source->traits().isMutable)
            throwJava("java.lang.UnsupportedOperationException", nullptr);
        m_source->beforeMutation();
        return *m_source;
    }

    Ref<Table> m_source;
    Ref<Function> m_keyFilter;
    Ref<Function> m_valueFunction;
};

} // namespace

bool EntryIterator::advance(Value& element) {
    Value value;
    if (!pullEntry(element, value))
        return false;
    if (m_givesPairs)
        element = makePair(std::move(element), std::move(value));
    return true;
}

bool Table::contains(const Value& key) const {
    Value value;
    return find(key, value);
}

bool Table::add(const Value& element) {
    return isMap() ? put(asPair(element).field(0), asPair(element).field(1)) : put(element, {});
}

void Table::appendTo(std::string& out) const {
    if (m_collectionKind == CollectionKind::ValueSet)
        rddlab::appendTo(out, ordering());
    if (!isMap())
        return Collection::appendTo(out);
    const bool isJava = traits().isJava;
    out.append(m_fallback ? "Map" : traits().prefix).push_back(isJava ? '{' : '(');
    const Ref<EntryIterator> all = entries();
    const char* separator = "";
    for (Value key, value; all->pullEntry(key, value);) {
        rddlab::appendTo(out.append(std::exchange(separator, ", ")), key);
        rddlab::appendTo(out.append(isJava ? "=" : " -> "), value);
    }
    out += isJava ? '}' : ')';
}

std::int32_t Table::hashCode() const {
    if (traits().family == CollectionTraits::Family::None)
        return Object::hashCode();
    std::uint32_t sum = 0;
    const Ref<EntryIterator> all = entries();
    if (traits().isJava) {
        for (Value key, value; all->pullEntry(key, value);)
            sum += static_cast<std::uint32_t>(rddlab::hashCode(key) ^ rddlab::hashCode(value));
        return static_cast<std::int32_t>(sum);
    }
    constexpr std::uint32_t setSeed = 83010;
    constexpr std::uint32_t mapSeed = 77116;
    std::uint32_t parity = 0;
    std::uint32_t product = 1;
    std::uint32_t count = 0;
    for (Value element; all->pull(element); ++count) {
        const auto hash = static_cast<std::uint32_t>(scalaHash(element));
        sum += hash;
        parity ^= hash;
        product *= hash | 1U;
    }
    const std::uint32_t hash = murmur::mix(murmur::mix(isMap() ? mapSeed : setSeed, sum), parity);
    return static_cast<std::int32_t>(murmur::finish(murmur::mixLast(hash, product), count));
}

bool Table::equals(const Value& other) const {
    const Table* const that = tryTable(other);
    if (that == this)
        return true;
    if (that == nullptr || traits().family == CollectionTraits::Family::None ||
        that->traits().family != traits().family || that->traits().isJava != traits().isJava || that->size() != size())
        return false;
    checkStack();
    const auto areEqual = traits().isJava ? javaEquals : scalaEquals;
    const Ref<EntryIterator> all = entries();
    for (Value key, value, theirs; all->pullEntry(key, value);) {
        if (!that->find(key, theirs) || !areEqual(value, theirs))
            return false;
    }
    return true;
}

Value Table::copied(Copier& copier) const {
    Ref<Table> twin;
    if (traits().isMutable) {
        twin = clone();
        copier.remember(*this, twin);
    }
    // The fallback, then the keys and values in turn.
    std::vector<Value> held{m_fallback};
    const Ref<EntryIterator> all = entries();
    for (Value key, value; all->pullEntry(key, value);) {
        held.push_back(std::exchange(key, {}));
        held.push_back(std::exchange(value, {}));
    }
    std::vector<Value> copies;
    if (!copier.copyIfAnyDiffers(held, copies))
        return twin ? Value(twin) : Value::of(*this);
    if (!twin)
        twin = clone();
    twin->clear();
    twin->setFallback(Ref<Function>(copies.front().tryAs<Function>()));
    for (std::size_t i = 1; i < copies.size(); i += 2)
        twin->put(copies[i], std::move(copies[i + 1]));
    return twin;
}

Table& asTable(const Value& value) {
    Table* const table = tryTable(value);
    if (table == nullptr)
        throwBadCast(value, "scala.collection.Map");
    return *table;
}

Ref<Table> makeTable(CollectionKind kind, Value ordering, std::size_t knownSize) {
    using enum CollectionKind;
    switch (kind) {
    case Set:
    case HashSet:
    case Map:
    case HashMap: return makeTrieTable(kind);
    case TreeSet:
    case BitSet:
    case ValueSet:
    case MutableTreeSet:
    case MutableBitSet:
    case JavaTreeSet:
    case TreeMap:
    case MutableTreeMap:
    case JavaTreeMap: return makeTreeTable(kind, std::move(ordering));
    default: return makeChainedTable(kind, knownSize);
    }
}

Value makeMap(std::span<const Value> pairs) {
    Ref<Table> map = makeTable(CollectionKind::Map);
    for (const Value& pair : pairs)
        map->add(pair);
    return map;
}

Ref<Table> makeTableView(CollectionKind kind, Ref<Table> source, Ref<Function> keyFilter, Ref<Function> valueFunction) {
    return make<TableView>(kind, std::move(source), std::move(keyFilter), std::move(valueFunction));
}

} // namespace rddlab
