// A script's own accumulator starts from zero in each task.
import org.apache.spark.util.AccumulatorV2
import scala.collection.mutable
class Tally extends AccumulatorV2[String, mutable.Map[String, Int]] {
  private val counts = mutable.Map[String, Int]()
  def isZero: Boolean = counts.isEmpty
  def copy(): Tally = { val other = new Tally; other.counts ++= counts; other }
  def reset(): Unit = counts.clear()
  def add(word: String): Unit = counts(word) = counts.getOrElse(word, 0) + 1
  def merge(other: AccumulatorV2[String, mutable.Map[String, Int]]): Unit =
    for ((word, n) <- other.value) counts(word) = counts.getOrElse(word, 0) + n
  def value: mutable.Map[String, Int] = counts
}
val tally = new Tally
sc.register(tally, "tally")
val words = sc.parallelize(List("a", "b", "a", "c", "a"), 3).map { w => tally.add(w); (w, 1) }
words.reduceByKey(_ + _).foreach(p => tally.add("key"))
println(tally.value)
words.count()
println(tally.value)
