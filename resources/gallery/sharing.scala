//# cache
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val squares = numbers.map(n => n * n)
squares.cache()
println(squares.count())
println(squares.max())

//# persist
import org.apache.spark.storage.StorageLevel

val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val squares = numbers.map(n => n * n)
squares.persist(StorageLevel.DISK_ONLY)
println(squares.count())
println(squares.max())

//# unpersist
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val squares = numbers.map(n => n * n)
squares.cache()
println(squares.count())
squares.unpersist()
println(squares.max())

//# checkpoint
sc.setCheckpointDir("checkpoints")
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val squares = numbers.map(n => n * n)
squares.checkpoint()
println(squares.count())
println(squares.max())

//# localCheckpoint
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val squares = numbers.map(n => n * n)
squares.localCheckpoint()
println(squares.count())
println(squares.max())

//# broadcast
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val prices = sc.broadcast(
  Map("tea" -> 2, "jam" -> 4, "egg" -> 1))
val income = sales.map { case (item, n) =>
  (item, n * prices.value(item))
}
income.collect().foreach(println)

//# longAccumulator
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val odd = sc.longAccumulator("odd")
numbers.foreach(n => odd.add(n % 2))
println(odd.value)

//# doubleAccumulator
val marks = sc.parallelize(
  List(6.0, 9.0, 7.5, 4.0, 8.5), 2)
val total = sc.doubleAccumulator("total")
marks.foreach(mark => total.add(mark))
println(total.value)

//# collectionAccumulator
val words = sc.parallelize(
  List("fig", "pear", "fig", "kiwi", "plum"), 2)
val short = sc.collectionAccumulator[String]
words.foreach { word =>
  if (word.length < 4) short.add(word)
}
println(short.value)
