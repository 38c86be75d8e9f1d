// What each kind of Seq does when it is empty.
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
def of(e: List[Int]): List[collection.Seq[Int]] = List(e, e.foldRight(List.empty[Int])(_ :: _), e.toVector,
  mutable.ArrayBuffer.from(e), mutable.Queue.from(e), mutable.Stack.from(e))
val groups = sc.parallelize(List(3, 1, 2), 1).map(x => (0, x)).cogroup(sc.parallelize(List.empty[(Int, Int)], 1)).values.collect().head
def kinds: List[collection.Seq[Int]] = of(Nil) ++ List(groups._2.toSeq, 1 until 1)
def each(name: String)(f: collection.Seq[Int] => Any): Unit = println(name + ": " + kinds.map(xs => attempt(f(xs))).mkString(" | "))
locally {
  each("itself")(xs => xs)
  each("head")(xs => xs.head)
  each("last")(xs => xs.last)
  each("tail")(xs => xs.tail)
  each("init")(xs => xs.init)
  each("itself")(xs => xs(0))
  each("maxBy")(xs => xs.maxBy(-_))
  each("minBy")(xs => xs.minBy(-_))
  each("reduce")(xs => xs.reduce(_ + _))
  each("reduceLeft")(xs => xs.reduceLeft(_ + _))
  each("sum")(xs => xs.sum)
  each("sliding")(xs => xs.sliding(2))
  each("groupBy")(xs => xs.groupBy(_ + 1))
  each("hashCode")(xs => xs.hashCode)
}
