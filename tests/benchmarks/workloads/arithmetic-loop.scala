val sums = sc.parallelize(1 to 400, 4).map { seed =>
  var state = seed.toLong
  var i = 0
  while (i < 250000) { state = (state * 48271 + i) % 2147483647; i += 1 }
  state
}
println(sums.reduce(_ + _))
