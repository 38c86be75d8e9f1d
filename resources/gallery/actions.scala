//# collect
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
numbers.collect().foreach(println)

//# count
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
println(numbers.count())

//# first
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
println(numbers.first())

//# take
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
numbers.take(4).foreach(println)

//# takeOrdered
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
numbers.takeOrdered(2).foreach(println)

//# top
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
numbers.top(2).foreach(println)

//# takeSample
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
numbers.takeSample(false, 2, 7).foreach(println)

//# reduce
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
println(numbers.reduce(_ + _))

//# fold
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
println(numbers.fold(0)(_ + _))

//# aggregate
val words = sc.parallelize(
  List("fig", "pear", "fig", "kiwi", "plum"), 2)
println(words.aggregate(0)(
  (sum, word) => sum + word.length, _ + _))

//# treeReduce
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
println(numbers.treeReduce(_ + _))

//# treeAggregate
val words = sc.parallelize(
  List("fig", "pear", "fig", "kiwi", "plum"), 2)
println(words.treeAggregate(0)(
  (sum, word) => sum + word.length, _ + _))

//# max
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
println(numbers.max())

//# min
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
println(numbers.min())

//# isEmpty
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
println(numbers.filter(_ > 9).isEmpty())

//# countByValue
val words = sc.parallelize(
  List("fig", "pear", "fig", "kiwi", "plum"), 2)
println(words.countByValue())

//# countByKey
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
println(sales.countByKey())

//# collectAsMap
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
println(sales.collectAsMap())

//# lookup
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
println(sales.lookup("tea").toList)

//# reduceByKeyLocally
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
println(sales.reduceByKeyLocally(_ + _))

//# foreach
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
numbers.foreach(println)

//# foreachPartition
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
numbers.foreachPartition(
  records => println(records.toList))

//# toLocalIterator
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
numbers.toLocalIterator.foreach(println)
