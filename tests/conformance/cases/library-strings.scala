// String's own methods, on ASCII and beyond it, with their exceptions.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
for (s <- List("  Hello, World ", "数据é😀x", "")) {
  show(s.length, s.size, s.isEmpty, s.nonEmpty, s.isBlank, s.trim, s.strip, s.stripLeading + ".", s.stripTrailing + ".", s.reverse, s * 2, s.repeat(0))
  show(s.indexOf("o"), s.indexOf('o', 8), s.indexOf("x"), s.indexOf(""), s.lastIndexOf("o"), s.lastIndexOf('o', 7), s.lastIndexOf("é"), s.contains("é"), s.contains('H'))
  show(s.take(2), s.drop(5), s.slice(1, 3), s.slice(3, 1), s.takeRight(1), s.dropRight(3), s.take(-1), s.toUpperCase, s.toLowerCase, s.capitalize, s.hashCode)
  show(s.startsWith("  "), s.startsWith("He", 2), s.endsWith("x"), s.stripPrefix("数"), s.stripSuffix(" "), s.concat("!"), s.getBytes.length, s.getBytes("UTF-8").take(3).toList)
  show(s.compareTo("数学"), s.compare(" "), s.compareToIgnoreCase("  hello"), s.equalsIgnoreCase("  HELLO, world "), s < "a", s >= "", s.codePointCount(0, s.length), s.toCharArray.length)
  attempt(s.charAt(2)); attempt(s(20)); attempt(s.substring(2)); attempt(s.substring(1, 40)); attempt(s.substring(-1)); attempt(s.codePointAt(3))
}
show("a.b".replace(".", "$"), "aaa".replace("aa", "b"), "ab".replace("", "-"), "a-b".replace('-', '_'), "straße".toUpperCase, "élan".capitalize)
show("a\nb\r\nc\n".linesIterator.toList, "x\r\n".stripLineEnd, "a\n  |b\n  #c".stripMargin, "a\n  #b".stripMargin('#'), "abc".subSequence(1, 2), "a".contentEquals("a"))
for (s <- List("a,b;c", ",a,,", ",", "", "a::b:::c::")) show(s.split(",").toList, s.split(",", -1).toList, s.split(",", 2).toList, s.split("::").toList, s.split(Array(',', ';')).toList, s.split("[,:]+").toList)
show(new String(Array('h', 'i')), new String("é".getBytes), new String("é".getBytes("UTF-8"), "ISO-8859-1"), new String(Array('a', 'b', 'c'), 1, 2), String.valueOf(1.5), String.valueOf(Array('o', 'k')))
show(String.join("-", "a", "b"), String.join("+", java.util.Arrays.asList("x", "y")), "a".getBytes(java.nio.charset.StandardCharsets.UTF_8).toList, List("b", "A", "a").sortWith(String.CASE_INSENSITIVE_ORDER.compare(_, _) < 0))
for (s <- List("12", "+7", "-0", " 3", "1.5", "1e3", "2f", "", "300", "2147483648", "-9223372036854775808", "NaN", "inf", "1.2.3", ".5", "1e999", "１２", "TRUE")) {
  show(s.toIntOption, s.toLongOption, s.toDoubleOption, s.toFloatOption, s.toByteOption, s.toShortOption, s.toBooleanOption)
  attempt(s.toInt); attempt(s.toDouble); attempt(s.toByte)
}
attempt("yes".toBoolean); attempt((null: String).toInt)
for (c <- "aZ5 中\t_") show(c.isDigit, c.isLetter, c.isLetterOrDigit, c.isWhitespace, c.isSpaceChar, c.isUpper, c.isLower, c.isControl, c.toUpper, c.toLower, c.asDigit, Character.getNumericValue(c), Character.isAlphabetic(c), c max 'a', c.compare('a'))
show(Character.toUpperCase('q'), Character.toLowerCase(65), Character.digit('f', 16), Character.forDigit(11, 16), Character.toString('x'), Character.toChars(128512).length, Char.MaxValue.toInt)
