val orders = sc.parallelize(List(
  ("ann", 30), ("bob", 12), ("cy", 7),
  ("ann", 5), ("dee", 0), ("bob", 9)), 2)
val cities = sc.parallelize(List(
  ("ann", "Oslo"), ("bob", "Lima"),
  ("eve", "Pune")), 2)

val paid = orders.filter(_._2 > 0)
val report = paid.leftOuterJoin(cities, 3)

report.foreach(println)
