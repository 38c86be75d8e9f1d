val xs = sc.parallelize(0 until 10000000, 4).map(i => (i * 31L % 1009).toDouble).cache()
println(xs.count() + " " + xs.max() + " " + xs.sum() + " " + f"${xs.stdev()}%.3f")
println(xs.aggregate((0.0, 0))((a, x) => (a._1 + x, a._2 + 1), (a, b) => (a._1 + b._1, a._2 + b._2)))
println(xs.top(3).toList)
