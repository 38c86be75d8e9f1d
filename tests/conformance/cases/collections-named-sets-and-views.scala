import scala.collection.{immutable, mutable}
import scala.collection.Searching._
object Suit extends Enumeration { val Club, Heart, Spade = Value }
println(Suit.values, Suit.values.filter(_.id > 0), Suit.values - Suit.Heart, Suit.values.toList)
println(Suit.values.map(_.toString), Suit.values.map(_.id), Suit.values.map(s => Suit(s.id / 2)))
val small = immutable.BitSet(9, 2, 70)
println(small, small + 4, small.map(_ + 1), small.map("n" + _), small & immutable.BitSet(2), small ^ immutable.BitSet(2, 3), small(9))
println(small ++ List(1), small == Set(2, 9, 70), small.filter(_ > 2), small.toList)
println(sc.parallelize(1 to 6, 2).aggregate(new mutable.BitSet)(_ += _ % 4, _ |= _))
val tenths = BigDecimal(1) until 2 by 0.25
println(tenths, tenths.toList, tenths.size, tenths(2), tenths.map(_ * 2), tenths.step, tenths.sum)
println(BigInt(1) to 4, BigInt(9) until 0 by -4, (BigInt(1) to 5).product, BigInt(3) to 1, (BigInt(1) to 6 by 2).reverse)
println(sc.parallelize(BigInt(1) to 5, 2).glom().collect().map(_.toList).toList)
val seen = Vector(1, 2, 3, 4, 5).view.map { n => print("<" + n + ">"); n * n }
println(seen.drop(3).toList, seen.map(_ + 1).slice(1, 4).drop(1).toList, seen.size, seen(2), seen.last, seen.takeRight(1).toList)
println(List(1, 2, 3).view.map { n => print("[" + n + "]"); n }.drop(2).toList)
println(List(1, 3, 3, 3, 8).search(3), Vector(1, 3, 3, 3, 8).search(3), Array(1, 3, 3, 3, 8).search(3), List(1, 3).search(2))
println(Vector("a", "c").search("d") match { case Found(i) => i; case InsertionPoint(i) => -i })
