#include "core/scala/library/collections/Parts.h"
#include "core/value/Numeric.h"
#include "core/value/collections/Tables.h"

#include <functional>

// The methods that walk a collection to give one value.

namespace rddlab::scala::collections {

namespace {

Value foldFromLeft(const Value& iterable, Value total, const Function& step) {
    for (const Value& element : Elements(iterable))
        total = step.updated(total, element);
    return total;
}

Value foldFromRight(std::span<const Value> elements, Value total, const Function& step) {
    for (std::size_t i = elements.size(); i > 0; --i)
        total = step(elements[i - 1], total);
    return total;
}

template <typename Step>
std::optional<Value> reducedBy(const Value& iterable, Step step) {
    std::optional<Value> total;
    for (const Value& element : Elements(iterable))
        total = total ? step(*total, element) : element;
    return total;
}

std::optional<Value> reduceFromLeft(Call& call) {
    return reducedBy(call.self(), std::cref(call.function(0)));
}

std::optional<Value> reduceFromRight(Call& call) {
    const std::vector<Value> elements = vectorOf(call.self());
    if (elements.empty())
        return std::nullopt;
    return foldFromRight(std::span(elements).first(elements.size() - 1), elements.back(), call.function(0));
}

Value requireElement(std::optional<Value> result, std::string_view method) {
    if (!result)
        throwUnsupportedOperation("empty." + std::string(method));
    return std::move(*result);
}

/// The ordering is the last argument, after the key function if there is one. The first of equal elements wins.
template <int Sign>
std::optional<Value> extremeOf(Call& call) {
    const Comparator order(call[call.size() - 1]);
    const Function* const keyOf = call.size() > 1 ? &call.function(0) : nullptr;
    if (const Table* const set = tryTable(call.self());
        set && !keyOf && !set->isMap() && set->size() > 0 && set->ordering().isIdenticalTo(order.ordering()))
        return set->at(Sign > 0 ? static_cast<std::int64_t>(set->size()) - 1 : 0);
    std::optional<Value> best;
    Value bestKey;
    for (const Value& element : Elements(call.self())) {
        Value key = keyOf ? (*keyOf)(element) : element;
        if (!best || (Sign > 0 ? order.compare(key, bestKey) > 0 : order.compare(key, bestKey) < 0)) {
            best = element;
            bestKey = std::move(key);
        }
    }
    return best;
}

template <int Sign>
Value extremeElement(Call& call) {
    return requireElement(extremeOf<Sign>(call), call.site().name);
}

template <int Sign>
Value extremeOption(Call& call) {
    return optionOf(extremeOf<Sign>(call));
}

Value combineNumbers(Call& call, Operation operation, std::int32_t neutral) {
    const Arithmetic arithmetic(call[0]);
    std::optional<Value> total =
        reducedBy(call.self(), [&](const Value& a, const Value& b) { return arithmetic.apply(operation, a, b); });
    return total ? std::move(*total) : arithmetic.fromInt(neutral);
}

std::optional<Value> firstWhere(Call& call, bool answer) {
    const Function& predicate = call.function(0);
    for (const Value& element : Elements(call.self())) {
        if (predicate.test(element) == answer)
            return element;
    }
    return std::nullopt;
}

Value joinedText(const Value& iterable, const Value& start, const Value& separator, const Value& end) {
    std::string text = toString(start);
    const Table* const table = tryTable(iterable);
    const bool showsArrows = table != nullptr && table->isMap();
    bool isFirst = true;
    for (const Value& element : Elements(iterable)) {
        if (!std::exchange(isFirst, false))
            appendTo(text, separator);
        if (showsArrows)
            text += toString(asPair(element).field(0)) + " -> " + toString(asPair(element).field(1));
        else
            appendTo(text, element);
    }
    appendTo(text, end);
    return text;
}

template <typename Match>
bool matchInOrder(const Value& left, const Value& right, Match match) {
    const Ref<Iterator> mine = iterate(left);
    const Ref<Iterator> theirs = iterate(right);
    while (mine->hasNext() && theirs->hasNext()) {
        const Value element = mine->next();
        if (!match(element, theirs->next()))
            return false;
    }
    return mine->hasNext() == theirs->hasNext();
}

/// Looks no further than it must, so that it ends on an endless LazyList.
Value compareSize(Call& call) {
    const std::int64_t limit = call[0].asInt();
    std::int64_t size = 0;
    if (const std::optional<std::size_t> known = quickSizeOf(call.self())) {
        size = static_cast<std::int64_t>(*known);
    } else {
        const Ref<Iterator> elements = iterate(call.self());
        for (Value element; size <= limit && elements->pull(element);)
            ++size;
    }
    return static_cast<int>(size > limit) - static_cast<int>(size < limit);
}

void defineFolds(BuiltinType& once) {
    defineAll(once,
              {"foldLeft[B](z: B)(op: (B, A) => B): B", "fold[B >: A](z: B)(op: (B, B) => B): B",
               "/:[B](z: B)(op: (B, A) => B): B"},
              "Combines the elements from the left, starting with z.",
              [](Call& call) { return foldFromLeft(call.self(), call[0], call.function(1)); });
    defineAll(once, {"foldRight[B](z: B)(op: (A, B) => B): B", ":\\[B](z: B)(op: (A, B) => B): B"},
              "Combines the elements from the right, starting with z.",
              [](Call& call) { return foldFromRight(vectorOf(call.self()), call[0], call.function(1)); });
    defineAll(once, {"reduce[B >: A](op: (B, B) => B): B", "reduceLeft[B >: A](op: (B, A) => B): B"},
              "Combines the elements from the left; fails if there are none.",
              [](Call& call) { return requireElement(reduceFromLeft(call), "reduceLeft"); });
    defineAll(
        once,
        {"reduceOption[B >: A](op: (B, B) => B): Option[B]", "reduceLeftOption[B >: A](op: (B, A) => B): Option[B]"},
        "Combines the elements from the left; None if there are none.",
        [](Call& call) { return optionOf(reduceFromLeft(call)); });
    once.def("reduceRight[B >: A](op: (A, B) => B): B",
             "Combines the elements from the right; fails if there are none.",
             [](Call& call) { return requireElement(reduceFromRight(call), "reduceRight"); })
        .def("reduceRightOption[B >: A](op: (A, B) => B): Option[B]",
             "Combines the elements from the right; None if there are none.",
             [](Call& call) { return optionOf(reduceFromRight(call)); })
        .def("aggregate[B](z: B)(seqop: (B, A) => B, combop: (B, B) => B): B",
             "As foldLeft: a local collection has no use for combop.",
             [](Call& call) { return foldFromLeft(call.self(), call[0], call.function(1)); })
        .def("sum(implicit num: Numeric[A]): A", "Adds up the elements.",
             [](Call& call) { return combineNumbers(call, Operation::Plus, 0); })
        .def("product(implicit num: Numeric[A]): A", "Multiplies the elements.",
             [](Call& call) { return combineNumbers(call, Operation::Times, 1); })
        .def("max(implicit ord: Ordering[A]): A", "The greatest element.", extremeElement<1>)
        .def("min(implicit ord: Ordering[A]): A", "The least element.", extremeElement<-1>)
        .def("maxBy[B](f: A => B)(implicit ord: Ordering[B]): A", "The first element for which f is greatest.",
             extremeElement<1>)
        .def("minBy[B](f: A => B)(implicit ord: Ordering[B]): A", "The first element for which f is least.",
             extremeElement<-1>)
        .def("maxOption(implicit ord: Ordering[A]): Option[A]", "The greatest element, if any.", extremeOption<1>)
        .def("minOption(implicit ord: Ordering[A]): Option[A]", "The least element, if any.", extremeOption<-1>)
        .def("maxByOption[B](f: A => B)(implicit ord: Ordering[B]): Option[A]",
             "The first element for which f is greatest, if any.", extremeOption<1>)
        .def("minByOption[B](f: A => B)(implicit ord: Ordering[B]): Option[A]",
             "The first element for which f is least, if any.", extremeOption<-1>);
}

void defineQuestions(BuiltinType& once) {
    once.def("isEmpty: Boolean", "Whether there is no element.",
             [](Call& call) -> Value { return hasNoElements(call.self()); })
        .def("nonEmpty: Boolean", "Whether there is an element.",
             [](Call& call) -> Value { return !hasNoElements(call.self()); })
        .def("knownSize: Int", "The size if it takes no counting, else -1.",
             [](Call& call) -> Value { return knownSizeOf(call.self()); })
        .def("exists(p: A => Boolean): Boolean", "Whether some element passes p.",
             [](Call& call) -> Value { return firstWhere(call, true).has_value(); })
        .def("forall(p: A => Boolean): Boolean", "Whether every element passes p.",
             [](Call& call) -> Value { return !firstWhere(call, false).has_value(); })
        .def("find(p: A => Boolean): Option[A]", "The first element that passes p, if any.",
             [](Call& call) { return optionOf(firstWhere(call, true)); })
        .def("count(p: A => Boolean): Int", "How many elements pass p.",
             [](Call& call) {
                 const Function& predicate = call.function(0);
                 std::size_t count = 0;
                 for (const Value& element : Elements(call.self()))
                     count += predicate.test(element) ? 1 : 0;
                 return intOf(count);
             })
        .def("collectFirst[B](pf: PartialFunction[A, B]): Option[B]",
             "The result for the first element that matches a case.",
             [](Call& call) {
                 Value result;
                 for (const Value& element : Elements(call.self())) {
                     if (call.function(0).tryApply(element, result))
                         return makeSome(std::move(result));
                 }
                 return none();
             })
        .def("sameElements(that: IterableOnce[Any]): Boolean", "Whether both have equal elements in the same order.",
             [](Call& call) -> Value { return matchInOrder(call.self(), call[0], scalaEquals); })
        .def("corresponds[B](that: IterableOnce[B])(p: (A, B) => Boolean): Boolean",
             "Whether both are as long and p holds at each position.", [](Call& call) -> Value {
                 return matchInOrder(call.self(), call[0], [&](const Value& a, const Value& b) {
                     return call.function(1)(a, b).asBoolean();
                 });
             });
}

Value countElements(Call& call) {
    return intOf(sizeOf(call.self()));
}

} // namespace

void defineReductions(Library& library) {
    BuiltinType& once = library.reopen("scala.collection.IterableOnce");
    defineFolds(once);
    defineQuestions(once);
    once.def("size: Int", "The number of elements.", countElements)
        .def("foreach[U](f: A => U): Unit", "Runs f on each element.",
             [](Call& call) {
                 const Function& function = call.function(0);
                 for (const Value& element : Elements(call.self()))
                     function(element);
                 return Value();
             })
        .def("mkString: String", "The elements as one text.",
             [](Call& call) { return joinedText(call.self(), "", "", ""); })
        .def("mkString(sep: String): String", "The elements as one text, with sep between them.",
             [](Call& call) { return joinedText(call.self(), "", call[0], ""); })
        .def("mkString(start: String, sep: String, end: String): String",
             "The elements between start and end, with sep between them.",
             [](Call& call) { return joinedText(call.self(), call[0], call[1], call[2]); })
        .def("addString(b: StringBuilder, sep: String = \"\"): StringBuilder = b.append(this.mkString(sep))",
             "Appends the elements to b.")
        .def(
            "addString(b: StringBuilder, start: String, sep: String, end: String): StringBuilder = b.append(this.mkString(start, sep, end))",
            "Appends the elements to b, between start and end.");

    library.reopen("scala.Array").def("length: Int", "The number of elements.", countElements);
    library.reopen("scala.collection.Iterable")
        .def("sizeCompare(otherSize: Int): Int",
             "Negative, zero or positive as the size is below, at or above otherSize.", compareSize)
        .def("sizeIs: Int", "The size, for a comparison.", countElements);
    library.reopen("scala.collection.Seq")
        .def("length: Int", "The number of elements.", countElements)
        .def("lengthCompare(len: Int): Int", "Negative, zero or positive as the length is below, at or above len.",
             compareSize)
        .def("lengthIs: Int", "The length, for a comparison.", countElements);
}

} // namespace rddlab::scala::collections
