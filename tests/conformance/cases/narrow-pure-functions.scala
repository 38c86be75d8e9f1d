// rddlab calls pure functions on blocks of records. Nothing here may show it.
case class Reading(station: String, level: Int, weight: Double)
val numbers = sc.parallelize(-300 until 700, 3)
val step = 7
def digest[T](rdd: org.apache.spark.rdd.RDD[T]): Unit = { val all = rdd.map(_.toString).collect(); println(all.length + " " + all.mkString(";").hashCode + " " + all.takeRight(2).toList) }

digest(numbers.map(x => (x / 7, x % 7, x / step, x % step, x / -3, x % -3, x / 1)))
digest(numbers.map(x => (x * 2147483647 / 10, x * 4611686018427387905L % 1000003, (Int.MinValue + x % 2) / -1)))
digest(numbers.map(x => ((x << x) ^ (x >>> 3), x.toLong << 40 >>> x, (x * 1e17).toLong, (x * 0.7f).toByte, (x + 400).toChar.toInt)))
digest(numbers.map { x => val half = x / 2.0; val root = math.sqrt(half); if (root.isNaN) -half else root min 9.5 })
digest(numbers.filter(x => x % 3 == 0 || (x > 5 && 100 / x > 2)).map(x => Reading("s" + x % 5, x, x * 0.25)).filter(_.station != "s1").map(r => r.level -> r.weight))
digest(numbers.flatMap(x => if (x % 4 == 0) None else Some(x)).flatMap(x => if (x > 0) List(x, -x, 1) else if (x < -200) Nil else Seq(x)))
digest(numbers.flatMap(x => Array(x, 1, 2, 3, 4, x)).map(x => (x, x % 2 == 0)).mapValues(!_))
digest(numbers.map(x => (x % 5, if (x > 0) Some(x) else None)).map {
  case (0, _) => "zero"
  case (k, Some(v)) if v % k == 0 => s"$k divides $v"
  case (1 | 2, None) => "low"
  case other => "other " + other._1
})
digest(numbers.map { x => var n = math.abs(x) + 1L; var turns = 0; while (n != 1) { n = if (n % 2 == 0) n / 2 else 3 * n + 1; turns += 1 }; turns })
digest(numbers.map { x => var total = 0.0; for (i <- 1 to x % 9; j <- 0 until i) total += i * 0.5 - j; do total -= 3 while (total > 20); total })
val long = (1 to 40).toList
digest(numbers.flatMap(x => if (x == 500) long else List(x)).map(_ + 1))

// A failure or an endless loop that no action reaches never happens.
val single = sc.parallelize(1 to 1000, 1)
println(single.map(x => 1000 / (100 - x)).take(99).last)
println(single.map(x => (x, x)).map { case (a, b) if a < 50 => a + b }.take(49).last)
println(single.map { x => var n = x; while (n == 30) n = n * 1; n }.take(29).last)
println(single.map(x => 1 / (x - 1)).mapPartitions(it => Iterator(it.hasNext)).first())

// One that is reached comes after the effects of all earlier records.
try single.map(x => 1000 / (200 - x)).filter(_ > 300).foreach(println)
catch { case e: org.apache.spark.SparkException => println(e.getCause) }

val cached = numbers.map(x => if (x == 20) null else (x % 9, "v" + x)).cache()
println(cached.filter(_ != null).map(_._1).reduce(_ + _))
println(cached.map(_._2.length).take(320).sum)
println(sc.parallelize(0 until 60000, 2).map(i => (if (i % 3 == 0) "k" + i % 50 else "n" + i % 7000, i)).reduceByKey((a, b) => a * 31 + b).collect().mkString.hashCode)
