val clicks = sc.parallelize(0 until 3000000, 4).map(i => (if (i % 10 < 8) 0 else i % 50000, i))
val names = sc.parallelize(0 until 50000, 4).map(i => (i, i % 17))
println(clicks.join(names).map(_._2._2.toLong).reduce(_ + _))
