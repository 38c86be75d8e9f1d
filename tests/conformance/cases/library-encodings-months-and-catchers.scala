import java.net.{URLDecoder, URLEncoder}
import java.time._
import java.time.temporal.{ChronoUnit, TemporalAdjusters}
import java.util.{Base64, UUID}
import scala.util.control.Exception._
import scala.util.hashing.MurmurHash3
val bytes = "数据?>~".getBytes("UTF-8")
println(Base64.getEncoder.encodeToString(bytes), Base64.getUrlEncoder.withoutPadding.encodeToString(bytes.tail), UUID.nameUUIDFromBytes(bytes))
println(new String(Base64.getDecoder.decode("c3Bhcms"), "UTF-8"), allCatch.opt(Base64.getDecoder.decode("a b")))
println(URLEncoder.encode("a b+c*~_数/", "UTF-8"), URLDecoder.decode("a+b%2B%E6%95%B0%24", "UTF-8"), allCatch.opt(URLDecoder.decode("5%", "UTF-8")))
println(MurmurHash3.stringHash("odd"), MurmurHash3.stringHash("even", 7), MurmurHash3.stringHash(""))
val days = sc.parallelize(Seq("2024-02-10", "2023-12-01", "2024-02-29")).map(LocalDate.parse(_))
println(days.map(d => (YearMonth.from(d), 1)).reduceByKey(_ + _).sortByKey().collect().toList)
val month = YearMonth.parse("2024-01")
println(month.plusMonths(1).atEndOfMonth, month.hashCode, ChronoUnit.MONTHS.between(month, YearMonth.of(2025, 3)))
val day = LocalDate.of(2024, 5, 15)
println(day.`with`(TemporalAdjusters.lastDayOfMonth()), day.`with`(DayOfWeek.MONDAY), day.atStartOfDay().`with`(TemporalAdjusters.next(DayOfWeek.WEDNESDAY)))
println(day.`with`(TemporalAdjusters.previous(DayOfWeek.WEDNESDAY)), day.`with`(TemporalAdjusters.previousOrSame(DayOfWeek.THURSDAY)))
class Odd extends IllegalStateException("odd")
println(catching(classOf[IllegalArgumentException]).opt("x".toInt), catching(classOf[RuntimeException]).either(throw new Odd).isLeft)
println(allCatch.withTry(catching(classOf[Odd]).opt(1 / 0)), failAsValue(classOf[NumberFormatException])(-1)("y".toInt), nonFatalCatch.opt(2))
