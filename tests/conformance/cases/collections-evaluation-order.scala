// When the functions given to lazy and strict methods run.
import scala.collection.{immutable, mutable}
def text(x: Any): String = x match {
  case a: Array[_] => a.toString.takeWhile(_ != '@') + a.toList.map(text).mkString("{", ", ", "}")
  case i: Iterator[_] => i.toList.map(text).mkString("<", ", ", ">")
  case v: collection.View[_] => v.toString + v.toList.map(text).mkString("<", ", ", ">")
  case l: LazyList[_] => "LazyList" + l.toList.map(text).mkString("<", ", ", ">")
  case (a, b) => "(" + text(a) + "," + text(b) + ")"
  case _ => String.valueOf(x)
}
def attempt(x: => Any): String = try text(x) catch { case e: Exception => e.toString }
def show(x: => Any): Unit = println(attempt(x))
locally {
  def seen[A](tag: String)(x: A): A = { print(s"$tag$x "); x }
  show(for (x <- List(1, 2, 3) if seen("f")(x) > 1) yield seen("m")(x))
  show(List(1, 2).filter(seen("f")(_) > 0).map(seen("m")))
  show(List(1, 2).view.map(seen("a")).map(seen("b")).toList)
  show(List(1, 2, 3).iterator.map(seen("a")).filter(_ > 1).take(1).toList)
  show({ val it = List(1, 2).iterator.map(seen("a")).zipWithIndex.take(5); it.hasNext; print("asked "); it.next() })
  show({ val it = Iterator(1) ++ seen("second")(List(2)); it.next(); print("first "); it.next() })
  show(LazyList(1, 2, 3).map(seen("a")).take(2).toList)
  show(List(3, 1, 2).sortBy(seen("k")))
  show(List(3, 1, 2).maxBy(seen("k")))
  show(List(3, 1, 2).groupBy(seen("k")(_) % 2))
  show(List(1, 2, 3).exists(seen("e")(_) == 2))
  show(List(1, 2, 3).foldRight(0)((x, s) => seen("r")(x) + s))
  show(List.fill(2)(seen("f")(1)))
  show(List(1, 2).tapEach(seen("t")))
  show({ val it = Iterator(1, 2, 3, 4); it.find(_ == 2); it.toList })
  show({ val it = Iterator(1, 2); it.size; it.hasNext })
  show({ val (a, b) = Iterator(1, 2, 3).map(seen("a")).span(_ < 2); (b.toList, a.toList) })
  show({ val it = List(1, 2, 3, 4, 5).iterator.map(seen("a")).grouped(2); it.next() })
  show({ val v = Map(1 -> 2).view.mapValues(seen("v")); v(1) + v(1) })
  show(Map(1 -> 2).getOrElse(1, seen("d")(0)))
  show({ var it = Iterator.empty[Int]; for (i <- 1 to 50000) { val before = it; it = before ++ Iterator(i) }; it.size })
}
