val counts = sc.parallelize(0 until 10000000, 4).mapPartitions { it =>
  val seen = scala.collection.mutable.Map[Int, Int]()
  for (i <- it) seen(i % 1000) = seen.getOrElse(i % 1000, 0) + 1
  seen.iterator
}.reduceByKey(_ + _)
println(counts.values.sum())
