// A val cannot be defined by the earlier val of its name.
val rdd = sc.parallelize(1 to 3)
val rdd = rdd.map(_ + 1)
