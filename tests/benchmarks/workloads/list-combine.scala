val lists = sc.parallelize(0 until 2000000, 4).map(i => (i % 50021, List(i))).reduceByKey(_ ++ _)
println(lists.map(_._2.sum.toLong).reduce(_ + _))
