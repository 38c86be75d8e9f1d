#include "core/scala/library/collections/Parts.h"
#include "core/value/Ordering.h"
#include "core/value/collections/Range.h"
#include "core/value/collections/Tables.h"

#include <algorithm>
#include <iterator>

// Sorting, reversing, and the methods that treat a Seq as a bag of elements.

namespace rddlab::scala::collections {

namespace {

/// Below this length the JVM sorts by binary insertion. Making the same comparisons gives the same result even for an
/// ordering that breaks the rules, such as `sortWith(_ >= _)`.
constexpr std::size_t shortestMerge = 32;

void sortByInsertion(std::span<Value> elements, const Comparator& order) {
    if (elements.size() < 2)
        return;
    const bool isFalling = order.less(elements[1], elements[0]);
    std::size_t done = 2;
    while (done < elements.size() && order.less(elements[done], elements[done - 1]) == isFalling)
        ++done;
    if (isFalling)
        std::ranges::reverse(elements.first(done));
    for (; done < elements.size(); ++done) {
        std::size_t low = 0;
        for (std::size_t high = done; low < high;) {
            const std::size_t middle = (low + high) / 2;
            if (order.less(elements[done], elements[middle]))
                high = middle;
            else
                low = middle + 1;
        }
        std::rotate(elements.data() + low, elements.data() + done, elements.data() + done + 1);
    }
}

void sortByMerging(std::span<Value> elements, const Comparator& order, std::vector<Value>& spare) {
    if (elements.size() < shortestMerge)
        return sortByInsertion(elements, order);
    std::size_t right = elements.size() / 2;
    sortByMerging(elements.first(right), order, spare);
    sortByMerging(elements.subspan(right), order, spare);
    spare.assign(std::make_move_iterator(elements.data()), std::make_move_iterator(elements.data() + right));
    Value* out = elements.data();
    for (Value& left : spare) {
        while (right < elements.size() && order.less(elements[right], left))
            *out++ = std::move(elements[right++]);
        *out++ = std::move(left);
    }
}

Value sortedCopy(const Value& receiver, const Value& ordering) {
    return rebuilt(receiver, sortedElements(receiver, Comparator(ordering)));
}

Value sortReceiver(const Value& receiver, const Value& ordering) {
    replaceElements(receiver, sortedElements(receiver, Comparator(ordering)));
    return receiver;
}

std::vector<Value> reversedElements(const Value& iterable) {
    std::vector<Value> elements = vectorOf(iterable);
    std::ranges::reverse(elements);
    return elements;
}

/// Walks the receiver while crossing off the elements of the argument, each once.
Value matchedOff(Call& call, bool keepsMatched) {
    const Ref<Table> counts = makeTable(CollectionKind::MutableMap);
    Value count;
    for (const Value& element : Elements(call[0]))
        counts->put(element, counts->find(element, count) ? count.asInt() + 1 : 1);
    Builder builder(call.self(), usualRoom);
    for (const Value& element : Elements(call.self())) {
        const bool isMatched = counts->find(element, count) && count.asInt() > 0;
        if (isMatched)
            counts->put(element, count.asInt() - 1);
        if (isMatched == keepsMatched)
            builder.add(element);
    }
    return builder.finish();
}

/// The elements as numbers, equal ones alike, counted by first appearance. Arrangements are walked in their order.
class Ranking {
public:
    explicit Ranking(Value receiver) : m_receiver(std::move(receiver)) {
        const Ref<Table> known = makeTable(CollectionKind::MutableMap);
        Value rank;
        for (const Value& element : Elements(m_receiver)) {
            if (!known->find(element, rank)) {
                rank = intOf(m_distinct.size());
                known->put(element, rank);
                m_distinct.push_back(element);
            }
            ranks.push_back(countOf(rank));
        }
        std::ranges::sort(ranks);
    }

    Value collectionOf(std::span<const std::size_t> chosen) const {
        Builder builder(m_receiver, chosen.size());
        for (const std::size_t rank : chosen)
            builder.add(m_distinct[rank]);
        return builder.finish();
    }

    std::vector<std::size_t> ranks;

private:
    Value m_receiver;
    std::vector<Value> m_distinct;
};

Value everyPermutation(Call& call) {
    return makeIterator([ranking = Ranking(call.self()), hasMore = true](Value& permutation) mutable {
        if (!hasMore)
            return false;
        permutation = ranking.collectionOf(ranking.ranks);
        hasMore = std::next_permutation(ranking.ranks.begin(), ranking.ranks.end());
        return true;
    });
}

/// Raises the last of `chosen` that can be raised, and follows it with the least that `ranks` offers.
bool advanceCombination(std::vector<std::size_t>& chosen, const std::vector<std::size_t>& ranks) {
    for (auto position = chosen.end(); position != chosen.begin();) {
        const auto higher = std::ranges::upper_bound(ranks, *--position);
        if (ranks.end() - higher >= chosen.end() - position) {
            std::copy_n(higher, chosen.end() - position, position);
            return true;
        }
    }
    return false;
}

Ref<Iterator> combinationsOf(const Value& receiver, std::int32_t size) {
    Ranking all(receiver);
    if (size < 0 || countOf(size) > all.ranks.size())
        return emptyIterator();
    std::vector<std::size_t> first(all.ranks.begin(), all.ranks.begin() + size);
    return makeIterator(
        [ranking = std::move(all), chosen = std::move(first), hasMore = true](Value& combination) mutable {
            if (!hasMore)
                return false;
            combination = ranking.collectionOf(chosen);
            hasMore = advanceCombination(chosen, ranking.ranks);
            return true;
        });
}

Value everySubset(Call& call) {
    const Value sizes = make<Range>(Kind::Int, 0, intOf(sizeOf(call.self())).asInt(), 1, true);
    return flatMapped(iterate(sizes), makeFunction(1, [set = call.self()](const Value* size) -> Value {
                          return combinationsOf(set, size->asInt());
                      }));
}

Value everyCombination(Call& call) {
    return combinationsOf(call.self(), call[0].asInt());
}

} // namespace

std::vector<Value> sortedElements(const Value& iterable, const Comparator& order) {
    std::vector<Value> elements = vectorOf(iterable);
    std::vector<Value> spare;
    sortByMerging(elements, order, spare);
    return elements;
}

void defineReordering(Library& library) {
    library.reopen("scala.collection.Seq")
        .def("reverseMap[B](f: A => B): CC[B] = this.reverse.map(f)", "The older spelling of reverse.map.");
    library.reopen("scala.collection.Seq")
        .def("sorted(implicit ord: Ordering[A]): C", "The elements in rising order; equal ones keep their order.",
             [](Call& call) {
                 const Range* const range = call.self().tryAs<Range>();
                 if (range != nullptr && range->elementKind() == Kind::Int && Comparator(call[0]).isNatural())
                     return range->step() > 0 ? call.self() : Value(range->reversed());
                 return sortedCopy(call.self(), call[0]);
             })
        .def("sortBy[B](f: A => B)(implicit ord: Ordering[B]): C", "The elements in rising order of what f gives.",
             [](Call& call) { return sortedCopy(call.self(), orderingBy(call[0], call[1])); })
        .def("sortWith(lt: (A, A) => Boolean): C", "The elements sorted so that lt says which comes first.",
             [](Call& call) { return sortedCopy(call.self(), orderingFromLessThan(call[0])); })
        .def("reverse: C", "The elements from last to first.",
             [](Call& call) {
                 const Range* const range = call.self().tryAs<Range>();
                 return range ? Value(range->reversed()) : rebuilt(call.self(), reversedElements(call.self()));
             })
        .def("reverseIterator: Iterator[A]", "An iterator from the last element to the first.",
             [](Call& call) -> Value { return iterateOver(reversedElements(call.self())); })
        .def("diff(that: Seq[Any]): C", "Without one occurrence for each element of that.",
             [](Call& call) { return matchedOff(call, false); })
        .def("intersect(that: Seq[Any]): C", "The elements that are also in that, as often as in both.",
             [](Call& call) { return matchedOff(call, true); })
        .def("permutations: Iterator[C]", "Every distinct order of the elements.", everyPermutation)
        .def("combinations(n: Int): Iterator[C]", "Every distinct choice of n elements.", everyCombination);
    library.reopen("scala.collection.Set")
        .def("subsets(): Iterator[C]", "Every subset, the smallest first.", everySubset)
        .def("subsets(len: Int): Iterator[C]", "Every subset of len elements.", everyCombination);
    for (const char* owner : {"scala.collection.mutable.IndexedSeq", "scala.Array"}) {
        library.reopen(owner)
            .def("sortInPlace()(implicit ord: Ordering[A]): this.type", "Sorts this very collection.",
                 [](Call& call) { return sortReceiver(call.self(), call[0]); })
            .def("sortInPlaceBy[B](f: A => B)(implicit ord: Ordering[B]): this.type",
                 "Sorts this very collection by what f gives.",
                 [](Call& call) { return sortReceiver(call.self(), orderingBy(call[0], call[1])); })
            .def("sortInPlaceWith(lt: (A, A) => Boolean): this.type", "Sorts this very collection by lt.",
                 [](Call& call) { return sortReceiver(call.self(), orderingFromLessThan(call[0])); });
    }
    BuiltinType& sorting = library.type("scala.util", "object Sorting", "Sorts arrays in place.");
    defineAll(sorting,
              {"quickSort[A](a: Array[A])(implicit ord: Ordering[A]): Unit",
               "stableSort[A](a: Array[A])(implicit ord: Ordering[A]): Unit"},
              "Sorts the array in place.", [](Call& call) {
                  sortReceiver(call[0], call[1]);
                  return Value();
              });
    sorting.def("stableSort[A](a: Array[A], lt: (A, A) => Boolean): Unit = { a.sortInPlaceWith(lt); () }",
                "Sorts the array in place by lt.");
}

} // namespace rddlab::scala::collections
