// Option, Either, Try, exceptions and ways out of a block.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
import scala.util.{Failure, Success, Try, Using}
import scala.util.control.{Breaks, NonFatal}
import scala.util.control.Breaks._
for (o <- List(Option(3), Option.empty[Int])) {
  show(o.isDefined, o.getOrElse(-1), o.orElse(Some(0)), o.map(_ + 1), o.flatMap(x => Option.when(x > 5)(x)), o.filter(_ > 1), o.filterNot(_ > 1), o.collect { case 3 => "three" }, o.fold("none")(_.toString), o.contains(3), o.exists(_ > 3), o.forall(_ > 3))
  show(o.toList, o.toSeq, o.zip(Some("a")), o.toRight("no"), o.toLeft("no"), Some(o).flatten, o.map(_.toString).orNull, o.size, o.sum, o.mkString("<", "", ">"), o.iterator.toList, o ++ List(9), o.toArray.length, o.count(_ > 0), o.headOption, for (a <- o; b <- Some(2) if a > b) yield a * b)
  attempt(o.get)
}
for (e <- List[Either[String, Int]](Left("bad"), Right(2))) {
  show(e.isLeft, e.map(_ * 2), e.flatMap(x => if (x > 5) Right(x) else Left("small")), e.getOrElse(0), e.swap, e.toOption, e.toSeq, e.exists(_ == 2), e.contains(2), e.filterOrElse(_ > 2, "low"), e.left.map(_.length), e.left.toOption, e.left.getOrElse("-"), e.right.map(_ + 1), e.map(_.toString).merge, e.orElse(Right(9)), e.hashCode)
  attempt(e.left.get); attempt(e.right.get)
}
for (t <- List(Try(4), Try("x".toInt))) {
  show(t, t.isFailure, t.getOrElse(0), t.orElse(Try(1)), t.map(1 / _), t.map(_ / 0), t.flatMap(x => Try(x + 1)), t.filter(_ > 9), t.recover { case _: NumberFormatException => -1 }, t.recoverWith { case _: ArithmeticException => Success(0) })
  show(t.failed, t.toOption, t.toEither, t.fold(_.getMessage, _.toString), Try(t).flatten, t.transform(x => Success(x), _ => Success(7)), for (a <- t; b <- Try(2)) yield a + b, t.toEither.toTry.isSuccess)
}
class Own(why: String) extends RuntimeException("own: " + why)
case class Coded(code: Int) extends Exception(s"code $code")
val wrapped = new RuntimeException("outer", new IllegalStateException("inner"))
show(wrapped.getCause, new Exception(wrapped).getMessage, new Exception().getMessage, new Error, new Own("x").getMessage, new Own("x").isInstanceOf[RuntimeException], wrapped.getClass.getSimpleName, new Exception("a").initCause(wrapped).getCause.getMessage)
println(try throw Coded(3) catch { case Coded(n) => n }); println(try throw new java.io.FileNotFoundException("f") catch { case NonFatal(e: java.io.IOException) => e })
attempt(require(false)); attempt(require(1 > 2, "why")); attempt(assert(false, 3)); attempt(assume(false)); attempt(???); attempt(sys.error("boom")); attempt(Try(throw new InterruptedException("i"))); show(Try(???).isFailure)
breakable { for (i <- 1 to 5) { if (i == 3) break(); print(i) } }
val outer = new Breaks; val inner = new Breaks
outer.breakable { for (i <- 1 to 3) inner.breakable { if (i == 1) inner.break(); if (i == 3) outer.break(); println(i) } }
class Door extends AutoCloseable { def close(): Unit = println("closed") }
println(Using(new Door)(_ => 1 / 0)); println(Using.resource(scala.io.Source.fromString("a\nb"))(_.getLines().toList))
attempt(scala.io.Source.fromFile("no-such-file.txt"))
