#pragma once

#include "core/scala/library/collections/Builder.h"

#include <cstdint>
#include <span>
#include <vector>

// The parts of `defineCollections`, and the few operations that one part takes from another.

namespace rddlab {
class Comparator;
class Table;
} // namespace rddlab

namespace rddlab::scala::collections {

void defineHierarchy(Library& library);
void defineTransformations(Library& library);
void defineReductions(Library& library);
void defineConversions(Library& library);
void defineSlicing(Library& library);
void defineGrouping(Library& library);
void defineSearching(Library& library);
void defineReordering(Library& library);
void defineJoining(Library& library);
void defineIterators(Library& library);
void defineFactories(Library& library);
void defineArrays(Library& library);
void defineRanges(Library& library);
void defineMapsAndSets(Library& library);
void defineMutation(Library& library);
void defineQueues(Library& library);
void defineJavaCollections(Library& library);
void defineJavaMaps(Library& library);

/// The elements of `first`, then those of `second`, which may be a Function that gives them when they are needed.
Ref<Iterator> concatenated(const Value& first, const Value& second);
/// The results of calling `function` `count` times, with the index if it takes one. Each call waits for `next`.
Ref<Iterator> generated(std::size_t count, Ref<Function> function);
/// The first `count` of `start`, `function(start)` and so on.
Ref<Iterator> iterated(Value start, std::size_t count, Ref<Function> function);
/// A stable sort. It stays within bounds whatever a script's ordering answers.
std::vector<Value> sortedElements(const Value& iterable, const Comparator& order);
/// Gives a mutable sequence or a heap these elements instead of its own.
void replaceElements(const Value& collection, std::span<const Value> elements);
/// A builder's buffer; any other growable collection itself.
const Value& growingPartOf(const Value& growable);
/// Adds to any growable collection; false if it is a set or map that had the key.
bool addElement(const Value& collection, const Value& element);
/// Takes out the first element equal to `element`, or that key; false if there is none.
bool removeElement(const Value& collection, const Value& element);
/// Keeps the elements for which `predicate` answers `wanted`; true if any was dropped.
bool keepElements(const Value& collection, const Function& predicate, bool wanted);
/// Gives `key` the value that `remap` makes of its present one, both as Options, and returns that.
Value updateEntry(const Value& map, const Value& key, const Function& remap);
/// The value of `key`, as an Option.
Value presentValue(const Value& map, const Value& key);
/// A map or set that is about to be changed.
Table& changingTable(const Value& value);
/// The values of a map as a Sequence of `kind`.
Value valuesOf(const Value& map, CollectionKind kind);
/// An empty hash table, as made by a constructor that takes the initial capacity.
Value tableOfCapacity(CollectionKind kind, std::size_t capacity);
/// Scala refills a new mutable hash table, whose capacity and so whose order may differ.
Ref<Table> copyOfTable(const Table& table);
/// Whether the receiver is an immutable Set or Map that may stand in for its own changed copy.
inline bool isReusableTable(const Call& call) {
    return call.mayChangeSelf() &&
           (isAlready(call.self(), CollectionKind::Set) || isAlready(call.self(), CollectionKind::Map));
}
/// An iterator that a script asked for. Where Scala's would know its size, `size` does not use it up.
Ref<Iterator> scriptIteratorOf(const Value& iterable);
Value clearReceiver(Call& call);
Value cloneReceiver(Call& call);
/// Takes the element at `index` out of a buffer, or out of a heap that has it.
Value removeAt(const Value& buffer, std::int64_t index);
/// `index` may be the buffer's size.
void insertAt(const Value& buffer, std::int64_t index, std::span<const Value> added);

} // namespace rddlab::scala::collections
