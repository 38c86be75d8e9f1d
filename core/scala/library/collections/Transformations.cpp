#include "core/scala/library/collections/Parts.h"
#include "core/value/Errors.h"
#include "core/value/collections/Range.h"
#include "core/value/collections/Tables.h"

#include <limits>

// The methods that work element by element. Each is a Stage, so it is lazy on an iterator, view or LazyList.

namespace rddlab::scala::collections {

namespace {

class ZippingIterator final : public Iterator {
public:
    ZippingIterator(Ref<Iterator> left, Ref<Iterator> right) : m_left(std::move(left)), m_right(std::move(right)) {}

    bool hasNext() override {
        checkStack();
        return m_left->hasNext() && m_right->hasNext();
    }
    Value next() override {
        checkStack();
        Value left = m_left->next();
        return makePair(std::move(left), m_right->next());
    }

private:
    Ref<Iterator> m_left;
    Ref<Iterator> m_right;
};

Ref<Iterator> flatMapStage(const Value& source, const Value* arguments) {
    return flatMapped(iterate(source), keptFunctionOf(arguments[0]));
}

Ref<Iterator> flattenStage(const Value& source, const Value*) {
    return flatMapped(iterate(source), makeFunction(1, [](const Value* element) { return *element; }));
}

Ref<Iterator> filterStage(const Value& source, const Value* arguments) {
    return filtered(iterate(source), keptFunctionOf(arguments[0]));
}

Ref<Iterator> filterNotStage(const Value& source, const Value* arguments) {
    return filtered(iterate(source),
                    makeFunction(1, [predicate = keptFunctionOf(arguments[0])](const Value* element) -> Value {
                        return !predicate->test(*element);
                    }));
}

Ref<Iterator> collectStage(const Value& source, const Value* arguments) {
    return makeIterator([elements = iterate(source), cases = keptFunctionOf(arguments[0])](Value& result) {
        checkStack();
        for (Value element; elements->pull(element);) {
            if (cases->tryApply(element, result))
                return true;
        }
        return false;
    });
}

Ref<Iterator> tapStage(const Value& source, const Value* arguments) {
    return mapped(iterate(source), makeFunction(1, [effect = keptFunctionOf(arguments[0])](const Value* element) {
                      (*effect)(*element);
                      return *element;
                  }));
}

Ref<Iterator> zipStage(const Value& source, const Value* arguments) {
    return make<ZippingIterator>(iterate(source), iterate(arguments[0]));
}

Ref<Iterator> zipWithIndexStage(const Value& source, const Value*) {
    const Value indices = make<Range>(Kind::Int, 0, std::numeric_limits<std::int32_t>::max(), 1, true);
    return zipStage(source, &indices);
}

Ref<Iterator> zipAllStage(const Value& source, const Value* arguments) {
    return makeIterator([left = iterate(source), right = iterate(arguments[0]), leftFill = arguments[1],
                         rightFill = arguments[2]](Value& pair) {
        if (!left->hasNext() && !right->hasNext())
            return false;
        Value first = left->hasNext() ? left->next() : leftFill;
        pair = makePair(std::move(first), right->hasNext() ? right->next() : rightFill);
        return true;
    });
}

Ref<Iterator> scanStage(const Value& source, const Value* arguments) {
    return makeIterator([elements = iterate(source), total = arguments[0], step = keptFunctionOf(arguments[1]),
                         isStarted = false](Value& element) mutable {
        if (std::exchange(isStarted, true)) {
            if (!elements->pull(element))
                return false;
            total = (*step)(total, element);
        }
        element = total;
        return true;
    });
}

Ref<Iterator> firstOfEachKey(const Value& source, Ref<Function> key) {
    return makeIterator([elements = iterate(source), key = std::move(key),
                         seen = makeTable(CollectionKind::MutableSet)](Value& element) {
        while (elements->pull(element)) {
            if (seen->put(key ? (*key)(element) : element, {}))
                return true;
        }
        return false;
    });
}

Ref<Iterator> distinctStage(const Value& source, const Value*) {
    return firstOfEachKey(source, nullptr);
}

Ref<Iterator> distinctByStage(const Value& source, const Value* arguments) {
    return firstOfEachKey(source, keptFunctionOf(arguments[0]));
}

Ref<Iterator> padStage(const Value& source, const Value* arguments) {
    return makeIterator(
        [elements = iterate(source), missing = arguments[0].asLong(), padding = arguments[1]](Value& element) mutable {
            const bool isShort = missing-- > 0;
            if (elements->pull(element))
                return true;
            element = padding;
            return isShort;
        });
}

template <Stage Step>
Value selecting(Call& call) {
    return staged(call.self(), call.arguments(), Step, nullptr);
}

template <Stage Step>
Value producing(Call& call) {
    return staged(call.self(), call.arguments(), Step, &resultOf(call));
}

Value mapElements(Call& call) {
    const Value& self = call.self();
    if (isLazy(self))
        return staged(self, call.arguments(), mapStage, &resultOf(call), true);
    const Function& function = call.function(0);
    Builder builder(self, &resultOf(call), quickSizeOf(self).value_or(usualRoom));
    for (const Value& element : Elements(self))
        builder.add(function(element));
    Value result = builder.finish();
    return self.isString() && !result.isString() ? collected(CollectionKind::ArraySeq, result) : result;
}

Value filterElements(Call& call) {
    const std::optional<std::size_t> size = quickSizeOf(call.self());
    if (!size)
        return selecting<filterStage>(call);
    constexpr std::size_t mostRoom = 16;
    const Function& predicate = call.function(0);
    Builder builder(call.self(), std::min(*size, mostRoom));
    for (const Value& element : Elements(call.self())) {
        if (predicate.test(element))
            builder.add(element);
    }
    return builder.finish();
}

Value zipElements(Call& call) {
    const Sequence* const left = call.self().tryAs<Sequence>();
    const Sequence* const right = call[0].tryAs<Sequence>();
    if (left == nullptr || right == nullptr)
        return producing<zipStage>(call);
    const std::size_t size = std::min(left->size(), right->size());
    Builder builder(call.self(), &resultOf(call), size);
    for (std::size_t index = 0; index < size; ++index)
        builder.add(makePair(left->elements()[index], right->elements()[index]));
    return builder.finish();
}

Value scanFromRight(Call& call) {
    std::vector<Value> totals = vectorOf(call.self());
    totals.push_back(call[0]);
    for (std::size_t i = totals.size() - 1; i > 0; --i)
        totals[i - 1] = call.function(1)(totals[i - 1], totals[i]);
    Builder builder(call.self(), &resultOf(call), totals.size());
    builder.addAll(totals);
    return builder.finish();
}

Value unzipTuples(Call& call, std::size_t arity) {
    std::vector<Builder> builders;
    for (std::size_t i = 0; i < arity; ++i)
        builders.emplace_back(call.self(), &resultOf(call).argument(i), usualRoom);
    for (const Value& tuple : Elements(call.self())) {
        if (!isInstanceOf(tuple, tupleClass(arity)))
            throwBadCast(tuple, tupleClass(arity).name.c_str());
        for (std::size_t i = 0; i < arity; ++i)
            builders[i].add(tuple.as<Instance>().field(i));
    }
    std::vector<Value> columns;
    for (Builder& builder : builders)
        columns.push_back(builder.finish());
    return makeTuple(columns);
}

Value transposeRows(Call& call) {
    std::vector<Builder> columns;
    bool isFirst = true;
    for (const Value& row : Elements(call.self())) {
        const Indexed cells(row);
        for (std::size_t i = 0; isFirst && i < cells.size(); ++i)
            columns.emplace_back(call.self(), &resultOf(call).argument(0), usualRoom);
        isFirst = false;
        if (cells.size() > columns.size() || (cells.size() < columns.size() && !isArray(call.self())))
            throwIllegalArgument("transpose requires all collections have the same size");
        for (std::size_t i = 0; i < cells.size(); ++i)
            columns[i].add(cells[i]);
    }
    Builder builder(call.self(), &resultOf(call), columns.size());
    for (Builder& column : columns)
        builder.add(column.finish());
    return builder.finish();
}

/// Scala's lazy pairing is made at once here. Its functions take the two halves of a pair.
template <Stage Step>
Value overHalves(Call& call) {
    const Value function = makeFunction(1, [binary = call.keptFunction(0)](const Value* pair) {
        return (*binary)(asPair(*pair).field(0), asPair(*pair).field(1));
    });
    return staged(call.self(), {&function, 1}, Step, &resultOf(call));
}

void defineLazyZip(Library& library) {
    const char* const help = "Pairs elements by position, for a function of two arguments.";
    library.reopen("scala.collection.Iterable")
        .def("lazyZip[B](that: Iterable[B]): LazyZip2[A, B]", help, producing<zipStage>);
    library.extension("[A, B]", "(IterableOnce[A], IterableOnce[B])", "a pair of collections")
        .def("zipped: scala.collection.LazyZip2[A, B]", help, [](Call& call) {
            return staged(asPair(call.self()).field(0), {&asPair(call.self()).field(1), 1}, zipStage, &resultOf(call));
        });
    library
        .type("scala.collection", "trait LazyZip2[+A1, +A2] extends Iterable[(A1, A2)]",
              "Two collections, side by side.")
        .buildsInto("Iterable[(A1, A2)]", {"Iterable[B]"})
        .def("map[R](f: (A1, A2) => R): Dynamic", "Applies f at each position.", overHalves<mapStage>)
        .def("flatMap[R](f: (A1, A2) => IterableOnce[R]): Dynamic", "Applies f at each position and joins the results.",
             overHalves<flatMapStage>)
        .def("filter(p: (A1, A2) => Boolean): LazyZip2[A1, A2]", "The positions that pass p.", overHalves<filterStage>)
        .def("foreach[U](f: (A1, A2) => U): Unit = this.iterator.foreach(pair => f(pair._1, pair._2))",
             "Runs f at each position.")
        .def("exists(p: (A1, A2) => Boolean): Boolean = this.iterator.exists(pair => p(pair._1, pair._2))",
             "Whether some position passes p.")
        .def("forall(p: (A1, A2) => Boolean): Boolean = this.iterator.forall(pair => p(pair._1, pair._2))",
             "Whether every position passes p.");
}

} // namespace

void defineTransformations(Library& library) {
    defineLazyZip(library);
    BuiltinType& once = library.reopen("scala.collection.IterableOnce");
    once.def("map[B](f: A => B): CC[B]", "Applies f to each element.", mapElements)
        .def("flatMap[B](f: A => IterableOnce[B]): CC[B]", "Applies f to each element and joins the results.",
             producing<flatMapStage>)
        .def("filter(p: A => Boolean): C", "The elements that pass p.", filterElements)
        .def("filterNot(p: A => Boolean): C", "The elements that fail p.", selecting<filterNotStage>)
        .def("withFilter(p: A => Boolean): C",
             "A filter that runs along with the next map or foreach, as `if` in a for does.",
             [](Call& call) {
                 return isLazy(call.self()) ? selecting<filterStage>(call) : filteredLazily(call.self(), call[0]);
             })
        .def("collect[B](pf: PartialFunction[A, B]): CC[B]",
             "Maps the elements that match a case, and drops the others.", producing<collectStage>)
        .def("tapEach[U](f: A => U): C", "Runs f on each element and passes the element on.", selecting<tapStage>)
        .def("zip[B](that: IterableOnce[B]): CC[(A, B)]", "Pairs elements by position, until either side ends.",
             zipElements)
        .def("zipAll[A1 >: A, B](that: IterableOnce[B], thisElem: A1, thatElem: B): CC[(A1, B)]",
             "Pairs elements by position, padding the shorter side.", producing<zipAllStage>)
        .def("zipWithIndex: CC[(A, Int)]", "Pairs each element with its index.", producing<zipWithIndexStage>)
        .def("scanRight[B](z: B)(op: (A, B) => B): CC[B]", "The running results of foldRight.", scanFromRight);
    defineAll(once, {"scanLeft[B](z: B)(op: (B, A) => B): CC[B]", "scan[B >: A](z: B)(op: (B, B) => B): CC[B]"},
              "The running results of a fold from the left, starting with z.", producing<scanStage>);

    for (const char* owner : {"scala.collection.Seq", "scala.collection.Iterator"}) {
        library.reopen(owner)
            .def("distinct: C", "Without repeats; the first of each stays.",
                 [](Call& call) { return call.self().tryAs<Range>() ? call.self() : selecting<distinctStage>(call); })
            .def("distinctBy[B](f: A => B): C", "The first element for each result of f.", selecting<distinctByStage>)
            .def("padTo[B >: A](len: Int, elem: B): CC[B]", "Appends elem until the length is len.",
                 producing<padStage>);
    }
    library.reopen("scala.collection.Map")
        .def("zip[B](that: IterableOnce[B]): Iterable[((K, V), B)]", "Pairs entries and elements by position.",
             producing<zipStage>)
        .def("zipWithIndex: Iterable[((K, V), Int)]", "Pairs each entry with its index.", producing<zipWithIndexStage>);
    library.reopen("scala.collection.SortedSet")
        .def("zipWithIndex: immutable.Set[(A, Int)]", "Pairs each element with its index.",
             producing<zipWithIndexStage>);

    library.extension("[B]", "IterableOnce[IterableOnce[B]]", "a collection of collections")
        .def("flatten: CC[B]", "Joins the inner collections into one.", producing<flattenStage>)
        .def("transpose: CC[CC[B]]", "Turns rows into columns.", transposeRows);
    library.extension("[A1, A2]", "IterableOnce[(A1, A2)]", "a collection of pairs")
        .def("unzip: (CC[A1], CC[A2])", "Splits pairs into two collections.",
             [](Call& call) { return unzipTuples(call, 2); });
    library.extension("[A1, A2, A3]", "IterableOnce[(A1, A2, A3)]", "a collection of triples")
        .def("unzip3: (CC[A1], CC[A2], CC[A3])", "Splits triples into three collections.",
             [](Call& call) { return unzipTuples(call, 3); });
}

} // namespace rddlab::scala::collections
