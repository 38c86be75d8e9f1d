val rows = sc.parallelize(0 until 3000000, 4).map(i => (i % 10007, "k" + i % 23))
println(rows.groupByKey().mapValues(_.groupBy(identity).map { case (k, v) => (k, v.size) }.maxBy(p => (p._2, p._1))._2).values.sum())
