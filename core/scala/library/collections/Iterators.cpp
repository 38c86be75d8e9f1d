#include "core/scala/library/collections/Parts.h"
#include "core/value/collections/Range.h"
#include "core/value/collections/Tables.h"

namespace rddlab::scala::collections {

namespace {

class BufferedIterator final : public Iterator {
public:
    explicit BufferedIterator(Ref<Iterator> source) : m_source(std::move(source)) {}

    const Value& head() {
        if (!m_head)
            m_head = m_source->next();
        return *m_head;
    }
    bool hasNext() override { return m_head || m_source->hasNext(); }
    Value next() override { return m_head ? *std::exchange(m_head, std::nullopt) : m_source->next(); }
    std::string_view className() const override { return "scala.collection.BufferedIterator"; }

private:
    Ref<Iterator> m_source;
    std::optional<Value> m_head;
};

class SizedIterator final : public Iterator {
public:
    SizedIterator(Ref<Iterator> source, std::int32_t size) : m_source(std::move(source)), m_remaining(size) {}

    std::int32_t remaining() const { return m_remaining; }
    bool hasNext() override { return m_source->hasNext(); }
    Value next() override {
        Value element = m_source->next();
        --m_remaining;
        return element;
    }

private:
    Ref<Iterator> m_source;
    std::int32_t m_remaining;
};

Value countRemaining(Call& call) {
    const SizedIterator* const sized = call.self().tryAs<SizedIterator>();
    return sized ? sized->remaining() : intOf(sizeOf(call.self()));
}

Value hasNextElement(Call& call) {
    return iterate(call.self())->hasNext();
}

Value nextElement(Call& call) {
    return iterate(call.self())->next();
}

Value countingFrom(Call& call) {
    return makeIterator([next = static_cast<std::uint32_t>(call[0].asInt()),
                         step = static_cast<std::uint32_t>(call[1].asInt())](Value& element) mutable {
        element = static_cast<std::int32_t>(std::exchange(next, next + step));
        return true;
    });
}

Value repeatedly(Call& call) {
    return generated(toTheEnd, call.keptFunction(0));
}

Value endlesslyIterated(Call& call) {
    return iterated(call[0], toTheEnd, call.keptFunction(1));
}

template <CollectionKind Kind, Native Source>
Value memoised(Call& call) {
    return makeLazyList(Kind, Source(call));
}

template <CollectionKind Kind>
void defineLazyList(Library& library, const std::string& name) {
    const std::string qualified = "scala.collection.immutable." + name;
    library.reopenObject(qualified)
        .def("from(start: Int, step: Int = 1): " + name + "[Int]", "The endless run of numbers from start.",
             memoised<Kind, countingFrom>)
        .def("continually[A](elem: => A): " + name + "[A]", "Evaluates elem anew for each element, without end.",
             memoised<Kind, repeatedly>)
        .def("iterate[A](start: A)(f: A => A): " + name + "[A]", "start, f(start), f(f(start)) and so on, without end.",
             memoised<Kind, endlesslyIterated>)
        .def("cons[A](head: A, tail: => " + name + "[A]): " + name + "[A]",
             "head, then a tail that is computed when it is needed.",
             [](Call& call) -> Value { return make<LazyCell>(Kind, call[0], call[1]); });
    BuiltinType& type = library.reopen(qualified);
    type.def("force: this.type", "Computes every element.", [](Call& call) {
        sizeOf(call.self());
        return call.self();
    });
    type.def("lazyAppendedAll[B >: A](that: => IterableOnce[B]): CC[B]",
             "These elements, then those of that, which is evaluated when it is needed.",
             [](Call& call) { return makeLazyList(Kind, concatenated(call.self(), call[0])); });
}

} // namespace

Ref<Iterator> scriptIteratorOf(const Value& iterable) {
    const std::int32_t size = tryTable(iterable) || iterable.tryAs<Range>() ? -1 : knownSizeOf(iterable);
    if (size < 0)
        return iterate(iterable);
    return make<SizedIterator>(iterate(iterable), size);
}

void defineIterators(Library& library) {
    defineAll(library.reopen("scala.collection.Iterator"), {"size: Int", "length: Int"},
              "The number of elements left. Counting may use them up.", countRemaining);
    for (BuiltinType* type : {&library.reopen("scala.collection.Iterator"), &library.reopen("java.util.Iterator")})
        type->def("hasNext: Boolean", "Whether an element is left.", hasNextElement);
    library.reopen("java.util.Iterator").def("next(): E", "Moves on and gives the next element.", nextElement);
    library.reopen("scala.collection.Iterator")
        .def("next(): A", "Moves on and gives the next element.", nextElement)
        .def("nextOption(): Option[A]", "Moves on and gives the next element, if any.",
             [](Call& call) {
                 Value element;
                 return iterate(call.self())->pull(element) ? makeSome(std::move(element)) : none();
             })
        .def("buffered: BufferedIterator[A]", "An iterator whose head shows the next element without moving on.",
             [](Call& call) -> Value { return make<BufferedIterator>(iterate(call.self())); });
    library.reopen("scala.collection.BufferedIterator")
        .def("head: A", "The next element, without moving on.",
             [](Call& call) { return call.self().mutate<BufferedIterator>().head(); })
        .def("headOption: Option[A] = if (this.hasNext) Some(this.head) else None",
             "The next element, if any, without moving on.");

    library.reopenObject("scala.collection.Iterator")
        .def("single[A](elem: A): Iterator[A]", "An iterator of one element.",
             [](Call& call) -> Value { return iterateOver({call[0]}); })
        .def("from(start: Int, step: Int = 1): Iterator[Int]", "The endless run of numbers from start.", countingFrom)
        .def("continually[A](elem: => A): Iterator[A]", "Evaluates elem anew for each element, without end.",
             repeatedly)
        .def("iterate[A](start: A)(f: A => A): Iterator[A]", "start, f(start), f(f(start)) and so on, without end.",
             endlesslyIterated);
    defineLazyList<CollectionKind::LazyList>(library, "LazyList");
    defineLazyList<CollectionKind::Stream>(library, "Stream");
}

} // namespace rddlab::scala::collections
