// The standard library inside tasks: what is copied, what is shared, and what cannot be sent.
import scala.util.{Random, Try}
import scala.util.control.Breaks._
import java.time.LocalDate
import java.time.format.DateTimeFormatter
val nums = sc.parallelize(1 to 8, 4)
val text = new StringBuilder("x")
println(nums.map(n => text.append(n).toString).collect().toList + " " + text)
val money = new java.text.DecimalFormat("0.00")
println(nums.map(n => money.format(n / 3.0)).collect().toList)
val digit = "(\\d)".r
println(nums.map(_.toString).collect { case digit(d) => d + "!" }.collect().toList)
println(nums.map(n => Try(10 / (n % 3))).filter(_.isSuccess).map(_.get).sum())
println(nums.map(n => if (n % 2 == 0) Right(n) else Left("odd")).distinct().collect().toList)
println(nums.map(n => (BigInt(n % 3), BigDecimal(n) / 4)).reduceByKey(_ + _).sortByKey().collect().toList)
println(nums.map(n => (BigDecimal(n % 3) / 2, 1)).reduceByKey(_ + _).collect().toList)
println(nums.map(n => BigInt(n).pow(20)).max())
println(nums.map { n => var last = 0; breakable { for (i <- 1 to 9) { if (i > n) break(); last = i } }; last }.collect().toList)
println(nums.map(_ => Random.nextInt(5)).filter(n => n >= 0 && n < 5).count())
println(sc.parallelize(1 to 400, 4).map(_ => math.random()).collect().distinct.length)
println(nums.map(n => Option(n).filter(_ > 6)).sortBy(identity, false).take(3).toList)
println(nums.map(n => LocalDate.of(2024, n, 1).getDayOfWeek.toString).countByValue().toList.sorted)
println(nums.map(n => new java.util.Date(n * 1000L)).sortBy(_.getTime, false).first().getTime)
val byRemainder = Ordering.by[Int, (Int, Int)](n => (n % 3, -n))
println(nums.top(3)(byRemainder).toList)
val formatter = DateTimeFormatter.ofPattern("yyyyMMdd")
println(Try(nums.map(n => LocalDate.of(2024, n, 1).format(formatter)).first()).failed.get.getCause.getClass.getName)
println(Try(nums.map(n => ("n" + n).toInt).first()).failed.get.getCause)
