// Samples by key, exact or not, and with replacement.
val pairs = sc.parallelize((1 to 60).map(n => (n % 3, n)), 3)
val fractions = Map(0 -> 0.2, 1 -> 0.5, 2 -> 1.0)
println(pairs.sampleByKeyExact(false, fractions, 7L).collect().mkString(" "))
println(pairs.sampleByKey(true, fractions, 7L).collect().mkString(" "))
println(pairs.values.sample(true, 0.3, 9L).collect().mkString(" "))
println(pairs.values.sample(true, 2.5, 9L).count())
println(pairs.values.takeSample(true, 5, 3L).mkString(" "))
