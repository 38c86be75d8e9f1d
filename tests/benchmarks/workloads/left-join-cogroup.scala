case class Item(name: String, price: Double)
val items = sc.parallelize(0 until 200000, 4).map(i => (i.toLong, Item("item-" + i, i % 90 + 0.5)))
val sold = sc.parallelize(0 until 2000000, 4).map(i => (i * 13L % 250000, i % 7))
println(sold.leftOuterJoin(items).map { case (_, (n, item)) => item.map(_.price * n).getOrElse(0.0) }.sum())
