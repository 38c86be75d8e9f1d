// rddlab takes records in blocks through pure methods, long flatMap results, cartesian and coalesce. Nothing may show it.
def attempt(action: => Any): Unit = try println(action) catch { case e: org.apache.spark.SparkException => println(e.getCause.getClass.getName) }
def digest(rdd: org.apache.spark.rdd.RDD[Int]) = rdd.glom().map(p => (p.length, p.foldLeft(7)(_ * 31 + _))).collect().toList
val numbers = sc.parallelize(1 to 1500, 2)
val single = sc.parallelize(1 to 1500, 1)

val offset = 3
def zero() = 0
def gcd(a: Int, b: Int): Int = { var x = a; var y = b; while (y != 0) { val r = x % y; x = y; y = r }; x }
def blend(a: Int, b: Int, c: Int, d: Int) = a * b - c + d + offset + zero()
def label(p: (Int, String)) = p match { case (n, text) if gcd(n, 6) == 1 => text + n; case (_, text) => text }
def sumTo(n: Int): Int = if (n == 0) 0 else n + sumTo(n - 1)
println(digest(numbers.map(x => if (x % 3 == 0) gcd(x, 360) else blend(x, gcd(x, 12), 5, x % 7))))
println(digest(numbers.map(x => label((x, "n" + x % 3)).length)))
println(digest(numbers.map(x => sumTo(x % 40))))
println(digest(numbers.map { x => def scaled(k: Int) = k * x; scaled(2) + scaled(x) }))

def spin(x: Int) = { var turns = 0; while (x == 5) turns += 1; x + turns }
def inverse(x: Int) = 1000 / (x - 700)
println(single.map(spin).take(4).toList)
println(single.map(inverse).take(699).sum)
attempt(single.map(inverse).map { x => if (x < -400) println(x); x }.count())

val long = List.range(0, 700)
val array = Array(1, 2, 3)
println(digest(numbers.flatMap(n => n % 700 to 0 by -1).filter(_ % 3 != 0)))
println(digest(numbers.flatMap(n => if (n % 100 == 0) long else if (n % 2 == 0) Nil else List(n, -n))))
println(digest(numbers.flatMap[Int](n => if (n == 300) array else 1 until n % 9)))
println(single.flatMap(n => 0 until Int.MaxValue).take(1100).last)
attempt(single.flatMap(n => 1 to 2000 / (3 - n)).map { x => if (x % 1000 == 0) println(x); x }.count())

println(digest(sc.parallelize(1 to 20, 2).cartesian(numbers.filter(_ % 5 > 0)).map { case (a, b) => a * b }))
println(digest(numbers.cartesian(sc.parallelize(1 to 3, 2)).map { case (a, b) => a - b }))
val noisy = sc.parallelize(1 to 3, 1).map { x => println("left " + x); x }
noisy.cartesian(single).filter(_._2 % 1000 == 0).foreach(println)
println(noisy.cartesian(single).map(_._2).take(1500).last)
attempt(noisy.cartesian(single.map(inverse)).map { p => if (p._2 < -400) println(p); p }.count())
println(digest((numbers.map(_ + 1) ++ noisy ++ numbers.filter(_ > 1490) ++ single).coalesce(1).map(_ * 2)))
