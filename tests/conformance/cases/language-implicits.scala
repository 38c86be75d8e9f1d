// Implicit parameters, classes and conversions, from scope and from companions.
trait Show[T] { def show(t: T): String }
object Show {
  implicit val int: Show[Int] = new Show[Int] { def show(t: Int) = "i" + t }
  implicit object Str extends Show[String] { def show(t: String) = "s" + t }
  implicit def list[T](implicit inner: Show[T]): Show[List[T]] = xs => xs.map(inner.show).mkString("[", ",", "]")
  implicit def pair[A: Show, B: Show]: Show[(A, B)] = p => implicitly[Show[A]].show(p._1) + "&" + implicitly[Show[B]].show(p._2)
}
def display[T](t: T)(implicit s: Show[T]) = println(s.show(t))
display(List((1, "a"), (2, "b")))
implicit class Rich(val n: Int) { def squared = n * n; def times(f: => Unit): Unit = for (_ <- 1 to n) f }
println(4.squared); 2 times print("x"); println()
import org.apache.spark.rdd.RDD
implicit class Peek[T](rdd: RDD[T]) { def peek(label: String): RDD[T] = { println(label + rdd.count()); rdd } }
println(sc.parallelize(1 to 4).peek("n=").map(_ + 1).sum)
case class Money(cents: Int)
object Money { implicit val order: Ordering[Money] = Ordering.by(-_.cents); implicit def fromInt(n: Int): Money = Money(n * 100) }
println(List(Money(1), Money(5)).sorted)
def pay(m: Money) = m.cents
println(pay(3))
def largest[T: Ordering](xs: Seq[T]): T = xs.reduce((a, b) => if (implicitly[Ordering[T]].gt(a, b)) a else b)
println(largest(Seq("b", "c")) + largest(Seq((1, 2), (1, 3))))
def total[T](xs: List[T])(implicit num: Numeric[T]): T = xs.foldLeft(num.zero)(num.plus)
println(total(List(1.5, 2)) + " " + total(List(1, 2)))
def smaller[T <: Ordered[T]](a: T, b: T) = if (a < b) a else b
case class V(n: Int) extends Ordered[V] { def compare(o: V) = n - o.n }
println(smaller(V(3), V(2)))
val byLength: Ordering[String] = (a, b) => a.length - b.length
println(List("ccc", "a").sorted(byLength))
class Top[T: Ordering](n: Int) { def of(xs: List[T]) = xs.sorted.take(n) }
println(new Top[Int](2).of(List(5, 1, 3)))
println(2 * BigInt(21) + " " + (BigDecimal(1) + 2))
