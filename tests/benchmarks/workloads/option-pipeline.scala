val n = sc.parallelize(1 to 20000000, 4).flatMap(i => if (i % 3 == 0) None else Some(i % 1000)).map(x => (x, x + 1)).filter(p => p._1 % 2 == 0).map(_._2.toLong).fold(0L)(_ + _)
println(n)
