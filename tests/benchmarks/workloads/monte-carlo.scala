val inside = sc.parallelize(0 until 20000000, 4).filter { i =>
  val x = (i * 7919L % 10007) / 10007.0
  val y = (i * 104729L % 10009) / 10009.0
  x * x + y * y < 1
}.count()
println(inside)
