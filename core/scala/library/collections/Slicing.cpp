#include "core/scala/library/collections/Parts.h"
#include "core/value/Errors.h"
#include "core/value/collections/Range.h"

#include <algorithm>
#include <array>
#include <deque>
#include <memory>

// The methods that take a part of a collection.

namespace rddlab::scala::collections {

namespace {

class SlicingIterator final : public Iterator {
public:
    SlicingIterator(Ref<Iterator> source, std::size_t skipped, std::size_t kept)
        : m_source(std::move(source)), m_toSkip(skipped), m_remaining(kept) {}

    bool hasNext() override {
        checkStack();
        for (Value skipped; m_toSkip > 0;)
            m_toSkip = m_source->pull(skipped) ? m_toSkip - 1 : 0;
        return m_remaining > 0 && m_source->hasNext();
    }
    Value next() override {
        if (!hasNext())
            throwExhausted();
        --m_remaining;
        return m_source->next();
    }

private:
    Ref<Iterator> m_source;
    std::size_t m_toSkip;
    std::size_t m_remaining;
};

Ref<Iterator> sliceStage(const Value& source, const Value* arguments) {
    return make<SlicingIterator>(iterate(source), static_cast<std::size_t>(arguments[0].asLong()),
                                 static_cast<std::size_t>(arguments[1].asLong()));
}

Ref<Iterator> takeWhileStage(const Value& source, const Value* arguments) {
    return makeIterator([elements = iterate(source), predicate = arguments[0], isOpen = true](Value& element) mutable {
        isOpen = isOpen && elements->pull(element) && predicate.as<Function>().test(element);
        return isOpen;
    });
}

Ref<Iterator> dropWhileStage(const Value& source, const Value* arguments) {
    return makeIterator(
        [elements = iterate(source), predicate = arguments[0], isDropping = true](Value& element) mutable {
            while (elements->pull(element)) {
                isDropping = isDropping && predicate.as<Function>().test(element);
                if (!isDropping)
                    return true;
            }
            return false;
        });
}

/// Scala keeps the written end of a range that only loses its start, which shows when it prints.
Value sliceOfRange(const Range& range, std::size_t from, std::size_t until) {
    if (range.count() == 0 || (from == 0 && until >= range.count()))
        return Value::of(range);
    if (until < range.count())
        return range.slice(from, until);
    if (from >= range.count())
        return make<Range>(range.elementKind(), range.end(), range.end(), range.step(), false);
    return make<Range>(range.elementKind(), range.numberAt(from), range.end(), range.step(), range.isInclusive());
}

std::size_t lengthWhile(const Value& iterable, const Function& predicate) {
    std::size_t length = 0;
    for (const Value& element : Elements(iterable)) {
        if (!predicate.test(element))
            break;
        ++length;
    }
    return length;
}

/// What follows the run that `dropWhile` passes over. A range then ends at its last element.
Value restAfter(const Value& receiver, std::size_t length) {
    const Range* const range = receiver.tryAs<Range>();
    if (range != nullptr && length > 0 && length < range->count())
        return range->slice(length, range->count());
    return sliced(receiver, length, toTheEnd);
}

Value splitAtIndex(const Value& receiver, std::size_t index) {
    Value front = sliced(receiver, 0, index);
    return makePair(std::move(front), sliced(receiver, index, toTheEnd));
}

/// One iterator read by two, each at its own pace: what one has passed waits for the other.
struct Fork {
    Ref<Iterator> source;
    std::array<std::deque<Value>, 2> waiting{};
};

/// `route(fork, element)` puts each element in the queues that should have it. Once it answers false, the first
/// iterator ends.
template <typename Route>
Value forked(const Value& iterator, Route route) {
    struct State : Fork {
        Route route;
        bool isFirstOpen = true;
    };
    const auto state = std::make_shared<State>(State{{iterate(iterator)}, std::move(route)});
    const auto branch = [&](std::size_t side) {
        return makeIterator([state, side](Value& element) {
            std::deque<Value>& mine = state->waiting[side];
            while (mine.empty()) {
                if ((side == 0 && !state->isFirstOpen) || !state->source->pull(element))
                    return false;
                state->isFirstOpen = state->route(*state, element);
            }
            element = std::move(mine.front());
            mine.pop_front();
            return true;
        });
    };
    return makePair(branch(0), branch(1));
}

template <typename Test>
Value spanOfIterator(const Value& iterator, Test isInFront) {
    return forked(iterator, [isInFront, isOpen = true](Fork& fork, const Value& element) mutable {
        isOpen = isOpen && isInFront(element);
        fork.waiting[isOpen ? 0 : 1].push_back(element);
        return isOpen;
    });
}

Value spanElements(Call& call) {
    if (!isIterator(call.self())) {
        const std::size_t length = lengthWhile(call.self(), call.function(0));
        return makePair(sliced(call.self(), 0, length), restAfter(call.self(), length));
    }
    return spanOfIterator(
        call.self(), [predicate = call.keptFunction(0)](const Value& element) { return predicate->test(element); });
}

Value partitionElements(Call& call) {
    if (isIterator(call.self())) {
        return forked(call.self(), [predicate = call.keptFunction(0)](Fork& fork, const Value& element) {
            fork.waiting[predicate->test(element) ? 0 : 1].push_back(element);
            return true;
        });
    }
    Builder passed(call.self(), usualRoom);
    Builder failed(call.self(), usualRoom);
    for (const Value& element : Elements(call.self()))
        (call.function(0).test(element) ? passed : failed).add(element);
    return makePair(passed.finish(), failed.finish());
}

Value partitionEithers(Call& call) {
    Builder lefts(call.self(), &resultOf(call).argument(0), usualRoom);
    Builder rights(call.self(), &resultOf(call).argument(1), usualRoom);
    for (const Value& element : Elements(call.self())) {
        const Value either = call.function(0)(element);
        const Instance& side = either.as<Instance>();
        (side.info().simpleName == "Left" ? lefts : rights).add(side.field(0));
    }
    return makePair(lefts.finish(), rights.finish());
}

std::optional<Value> firstOf(const Value& iterable) {
    Elements elements(iterable);
    return elements.begin() != Elements::end() ? std::optional(*elements.begin()) : std::nullopt;
}

std::optional<Value> lastOf(const Value& iterable) {
    const bool isIndexedView =
        isCollectionOf(iterable, CollectionKind::IndexedSeqView) && iterable.as<View>().mapsPositions();
    if (const std::size_t size = isIndexedView ? sizeOf(iterable) : quickSizeOf(iterable).value_or(0); size > 0)
        return elementAt(iterable, static_cast<std::int64_t>(size) - 1);
    std::optional<Value> last;
    for (const Value& element : Elements(iterable))
        last = element;
    return last;
}

Value requireEnd(std::optional<Value> element, const Call& call) {
    if (!element)
        throwOnEmpty(call.self(), call.site().name);
    return std::move(*element);
}

const Value& nonEmptyReceiver(const Call& call) {
    if (hasNoElements(call.self()))
        throwOnEmpty(call.self(), call.site().name);
    return call.self();
}

/// Where the last `count` elements begin.
std::size_t startOfLast(const Value& iterable, std::size_t count) {
    const std::size_t size = sizeOf(iterable);
    return size - std::min(size, count);
}

template <bool DropsFront>
Value everShorter(Call& call) {
    return makeIterator(
        [whole = call.self(), size = sizeOf(call.self()), dropped = std::size_t{0}](Value& part) mutable {
            if (dropped > size)
                return false;
            if (dropped == 0)
                part = whole;
            else if (DropsFront || dropped == size)
                part = sliced(whole, dropped, toTheEnd);
            else
                part = sliced(whole, 0, size - dropped);
            ++dropped;
            return true;
        });
}

void defineEnds(BuiltinType& iterable) {
    iterable
        .def("head: A", "The first element; fails if there is none.",
             [](Call& call) { return requireEnd(firstOf(call.self()), call); })
        .def("last: A", "The last element; fails if there is none.",
             [](Call& call) { return requireEnd(lastOf(call.self()), call); })
        .def("headOption: Option[A]", "The first element, if any.",
             [](Call& call) { return optionOf(firstOf(call.self())); })
        .def("lastOption: Option[A]", "The last element, if any.",
             [](Call& call) { return optionOf(lastOf(call.self())); })
        .def("tail: C", "All but the first element.",
             [](Call& call) {
                 const LazyCell* const cell = nonEmptyReceiver(call).tryAs<LazyCell>();
                 return cell ? cell->tail() : sliced(call.self(), 1, toTheEnd);
             })
        .def("init: C", "All but the last element.",
             [](Call& call) { return sliced(call.self(), 0, startOfLast(nonEmptyReceiver(call), 1)); })
        .def("takeRight(n: Int): C", "The last n elements.",
             [](Call& call) { return sliced(call.self(), startOfLast(call.self(), countOf(call[0])), toTheEnd); })
        .def("dropRight(n: Int): C", "All but the last n elements.",
             [](Call& call) { return sliced(call.self(), 0, startOfLast(call.self(), countOf(call[0]))); })
        .def("tails: Iterator[C]", "The collection, its tail, the tail of that, and so on.", everShorter<true>)
        .def("inits: Iterator[C]", "The collection, its init, the init of that, and so on.", everShorter<false>)
        .def("empty: C", "An empty collection of the same kind.", [](Call& call) { return rebuilt(call.self(), {}); })
        .def("partitionMap[A1, A2](f: A => Either[A1, A2]): (CC[A1], CC[A2])",
             "The contents of the Lefts that f gives, and those of the Rights.", partitionEithers);
}

} // namespace

Value sliced(const Value& receiver, std::size_t from, std::size_t until) {
    until = std::max(from, until);
    if (const Range* const range = receiver.tryAs<Range>())
        return sliceOfRange(*range, from, until);
    if (const Sequence* const sequence = receiver.tryAs<Sequence>())
        return sequence->slice(std::min(from, sequence->size()), std::min(until, sequence->size()));
    if (isCollectionOf(receiver, CollectionKind::List) && until >= sizeOf(receiver))
        return dropFromList(receiver, std::min(from, sizeOf(receiver)));
    if (receiver.isString() && receiver.isAscii())
        return receiver.text().substr(std::min(from, receiver.text().size()), until - from);
    if (isCollectionOf(receiver, CollectionKind::IndexedSeqView) && receiver.as<View>().mapsPositions()) {
        checkStack();
        return receiver.as<View>().over(sliced(receiver.as<View>().source(), from, until));
    }
    const std::array<Value, 2> bounds{static_cast<std::int64_t>(from), static_cast<std::int64_t>(until - from)};
    return staged(receiver, bounds, sliceStage, nullptr, true);
}

void defineSlicing(Library& library) {
    defineEnds(library.reopen("scala.collection.Iterable"));
    library.reopen("scala.collection.IterableOnce")
        .def("take(n: Int): C", "The first n elements.",
             [](Call& call) { return sliced(call.self(), 0, countOf(call[0])); })
        .def("drop(n: Int): C", "All but the first n elements.",
             [](Call& call) { return sliced(call.self(), countOf(call[0]), toTheEnd); })
        .def("slice(from: Int, until: Int): C", "The elements from one index up to, but without, another.",
             [](Call& call) { return sliced(call.self(), countOf(call[0]), countOf(call[1])); })
        .def("takeWhile(p: A => Boolean): C", "The elements before the first that fails p.",
             [](Call& call) {
                 return isLazy(call.self()) ? staged(call.self(), call.arguments(), takeWhileStage, nullptr)
                                            : sliced(call.self(), 0, lengthWhile(call.self(), call.function(0)));
             })
        .def("dropWhile(p: A => Boolean): C", "The elements from the first that fails p.",
             [](Call& call) {
                 return isLazy(call.self()) ? staged(call.self(), call.arguments(), dropWhileStage, nullptr)
                                            : restAfter(call.self(), lengthWhile(call.self(), call.function(0)));
             })
        .def("span(p: A => Boolean): (C, C)", "The results of takeWhile and dropWhile.", spanElements)
        .def("splitAt(n: Int): (C, C)", "The results of take and drop.",
             [](Call& call) {
                 if (!isIterator(call.self()))
                     return splitAtIndex(call.self(), countOf(call[0]));
                 return spanOfIterator(call.self(),
                                       [left = call[0].asLong()](const Value&) mutable { return left-- > 0; });
             })
        .def("partition(p: A => Boolean): (C, C)", "The elements that pass p, and those that fail it.",
             partitionElements);
    library.reopen("scala.collection.Iterator")
        .def("duplicate: (Iterator[A], Iterator[A])", "Two iterators that each give all the elements.", [](Call& call) {
            return forked(call.self(), [](Fork& fork, const Value& element) {
                for (std::deque<Value>& queue : fork.waiting)
                    queue.push_back(element);
                return true;
            });
        });
}

} // namespace rddlab::scala::collections
