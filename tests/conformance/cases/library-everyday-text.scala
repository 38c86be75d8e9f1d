// Text and numbers as courses and posts use them.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
val line = "2024-01-05 10:00:01,alice,\"a, b\",,3.50"
val f = line.split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", -1).map(_.trim.stripPrefix("\"").stripSuffix("\""))
show(f.toList, f(4).toFloat, f(0).split(" ")(1).split(":").map(_.toInt).sum, f(1).head.toUpper + f(1).tail, f(1).last, f(1).padTo(8, '.'), f(1).reverse.padTo(7, '0').reverse, f(1).toList, f(1).toSet.size)
show("a b".contains(" "), "abc".exists(_.isUpper), "abc".map(_.toUpper), "abc".map(_ + 1), "abc".zip("xy"), "abc".sliding(2).toList, "hello".groupBy(identity).size, "abc".indexWhere(_ == 'c'), "abc".mkString(","), "abc".filterNot("b".contains(_)), "abc".toArray.length, "abc".splitAt(1), "abc".updated(0, 'x'), "ab" ++ "c", "ab" :+ 'c')
show("Hello".toLowerCase.replaceAll("[^a-z]", ""), "a  b".split("\\s+").length, "a|b".split('|').length, "a::b".split("::")(1), "x".equals("x"), "x" != "y", "10".toInt + "1.5".toDouble, 1.toString + 2, 'a'.toString * 3, "=" * 5, "abc".regionMatches(1, "bc", 0, 2), "abc".lengthCompare(2), "a".sizeIs > 0)
val total = 7; val count = 2L; val x = 3.14159
show(total.toDouble / count, math.max(total, count), math.round(x * 100) / 100.0, math.round(total / 2f), x.round.toInt, (x * 10).floor, Math.abs(-total), math.sqrt(total), math.pow(count, 2), math.min(total, x), total max 3, count.max(5), x.max(1), x.abs, total.toString.length, x.toString.take(4).toDouble)
show(BigDecimal(x).setScale(2, BigDecimal.RoundingMode.HALF_UP).toDouble, BigDecimal(total), BigDecimal(count) / total, BigDecimal(1.5f), BigDecimal.valueOf(x).toFloat, BigInt(total).pow(30).toString.length, "%.2f".format(x).toDouble, x.formatted("%.3f"), Math.abs("a".hashCode) % 3)
val boxed: java.lang.Integer = 5; val maybe: Option[java.lang.Long] = Option(null)
show(boxed + 1, boxed.intValue(), boxed.compareTo(6), maybe, java.lang.Double.valueOf(1.5), java.lang.Long.valueOf(3), Integer.valueOf(3).toString, java.lang.Math.sqrt(4), scala.math.BigInt(1), Double.NaN == Double.NaN, Long.MinValue.toInt)
val o: Option[Int] = None
var best = Option.empty[(String, Int)]; best = Some(("a", 1))
show(o.getOrElse(0) + 1, Some(1).getOrElse("x"), List(Some(1), None).flatten, List(1, 2).flatMap(n => if (n > 1) Some(n) else None), best.map(_._2), Some(1).value, o match { case None => "none"; case Some(v) => v }, o == None, None.isEmpty, Map(1 -> 2).get(1).fold(0)(_ + 1))
val start = System.currentTimeMillis; val nanos = System.nanoTime(); Thread.sleep(5)
show(System.currentTimeMillis() - start >= 5, (System.nanoTime - nanos) / 1e9 < 100, new java.util.Date().getTime > 0, java.time.LocalDate.now.getYear > 2000, scala.util.Random.nextInt(1), new scala.util.Random().nextDouble < 1, sys.env.getOrElse("NO_SUCH_NAME", "-"))
println(); println(1, 2); println("a" -> 1); println(()); println(null); print("a\n"); printf("%d%n", 1); println('c'); println(Array(1).mkString)
def describe[T: scala.reflect.ClassTag](x: T) = Array(x).length
show(describe(1), 5.ensuring(_ > 0), "a".isInstanceOf[String], 1.hashCode, (1, "a")._2, new Object().isInstanceOf[AnyRef])
