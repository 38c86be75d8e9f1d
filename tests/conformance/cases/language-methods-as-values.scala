// Methods, maps, sets and companions can stand where a function is expected.
case class P(name: String, age: Int = 1)
case class Id(n: Int)
def add(a: Int)(b: Int) = a + b
def greet(name: String, mark: String = "!", times: Int = 1) = (name + mark) * times
def span(from: Int)(to: Int = from + 2) = from to to
def twice(block: => Int) = block + block
var n = 0
println(twice { n += 1; n })
println(List(1, 2).map(Id) + " " + List(("a", 1)).map(P.tupled) + " " + List(1, 2).map(add(10)) + " " + List("x").map(greet(_)))
println(List(1, 2, 3).filter(Set(1, 3)) + " " + List("k").map(Map("k" -> 5)) + " " + List(0, 2).map(Vector("a", "b", "c")))
val inc = add(1) _
println(inc(2) + " " + span(3)() + " " + greet(times = 2, name = "yo"))
println(List(3, 9, 4).reduce(math.max) + " " + List(1.5, -2.0).map(math.abs) + " " + List("1").map(Integer.parseInt) + " " + List(1).map(Some.apply) + " " + List(1, 2).map(String.valueOf))
object Doubler extends (Int => Int) with Serializable { def apply(x: Int) = x * 2 }
println(sc.parallelize(1 to 3).map(Doubler).collect().toList + " " + Doubler(4))
def show(x: Int) = "int"
object Over { def f(x: Int) = "int"; def f(x: Long) = "long"; def f(x: String) = "string"; def f(x: Any) = "any"; def f(x: Int, y: Int) = "two"; def f(xs: List[Int]) = "list" }
println(List(Over.f(1), Over.f(1L), Over.f("s"), Over.f(1.5), Over.f(1, 2), Over.f(Nil), Over.f('c')))
def all(xs: Any*) = xs.mkString("|") + xs.length
println(all() + all(1, "a") + all(List(1, 2): _*) + all(Array(1, 2).toIndexedSeq: _*))
val curried: Int => Int => Int = a => b => a * b
println(curried(3)(4) + " " + ((x: Int, y: Int) => x - y).tupled((5, 2)))
type Row[V] = (String, V)
def firsts[V](rows: Seq[Row[V]]) = rows.map(_._1)
println(firsts(Array(("a", 1))))
case class Vec(x: Int) { def +(o: Vec) = Vec(x + o.x); def unary_- = Vec(-x); def *:(k: Int) = Vec(k * x) }
var acc = Vec(1); acc += Vec(2); println(2 *: -acc)
object Color extends Enumeration { type Color = Value; val Red, Green = Value; val Blue = Value("blue") }
import Color._
def warm(c: Color) = c match { case Red => true; case _ => false }
println(Color.values.toList + " " + warm(Red) + " " + Green.id + " " + Color.withName("blue"))
