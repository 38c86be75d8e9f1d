val sets = sc.parallelize(0 until 4000000, 4).map(i => (i % 20011, i % 37)).aggregateByKey(Set.empty[Int])(_ + _, _ ++ _)
println(sets.map(_._2.size).sum())
