// BigInt, and Scala's and Java's BigDecimal.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
val big = (1 to 25).map(BigInt(_)).product
show(big, big / 7, -big % 1000007, (-big).mod(1000007), big.pow(2).toString.length, big.toLong, big.toInt, big.toDouble, big.bitLength, big.toString(16), big.hashCode, big.gcd(BigInt(1) << 70), big >> 60, BigInt(-5) >> 1, BigInt(6) & 3, BigInt(7) /% 2)
show(BigInt(5) == 5, 5 == BigInt(5), BigInt(5) > 4, 2 * BigInt(4), BigInt(5).hashCode, BigInt("ff", 16), BigInt(97).isProbablePrime(5), BigInt(2).modPow(100, 13), List(BigInt(3), BigInt(1)).sorted, List(BigInt(3), BigInt(1)).sum, BigInt(3) max 4, BigInt(-3).abs, BigInt(3).signum, big.isValidLong)
attempt(BigInt(1) / 0); attempt(BigInt("1x")); attempt(BigDecimal("1x")); attempt(BigDecimal(1) / 0); attempt(BigDecimal("1.25").setScale(1))
show(BigDecimal(0.1) + 0.2, BigDecimal("1.10") * 3, BigDecimal(1) / 3, BigDecimal(2) / 3, BigDecimal(10) / 4, BigDecimal("6.00") / 2, BigDecimal(100) / BigDecimal("0.1"), BigDecimal("5.5") % 2, BigDecimal(1e10), BigDecimal(1e-8), BigDecimal(100.0), BigDecimal(12345, 2), BigDecimal("1.5").pow(3), -BigDecimal("0.50"), BigDecimal(0) / 5)
show(BigDecimal("2.0") == BigDecimal("2.00"), BigDecimal(2) == 2, BigDecimal("1.5").hashCode, BigDecimal("2.0").hashCode, BigDecimal("0.1").hashCode, BigDecimal("9.99").toInt, BigDecimal("9.99").toBigInt, BigDecimal("1.50").scale, BigDecimal("1.50").precision, List(BigDecimal("1.5"), BigDecimal("2.25")).sum, List(BigDecimal(2), BigDecimal(1)).max, BigDecimal("123.456").round(new java.math.MathContext(2)))
import scala.math.BigDecimal.RoundingMode
for (mode <- List(RoundingMode.UP, RoundingMode.DOWN, RoundingMode.CEILING, RoundingMode.FLOOR, RoundingMode.HALF_UP, RoundingMode.HALF_DOWN, RoundingMode.HALF_EVEN))
  show(mode, List(2.25, -2.35, 0.01, 7.0).map(x => BigDecimal(x).setScale(1, mode).toDouble))
val j = new java.math.BigDecimal("10.50")
show(j.add(java.math.BigDecimal.ONE), j.multiply(j), j.divide(new java.math.BigDecimal(4)), j.divide(new java.math.BigDecimal(9), 3, java.math.RoundingMode.HALF_UP), j.setScale(0, java.math.BigDecimal.ROUND_HALF_UP), j.stripTrailingZeros, j.negate, j.doubleValue, j == new java.math.BigDecimal("10.5"), j.hashCode, new java.math.BigDecimal(0.1), java.math.BigDecimal.valueOf(1e10).toPlainString)
attempt(j.divide(new java.math.BigDecimal(9)))
