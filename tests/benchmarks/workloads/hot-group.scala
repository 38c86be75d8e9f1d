val g = sc.parallelize(0 until 5000000, 4).map(i => (if (i % 10 != 0) "hot" else "k" + i % 1000, i)).groupByKey()
println(g.mapValues(vs => vs.map(_.toLong).sum / vs.size).values.max())
