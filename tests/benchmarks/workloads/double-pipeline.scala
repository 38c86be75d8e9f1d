val total = sc.range(0L, 20000000L, 1, 4).map(_ * 0.5).map(x => math.sqrt(x) + 1).filter(_ > 10).map(x => (x, x * 2)).map { case (a, b) => (b - a).toLong }.reduce(_ + _)
println(total)
