def mix(x: Long): Long = (x * 2654435761L) % 1000003
def digitSum(n: Long): Int = {
  var rest = n
  var sum = 0
  while (rest > 0) { sum += (rest % 10).toInt; rest /= 10 }
  sum
}
def isEven(n: Int): Boolean = n % 2 == 0
println(sc.range(0L, 10000000L, 1, 4).map(mix).map(digitSum).filter(isEven).map(_.toLong).reduce(_ + _))
