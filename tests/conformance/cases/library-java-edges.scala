// Removing from a heap, copying a sorted set, and arguments that Java refuses.
import java.time._
import java.time.temporal.ChronoUnit
import scala.util.Try
def heap = { val q = new java.util.PriorityQueue[Int](); List(1, 10, 2, 11, 12, 3, 4).foreach(q.add); q }
for (x <- List(1, 11, 4, 99)) { val q = heap; println(q.remove(x) + " " + q) }
val odd = heap
println(odd.removeIf(_ % 2 == 0) + " " + odd + " " + odd.poll())
val falling = new java.util.TreeSet[Int](java.util.Collections.reverseOrder[Int]())
List(1, 2, 3).foreach(falling.add)
println(new java.util.TreeSet[Int](falling))
val list = new java.util.ArrayList[Int](falling)
for ((from, to) <- List((1, 3), (-1, 2), (0, 4), (2, 1))) println(Try(list.subList(from, to)))
println(java.lang.Double.doubleToLongBits("0".toDouble / 0))
val day = LocalDate.of(2024, 1, 1)
println(Try(day.plus(30, ChronoUnit.HOURS)))
println(Try(ChronoUnit.MINUTES.between(day, day)))
println(Try(Duration.between(day, day.plusDays(1))))
println(Try(LocalTime.of(1, 2).plus(1, ChronoUnit.DAYS)))
println(Try(Instant.ofEpochSecond(0).plus(1, ChronoUnit.DAYS)))
println(Try(Instant.ofEpochSecond(0).plus(1, ChronoUnit.MONTHS)))
