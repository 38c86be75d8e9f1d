import org.apache.spark.SparkException
class BadRecord(val line: String) extends IllegalArgumentException(s"bad: $line")
val r = sc.parallelize(Seq("1", "x"), 1).map(s => if (s.forall(Character.isDigit)) s.toInt else throw new IllegalStateException("bad " + s))
try r.collect() catch { case e: SparkException => println(e.getCause.getClass.getName + " " + e.getCause.getMessage) } finally println("done")
println(scala.util.Try(sc.emptyRDD[Int].reduce(_ + _)).recover { case _: UnsupportedOperationException => 0 }.get)
println(scala.util.Try(throw new BadRecord("z")).failed.map(_.getMessage))
