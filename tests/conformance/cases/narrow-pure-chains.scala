// Chains of pure functions over ranges, alone and beside functions with effects.
val factor = 7
val numbers = sc.parallelize(1 to 1000, 3)
println(numbers.map(_ * factor % 13).filter(_ > 3).flatMap(x => List(x, -x, x / 2)).reduce(_ + _))
println(numbers.filter(_ % 400 == 0).map(x => (x, x / 3.0)).glom().collect().map(_.toList).toList)
println(numbers.filter(_ < 0).fold(5)(_ + _))
println(numbers.flatMap(x => Array(x, x)).flatMap(x => Seq(x, x + 1)).flatMap(x => if (x % 2 == 0) Some(x) else Some(0)).count())
println(numbers.map(x => (x % 3, x.toLong)).filter(_._2 > 10).reduceByKey(_ + _).collect().toList)
println(sc.range(10L, -300L, -3, 2).map(_ * 2).take(4).toList)
println(sc.parallelize(1 to 300, 1).map(x => (x, 1)).reduce((a, b) => (a._1 - b._1, a._2 + b._2)))
println(sc.parallelize('a' to 'z', 2).filter(_ > 'w').collect().mkString)
val seen = sc.longAccumulator
println(numbers.map { x => seen.add(1); x }.map(_ + 1).take(2).toList + " " + seen.value)
println(numbers.map(x => 10 / (x - 5)).take(3).toList)
println(numbers.map(_ + 1).mapPartitions(it => Iterator(it.hasNext, it.next(), it.size)).collect().toList)
val wide = sc.range(-5000000000L, 9000000000L, 1234567, 2)
println(Seq(wide.map(_ % 1), wide.map(_ % 4294967295L), wide.map(_ % 7 * 1000000007L % 1000003), wide.map(_ % -3)).map(_.reduce(_ + _)))
println(sc.parallelize(-500 to 90000, 2).map(x => x * x * 77 % 1024 / 3 - x).reduce(_ + _))
