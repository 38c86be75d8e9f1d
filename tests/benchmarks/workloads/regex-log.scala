val entry = """(\d+)\.\d+ \[(\w+)\] GET (/\w+)/(\d+)""".r
val lines = sc.parallelize(0 until 1500000, 4).map(i => s"${i % 255}.7 [${if (i % 9 == 0) "WARN" else "INFO"}] GET /page/${i % 5003}")
println(lines.collect { case entry(_, "WARN", _, id) => id.toInt }.distinct().count())
