// Which lazy collections can be sent to tasks, and sent back.
val numbers = sc.parallelize(1 to 4, 2)
val table = Map(1 -> 2, 2 -> 3)
def attempt(name: String)(work: => Any): Unit =
  println(name + ": " + (try work catch { case e: Exception => "not sent" }))
val mapped = table.mapValues(_ + 1)
attempt("mapValues")(numbers.map(n => mapped.getOrElse(n, 0)).collect().toList)
val kept = table.filterKeys(_ > 1)
attempt("filterKeys")(numbers.map(n => kept.getOrElse(n, 0)).collect().toList)
val whole = table.view
attempt("view")(numbers.map(n => whole.getOrElse(n, 0)).collect().toList)
val listed = List(1, 2).view.map(_ + 1)
attempt("list view")(numbers.map(n => listed.sum + n).collect().toList)
val keys = table.keySet
attempt("keySet")(numbers.filter(n => keys.contains(n)).collect().toList)
val values = table.values
attempt("values")(numbers.map(n => values.sum + n).collect().toList)
attempt("result")(numbers.map(n => Map(n -> n).mapValues(_ + 1)).collect().map(_.toList).toList)
attempt("values as result")(numbers.map(n => Map(n -> n).values).collect().map(_.toList).toList)
attempt("broadcast") { val b = sc.broadcast(mapped); numbers.map(n => b.value.getOrElse(n, 0)).collect().toList }
