case class Seat(hall: String, row: Int, number: Int)
val bookings = sc.parallelize(0 until 3000000, 4).map(i => (Seat("hall-" + i % 7, i % 90, i % 401), 1))
println(bookings.reduceByKey(_ + _).filter(_._2 > 11).count())
