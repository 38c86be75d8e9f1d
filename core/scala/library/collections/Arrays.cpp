#include "core/scala/library/collections/Collections.h"
#include "core/scala/library/collections/Parts.h"
#include "core/value/Errors.h"
#include "core/value/Hashing.h"
#include "core/value/Ordering.h"

#include <algorithm>

// What only an Array has, and java.util.Arrays.

namespace rddlab::scala::collections {

namespace {

Value blankArray(const Value& length, ElementClass elementClass) {
    if (length.asInt() < 0)
        throwJava("java.lang.NegativeArraySizeException", toString(length));
    checkCollectionSize(countOf(length));
    return makeArray(std::vector<Value>(countOf(length), elementClass.zero()), elementClass);
}

Value blankGrid(std::span<const Value> lengths, const Type& type) {
    Value array = blankArray(lengths.front(), elementClassOf(type.argument(0)));
    if (lengths.size() > 1) {
        for (Value& row : array.as<Sequence>().slots())
            row = blankGrid(lengths.subspan(1), type.argument(0));
    }
    return array;
}

Value newArray(Call& call) {
    return blankGrid(call.arguments(), resultOf(call));
}

Value copyBetweenArrays(Call& call) {
    const Sequence& source = call[0].as<Sequence>();
    Sequence& target = call[2].mutate<Sequence>();
    const std::int64_t length = call[4].asInt();
    const auto fits = [length](const Sequence& array, std::int64_t start) {
        return start >= 0 && length >= 0 && start + length <= static_cast<std::int64_t>(array.size());
    };
    if (!fits(source, call[1].asInt()) || !fits(target, call[3].asInt()))
        throwJava("java.lang.ArrayIndexOutOfBoundsException", "arraycopy: the range is out of bounds");
    // The two may be one array.
    const std::span<const Value> part = source.elements().subspan(countOf(call[1]), countOf(call[4]));
    std::ranges::move(std::vector<Value>(part.begin(), part.end()), target.slots().data() + call[3].asInt());
    return {};
}

/// Padded with zeros if it reaches past the end.
Value copiedRange(const Value& array, std::int32_t from, std::int32_t until) {
    const Sequence& source = array.as<Sequence>();
    if (from < 0 || countOf(from) > source.size())
        throwJava("java.lang.ArrayIndexOutOfBoundsException", "Array index out of range: " + std::to_string(from));
    Value copy = blankArray(until - from, source.elementClass());
    const std::size_t count = std::min(countOf(until), source.size()) - countOf(from);
    std::ranges::copy(source.elements().subspan(countOf(from), count), copy.as<Sequence>().slots().begin());
    return copy;
}

Value resizedCopy(Call& call) {
    return copiedRange(call[0], 0, call[1].asInt());
}

/// An array as a Java list, which prints, hashes and compares by its elements.
Value asJavaList(const Value& array, bool isDeep) {
    if (!isArray(array))
        return array;
    checkStack();
    Ref<Sequence> list = Sequence::withRoom(CollectionKind::JavaArrayList, sizeOf(array));
    for (const Value& element : Elements(array))
        list->append(isDeep ? asJavaList(element, true) : element);
    return list;
}

template <bool IsDeep>
Value arrayText(Call& call) {
    return toString(asJavaList(call[0], IsDeep));
}

template <bool IsDeep>
Value arraysAreEqual(Call& call) {
    return javaEquals(asJavaList(call[0], IsDeep), asJavaList(call[1], IsDeep));
}

Value sortFirstArgument(Call& call) {
    replaceElements(call[0], sortedElements(call[0], Comparator(call[1])));
    return {};
}

Value searchSorted(Call& call) {
    std::int64_t low = 0;
    for (auto high = static_cast<std::int64_t>(sizeOf(call[0])) - 1; low <= high;) {
        const std::int64_t middle = (low + high) / 2;
        const int order = compareValues(elementAt(call[0], middle), call[1]);
        if (order == 0)
            return static_cast<std::int32_t>(middle);
        if (order < 0)
            low = middle + 1;
        else
            high = middle - 1;
    }
    return static_cast<std::int32_t>(-low - 1);
}

void defineJavaArrays(Library& library) {
    library.type("java.util", "object Arrays", "Java's helpers for arrays.")
        .def("asList[E](elems: E*): List[E]", "A Java list of the given elements.",
             [](Call& call) -> Value { return Sequence::copyOf(CollectionKind::JavaArrayList, call.arguments()); })
        .def("toString[E](a: Array[E]): String", "The elements as text, such as [1, 2].", arrayText<false>)
        .def("deepToString[E](a: Array[E]): String", "The elements of nested arrays as text.", arrayText<true>)
        .def("equals[E](a: Array[E], b: Array[E]): Boolean", "Whether both have equal elements.", arraysAreEqual<false>)
        .def("deepEquals[E](a: Array[E], b: Array[E]): Boolean", "Whether nested arrays have equal elements.",
             arraysAreEqual<true>)
        .def("hashCode[E](a: Array[E]): Int", "A hash of the elements.",
             [](Call& call) -> Value { return hashCode(asJavaList(call[0], false)); })
        .def("sort[E](a: Array[E], c: Comparator[E] = null): Unit", "Sorts the array in place.", sortFirstArgument)
        .def("binarySearch[E](a: Array[E], key: E): Int",
             "The index of key in a sorted array; negative if it is absent.", searchSorted)
        .def("fill[E](a: Array[E], value: E): Unit", "Sets every element to value.",
             [](Call& call) {
                 std::ranges::fill(call[0].mutate<Sequence>().slots(), call[1]);
                 return Value();
             })
        .def("copyOf[E](a: Array[E], newLength: Int): Array[E]", "A copy, cut or padded to newLength.", resizedCopy)
        .def("copyOfRange[E](a: Array[E], from: Int, to: Int): Array[E]", "A copy of a part.", [](Call& call) {
            if (call[1].asInt() > call[2].asInt())
                throwIllegalArgument(toString(call[1]) + " > " + toString(call[2]));
            return copiedRange(call[0], call[1].asInt(), call[2].asInt());
        });
    library.reopenObject("java.util.Collections")
        .def("sort[E](list: List[E], c: Comparator[E] = null): Unit", "Sorts the list in place.", sortFirstArgument)
        .def("binarySearch[E](list: List[E], key: E): Int",
             "The index of key in a sorted list; negative if it is absent.", searchSorted);
}

} // namespace

void defineArrays(Library& library) {
    for (const char* owner : {"scala.Array", "scala.collection.mutable.Seq"}) {
        library.reopen(owner).def("update(i: Int, elem: A): Unit",
                                  "Replaces the element at index i: what a(i) = elem calls.", [](Call& call) {
                                      Sequence& sequence = call.self().mutate<Sequence>();
                                      sequence.slots()[sequence.checked(call[0].asInt())] = call[1];
                                      return Value();
                                  });
    }
    library.reopen("scala.Array")
        .constructor("(length: Int)", "An array of zeros, or of nulls.", newArray)
        .def("clone(): Array[A]", "A new array with the same elements.", cloneReceiver);
    BuiltinType& companion = library.reopenObject("scala.Array");
    defineAll(companion,
              {"ofDim[A](n1: Int): Array[A]", "ofDim[A](n1: Int, n2: Int): Array[Array[A]]",
               "ofDim[A](n1: Int, n2: Int, n3: Int): Array[Array[Array[A]]]"},
              "An array of zeros or nulls, with these dimensions.", newArray);
    defineAll(companion,
              {"emptyIntArray: Array[Int]", "emptyLongArray: Array[Long]", "emptyDoubleArray: Array[Double]",
               "emptyByteArray: Array[Byte]"},
              "An array with no elements.", [](Call& call) { return collectedArray(emptyList(), resultOf(call)); });
    companion
        .def("copyOf[A](original: Array[A], newLength: Int): Array[A]", "A copy, cut or padded to newLength.",
             resizedCopy)
        .def("copy(src: AnyRef, srcPos: Int, dest: AnyRef, destPos: Int, length: Int): Unit",
             "Copies elements from one array to another.", copyBetweenArrays);
    library.reopenObject("java.lang.System")
        .def("arraycopy(src: AnyRef, srcPos: Int, dest: AnyRef, destPos: Int, length: Int): Unit",
             "Copies elements from one array to another.", copyBetweenArrays);
    library.reopenObject("scala.collection.immutable.ArraySeq")
        .def("unsafeWrapArray[A](x: Array[A]): ArraySeq[A] = ArraySeq.from(x)", "The array's elements as a Seq.");
    defineJavaArrays(library);
}

} // namespace rddlab::scala::collections
