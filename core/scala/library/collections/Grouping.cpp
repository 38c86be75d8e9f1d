#include "core/scala/library/collections/Parts.h"
#include "core/value/collections/Range.h"
#include "core/value/collections/Tables.h"

#include <algorithm>

namespace rddlab::scala::collections {

namespace {

/// Scala gathers the groups in a mutable map, whose order shows in a result of up to four keys.
Value groupElements(Call& call, const Function* transform, CollectionKind kind) {
    const Function& keyOf = call.function(0);
    const Ref<Table> positions = makeTable(CollectionKind::MutableMap);
    std::vector<Builder> groups;
    Value position;
    for (const Value& element : Elements(call.self())) {
        const Value key = keyOf(element);
        if (!positions->find(key, position)) {
            position = intOf(groups.size());
            positions->put(key, position);
            groups.emplace_back(call.self(), transform ? &resultOf(call).argument(1) : nullptr, usualRoom);
        }
        groups[countOf(position)].add(transform ? (*transform)(element) : element);
    }
    Ref<Table> result = makeTable(kind);
    const Ref<EntryIterator> entries = positions->entries();
    for (Value key; entries->pullEntry(key, position);)
        result->put(key, groups[countOf(position)].finish());
    return result;
}

Value groupAndReduce(Call& call) {
    const Ref<Table> totals = makeTable(CollectionKind::MutableMap);
    Value total;
    for (const Value& element : Elements(call.self())) {
        const Value key = call.function(0)(element);
        const bool isKnown = totals->find(key, total);
        const Value value = call.function(1)(element);
        totals->put(key, isKnown ? call.function(2)(total, value) : value);
    }
    return collected(CollectionKind::Map, totals);
}

/// The windows of `grouped` and `sliding`.
class WindowIterator final : public LookaheadIterator {
public:
    WindowIterator(Value receiver, std::int32_t size, std::int32_t step)
        : m_receiver(std::move(receiver)), m_source(iterate(m_receiver)), m_size(countOf(size)), m_step(countOf(step)) {
        if (size < 1 || step < 1)
            throwIllegalArgument("requirement failed: size=" + std::to_string(size) +
                                 " and step=" + std::to_string(step) + ", but both must be positive");
    }

    std::string_view className() const override { return "scala.collection.GroupedIterator"; }
    void keepPartial(bool keeps) { m_keepsPartial = keeps; }
    void padWith(Ref<Function> padding) { m_padding = std::move(padding); }

private:
    bool advance(Value& window) override {
        if (!m_window.empty()) {
            const std::size_t dropped = std::min(m_step, m_window.size());
            m_window.erase(m_window.begin(), m_window.begin() + static_cast<std::ptrdiff_t>(dropped));
            for (std::size_t gap = m_step - dropped; gap > 0 && m_source->pull(window);)
                --gap;
        }
        const std::size_t carried = m_window.size();
        while (m_window.size() < m_size && m_source->pull(window))
            m_window.push_back(window);
        if (m_window.size() == carried)
            return false;
        while (m_padding && m_window.size() < m_size)
            m_window.push_back((*m_padding)());
        if (!m_keepsPartial && m_window.size() < m_size)
            return false;
        const bool staysArraySeq = isIterator(m_receiver) || isCollectionOf(m_receiver, CollectionKind::Group) ||
                                   m_receiver.tryAs<Range>() != nullptr;
        window =
            staysArraySeq ? Value(Sequence::copyOf(CollectionKind::ArraySeq, m_window)) : rebuilt(m_receiver, m_window);
        return true;
    }

    Value m_receiver;
    Ref<Iterator> m_source;
    std::size_t m_size;
    std::size_t m_step;
    std::vector<Value> m_window;
    Ref<Function> m_padding;
    bool m_keepsPartial = true;
};

/// The last argument is the step, which for `grouped` is the size.
Value everyWindow(Call& call) {
    const Value& stride = call[call.size() - 1];
    if (!isCollectionOf(call.self(), CollectionKind::Range) || std::min(call[0].asInt(), stride.asInt()) < 1)
        return make<WindowIterator>(call.self(), call[0].asInt(), stride.asInt());
    return makeIterator([range = call.self(), size = countOf(call[0]), step = countOf(stride),
                         from = std::size_t{0}](Value& window) mutable {
        const std::size_t length = sizeOf(range);
        if (from >= length)
            return false;
        window = sliced(range, from, from + size);
        from = from + size >= length ? length : from + step;
        return true;
    });
}

} // namespace

void defineGrouping(Library& library) {
    const char* const groupedHelp = "Consecutive groups of size elements; the last may be shorter.";
    const char* const slidingHelp = "Windows of size elements, each step further on.";
    library.reopen("scala.collection.Iterable")
        .def("groupBy[K](f: A => K): immutable.Map[K, C]", "The elements by the key that f gives them.",
             [](Call& call) {
                 Value groups =
                     groupElements(call, nullptr, isArray(call.self()) ? CollectionKind::Map : CollectionKind::HashMap);
                 return call.self().isString() ? makeMap(vectorOf(groups)) : groups;
             })
        .def("groupMap[K, B](key: A => K)(f: A => B): immutable.Map[K, CC[B]]",
             "Groups by key, and maps each element with f.",
             [](Call& call) { return groupElements(call, &call.function(1), CollectionKind::Map); })
        .def("groupMapReduce[K, B](key: A => K)(f: A => B)(reduce: (B, B) => B): immutable.Map[K, B]",
             "Groups by key, maps with f and reduces each group.", groupAndReduce)
        .def("grouped(size: Int): Iterator[C]", groupedHelp, everyWindow)
        .def("sliding(size: Int, step: Int = 1): Iterator[C]", slidingHelp, everyWindow);
    library.reopen("scala.collection.Iterator")
        .def("grouped(size: Int): GroupedIterator[A]", groupedHelp, everyWindow)
        .def("sliding(size: Int, step: Int = 1): GroupedIterator[A]", slidingHelp, everyWindow);
    library.reopen("scala.collection.GroupedIterator")
        .def("withPartial(keep: Boolean): GroupedIterator[A]", "Says whether a last, shorter group is given.",
             [](Call& call) {
                 call.self().mutate<WindowIterator>().keepPartial(call[0].asBoolean());
                 return call.self();
             })
        .def("withPadding(elem: => A): GroupedIterator[A]", "Fills a last, shorter group with elem.", [](Call& call) {
            call.self().mutate<WindowIterator>().padWith(call.keptFunction(0));
            return call.self();
        });
}

} // namespace rddlab::scala::collections
