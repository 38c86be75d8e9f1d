#include "core/scala/library/collections/Parts.h"
#include "core/value/collections/Heap.h"

namespace rddlab::scala::collections {

namespace {

template <bool IsAtFront>
Value takeEnd(Call& call) {
    const auto size = static_cast<std::int64_t>(sizeOf(call.self()));
    if (size == 0)
        throwNoSuchElement("empty collection");
    return removeAt(call.self(), IsAtFront ? 0 : size - 1);
}

Value pushEach(const Value& stack, std::span<const Value> elements) {
    for (const Value& element : elements)
        insertAt(stack, 0, {&element, 1});
    return stack;
}

Value takeGreatest(Call& call) {
    if (hasNoElements(call.self()))
        throwNoSuchElement("no element to remove from heap");
    return call.self().mutate<Heap>().removeAt(0);
}

} // namespace

void defineQueues(Library& library) {
    library.reopen("scala.collection.mutable.ArrayDeque")
        .def("removeHead(): A", "Takes out the first element.", takeEnd<true>)
        .def("removeLast(): A", "Takes out the last element.", takeEnd<false>)
        .def("removeHeadOption(): Option[A] = if (this.isEmpty) None else Some(this.removeHead())",
             "Takes out the first element, if any.")
        .def("removeLastOption(): Option[A] = if (this.isEmpty) None else Some(this.removeLast())",
             "Takes out the last element, if any.")
        .def("removeAll(): immutable.Seq[A] = { val all = this.toList; this.clear(); all }", "Takes out every element.")
        .def("removeHeadWhile(p: A => Boolean): immutable.Seq[A] = List.fill(this.segmentLength(p))(this.removeHead())",
             "Takes out the first elements, while they pass p.");
    library.reopen("scala.collection.mutable.Queue")
        .def("dequeue(): A", "Takes out the first element.", takeEnd<true>)
        .def("front: A = this.head", "The first element.")
        .def("dequeueWhile(p: A => Boolean): immutable.Seq[A] = this.removeHeadWhile(p)",
             "Takes out the first elements, while they pass p.")
        .def(
            "dequeueFirst(p: A => Boolean): Option[A] = Some(this.indexWhere(p)).filter(_ >= 0).map(i => this.remove(i))",
            "Takes out the first element that passes p, if any.")
        .def(
            "dequeueAll(p: A => Boolean): immutable.Seq[A] = { val parts = this.removeAll().partition(p); this ++= parts._2; parts._1 }",
            "Takes out the elements that pass p.");
    library.reopen("scala.collection.mutable.Stack")
        .def("push(elems: A*): this.type", "Puts on top.",
             [](Call& call) { return pushEach(call.self(), call.arguments()); })
        .def("pushAll(elems: IterableOnce[A]): this.type", "Puts each of elems on top.",
             [](Call& call) { return pushEach(call.self(), Indexed(call[0])); })
        .def("pop(): A", "Takes out the top element.", takeEnd<true>)
        .def("top: A = this.head", "The top element.")
        .def("popAll(): immutable.Seq[A] = this.removeAll()", "Takes out every element.")
        .def("popWhile(p: A => Boolean): immutable.Seq[A] = this.removeHeadWhile(p)",
             "Takes out the top elements, while they pass p.");
    library.reopen("scala.collection.mutable.PriorityQueue")
        .def("dequeue(): A", "Takes out the greatest element.", takeGreatest)
        .def("dequeueAll: immutable.Seq[A] = immutable.ArraySeq.fill(this.size)(this.dequeue())",
             "Takes out every element, the greatest first.")
        .def("length: Int = this.size", "The number of elements.")
        .def("ord: Ordering[A]", "The order of the elements.",
             [](Call& call) { return call.self().as<Heap>().ordering(); })
        .def("reverse: PriorityQueue[A] = PriorityQueue.from(this.toList.reverse)(this.ord.reverse)",
             "A queue that gives the least element first.")
        .def("toQueue: Queue[A] = Queue.from(this)", "The elements as a Queue, in the order of the heap.");
}

} // namespace rddlab::scala::collections
