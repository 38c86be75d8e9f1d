object Main {
  def main(args: Array[String]): Unit = {
    val sc = new org.apache.spark.SparkContext("local[2]", "values")
    val meter = new Meter
    println(sc.parallelize(Seq(1)).map(_ => (meter.count + 1, meter.rate, meter.on, meter.big, meter.boxed, meter.kept)).first())
    println(Cents(250).hashCode, Name("ab").hashCode, new Ratio(0.5).hashCode, new Ratio(2) == new Ratio(2), new Ratio(2) == new Ratio(3))
    println(sc.parallelize(1 to 7, 2).map(n => (Cents(n), n)).reduceByKey(_ + _, 3).keys.glom().collect().map(_.toList).toList)
    import Shifts._
    println(10.addedTo(sc.parallelize(1 to 2)).collect().toList)
    val shop = new Shop("north")
    val till = new shop.Till(3)
    println(till.label, shop.tillOf(new Shop("south")), sc.parallelize(Seq(till)).map(_.label).first())
    println((new Same with Twice with Plus)("a"), List("b", "c").map(new Same with Plus with Twice))
    lazy val (low, high) = { println("split"); (1, "z") }
    println("before")
    println(high, low, shop.rest, shop.first)
    println(sc.parallelize(Seq(1)).context eq sc, org.apache.spark.SparkContext.getOrCreate() eq sc)
  }
}
class Meter extends Serializable {
  @transient var count = 4
  @transient val rate = 2.5
  @transient val on = true
  @transient val big = 7L
  @transient val boxed: Any = 3
  val kept = 9
}
case class Cents(n: Int) extends AnyVal
case class Name(text: String) extends AnyVal
class Ratio(val value: Double) extends AnyVal
object Shifts {
  implicit class Shift(val by: Int) extends AnyVal { def addedTo(rdd: org.apache.spark.rdd.RDD[Int]) = rdd.map(_ + by) }
}
class Shop(val name: String) extends Serializable {
  class Till(number: Int) extends Serializable { def label = name + number }
  def tillOf(other: Shop) = new other.Till(name.length).label + new Till(0).label
  lazy val first :: rest = { println("letters"); name.toList }
}
class Same extends (String => String) { def apply(n: String) = n }
trait Twice extends (String => String) { abstract override def apply(n: String) = super.apply(n) * 2 }
trait Plus extends (String => String) { abstract override def apply(n: String) = super.apply(n) + 1 }
