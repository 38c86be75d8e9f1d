// getOrElse(0) on Longs gives AnyVal, which cannot be added to.
val m = Map("a" -> 1L)
println(m.getOrElse("b", 0) + 1)
