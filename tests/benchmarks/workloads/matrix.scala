val a = sc.parallelize(0 until 40000, 4).map(i => (i % 200, (i / 200, i % 7 * 1.0)))
val b = sc.parallelize(0 until 40000, 4).map(i => (i / 200, (i % 200, i % 5 * 1.0)))
println(a.join(b).map { case (_, ((r, x), (c, y))) => ((r, c), x * y) }.reduceByKey(_ + _).values.sum())
