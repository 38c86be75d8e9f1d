val avg = sc.parallelize(0 until 8000000, 4).map(i => (i % 5003, i % 97 * 1.5)).mapValues(v => (v, 1)).reduceByKey((a, b) => (a._1 + b._1, a._2 + b._2)).mapValues { case (s, n) => s / n }
println(avg.sortByKey().first())
