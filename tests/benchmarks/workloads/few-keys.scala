val sums = sc.parallelize(0 until 20000000, 4).map(i => (i % 100, 1L)).reduceByKey(_ + _)
println(sums.collect().sorted.take(3).mkString(","))
