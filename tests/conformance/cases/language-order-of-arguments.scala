// Each argument runs once, in the order of the text.
var n = 0
def next: Int = { n += 1; n }
def digits(a: Int, b: Int, c: Int = 9) = s"$a$b$c"
println(digits(b = next, a = next))
println(digits(next, c = next, b = next))
def later(first: Int)(a: => Int, b: Double) = s"$first $b $a $a"
println(later(next)(b = next, a = next))
case class Point(x: Int, y: Int)
println(Point(y = next, x = next).copy(y = next, x = next))
println(sc.parallelize(numSlices = 2, seq = Seq(next, next)).glom().collect().map(_.toList).toList)

def add(a: Int)(b: Int) = a + b
val addNext = add(next) _
println(List(addNext(0), addNext(0), n))
println(List(0, 0).map(add(next)))
println(sc.parallelize(Seq(0, 0), 2).map(add(next)).collect().toList)
def addLazily(a: => Int)(b: Int) = a + b
println(List(0, 0).map(addLazily(next)))
def scaled(factors: Array[Double])(i: Int) = factors(i) / 2
println(List(0, 1).map(scaled(Array(1, 3))))

n = 0
val counts = Array(0, 0, 0)
counts(next) += 5
println(counts.toList + " " + n)
