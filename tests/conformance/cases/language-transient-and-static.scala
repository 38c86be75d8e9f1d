// Objects of a compiled program are shared by local tasks; transient and unused fields are not sent.
import org.apache.spark.{SparkConf, SparkContext}
object Main {
  var hits = 0
  def main(args: Array[String]): Unit = {
    val sc = new SparkContext(new SparkConf().setMaster("local[2]").setAppName("a"))
    sc.parallelize(1 to 10, 4).foreach(n => hits += n)
    println(hits)
    val job = new Job(sc)
    println(job.run(sc.parallelize(1 to 4, 2)))
    println(sc.parallelize(1 to 4, 2).map(n => Table.rows(n % 2)).collect().toList)
    try first(sc) catch { case e: Exception => println(e.getClass.getSimpleName) }
    sc.stop()
  }
  def first(sc: SparkContext): Int = { sc.parallelize(1 to 3).foreach(n => if (n > 1) return n); 0 }
}
object Table { println("loading"); val rows = Vector("even", "odd") }
class Plain { def k = 3 }
class Job(sc: SparkContext) extends Serializable {
  val slices = sc.defaultParallelism
  @transient lazy val helper = { println("made"); new Plain }
  def run(rdd: org.apache.spark.rdd.RDD[Int]) = helper.k + rdd.map(_ * helper.k + slices).reduce(_ + _)
}
