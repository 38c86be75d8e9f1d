// Functions, partial functions, products, classes and enumerations.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
val inc = (x: Int) => x + 1; val add = (a: Int, b: Int) => a + b
show((inc andThen (_ * 2))(3), (inc compose ((s: String) => s.length))("ab"), add.tupled((1, 2)), add.curried(1)(2), Function.chain(List(inc, inc))(0), List((1, 2)).map(Function.tupled(add)), Function.const(1)("x"), identity(3), locally { 4 })
val one: PartialFunction[Int, String] = { case 1 => "one" }; val even: PartialFunction[Int, String] = { case n if n % 2 == 0 => "even" }
show(one.isDefinedAt(2), one.lift(1), one.lift(2), (one orElse even)(4), List(1, 2, 3).collect(one orElse even), one.andThen(_.length).lift(1), one.applyOrElse(5, (n: Int) => "other"), PartialFunction.cond(1) { case 1 => true })
attempt(one(2))
case class P(name: String, age: Int)
val p = P("a", 1)
show(p.productArity, p.productPrefix, p.productElement(1), p.productIterator.toList, p.productElementNames.toList, (1, "a").swap, (1, 2, 3).productIterator.mkString, (P.apply _).tupled(("b", 2)))
attempt((1, 2).productElement(2))
show(1.getClass, 1.5.getClass.getName, (1: Any).getClass, "a".getClass, "a".getClass.getSimpleName, (1, "a").getClass.getName, Array(1).getClass.getSimpleName, Array("a").getClass.getName, classOf[String], classOf[Int], p.getClass.getSimpleName, p.getClass == classOf[P], Some(1).getClass.getName, None.getClass.getSimpleName, List(1).getClass.getName)
object Colour extends Enumeration { type Colour = Value; val Red, Green = Value; val Blue = Value(10); val Pink = Value("rose") }
import Colour._
def warm(c: Colour) = c match { case Red | Pink => true; case _ => false }
val picked: Colour.Value = Colour.withName("Green")
show(Red, Blue.id, Pink, Pink.id, Colour(1), Colour.maxId, Colour.values.toList, Colour.values.size, Red < Blue, warm(Red), picked == Green, List(Blue, Red).sorted, Green.hashCode)
attempt(Colour.withName("x"))
import scala.util.chaining._
show(3.pipe(_ + 1).tap(println), java.util.Objects.hash("a", Int.box(1)), java.util.Objects.equals(null, null), java.util.UUID.randomUUID().toString.length, p.synchronized(1), System.setProperty("k", "v"), System.getProperty("k"), sys.props.get("k"), System.getProperty("none", "d"))
val counter = new java.util.concurrent.atomic.AtomicInteger(1); show(counter.incrementAndGet(), counter.getAndAdd(5), counter, java.util.concurrent.TimeUnit.HOURS.toMinutes(2))
System.out.println("out"); Console.println("console"); System.out.printf("%s%n", "f"); Console.err.println("not on standard output")
