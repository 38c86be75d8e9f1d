#include "core/scala/library/collections/Parts.h"
#include "core/value/Errors.h"
#include "core/value/collections/Range.h"
#include "core/value/collections/Tables.h"

#include <algorithm>
#include <deque>

// Adding to a collection without changing it, and the patterns that take the same shapes apart.

namespace rddlab::scala::collections {

namespace {

/// Further parts join its queue, so that `it = it ++ more` in a loop does not nest.
class ConcatenatingIterator final : public Iterator {
public:
    explicit ConcatenatingIterator(Ref<Iterator> first) : m_current(std::move(first)) {}

    void add(Value part) { m_parts.push_back(std::move(part)); }
    bool hasNext() override {
        checkStack();
        while (!m_current->hasNext()) {
            if (m_parts.empty())
                return false;
            const Value part = std::move(m_parts.front());
            m_parts.pop_front();
            m_current = iterate(part.kind() == Kind::Function ? part.as<Function>()() : part);
            absorbCurrent();
        }
        return true;
    }
    Value next() override {
        if (!hasNext())
            throwExhausted();
        return m_current->next();
    }

private:
    /// Keeps a recursive definition such as `Iterator(n) ++ from(n + 1)` flat.
    void absorbCurrent() {
        const Value current = m_current;
        if (const auto* const inner = current.tryAs<ConcatenatingIterator>(); inner != nullptr && inner != this) {
            m_parts.insert(m_parts.begin(), inner->m_parts.begin(), inner->m_parts.end());
            m_current = inner->m_current;
        }
    }

    Ref<Iterator> m_current;
    std::deque<Value> m_parts;
};

Ref<Iterator> appendStage(const Value& source, const Value* arguments) {
    return concatenated(source, arguments[0]);
}

Ref<Iterator> prependStage(const Value& source, const Value* arguments) {
    return concatenated(arguments[0], source);
}

/// An immutable sequence whose kind does not depend on the elements that join it.
const Sequence* tryPlainSequence(const Value& value) {
    const Sequence* const sequence = value.tryAs<Sequence>();
    return sequence && sequence->collectionKind() <= CollectionKind::ImmutableQueue ? sequence : nullptr;
}

Value withAppended(Call& call, std::span<const Value> added) {
    const Value& self = call.self();
    if (const Sequence* const sequence = tryPlainSequence(self))
        return sequence->appended(added);
    if (const Table* const table = tryTable(self); table && (!table->isMap() || std::ranges::all_of(added, isPair))) {
        const auto isPresent = [&](const Value& element) { return table->contains(element); };
        const bool isReused = isReusableTable(call);
        if (!isReused && isAlready(self, CollectionKind::Set) && std::ranges::all_of(added, isPresent))
            return self;
        Ref<Table> joined = isReused ? Ref<Table>(table) : copyOfTable(*table);
        for (const Value& element : added)
            joined->add(element);
        return joined;
    }
    const Value more = Sequence::copyOf(CollectionKind::List, added);
    return staged(self, {&more, 1}, appendStage, &resultOf(call), true);
}

Value consAll(std::span<const Value> added, Value list) {
    for (std::size_t i = added.size(); i > 0; --i)
        list = cons(added[i - 1], std::move(list));
    return list;
}

Value withPrepended(Call& call, std::span<const Value> added) {
    if (isCollectionOf(call.self(), CollectionKind::List))
        return consAll(added, call.self());
    if (const Sequence* const sequence = tryPlainSequence(call.self()))
        return sequence->prepended(added);
    const Value more = Sequence::copyOf(CollectionKind::List, added);
    return staged(call.self(), {&more, 1}, prependStage, &resultOf(call), true);
}

Value appendAllOf(Call& call) {
    if (isLazy(call.self()))
        return staged(call.self(), call.arguments(), appendStage, &resultOf(call), true);
    if (isCollectionOf(call.self(), CollectionKind::MutableSet) && knownSizeOf(call[0]) >= 0) {
        // Scala then sizes the table for both.
        return collected(CollectionKind::MutableSet, makeVector(drain(*concatenated(call.self(), call[0]))));
    }
    const bool areLists =
        isCollectionOf(call.self(), CollectionKind::List) && isCollectionOf(call[0], CollectionKind::List);
    // As in Scala, a short list in front of a long one costs only its own length.
    constexpr std::size_t muchLonger = 4;
    if (areLists && sizeOf(call[0]) > muchLonger * (sizeOf(call.self()) + 1))
        return consAll(Indexed(call.self()), call[0]);
    return withAppended(call, Indexed(call[0]));
}

Value prependAllOf(Call& call) {
    return withPrepended(call, Indexed(call[0]));
}

Value appendOne(Call& call) {
    return withAppended(call, call.arguments());
}

Value prependOne(Call& call) {
    return withPrepended(call, call.arguments());
}

Value patched(Call& call, std::size_t from, std::span<const Value> added, std::size_t replaced) {
    const Indexed elements(call.self());
    const std::size_t start = std::min(from, elements.size());
    Builder builder(call.self(), &resultOf(call), elements.size() + added.size());
    builder.addAll(elements.first(start));
    builder.addAll(added);
    builder.addAll(elements.subspan(std::min(start + replaced, elements.size())));
    return builder.finish();
}

Value updatedAt(Call& call) {
    const std::int64_t index = call[0].asInt();
    const auto size = static_cast<std::int64_t>(sizeOf(call.self()));
    if (index < 0 || index >= size) {
        const Collection* const collection = tryCollection(call.self());
        const bool isTerse = collection && collection->collectionKind() >= CollectionKind::Group &&
                             !isArray(call.self()) && call.self().tryAs<Range>() == nullptr;
        throwIndexOutOfBounds(std::to_string(index) +
                              (isTerse ? "" : " is out of bounds (min 0, max " + std::to_string(size - 1) + ")"));
    }
    if (isCollectionOf(call.self(), CollectionKind::Vector))
        return updatedVector(call.self(), countOf(call[0]), call[1]);
    return patched(call, countOf(call[0]), call.arguments().subspan(1), 1);
}

Value splitOffHead(Call& call) {
    if (hasNoElements(call[0]))
        return none();
    const LazyCell* const cell = call[0].tryAs<LazyCell>();
    return makeSome(makePair(elementAt(call[0], 0), cell ? cell->tail() : sliced(call[0], 1, toTheEnd)));
}

Value splitOffLast(Call& call) {
    const std::size_t size = sizeOf(call[0]);
    if (size == 0)
        return none();
    return makeSome(makePair(sliced(call[0], 0, size - 1), elementAt(call[0], static_cast<std::int64_t>(size) - 1)));
}

void definePatterns(Library& library) {
    for (const char* package : {"scala", "scala.collection.immutable"})
        library.package(package).def("Nil: List[Nothing]", "The empty List.", [](Call&) { return emptyList(); });
    library.type("scala", "object ::", "The pattern head :: tail.")
        .def("apply[A](head: A, next: List[A]): List[A]", "A List of head, then next.",
             [](Call& call) { return cons(call[0], call[1]); })
        .def("unapply[A](list: List[A]): Option[(A, List[A])]", "Matches a List that is not empty.", splitOffHead);
    library.type("scala", "object +:", "The pattern head +: tail.")
        .def("unapply[A](seq: scala.collection.Seq[A]): Option[(A, Seq[A])]", "Matches a Seq that is not empty.",
             splitOffHead);
    library.type("scala", "object :+", "The pattern init :+ last.")
        .def("unapply[A](seq: scala.collection.Seq[A]): Option[(Seq[A], A)]", "Matches a Seq that is not empty.",
             splitOffLast);
    library.type("scala", "object #::", "The pattern head #:: tail.")
        .def("unapply[A](list: LazyList[A]): Option[(A, LazyList[A])]", "Matches a LazyList that is not empty.",
             splitOffHead)
        .def("unapply[A](list: Stream[A]): Option[(A, Stream[A])]", "Matches a Stream that is not empty.",
             splitOffHead);
}

} // namespace

Ref<Iterator> concatenated(const Value& first, const Value& second) {
    Ref<ConcatenatingIterator> whole(first.tryAs<ConcatenatingIterator>());
    if (!whole)
        whole = make<ConcatenatingIterator>(iterate(first));
    whole->beforeMutation();
    whole->add(second);
    return whole;
}

void defineJoining(Library& library) {
    const char* const concatHelp = "These elements, then those of that.";
    defineAll(library.reopen("scala.collection.Iterable"),
              {"++[B >: A](that: IterableOnce[B]): CC[B]", "concat[B >: A](that: IterableOnce[B]): CC[B]"}, concatHelp,
              appendAllOf);
    defineAll(
        library.reopen("scala.collection.Iterator"),
        {"++[B >: A](that: => IterableOnce[B]): Iterator[B]", "concat[B >: A](that: => IterableOnce[B]): Iterator[B]"},
        concatHelp, appendAllOf);

    BuiltinType& seq = library.reopen("scala.collection.Seq");
    defineAll(seq,
              {":++[B >: A](that: IterableOnce[B]): CC[B]", "appendedAll[B >: A](that: IterableOnce[B]): CC[B]",
               "union[B >: A](that: Seq[B]): CC[B]"},
              concatHelp, appendAllOf);
    defineAll(seq, {"++:[B >: A](that: IterableOnce[B]): CC[B]", "prependedAll[B >: A](that: IterableOnce[B]): CC[B]"},
              "The elements of that, then these.", prependAllOf);
    defineAll(seq, {":+[B >: A](elem: B): CC[B]", "appended[B >: A](elem: B): CC[B]"}, "A copy with elem at the end.",
              appendOne);
    defineAll(seq, {"+:[B >: A](elem: B): CC[B]", "prepended[B >: A](elem: B): CC[B]"}, "A copy with elem in front.",
              prependOne);
    seq.def("updated[B >: A](index: Int, elem: B): CC[B]", "A copy with elem at index.", updatedAt);
    for (const char* owner : {"scala.collection.Seq", "scala.collection.Iterator"}) {
        library.reopen(owner).def("patch[B >: A](from: Int, other: IterableOnce[B], replaced: Int): CC[B]",
                                  "A copy in which other stands for some elements.", [](Call& call) {
                                      return patched(call, countOf(call[0]), Indexed(call[1]), countOf(call[2]));
                                  });
    }
    library.reopen("scala.collection.immutable.List")
        .def("::[B >: A](elem: B): List[B]", "A List of elem, then these elements.",
             [](Call& call) { return cons(call[0], call.self()); })
        .def(":::[B >: A](prefix: List[B]): List[B]", "The elements of prefix, then these.", prependAllOf)
        .def("reverse_:::[B >: A](prefix: List[B]): List[B] = prefix.reverse ::: this",
             "The elements of prefix reversed, then these.");
    library.reopen("scala.collection.immutable.Queue")
        .def("enqueue[B >: A](elem: B): Queue[B]", "A queue with elem at the end.", appendOne)
        .def("enqueueAll[B >: A](that: Iterable[B]): Queue[B]", "A queue with the elements of that at the end.",
             appendAllOf)
        .def("dequeueOption: Option[(A, Queue[A])] = if (this.isEmpty) None else Some((this.head, this.tail))",
             "The first element and the rest, if any.")
        .def(
            "dequeue: (A, Queue[A]) = this.dequeueOption.getOrElse(throw new NoSuchElementException(\"dequeue on empty queue\"))",
            "The first element and the rest.")
        .def("front: A = this.head", "The first element.");

    BuiltinType& set = library.reopen("scala.collection.Set");
    defineAll(set, {"+(elem: A): C", "+(elem1: A, elem2: A, elems: A*): C", "incl(elem: A): C"},
              "A set that also has the given elements.", appendOne);
    defineAll(set, {"|(that: Set[A]): C", "union(that: Set[A]): C"}, "The elements of either set.", appendAllOf);
    defineAll(
        library.reopen("scala.collection.Map"),
        {"+[V1 >: V](kv: (K, V1)): CC[(K, V1)]", "+[V1 >: V](kv1: (K, V1), kv2: (K, V1), kvs: (K, V1)*): CC[(K, V1)]"},
        "A map that also has the given entries.", appendOne);
    definePatterns(library);
}

} // namespace rddlab::scala::collections
