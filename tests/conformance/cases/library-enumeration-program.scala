// An Enumeration's values stay themselves through a shuffle.
import org.apache.spark.{SparkConf, SparkContext}

object Levels {
  def main(args: Array[String]): Unit = {
    val sc = new SparkContext(new SparkConf().setMaster("local[2]").setAppName("levels"))
    val levels = sc.parallelize(Seq("Info", "Warn", "Info", "Error"), 2).map(Level.withName)
    println(levels.map(level => (level, 1)).reduceByKey(_ + _).collect().toList)
    println(levels.filter(_ >= Level.Warn).map { case Level.Warn => "w"; case other => other.id.toString }.collect().toList)
    for (level <- Level.values) println(level.id + " " + level)
    println(Level.toString + " " + Level.values.map(_.toString.length))
    sc.stop()
  }
}

object Level extends Enumeration {
  val Info, Warn, Error = Value
}
