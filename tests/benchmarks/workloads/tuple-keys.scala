val cells = sc.parallelize(0 until 4000000, 4).map(i => ((i % 700, i % 311), i.toLong))
println(cells.reduceByKey(_ + _).values.max())
