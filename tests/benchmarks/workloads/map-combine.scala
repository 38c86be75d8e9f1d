val m = sc.parallelize(0 until 2000000, 4).map(i => (i % 1009, i % 19)).aggregateByKey(Map.empty[Int, Int])((m, v) => m + (v -> (m.getOrElse(v, 0) + 1)), (a, b) => a ++ b.map { case (k, v) => k -> (v + a.getOrElse(k, 0)) })
println(m.map(_._2.values.max).max())
