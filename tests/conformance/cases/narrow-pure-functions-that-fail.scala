// rddlab calls pure functions early, late or twice to save time. Nothing here may show it.
def attempt(action: => Any): Unit = try println(action) catch { case e: org.apache.spark.SparkException => println(e.getCause.getClass.getName) }
val single = sc.parallelize(1 to 2000, 1)

// A MatchError prints its value once, and only if its record is reached.
case class Loud(n: Int) { override def toString = { println("toString " + n); "Loud" } }
val louds = single.map(x => Loud(x))
println(louds.map { case Loud(n) if n < 5 => n }.take(4).toList)
println(louds.map(loud => "n" + (loud match { case Loud(n) if n < 5 => n })).take(4).toList)

// Reading a field of null fails at that record, before the effects and failures of later ones.
def withNull(x: Int) = (x % 2, if (x == 1500) null else (x, 1))
attempt(single.map { x => if (x > 1497) println(x); withNull(x) }.reduceByKey((a, b) => (a._1 + b._1, a._2 + b._2)).count())
attempt(single.map(x => (x % 2, if (x == 1500) null else (x, 1 / (1502 - x)))).reduceByKey((a, b) => (a._1 + b._1, a._2 + b._2)).count())
attempt(single.map(x => if (x == 1502) null else (x % 2, 1500 - x)).reduceByKey((a, b) => a / b).count())

// An endless loop that no action reaches takes neither time nor memory.
println(single.map { x => var text = "a"; while (x == 4) text = text + "b"; text }.take(3).toList)
case class Link(next: Link)
println(single.map { x => var chain: Link = null; while (x == 4) chain = Link(chain); chain }.take(3).toList)

// Keys that are equal without being the same are still folded in order.
val many = sc.parallelize(0 until 30000, 1)
println(many.map(i => (if (i % 1000 == 999) -0.0 else 0.0, i)).reduceByKey((a, b) => a * 31 + b).collect().toList)
println(many.map(i => (if (i % 1000 == 999) 1L: Any else 1: Any, i)).reduceByKey((a, b) => a * 31 + b).collect().toList)
