println(sc.parallelize(1 to 4000000, 4).map(n => (n.toString.map(_.asDigit).sum, 1)).reduceByKey(_ + _).values.max())
