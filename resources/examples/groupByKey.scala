val words = sc.parallelize("a b a a c a b a b a".split(" "), 2)
val counts = words.map(w => (w, 1)).groupByKey().mapValues(_.sum)
counts.collect().foreach(println)
