val rows = sc.parallelize(0 until 1500000, 4).map(i => f"$i%08d,${i * 0.37}%.2f,${"item" + i % 100}%-10s")
println(rows.map(_.length.toLong).reduce(_ + _))
