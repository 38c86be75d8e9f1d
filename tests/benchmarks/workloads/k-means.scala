val points = sc.parallelize(0 until 400000, 4).map(i => Array((i * 7919L % 1000).toDouble, (i * 104729L % 997).toDouble)).cache()
var centres = Array(Array(1.0, 1.0), Array(500.0, 100.0), Array(100.0, 800.0), Array(900.0, 900.0))
def distance(a: Array[Double], b: Array[Double]): Double = a.zip(b).map { case (x, y) => (x - y) * (x - y) }.sum
for (_ <- 1 to 5) {
  val current = centres
  centres = points.map(p => (current.indices.minBy(i => distance(p, current(i))), (p, 1)))
    .reduceByKey((a, b) => (Array(a._1(0) + b._1(0), a._1(1) + b._1(1)), a._2 + b._2))
    .collect().sortBy(_._1).map { case (_, (s, n)) => s.map(_ / n) }
}
println(centres.map(_.map(_.round).mkString(",")).mkString(" "))
