//# reduceByKey
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val totals = sales.reduceByKey(_ + _)
totals.collect().foreach(println)

//# groupByKey
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val groups = sales.groupByKey()
groups.collect().foreach(println)

//# groupBy
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val byParity = numbers.groupBy(_ % 2)
byParity.collect().foreach(println)

//# foldByKey
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val totals = sales.foldByKey(0)(_ + _)
totals.collect().foreach(println)

//# aggregateByKey
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val best = sales.aggregateByKey(0)(
  (most, n) => math.max(most, n), _ + _)
best.collect().foreach(println)

//# combineByKey
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val sumAndCount = sales.combineByKey(
  (n: Int) => (n, 1),
  (a: (Int, Int), n: Int) =>
    (a._1 + n, a._2 + 1),
  (a: (Int, Int), b: (Int, Int)) =>
    (a._1 + b._1, a._2 + b._2))
sumAndCount.collect().foreach(println)

//# combineByKeyWithClassTag
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val lists = sales.combineByKeyWithClassTag(
  (n: Int) => List(n),
  (a: List[Int], n: Int) => n :: a,
  (a: List[Int], b: List[Int]) => a ++ b)
lists.collect().foreach(println)

//# distinct
val words = sc.parallelize(
  List("fig", "pear", "fig", "kiwi", "plum"), 2)
val different = words.distinct()
different.collect().foreach(println)
