val names = sc.broadcast((0 until 5000).map(i => i -> ("region-" + i % 40)).toMap)
val counts = sc.parallelize(0 until 8000000, 4).map(i => names.value.getOrElse(i % 6000, "none")).countByValue()
println(counts.toList.sorted.take(3))
