#include "core/scala/library/collections/Parts.h"

namespace rddlab::scala::collections {

namespace {

void declareBitSet(Library& library, TableText package, TableText declaration) {
    library.type(package, declaration, "A sorted set of Ints that are not negative.")
        .buildsInto("", {"BitSet", "SortedSet[B]"});
}

/// `map` on a map gives the same kind of map if it makes pairs, and otherwise an Iterable.
void declareMap(Library& library, TableText package, TableText declaration, TableText help) {
    BuiltinType& type = library.type(package, declaration, help);
    type.buildsInto("", {type.name + "[K2, V2]", "scala.collection.Iterable[B]"});
}

void declareGeneralTypes(Library& library) {
    const char* const package = "scala.collection";
    library.type(package, "trait IterableOnce[+A]", "Anything whose elements can be walked at least once.");
    library.type(package, "trait Iterator[+A] extends IterableOnce[A]",
                 "Gives its elements one at a time, and only once.");
    library.type(package, "trait AbstractIterator[+A] extends Iterator[A]", "A base for an iterator of your own.")
        .buildsInto("Iterator[A]", {"Iterator[B]"});
    library
        .type(package, "trait BufferedIterator[+A] extends Iterator[A]",
              "An iterator that can look at its next element.")
        .buildsInto("Iterator[A]", {"Iterator[B]"});
    library.type(package, "trait GroupedIterator[A] extends Iterator[immutable.Seq[A]]", "The groups of an iterator.")
        .buildsInto("Iterator[immutable.Seq[A]]", {"Iterator[B]"});
    library.type(package, "trait Iterable[+A] extends IterableOnce[A]", "Any collection.");
    library.type(package, "trait Seq[+A] extends Iterable[A]", "Elements in order, mutable or not.");
    library.type(package, "trait IndexedSeq[+A] extends Seq[A]", "A Seq with quick access by index.");
    library.type(package, "trait Set[A] extends Iterable[A]", "Distinct elements, mutable or not.");
    library.type(package, "trait SortedSet[A] extends Set[A]", "A set that keeps its elements sorted.");
    library.type(package, "trait View[+A] extends Iterable[A]",
                 "A collection that is computed anew whenever it is walked.");
    library.type(package, "trait SeqView[+A] extends View[A] with Seq[A]", "A view of a Seq.");
    library.type(package, "trait IndexedSeqView[+A] extends SeqView[A]", "A view of an IndexedSeq.");
    declareMap(library, package, "trait Map[K, +V] extends Iterable[(K, V)]", "Values by key, mutable or not.");
    declareMap(library, package, "trait SortedMap[K, +V] extends Map[K, V]", "A map that keeps its keys sorted.");
    library
        .type(package, "trait MapView[K, +V] extends View[(K, V)] with Map[K, V]",
              "A map that is computed on demand; toMap stores it.")
        .buildsInto("", {"View[B]"});
}

void declareImmutableTypes(Library& library) {
    const char* const package = "scala.collection.immutable";
    library.type(package, "trait Seq[+A] extends scala.collection.Seq[A]", "Elements in a fixed order.");
    library.type(package, "trait IndexedSeq[+A] extends Seq[A] with scala.collection.IndexedSeq[A]",
                 "A Seq with quick access by index.");
    library.type(package, "sealed abstract class List[+A] extends Seq[A]", "A linked list: quick at its head.");
    library.type(package, "final class Vector[+A] extends IndexedSeq[A]", "A sequence that is quick at any index.");
    library.type(package, "final class ArraySeq[+A] extends IndexedSeq[A]", "An array that cannot change.");
    library.type(package, "final class Queue[+A] extends Seq[A]", "First in, first out.");
    library.type(package, "final class LazyList[+A] extends Seq[A]",
                 "A list whose elements are computed when first needed.");
    library.type(package, "final class Stream[+A] extends Seq[A]", "A lazy list whose head is computed at once.");
    library.type(package, "final class WrappedString extends IndexedSeq[Char]", "A String as a Seq.")
        .buildsInto("WrappedString", {"IndexedSeq[B]"});
    library.type(package, "final class Range extends IndexedSeq[Int]", "Evenly spaced Ints, such as 1 to 10.")
        .buildsInto("IndexedSeq[Int]", {"IndexedSeq[B]"});
    library.type(package, "final class NumericRange[A] extends IndexedSeq[A]", "Evenly spaced Longs or Chars.")
        .buildsInto("IndexedSeq[A]", {"IndexedSeq[B]"});
    library.type(package, "trait Set[A] extends scala.collection.Set[A]", "Distinct elements.");
    library.type(package, "final class HashSet[A] extends Set[A]", "A set in hash order.");
    library.type(package, "final class ListSet[A] extends Set[A]", "A set in insertion order.");
    library.type(package, "trait SortedSet[A] extends Set[A] with scala.collection.SortedSet[A]", "A sorted set.");
    library.type(package, "final class TreeSet[A] extends SortedSet[A]", "A sorted set.");
    declareMap(library, package, "trait Map[K, +V] extends scala.collection.Map[K, V]", "Values by key.");
    declareMap(library, package, "final class HashMap[K, +V] extends Map[K, V]", "A map in hash order.");
    declareMap(library, package, "final class ListMap[K, +V] extends Map[K, V]", "A map in insertion order.");
    declareMap(library, package, "final class VectorMap[K, +V] extends Map[K, V]", "A map in insertion order.");
    declareMap(library, package, "trait SortedMap[K, +V] extends Map[K, V] with scala.collection.SortedMap[K, V]",
               "A map sorted by key.");
    declareMap(library, package, "final class TreeMap[K, +V] extends SortedMap[K, V]", "A map sorted by key.");
    library
        .type("org.apache.spark.util.collection",
              "final class CompactBuffer[+A] extends scala.collection.immutable.Seq[A]", "The values of one key.")
        .buildsInto("scala.collection.immutable.Seq[A]", {"scala.collection.immutable.Seq[B]"});
}

void declareMutableTypes(Library& library) {
    const char* const package = "scala.collection.mutable";
    library.type(package, "trait Growable[-A]", "A collection that elements can be added to.");
    library.type(package, "trait Shrinkable[-A]", "A collection that elements can be taken from.");
    library.type(package, "trait Builder[-A, +To] extends Growable[A]", "Gathers elements for a new collection.");
    library.type(package, "trait Seq[A] extends scala.collection.Seq[A]", "A sequence whose elements can be replaced.");
    library.type(package, "trait IndexedSeq[A] extends Seq[A] with scala.collection.IndexedSeq[A]",
                 "A mutable sequence with quick access by index.");
    library.type(package, "final class ArraySeq[A] extends IndexedSeq[A]", "An array as a Seq.");
    library.type(package, "trait Buffer[A] extends Seq[A] with Growable[A] with Shrinkable[A]",
                 "A sequence that grows and shrinks.");
    library.type(package, "final class ArrayBuffer[A] extends Buffer[A] with IndexedSeq[A]", "An array that grows.");
    library.type(package, "final class ListBuffer[A] extends Buffer[A]", "A list that grows.");
    library.type(package, "class ArrayDeque[A] extends Buffer[A] with IndexedSeq[A]",
                 "A buffer that is quick at both ends.");
    library.type(package, "final class Queue[A] extends ArrayDeque[A]", "First in, first out.");
    library.type(package, "final class Stack[A] extends ArrayDeque[A]", "Last in, first out.");
    library
        .type(package, "final class PriorityQueue[A] extends scala.collection.Iterable[A] with Growable[A]",
              "A queue that gives its greatest element first.")
        .buildsInto("", {"scala.collection.Iterable[B]"});
    library.type(package, "trait Set[A] extends scala.collection.Set[A] with Growable[A] with Shrinkable[A]",
                 "A set that can change.");
    library.type(package, "final class HashSet[A] extends Set[A]", "A mutable set in hash order.");
    library.type(package, "final class LinkedHashSet[A] extends Set[A]", "A mutable set in insertion order.");
    library.type(package, "trait SortedSet[A] extends Set[A] with scala.collection.SortedSet[A]",
                 "A mutable sorted set.");
    library.type(package, "final class TreeSet[A] extends SortedSet[A]", "A mutable sorted set.");
    declareMap(library, package,
               "trait Map[K, V] extends scala.collection.Map[K, V] with Growable[(K, V)] with Shrinkable[K]",
               "A map that can change.");
    declareMap(library, package, "final class HashMap[K, V] extends Map[K, V]", "A mutable map in hash order.");
    declareMap(library, package, "final class LinkedHashMap[K, V] extends Map[K, V]",
               "A mutable map in insertion order.");
    declareMap(library, package, "trait SortedMap[K, V] extends Map[K, V] with scala.collection.SortedMap[K, V]",
               "A mutable map sorted by key.");
    declareMap(library, package, "final class TreeMap[K, V] extends SortedMap[K, V]", "A mutable map sorted by key.");
}

void declareAliases(Library& library) {
    for (const std::string name : {"IterableOnce", "Iterator", "BufferedIterator", "Iterable"})
        library.alias("scala." + name, "scala.collection." + name);
    for (const std::string name : {"Seq", "IndexedSeq", "List", "Vector", "LazyList", "Stream", "Range", "Map", "Set"})
        library.alias("scala." + name, "scala.collection.immutable." + name);
    for (const char* name : {"scala.Traversable", "scala.collection.Traversable", "scala.collection.immutable.Iterable",
                             "scala.collection.mutable.Iterable"})
        library.alias(name, "scala.collection.Iterable");
    for (const std::string name : {"immutable.IntMap", "immutable.LongMap", "mutable.LongMap", "mutable.AnyRefMap",
                                   "mutable.MultiMap", "mutable.WeakHashMap", "concurrent.TrieMap"})
        library.unsupported("scala.collection." + name, "rarely used collections");
    library.alias("scala.TraversableOnce", "scala.collection.IterableOnce");
    library.alias("scala.collection.TraversableOnce", "scala.collection.IterableOnce");
    library.alias("scala.collection.immutable.Range.Inclusive", "scala.collection.immutable.Range");
    library.alias("scala.collection.mutable.WrappedArray", "scala.collection.mutable.ArraySeq");
    library.alias("scala.collection.mutable.ArrayStack", "scala.collection.mutable.Stack");
}

} // namespace

void defineHierarchy(Library& library) {
    declareGeneralTypes(library);
    declareImmutableTypes(library);
    declareMutableTypes(library);
    declareBitSet(library, "scala.collection", "trait BitSet extends SortedSet[Int]");
    declareBitSet(library, "scala.collection.immutable",
                  "final class BitSet extends SortedSet[Int] with scala.collection.BitSet");
    declareBitSet(library, "scala.collection.mutable",
                  "final class BitSet extends SortedSet[Int] with scala.collection.BitSet");
    declareAliases(library);
    library.type("scala", "final class Array[A]", "A fixed number of elements, each of which can be replaced.")
        .viewedAs("scala.collection.immutable.IndexedSeq[A]", [](Call& call) {
            return call.self().isNull() ? nullptr : collected(CollectionKind::ArraySeq, call.self());
        });
    library.reopen("java.lang.String")
        .buildsInto("", {"String", "scala.collection.immutable.IndexedSeq[B]"})
        .viewedAs("scala.collection.immutable.IndexedSeq[Char]", [](Call& call) {
            return call.self().isNull() ? nullptr : collected(CollectionKind::WrappedString, call.self());
        });
}

} // namespace rddlab::scala::collections
