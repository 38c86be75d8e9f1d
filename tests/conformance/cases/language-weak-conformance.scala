// Numbers meet at the wider type among arguments and branches, but not against a declared lower bound.
val o: Option[Double] = None
println(o.getOrElse(0))
val d: Double = o.getOrElse(0)
println(d)
println(List(1, 2.5) + " " + List[Any](1, 2.5) + " " + List(1, 'a') + " " + List((1, 2), (1, 2.5)))
val anys: List[Any] = List(1, 2.5)
println(anys)
val ds: List[Double] = List(1, 2)
println(ds)
val c = ds.nonEmpty
println(if (c) 1 else 2.5)
val w = if (c) 1 else 2.5
println(w)
println(List(1.5) :+ 2)
println(0 :: List(2L))
val p: (Long, Double) = (1, 2)
println(p)
val m: Map[String, Double] = Map("a" -> 1)
println(m)
val b: Byte = 12
val ch: Char = 97
println(b + b + " " + ch + " " + (ch + 1) + " " + (-b) + " " + (~5) + " " + (1L << 40) + " " + (1 << 33L) + " " + (-8 >>> 28))
println(Array(1, 2.0).toList + " " + Set(1, 2L) + " " + (5 match { case 5 => 1; case _ => 2.0 }))
println(-0.0 + " " + (-(0.0)) + " " + 7 % -2 + " " + -7.5 % 2 + " " + (Int.MinValue / -1) + " " + 1e19.toLong + " " + Double.NaN.toInt + " " + 300.toByte)
var f = 1.5f; f *= 3; f += 1; println(f + " " + (f + 0.1) + " " + f / 7)
