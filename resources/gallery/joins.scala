//# join
val pets = sc.parallelize(List(
  ("ann", "cat"), ("bob", "dog"),
  ("ann", "fish"), ("cy", "owl")), 2)
val ages = sc.parallelize(List(
  ("ann", 31), ("bob", 27), ("eve", 45)), 2)
val rows = pets.join(ages)
rows.collect().foreach(println)

//# leftOuterJoin
val pets = sc.parallelize(List(
  ("ann", "cat"), ("bob", "dog"),
  ("ann", "fish"), ("cy", "owl")), 2)
val ages = sc.parallelize(List(
  ("ann", 31), ("bob", 27), ("eve", 45)), 2)
val rows = pets.leftOuterJoin(ages)
rows.collect().foreach(println)

//# rightOuterJoin
val pets = sc.parallelize(List(
  ("ann", "cat"), ("bob", "dog"),
  ("ann", "fish"), ("cy", "owl")), 2)
val ages = sc.parallelize(List(
  ("ann", 31), ("bob", 27), ("eve", 45)), 2)
val rows = pets.rightOuterJoin(ages)
rows.collect().foreach(println)

//# fullOuterJoin
val pets = sc.parallelize(List(
  ("ann", "cat"), ("bob", "dog"),
  ("ann", "fish"), ("cy", "owl")), 2)
val ages = sc.parallelize(List(
  ("ann", 31), ("bob", 27), ("eve", 45)), 2)
val rows = pets.fullOuterJoin(ages)
rows.collect().foreach(println)

//# cogroup
val pets = sc.parallelize(List(
  ("ann", "cat"), ("bob", "dog"),
  ("ann", "fish"), ("cy", "owl")), 2)
val ages = sc.parallelize(List(
  ("ann", 31), ("bob", 27), ("eve", 45)), 2)
val groups = pets.cogroup(ages)
groups.collect().foreach(println)

//# groupWith
val pets = sc.parallelize(List(
  ("ann", "cat"), ("bob", "dog"),
  ("ann", "fish"), ("cy", "owl")), 2)
val ages = sc.parallelize(List(
  ("ann", 31), ("bob", 27), ("eve", 45)), 2)
val groups = pets.groupWith(ages)
groups.collect().foreach(println)

//# subtractByKey
val pets = sc.parallelize(List(
  ("ann", "cat"), ("bob", "dog"),
  ("ann", "fish"), ("cy", "owl")), 2)
val ages = sc.parallelize(List(
  ("ann", 31), ("bob", 27), ("eve", 45)), 2)
val noAge = pets.subtractByKey(ages)
noAge.collect().foreach(println)

//# intersection
val left = sc.parallelize(List(1, 2, 2, 3), 2)
val right = sc.parallelize(List(2, 3, 3, 4), 2)
val both = left.intersection(right)
both.collect().foreach(println)

//# union
val left = sc.parallelize(List(1, 2, 2, 3), 2)
val right = sc.parallelize(List(2, 3, 3, 4), 2)
val all = left.union(right)
all.collect().foreach(println)

//# subtract
val left = sc.parallelize(List(1, 2, 2, 3), 2)
val right = sc.parallelize(List(2, 3, 3, 4), 2)
val onlyLeft = left.subtract(right)
onlyLeft.collect().foreach(println)

//# cartesian
val sizes = sc.parallelize(List("S", "L"), 2)
val colours =
  sc.parallelize(List("red", "blue"), 1)
val shirts = sizes.cartesian(colours)
shirts.collect().foreach(println)

//# zip
val names = sc.parallelize(
  List("ann", "bob", "cy", "dee"), 2)
val ages = sc.parallelize(
  List(31, 27, 19, 45), 2)
val people = names.zip(ages)
people.collect().foreach(println)

//# zipPartitions
val left = sc.parallelize(List(1, 2, 2, 3), 2)
val right = sc.parallelize(List(2, 3, 3, 4), 2)
val sums = left.zipPartitions(right) {
  (a, b) => Iterator(a.sum + b.sum)
}
sums.collect().foreach(println)

//# zipWithIndex
val names = sc.parallelize(
  List("ann", "bob", "cy", "dee"), 2)
val numbered = names.zipWithIndex()
numbered.collect().foreach(println)

//# zipWithUniqueId
val names = sc.parallelize(
  List("ann", "bob", "cy", "dee"), 2)
val numbered = names.zipWithUniqueId()
numbered.collect().foreach(println)
