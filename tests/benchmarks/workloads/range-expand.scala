println(sc.parallelize(1 to 6000, 4).flatMap(n => 1 to n).map(x => x.toLong * x % 7).filter(_ > 1).count())
