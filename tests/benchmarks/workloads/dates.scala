import java.time.LocalDate
val days = sc.parallelize(0 until 2000000, 4).map(i => LocalDate.of(2020, 1, 1).plusDays(i % 1500).toString)
println(days.map(d => (LocalDate.parse(d).getDayOfWeek.toString, 1)).reduceByKey(_ + _).collect().sorted.toList)
