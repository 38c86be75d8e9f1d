case class Record(won: Int = 0, drawn: Int = 0, lost: Int = 0, diff: Int = 0) {
  def points = 3 * won + drawn
  def +(r: Record) = Record(won + r.won, drawn + r.drawn, lost + r.lost, diff + r.diff)
}
def outcome(scored: Int, conceded: Int): Record = (scored - conceded).signum match {
  case 1 => Record(won = 1, diff = scored - conceded)
  case 0 => Record(drawn = 1)
  case -1 => Record(lost = 1, diff = scored - conceded)
}
val results = sc.parallelize(Seq("Leeds 2-1 Hull", "Hull 0-0 York", "York 3-1 Leeds", "postponed", "Bath 1-4 Hull", "Leeds 2-2 Bath"))
val table = results.flatMap {
  case s"$home $h-$a $away" => List(home -> outcome(h.toInt, a.toInt), away -> outcome(a.toInt, h.toInt))
  case _ => Nil
}.reduceByKey(_ + _)
val rows = table.sortBy { case (t, r) => (-r.points, -r.diff, t) }.collect().map { case (t, r) => List(t, r.won, r.drawn, r.lost, r.diff, r.points).map(_.toString) }.toList
val all = List("Team", "W", "D", "L", "GD", "Pts") :: rows
val widths = all.transpose.map(_.map(_.length).max)
all.foreach(r => println(r.zip(widths).map { case (c, w) => s"%${w}s".format(c) }.mkString("| ", " | ", " |")))
