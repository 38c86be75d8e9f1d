val a = sc.parallelize(1 to 3000, 2)
println(a.cartesian(a).filter { case (x, y) => x < y && (x + y) % 7 == 0 }.count())
