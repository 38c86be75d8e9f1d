//# map
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val squares = numbers.map(n => n * n)
squares.collect().foreach(println)

//# filter
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val even = numbers.filter(_ % 2 == 0)
even.collect().foreach(println)

//# flatMap
val lines = sc.parallelize(
  List("to be", "or", "not to be"), 2)
val words = lines.flatMap(_.split(" "))
words.collect().foreach(println)

//# collect { case … }
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val halves = numbers.collect {
  case n if n % 2 == 0 => n / 2
}
halves.collect().foreach(println)

//# keyBy
val words = sc.parallelize(
  List("fig", "pear", "fig", "kiwi", "plum"), 2)
val byLength = words.keyBy(_.length)
byLength.collect().foreach(println)

//# keys
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val items = sales.keys
items.collect().foreach(println)

//# values
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val amounts = sales.values
amounts.collect().foreach(println)

//# mapValues
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val doubled = sales.mapValues(_ * 2)
doubled.collect().foreach(println)

//# flatMapValues
val tags = sc.parallelize(List(
  ("fig", "sweet soft"), ("lime", "sour")), 2)
val pairs = tags.flatMapValues(_.split(" "))
pairs.collect().foreach(println)

//# sample
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val some = numbers.sample(false, 0.5, 7)
some.collect().foreach(println)

//# sampleByKey
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val shares = Map(
  "tea" -> 0.5, "jam" -> 1.0, "egg" -> 0.0)
val some = sales.sampleByKey(false, shares, 7)
some.collect().foreach(println)

//# sampleByKeyExact
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val shares = Map(
  "tea" -> 0.5, "jam" -> 1.0, "egg" -> 0.0)
val some =
  sales.sampleByKeyExact(false, shares, 7)
some.collect().foreach(println)

//# randomSplit
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val parts =
  numbers.randomSplit(Array(0.5, 0.5), 7)
parts.foreach(p => println(p.collect().toList))
