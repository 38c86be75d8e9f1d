// Loops that take quadratic time, or overflow the stack, unless each step shares its input.
import scala.collection.{immutable, mutable}
locally {
  val n = 20000
  @annotation.tailrec def total(xs: List[Int], sum: Long): Long = xs match { case Nil => sum; case h :: t => total(t, sum + h) }
  @annotation.tailrec def count(xs: Seq[Int], k: Int): Int = xs match { case Seq(_, rest @ _*) => count(rest, k + 1); case _ => k }
  println((total((1 to n).toList, 0), count((1 to n).toList, 0), count((1 to n).toVector, 0)))
  var stack = (1 to n).toList
  for (i <- 1 to n) stack = i :: List(-i) ::: stack.tail
  println((stack.length, stack.take(3), count(stack, 0)))
  var vector = Vector.empty[Int]
  for (i <- 1 to n) vector = -i +: vector :+ i
  val before = vector
  for (i <- 1 until n) vector = vector.updated(i, (vector(i - 1) + i) % 1000)
  println((vector.sum, before.sum, vector.slice(4094, 4098), (vector :+ 0).length, vector.last, vector == before))
  var queue = immutable.Queue.from(1 to n)
  for (i <- 1 to n) { val (first, rest) = queue.dequeue; queue = rest.enqueue(first * 2) }
  println(queue.head)
  val deque = mutable.ArrayDeque.from(1 to n)
  for (i <- 1 to n) { deque.prepend(deque.removeLast()); deque += deque.removeHead() + 1 }
  println(deque.last)
  var map = Map.empty[Int, Int]
  for (i <- 1 to n) map += (i % 7919 -> (map.getOrElse(i % 7919, 0) + map.keySet.size))
  println((map.hashCode, map.take(3).toList))
  val best = mutable.TreeSet.empty[Int]
  for (i <- 1 to n) { best += i * 7919 % 100003; if (best.size > n / 2) best -= best.min }
  println((best.head, best.max))
  println(LazyList.from(1).map(_ * 2).drop(n).head)
}
