// Seeded generators, bit for bit.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
import scala.util.Random
val r = new Random(7)
show(r.nextInt(), r.nextInt(10), r.nextInt(1 << 20), r.nextLong(), r.nextLong(1000L), r.nextLong(1L << 50), r.nextDouble(), r.nextFloat(), r.nextBoolean(), r.nextGaussian(), r.nextGaussian(), r.nextPrintableChar(), r.nextString(2).map(_.toInt))
show(r.between(5, 10), r.between(5L, 10L), r.between(1.0, 2.0), r.between(-2000000000, 2000000000), r.alphanumeric.take(5).mkString, r.shuffle(Vector(1, 2, 3, 4)), r.shuffle((1 to 5).toList), r.shuffle(1 to 5))
r.setSeed(1); show(r.nextInt(100)); attempt(r.nextInt(0))
val j = new java.util.Random(7); val bytes = new Array[Byte](6); j.nextBytes(bytes)
show(bytes.toList, j.nextInt(5, 50), j.nextInt(0, 16), j.nextDouble(3.0), j.nextLong())
val shared = Random; Random.setSeed(3); show(Random.nextInt(100), shared.nextInt(100), scala.util.Random.shuffle(List(1, 2, 3)))
val captured = new Random(5)
println(sc.parallelize(1 to 4, 2).map(_ => captured.nextInt(100)).collect().toList)
