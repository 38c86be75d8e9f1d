val a = sc.parallelize(0 until 3000000, 4).map(_ % 900001).distinct()
println(a.subtract(sc.parallelize(0 until 1000000, 4).map(_ * 3)).union(a).repartition(6).count())
