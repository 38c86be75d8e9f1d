val times = sc.parallelize(0 until 3000000, 4).map(i => (i % 20011, i * 7919L % 1000003)).groupByKey()
println(times.mapValues(_.toArray.sorted.sliding(2).count { case Array(a, b) => b - a > 9000 }).values.sum())
