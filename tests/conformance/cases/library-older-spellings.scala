// Less common spellings from older courses.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
import java.util.{Calendar, Date, GregorianCalendar, Random => JavaRandom}
import java.text.SimpleDateFormat
import scala.math.{Ordering, abs, pow, sqrt}
import scala.math.BigDecimal.RoundingMode.HALF_UP
import scala.util.matching.Regex.Match
case class K(a: Int, b: String) extends Ordered[K] with Serializable {
  override def compare(that: K): Int = if (a != that.a) a.compareTo(that.a) else b compare that.b
}
class Key(val n: Long) extends Ordered[Key] with Serializable { def compare(o: Key) = (n - o.n).toInt; override def toString = "k" + n }
object ByLength extends Ordering[String] { def compare(x: String, y: String) = x.length compare y.length }
show(List(K(2, "a"), K(1, "b")).sorted, K(1, "a") <= K(1, "b"), List("ccc", "a").sorted(ByLength), List("ccc", "a").max(ByLength.reverse), List(new Key(2), new Key(1)).min, List(1.5, 0.5).sorted(Ordering[Double].reverse), List(1L, 2L).sortBy(-_), List("b", "a").sorted(Ordering.String.reverse))
show(List((1, "b"), (1, "a")).sorted(Ordering[(Int, String)].reverse), List("a" -> 2, "b" -> 1).min(Ordering[Int].on((p: (String, Int)) => p._2)), List(K(1, "a")).sorted(Ordering.by((k: K) => (k.b, -k.a))), List(1, 2).sorted(Ordering.by[Int, Int](x => x).reverse))
show(abs(-2), pow(2, 3).toInt, sqrt(16).toInt, BigDecimal("2.675").setScale(2, HALF_UP), BigDecimal(2.5).setScale(0, BigDecimal.RoundingMode.HALF_EVEN).toInt, 1.5 * BigDecimal(2), BigDecimal(7) / 2.0 > 3, BigInt(10).toString.map(_.asDigit).sum, (1 to 3).foldLeft(BigInt(1))(_ * _), { var b: BigInt = 1; b *= 5; b += 1L; b })
show("a1".replaceAll("\\d", ""), "\\d".r.replaceAllIn("a1", (m: Match) => m.group(0) * 2), "\\d".r.findFirstIn("a").isDefined, "\\d".r.pattern.matcher("1").matches, "a b".split(" ").map(_.capitalize).mkString(" "), "A".toLowerCase() == "a", "abc".substring(1).toUpperCase, " ".trim.isEmpty, "1,2".split(",") match { case Array(a, b) => a.toInt + b.toInt }, "abc".toCharArray.sorted.mkString, "x".lines.toArray.length)
val day = new GregorianCalendar(2024, Calendar.FEBRUARY, 10)
show(day.get(Calendar.DAY_OF_WEEK), day.getActualMaximum(Calendar.DAY_OF_MONTH), new SimpleDateFormat("yyyy年MM月dd日").format(day.getTime), new JavaRandom(1).nextInt(10), Calendar.getInstance.get(Calendar.YEAR) > 2000)
show(Some(3).get + 1, Option("a").map(_.length).getOrElse(0), Some(1) == Option(1), Option(null).isEmpty, List(Some(1), None).collect { case Some(x) => x }, Some((1, 2)).map { case (a, b) => a + b }, Some(1).isInstanceOf[Option[_]], Some(2).toList.sum, Right(1).isRight, Tuple2(1, 2), Tuple1(1), (1, 2).copy(_2 = 3))
show(Int.MaxValue + 1, 10.toBinaryString, 65.toChar, 3.0.toInt, 7.toFloat / 2, 1e3.toLong, 5.isValidByte, 0.1 + 0.2, 10L.toString, Math.log(8) / Math.log(2), math.floor(-1.5), Math.ceil(7 / 2.0).toInt, math.abs(-0.0), Integer.MIN_VALUE, Character.isDigit('1'), Character.isUpperCase('a'), Boolean.box(true))
try { throw new Exception("x") } catch { case e: Throwable => e.printStackTrace(); show(e.getClass.getName, e.toString, e.getLocalizedMessage, e.getCause) }
