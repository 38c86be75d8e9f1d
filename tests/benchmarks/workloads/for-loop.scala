val sums = sc.parallelize(1 to 2000000, 4).map { n =>
  var total = 0L
  for (i <- 1 to 30) total += (n % i) * i
  total
}
println(sums.reduce(_ + _))
