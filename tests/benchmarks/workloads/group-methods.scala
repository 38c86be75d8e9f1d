val scores = sc.parallelize(0 until 3000000, 4).map(i => (i % 60013, (i * 31L % 1009).toInt)).groupByKey()
println(scores.mapValues(_.toList.sortBy(-_).take(3).map(_ * 2).distinct.sum).values.reduce(_ + _))
