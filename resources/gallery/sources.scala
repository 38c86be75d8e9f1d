//# parallelize
val numbers = sc.parallelize(1 to 7, 3)
numbers.glom().collect()
  .foreach(p => println(p.toList))

//# makeRDD
val letters = sc.makeRDD(List("a", "b", "c"), 4)
letters.glom().collect()
  .foreach(p => println(p.toList))

//# range
val odd = sc.range(1, 12, 2, 2)
odd.glom().collect()
  .foreach(p => println(p.toList))

//# emptyRDD
val nothing = sc.emptyRDD[Int]
println(nothing.getNumPartitions)
println(nothing.count())

//# saveAsTextFile
val words = sc.parallelize(
  List("fig", "pear", "fig", "kiwi", "plum"), 2)
words.saveAsTextFile("fruit")

//# textFile
val words = sc.parallelize(
  List("fig", "pear", "fig", "kiwi", "plum"), 2)
words.saveAsTextFile("fruit")

val lines = sc.textFile("fruit")
lines.collect().foreach(println)

//# wholeTextFiles
val words = sc.parallelize(
  List("fig", "pear", "fig", "kiwi", "plum"), 2)
words.saveAsTextFile("fruit")

val files = sc.wholeTextFiles("fruit")
files.values.collect().foreach(print)
