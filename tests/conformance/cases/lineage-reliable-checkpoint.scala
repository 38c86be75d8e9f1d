// A reliable checkpoint costs one more job, and then replaces the lineage.
sc.setCheckpointDir("/tmp/rddlab-checkpoints")
val totals = sc.parallelize(1 to 6, 2).map(n => (n % 2, n)).reduceByKey(_ + _).mapValues { n => println(s"total $n"); n }
totals.checkpoint()
println(totals.isCheckpointed)
println(totals.count())
println(totals.isCheckpointed + " " + totals.partitioner)
println(totals.toDebugString)
println(totals.join(totals).collect().mkString(" "))
