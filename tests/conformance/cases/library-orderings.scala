// Ordering, Ordered, Comparator and Numeric.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
case class P(name: String, age: Int)
val ps = List(P("b", 2), P("a", 2), P("c", 1))
val byAge = Ordering.by[P, Int](_.age)
show(ps.sorted(byAge.reverse), ps.sorted(byAge.orElseBy(_.name)), ps.sorted(byAge.orElse(Ordering.by[P, String](_.name).reverse)), byAge.lt(ps(2), ps(0)), byAge.max(ps(0), ps(1)), byAge.equiv(ps(0), ps(1)))
show(ps.sortBy(p => (p.age, p.name))(Ordering.Tuple2(Ordering.Int.reverse, Ordering.String)), List(Some(2), None, Some(1)).sorted, List(true, false).sorted, List(2.0, Double.NaN, -0.0, 0.0).sorted(Ordering.Double.TotalOrdering), Ordering[String].compare("a", "d"), Ordering[(Int, Char)].compare((1, 'a'), (1, 'e')))
val own = new Ordering[P] { def compare(a: P, b: P) = a.name.compareTo(b.name) }
val lambda: Ordering[P] = (a, b) => b.age - a.age
show(ps.sorted(own.reverse), own.gteq(ps(0), ps(1)), List(1, 2).sorted(own.reverse.on[Int](i => ps(i))), ps.min(lambda), implicitly[Ordering[Long]].compare(1, 2))
case class V(n: Int) extends Ordered[V] { def compare(that: V) = that.n - n }
class W(val n: Int) extends Comparable[W] { def compareTo(that: W) = n - that.n; override def toString = "W" + n }
show(List(V(1), V(2)).sorted, V(1) < V(2), V(1).compareTo(V(3)), List(new W(2), new W(1)).sorted, List((V(1), 1), (V(2), 0)).max)
def largest[T: Ordering](a: T, b: T) = { import Ordering.Implicits._; if (a > b) a else b }
def smallest[T](a: T, b: T)(implicit ord: Ordering[T]) = { import ord._; if (a < b) a else b }
def tuples = { import scala.math.Ordered.orderingToOrdered; ((1, "b") compare (1, "a"), (1, 2) < (1, 3)) }
def lists = { import Ordering.Implicits._; List(List(2), List(1, 5), List(1)).sorted }
show(largest("a", "b"), smallest(2.5, 1.5), tuples, lists)
def mean[T](xs: Seq[T])(implicit n: Numeric[T]) = n.toDouble(xs.foldLeft(n.zero)(n.plus)) / xs.size
def square[T: Numeric](x: T) = { import Numeric.Implicits._; x * x - x }
def half[T](x: T)(implicit f: Fractional[T]) = f.div(x, f.fromInt(2))
show(mean(List(1, 2)), mean(List(1.5f)), square(3L), square(0.5), half(3.0), implicitly[Integral[Int]].quot(7, 2), Numeric[Int].abs(-2), List[Byte](100, 100).sum)
val list = new java.util.ArrayList[String](); list.add("bb"); list.add("a"); list.add("ccc")
list.sort(new java.util.Comparator[String] { def compare(a: String, b: String) = b.length - a.length }); println(list)
list.sort(java.util.Comparator.naturalOrder[String]()); println(list)
