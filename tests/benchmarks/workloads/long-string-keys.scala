val visits = sc.parallelize(0 until 2000000, 4).map(i => (s"https://shop.example/catalogue/items/${i * 7L % 300007}/reviews", i))
println(visits.aggregateByKey(0)(_ max _, _ max _).keys.map(_.length.toLong).reduce(_ + _))
