val random = new scala.util.Random(5)
val alphabet = "ab,,,0 é中"
val lines = (0 until 400).map(n => (0 until n % 200).map(_ => alphabet(random.nextInt(if (n % 2 == 0) 7 else 9))).mkString)
for (limit <- List(0, -1, 3)) println(lines.map(_.split(",", limit).map("<" + _ + ">").mkString).mkString("\n").hashCode)
println(("x" * 14 + "," + "y" * 15 + ",," + "z" * 70 + ",1").split(',').map(_.length).toList)
for (text <- List("0", "7", "007", "12345678", "99999999", "123456789", "-5", "+5", "1:", "/1", "12 ", "", "1.5", "١٢"))
  println(List(scala.util.Try(text.toInt), scala.util.Try(text.toLong), scala.util.Try(text.toDouble)).map(_.toOption))
println(sc.parallelize(lines).flatMap(_.split(",")).count())
