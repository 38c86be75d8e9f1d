// An exact sample with replacement counts the keys first.
val pairs = sc.parallelize((1 to 90).map(n => (n % 3, n)), 3)
val sample = pairs.sampleByKeyExact(true, Map(0 -> 0.1, 1 -> 0.7, 2 -> 1.5), 11L)
println(sample.collect().mkString(" "))
println(sample.countByKey())
println(sample.toDebugString)
