// Linearization decides the order of initializers and of super calls.
trait Base { def tag: String = "base"; println("init Base") }
trait A extends Base { override def tag = "a>" + super.tag; val a = { println("init A"); 1 } }
trait B extends Base { override def tag = "b>" + super.tag; var b = 2; println("init B") }
abstract class Animal(val name: String, legs: Int = 4) { println("init " + name); def sound: String; val kind = "animal"; override def toString = s"$name/$legs/$sound/$kind" }
class Dog(name: String) extends Animal(name + "!") with A with B { def sound = "woof"; override val kind = "dog"; override def tag = "dog>" + super.tag; override def toString = "<" + super.toString + ">" }
val d = new Dog("rex")
d.b += 5
println(d.tag + " " + d.name + " " + d.a + d.b + " " + d)
val anon = new Animal("cat", legs = 3) with B { lazy val sound = "meow"; def extra = 9 }
println(anon + " " + anon.tag + " " + anon.extra)
println(List(d, anon).map(_.name))
trait Greeter { self: Animal => def greet = "I am " + name }
println((new Dog("bo") with Greeter).greet)
class Temp { private var c = 0.0; def celsius = c; def celsius_=(v: Double): Unit = { c = v max -273 } }
val t = new Temp; t.celsius = -500; t.celsius += 1; println(t.celsius)
class Grid(n: Int) { private val cells = Array.ofDim[Int](n, n); def apply(i: Int, j: Int) = cells(i)(j); def update(i: Int, j: Int, v: Int): Unit = cells(i)(j) = v }
val g = new Grid(2); g(1, 0) = 4; g(1, 0) += 3; println(g(1, 0))
class Outer(val x: Int) { class Inner(y: Int) { def sum = x + y }; def make = new Inner(5); case class Leaf(v: Int); def leaves = List(Leaf(x), Leaf(2)) }
println(new Outer(1).make.sum + " " + new Outer(7).leaves)
class Bad(msg: String, val code: Int) extends RuntimeException(msg) { def this() = this("default", -1) }
try throw new Bad() catch { case e: Bad => println(e.getMessage + e.code) }
case class Oops(why: String) extends Exception("because " + why)
try throw Oops("x") catch { case Oops(w) => println(w) }
