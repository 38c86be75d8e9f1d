val lists = sc.parallelize(0 until 60000, 4).map(u => (u, (1 to 10).map(k => (u * k + 7 * k) % 3000).distinct.sorted))
val pairs = lists.flatMap { case (_, fs) => for (a <- fs; b <- fs if a < b) yield ((a, b), 1) }.reduceByKey(_ + _)
println(pairs.map(_._2).max())
