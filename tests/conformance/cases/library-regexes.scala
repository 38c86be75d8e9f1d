// Java's regular expressions through String, Regex and Pattern.
def show(xs: Any*) = println(xs.mkString(" | "))
def attempt(x: => Any) = println(try x catch { case e: Throwable => e })
import java.util.regex.{Matcher, Pattern}
import scala.util.matching.Regex
val text = "Ab1 中文,é😀 x-y.z_9\tEND"
for (p <- List("\\p{Alpha}+", "\\p{L}+", "\\p{Punct}", "[\\u4e00-\\u9fa5]+", "\\p{IsHan}", "[a-z&&[^xy]]", "[\\w-.]+", "[^\\p{Alnum}\\s]", "[a-c[x-z]]", "\\b.", "(?i)end$", "\\d*", "(?<=-)\\w", "\\Q.z\\E", "[]x]", "[\\P{L}&&\\S]", "(?U)\\w+", "[[:alpha:]]"))
  println(p.r.findAllMatchIn(text).filter(_.matched.nonEmpty).map(m => m.matched + ":" + m.start).mkString(" "))
for (p <- List("*", "+", "a|?", "(", "a)", "[", "{", "\\", "\\y")) attempt("a".split(p).toList)
show("abc".replaceAll("", "-"), "abc".replaceAll("b*", "X"), "a1".replaceAll("(?<d>\\d)", "<${d}\\$>"), "ab".replaceAll("(a)|b", "[$1]"), "ab".replaceAll("(a)", "$10"), "a\nb".matches("a.b"), "ab".matches("a|ab"))
attempt("a".replaceAll("a", "$")); attempt("a".replaceAll("a", "$2")); attempt("a".replaceAll("a", "\\"))
show("camelCaseWord".split("(?=[A-Z])").toList, " a b".split("\\s").toList, "a1b22".split("\\d", -1).toList, "中文".split("").toList, "a\tb".split("\\t").toList)
val date = new Regex("(\\d{4})-(\\d\\d)(-\\d\\d)?", "year", "month", "day")
val m = date.findFirstMatchIn("on 2024-03 ok").get
show(m, m.group("year"), m.group(3), m.subgroups, m.start(2), m.end, m.before, m.after, m.groupCount, m.source, date, date.regex, date.matches("2024-03"), date.findPrefixOf("2024-03x"))
val loose = date.unanchored
for (s <- List("2024-03-01", "x 1999-12", "no", null)) println(s match { case date(y, _*) => "whole " + y; case loose(y, mo, d) => s"part $y $mo $d"; case _ => "none" })
show("\\d+".r.replaceAllIn("a1b22", x => (x.matched.toInt * 2).toString), "\\d".r.replaceSomeIn("12", x => if (x.matched == "1") Some("one") else None), "\\d".r.replaceFirstIn("12", "_"), ",".r.split("a,b").toList, Regex.quote("a.b"), Regex.quoteReplacement("$1"))
val all = "(\\w)=(\\d)".r.findAllIn("a=1 b=2"); while (all.hasNext) { all.next(); show(all.group(1), all.start) }
show("\\d".r.findAllIn("1 2").matchData.map(_.end).toList, "\\d".r.findAllIn("1 2").size)
val matcher = Pattern.compile("(?<k>[a-z])(\\d)", Pattern.CASE_INSENSITIVE).matcher("A1 b2")
attempt(matcher.group()); val out = new StringBuffer
while (matcher.find()) { show(matcher.group(), matcher.group("k"), matcher.start(), matcher.end(2)); matcher.appendReplacement(out, "$2$1") }
show(matcher.appendTail(out), matcher.matches(), matcher.lookingAt(), matcher.find(1), matcher.group(0), matcher.reset("c3").matches(), matcher.replaceAll("_"), Pattern.matches("\\d", "1"), Pattern.compile(",").split("a,b,", -1).toList)
