def isPrime(n: Int): Boolean = n > 1 && (2 to math.sqrt(n).toInt).forall(n % _ != 0)
println(sc.parallelize(1 to 2000000, 4).filter(isPrime).count())
