// An s-string as a pattern: each hole takes as little as it can.
object AsInt { def unapply(text: String): Option[Int] = text.toIntOption }
def read(line: String): String = line match {
  case s"GET /$path?$query" => s"get [$path] [$query]"
  case s"${AsInt(a)}+${AsInt(b)}" => "sum " + (a + b)
  case s"($inner).*" => "bracketed " + inner
  case s"$first-$rest" => s"[$first] [$rest]"
  case s"#${_}" => "comment"
  case s"" => "empty"
  case _ => "other"
}
val lines = Seq("GET /a/b?x=1?y", "12+30", "1+x", "(yes).*", "(no).", "a-b-c", "-", "# note", "", "两-行\n字")
sc.parallelize(lines, 2).map(read).collect().foreach(println)
val s"$key=$value" = "k=v=w"
println((key, value))
