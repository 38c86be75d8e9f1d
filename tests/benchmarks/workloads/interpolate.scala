val rows = sc.parallelize(0 until 4000000, 4).map(i => s"${i % 977}:${i * 0.25}:${List(i % 3, i % 5).mkString("-")}")
println(rows.filter(_.endsWith("1")).map(_.reverse.length.toLong).reduce(_ + _))
