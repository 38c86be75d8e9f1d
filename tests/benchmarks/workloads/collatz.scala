val longest = sc.parallelize(1 to 500000, 4).map { start =>
  var n = start.toLong
  var steps = 0
  while (n != 1) { n = if (n % 2 == 0) n / 2 else 3 * n + 1; steps += 1 }
  (steps, start)
}.max()
println(longest)
