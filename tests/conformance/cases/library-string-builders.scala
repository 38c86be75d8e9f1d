// Scala's StringBuilder and Java's two.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
val b = new StringBuilder
b += 'a'; b ++= "bc"; b.append(1).append(2.5).append(List(1)).append("中")
show(b.toString, b.length, b(1), b.nonEmpty, b.indexOf("1"), b.substring(1, 3), b.reverse, b.toList.size, b.count(_.isDigit), b.mkString)
show(b.insert(0, "<").toString, b.deleteCharAt(b.length - 1).toString, b.replace(1, 3, "_").toString, b.delete(4, 99).toString, b.dropRight(1).toString, b.last)
b(0) = 'X'; b.setLength(2); show(b.result()); b.clear(); show(b.isEmpty, new StringBuilder("a") == new StringBuilder("a"))
attempt(b.deleteCharAt(0))
val j = new java.lang.StringBuilder("abc"); val f = new StringBuffer()
show(j.reverse().append('x').toString, j.charAt(0), f.append(1L).append(true).length(), f, "abc".contains(f))
println(List(1, 2).foldLeft(new StringBuilder)((sb, x) => sb.append(x).append(",")).toString.stripSuffix(","))
