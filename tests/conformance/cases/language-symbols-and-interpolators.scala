@transient val limit = 5
println(sc.parallelize(Seq(1)).map(_ + limit).first())
lazy val (left, right): (Long, String) = { println("now"); (1, "r") }
println("not yet")
println(left, right)
println('red, 'red.name, 'red == Symbol("red"), 'red.hashCode)
println(sc.parallelize(Seq('a, 'b, 'a)).map((_, 1)).reduceByKey(_ + _).collect().toList)
println(List('x, 'y).map { case 'x => "first"; case Symbol(name) => name })
implicit class Shout(context: StringContext) {
  def loud(args: Any*) = context.s(args: _*).toUpperCase
  def count(args: Int*) = context.parts.toList.toString + args.sum
}
println(loud"a\t${1 + 1} $right", loud"plain", count"x\n${1}${2}")
println(StringContext("a", "\\n").raw(1))
