case class Visit(user: String, time: Long, page: Int)
val visits = sc.parallelize(0 until 1500000, 4).map(i => Visit("u" + i % 9973, i * 7919L % 1000003, i % 50))
println(visits.sortBy(v => (v.user, -v.time)).take(2).toList)
