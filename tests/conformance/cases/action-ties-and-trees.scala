// Which of equal records takeOrdered keeps, and the rounds of a tree aggregation.
val ties = sc.parallelize((1 to 200).map(n => (n * 7 % 5, n)), 1)
for (k <- List(1, 3, 8, 50)) println(ties.takeOrdered(k)(Ordering.by(_._1)).mkString(" "))
println(ties.top(4)(Ordering.by(_._1)).mkString(" "))
val wide = sc.parallelize(1 to 100, 30)
println(wide.treeAggregate(1)(_ + _, _ + _, 3))
println(wide.treeReduce(_ max _))
