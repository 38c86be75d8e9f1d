import org.apache.spark.HashPartitioner

def program280(): Unit = {
  val r0 = sc.parallelize(Seq[(Double, Int)](), 5)
  val r1 = sc.parallelize(Seq[(Double, Int)]((30.0, 1), (7.75, 4), (-16.625, 5), (7.75, 3), (-39.5, 2)), 6)
  val r2 = sc.parallelize(Seq[(Double, Int)](), 5)
  val r3 = r2.mapPartitionsWithIndex((i, records) => records.map { case (k, v) => (k, v + i) })
  val r4 = r0.cogroup(r1, r3).mapValues { case (a, b, c) => a.size * 100 + b.size * 10 + c.size }
  val r5 = r4.sample(false, 0.3, 917)
  val r6 = r5.sortBy(_._2, numPartitions = 6)
  r6.cache()
  println("program 280: " + r6.partitioner.map(_.numPartitions))
  r6.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r6.values.top(4).toList)
}
program280()

def program281(): Unit = {
  val r0 = sc.parallelize(Seq[(Int, Int)]((1249321366, 5), (-1644655662, 3), (19, 0), (-4, 6), (13, 1), (19, 0), (19, 0), (-4, 5), (1249321366, 5), (13, 4), (-1644655662, -2), (19, 5), (13, -1), (19, 4), (-1644655662, 5)), 3)
  val r1 = r0.sample(false, 0.3, 148)
  r1.cache()
  println("program 281: " + r1.partitioner.map(_.numPartitions))
  r1.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r1.takeSample(false, 2, 500).toList)
}
program281()

def program282(): Unit = {
  val r0 = sc.parallelize(Seq[(Int, Int)]((-1904393190, 3), (6, -1), (2, -1), (1771683850, 0), (10, 2), (818137966, 6), (3, -2), (19, 0), (-1075020146, 2), (818137966, 5), (10, 4), (27, 0), (1771683850, -2), (-2, 6), (-1, 4)), 1)
  val r1 = r0.mapPartitions(_.take(4), preservesPartitioning = true)
  val r2 = sc.parallelize(Seq[(Int, Int)](), 1)
  val r3 = r1.join(r2, new HashPartitioner(5)).mapValues { case (a, b) => a - b }
  val r4 = sc.parallelize(Seq[(Int, Int)]((-1075020146, -1), (-1153326844, 3), (-1904393190, 3)), 5)
  val r5 = r4.keys.map((_, 1))
  val r6 = r3.subtract(r5, 5)
  val r7 = sc.parallelize(Seq[(Int, Int)]((-494739543, -1), (2, 5), (3, 5), (2, 0), (1771683850, 5), (-1075020146, 4), (-1, 1), (-366082910, 1)), 5)
  val r8 = r7.distinct()
  val r9 = r6.union(r8)
  println("program 282: " + r9.partitioner.map(_.numPartitions))
  r9.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r9.values.countByValue())
}
program282()

def program283(): Unit = {
  val r0 = sc.parallelize(Seq[(Int, Int)]((7, 4), (7, 5), (1476750118, 2), (7, 4), (1476750118, 0), (7, 6), (1476750118, 1), (1476750118, 5)), 1)
  val r1 = r0.groupBy(_._2 % 4).flatMap(_._2)
  val r2 = r1.coalesce(1, shuffle = true)
  val r3 = sc.parallelize(Seq[(Int, Int)](), 3)
  val r4 = r2.subtract(r3, new HashPartitioner(1))
  val r5 = r4.coalesce(6, shuffle = true)
  val r6 = r5.zipWithUniqueId().map { case ((k, _), id) => (k, id.toInt) }
  println("program 283: " + r6.partitioner.map(_.numPartitions))
  r6.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r6.isEmpty())
}
program283()

def program284(): Unit = {
  val r0 = sc.parallelize(Seq[(Int, Int)]((0, 6), (32, -1), (3, -1), (767233907, 1), (4, 3), (0, 5), (10, 1), (32, 4)), 1)
  val r1 = r0.reduceByKey(_ * 2 - _)
  val r2 = r1.mapPartitions(_.take(4), preservesPartitioning = true)
  val r3 = r2.glom().flatMap(_.reverse)
  r3.cache()
  println("program 284: " + r3.partitioner.map(_.numPartitions))
  r3.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r3.lookup(10).toList)
}
program284()

def program285(): Unit = {
  val r0 = sc.parallelize(Seq[(Double, Int)](), 3)
  val r1 = r0.partitionBy(new HashPartitioner(4))
  val r2 = r1.foldByKey(1, new HashPartitioner(1))(_ + _)
  val r3 = sc.parallelize(Seq[(Double, Int)]((25.0, -2), (8.625, -2), (-38.125, 4), (25.0, 4), (25.0, -1), (-38.125, 4), (-17.75, 1), (-5.625, 5)), 7)
  val r4 = r3.foldByKey(1, new HashPartitioner(4))(_ + _)
  val r5 = r2.leftOuterJoin(r4).mapValues { case (a, b) => a + b.getOrElse(100) }
  val r6 = r5.zipWithUniqueId().map { case ((k, _), id) => (k, id.toInt) }
  println("program 285: " + r6.partitioner.map(_.numPartitions))
  r6.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r6.values.fold(0)(_ + _))
}
program285()

def program286(): Unit = {
  val r0 = sc.parallelize(Seq[(Option[Int], Int)]((Some(0), 4), (Some(0), -1), (Some(0), -2), (Some(6), -2), (Some(0), -2), (Some(6), -2), (Some(6), -2), (Some(6), 4)), 4)
  val r1 = r0.combineByKey((v: Int) => v, (c: Int, v: Int) => c + v, (a: Int, b: Int) => a * 3 + b, 7)
  println("program 286: " + r1.partitioner.map(_.numPartitions))
  r1.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r1.values.takeOrdered(7).toList)
}
program286()

def program287(): Unit = {
  val r0 = sc.parallelize(Seq[(List[Int], Int)]((List(4, 1), 0), (List(6), 2), (List(4, 1), 4), (List(4, 1), -2), (List(6), 5), (List(4, 1), 0), (List(6), 0), (List(6), 2)), 7)
  val r1 = r0.mapPartitionsWithIndex((i, records) => records.map { case (k, v) => (k, v + i) })
  val r2 = r1.repartition(5)
  val r3 = r2.groupBy(_._2 % 4).flatMap(_._2)
  val r4 = sc.parallelize(Seq[(List[Int], Int)](), 3)
  val r5 = sc.parallelize(Seq[(List[Int], Int)]((List(6), 2), (List(6), 5), (List(6), 3)), 5)
  val r6 = r5.sortBy(_._2, numPartitions = 5)
  val r7 = r4.subtractByKey(r6)
  val r8 = r3.leftOuterJoin(r7).mapValues { case (a, b) => a + b.getOrElse(100) }
  val r9 = r8.combineByKey((v: Int) => v, (c: Int, v: Int) => c + v, (a: Int, b: Int) => a * 3 + b, 5)
  r9.cache()
  println("program 287: " + r9.partitioner.map(_.numPartitions))
  r9.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r9.values.fold(0)(_ + _))
}
program287()

def program288(): Unit = {
  val r0 = sc.parallelize(Seq[(Double, Int)]((11.375, 5), (11.375, 5), (4.875, 3), (15.25, -1), (10.125, 3), (11.375, 4), (15.25, 3), (11.375, 5), (-44.0, 4), (11.375, 1), (15.25, 1), (-44.0, -1), (15.25, 2), (44.125, -2), (11.375, 6), (4.875, 1), (-44.0, -2), (44.125, 1), (10.125, 5), (15.25, 6), (-44.0, 3), (-44.0, 2), (44.125, 5), (10.125, -1), (4.875, 1), (15.25, 1), (-44.0, 3), (44.125, 4), (4.875, 2), (-44.0, -2), (44.125, -2), (-44.0, 5), (-44.0, 2), (4.875, -1), (44.125, 2), (-44.0, -2), (-44.0, 0), (11.375, 3), (44.125, 3), (10.125, 4), (-44.0, 5), (44.125, 1), (4.875, 6), (11.375, 0), (11.375, 2), (-44.0, 2), (15.25, 6), (15.25, 5), (4.875, 0), (15.25, -2), (10.125, 3), (10.125, 5), (11.375, 2), (44.125, 4), (15.25, 2), (10.125, -2), (10.125, 1), (10.125, -2), (4.875, 5), (4.875, 6), (-44.0, -2), (44.125, -2), (10.125, -1), (11.375, 6), (4.875, 4), (4.875, -2), (10.125, 0), (44.125, 6), (11.375, 5), (15.25, 1), (11.375, 0), (4.875, -1), (15.25, 6), (-44.0, 6), (4.875, 6), (11.375, -1), (44.125, 5), (44.125, -2), (-44.0, -2), (10.125, -1), (44.125, 3), (4.875, 2), (11.375, 3), (15.25, 0), (15.25, 5), (-44.0, 4), (44.125, 4), (-44.0, -2), (-44.0, 4), (4.875, -1)), 1)
  val r1 = r0.aggregateByKey(0, 1)(_ * 2 + _, _ - _)
  val r2 = r1.sample(false, 0.3, 424)
  val r3 = r2.cartesian(sc.parallelize(1 to 2, 2)).map { case ((k, v), n) => (k, v * n) }
  val r4 = r3.groupByKey().mapValues(_.foldLeft(0)(_ * 5 + _))
  println("program 288: " + r4.partitioner.map(_.numPartitions))
  r4.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r4.values.top(2).toList)
}
program288()

def program289(): Unit = {
  val r0 = sc.parallelize(Seq[(Double, Int)](), 5)
  val r1 = r0.flatMapValues(v => 0 until v.abs % 3)
  val r2 = r1.distinct(2)
  val r3 = r2.sample(false, 0.3, 171)
  val r4 = sc.parallelize(Seq[(Double, Int)]((-45.125, 2), (40.625, -2), (-0.125, 3), (34.5, -1), (-47.0, 0), (-49.375, 5), (-0.125, 2), (-41.375, 1), (-46.0, -1), (10.875, 6), (-41.375, 5), (-41.375, -2), (3.375, -2), (40.625, 5), (-29.125, -1), (26.75, 3), (6.625, 4), (10.875, 0), (6.625, -2), (-39.5, 1), (-49.375, 5), (-1.875, 0), (-47.0, 3), (-45.125, 3), (6.625, -1), (-39.5, 5), (10.875, 1), (-47.0, 0), (10.875, -1), (-45.125, -2)), 5)
  val r5 = r3.leftOuterJoin(r4, 1).mapValues { case (a, b) => a + b.getOrElse(100) }
  val r6 = r5.sample(false, 0.8, 861)
  println("program 289: " + r6.partitioner.map(_.numPartitions))
  r6.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r6.values.takeOrdered(7).toList)
}
program289()

def program290(): Unit = {
  val r0 = sc.parallelize(Seq[(List[Int], Int)]((List(2, 6), 2), (List(1, 0, 7), 6), (List(2, 6), 3), (List(), 3), (List(0, 2, 1), 6), (List(5, 7, 0), 0), (List(2, 6), 6), (List(1, 0, 7), -1), (List(2, 6), 0), (List(0, 2, 1), 4), (List(2, 7), -2), (List(0, 2, 1), 5), (List(1, 0, 7), 0), (List(2, 6), -1), (List(2, 6), -2)), 3)
  val r1 = r0.filter(_._2 % 3 != 0)
  val r2 = r1.sample(true, 1.2, 668)
  val r3 = r2.coalesce(2)
  val r4 = r3.groupBy(_._2 % 4).flatMap(_._2)
  val r5 = r4.reduceByKey((a: Int, b: Int) => a + b, 1)
  println("program 290: " + r5.partitioner.map(_.numPartitions))
  r5.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r5.takeSample(false, 2, 445).toList)
}
program290()

def program291(): Unit = {
  val r0 = sc.parallelize(Seq[(Option[Int], Int)]((Some(-1), -2), (Some(-16), 0), (Some(1254384949), -2), (Some(10), 0), (None, -2), (Some(34), 2), (None, -2), (Some(1254384949), 2), (Some(-16), 5), (None, -1), (Some(10), -1), (Some(10), 1), (None, 3), (None, 1), (Some(10), 6)), 2)
  val r1 = r0.aggregateByKey(0, new HashPartitioner(2))(_ * 2 + _, _ - _)
  val r2 = r1.repartition(5)
  val r3 = sc.parallelize(Seq[(Option[Int], Int)]((None, 3), (Some(34), 2), (None, 1), (None, 4), (None, 3), (None, 3), (Some(1254384949), 2), (Some(6), 1), (None, 2), (Some(-1), 0), (None, 0), (None, 3), (None, -2), (Some(6), 0), (None, 5)), 5)
  val r4 = r3.glom().flatMap(_.reverse)
  val r5 = r2.join(r4, 2).mapValues { case (a, b) => a - b }
  val r6 = r5.groupBy(_._2 % 4).flatMap(_._2)
  r6.cache()
  println("program 291: " + r6.partitioner.map(_.numPartitions))
  r6.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r6.countByKey())
}
program291()

def program292(): Unit = {
  val r0 = sc.parallelize(Seq[(Long, Int)]((330013023658L, 2), (9L, 0), (-4L, 2), (-676304827476L, 6), (-8L, 4), (330013023658L, -1), (-562566400773L, -2), (-562566400773L, -1)), 4)
  val r1 = sc.parallelize(Seq[(Long, Int)]((330013023658L, -2), (-562566400773L, 1), (-562566400773L, -1), (-676304827476L, 5), (-562566400773L, 6), (330013023658L, 6), (-562566400773L, 2), (-676304827476L, 2), (-8L, 0), (-562566400773L, 0), (-676304827476L, 4), (-676304827476L, 5), (-562566400773L, 1), (-562566400773L, 4), (-8L, 3)), 5)
  val r2 = r0.subtractByKey(r1)
  val r3 = r2.randomSplit(Array(0.7, 0.3), 22).head
  val r4 = r3.partitionBy(new HashPartitioner(1))
  println("program 292: " + r4.partitioner.map(_.numPartitions))
  r4.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r4.isEmpty())
}
program292()

def program293(): Unit = {
  val r0 = sc.parallelize(Seq[(Option[Int], Int)]((None, 1), (None, 0), (Some(0), 3), (None, -1), (Some(-13), -2), (None, 2), (Some(-13), 2), (Some(-11), 6)), 1)
  val r1 = r0.sample(false, 0.8, 257)
  val r2 = sc.parallelize(Seq[(Option[Int], Int)]((Some(-3), 1), (None, 0), (Some(-13), 0), (Some(0), -1), (Some(-11), 3), (Some(-13), 5), (Some(-13), 1), (None, 0), (Some(0), 2), (Some(-13), 5), (None, -2), (None, 5), (Some(-13), 3), (Some(-11), 4), (Some(-3), 2), (Some(-3), 2), (None, 2), (Some(-3), 4), (Some(0), 1), (Some(-13), 0), (Some(0), 0), (Some(-3), 1), (Some(0), 1), (Some(-13), 2), (Some(-3), 1), (Some(-11), -2), (Some(0), -1), (Some(-3), 5), (Some(-13), 3), (Some(-11), 4)), 5)
  val r3 = r2.flatMapValues(v => 0 until v.abs % 3)
  val r4 = r1.leftOuterJoin(r3, 1).mapValues { case (a, b) => a + b.getOrElse(100) }
  val r5 = r4.keys.map((_, 1))
  val r6 = r5.sample(false, 0.8, 784)
  val r7 = sc.parallelize(Seq[(Option[Int], Int)]((Some(0), 3), (None, 2), (None, 6), (Some(-13), 6), (Some(-13), 6), (Some(0), 2), (Some(-13), -2), (Some(-11), -2), (Some(-11), -1), (None, -1), (Some(-13), 6), (Some(-3), 4), (Some(-13), 1), (Some(-13), -2), (None, 4)), 1)
  val r8 = r6.join(r7, 1).mapValues { case (a, b) => a - b }
  println("program 293: " + r8.partitioner.map(_.numPartitions))
  r8.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r8.values.treeAggregate(0)(_ + _, _ + _))
}
program293()

def program294(): Unit = {
  val r0 = sc.parallelize(Seq[(Long, Int)]((18L, 2), (18L, 3), (18L, 2), (18L, 3), (18L, 5), (-21L, 0), (-21L, 6), (-21L, 4)), 3)
  val r1 = sc.parallelize(Seq[(Long, Int)]((-21L, 5), (18L, 1), (18L, 5), (-21L, 3), (18L, 6), (-21L, -2), (-21L, 6), (18L, 5), (18L, 0), (-21L, 4), (18L, -1), (18L, -1), (18L, 0), (-21L, -2), (18L, 6)), 3)
  val r2 = r1.mapPartitions(_.take(4), preservesPartitioning = true)
  val r3 = r0.leftOuterJoin(r2, new HashPartitioner(6)).mapValues { case (a, b) => a + b.getOrElse(100) }
  val r4 = r3.foldByKey(1, new HashPartitioner(6))(_ + _)
  println("program 294: " + r4.partitioner.map(_.numPartitions))
  r4.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r4.values.top(3).toList)
}
program294()

def program295(): Unit = {
  val r0 = sc.parallelize(Seq[(Double, Int)]((-23.125, 2), (-17.0, -1), (35.125, 1), (-47.0, -1), (-21.5, 5), (42.625, 2), (-19.5, 0), (10.125, 5)), 1)
  val r1 = r0.distinct()
  val r2 = r1.zipWithIndex().map { case ((k, v), i) => (k, v + i.toInt) }
  val r3 = r2.map { case (k, v) => (k, v * 3 + 1) }
  val r4 = sc.parallelize(Seq[(Double, Int)]((42.625, 6), (-42.75, 0), (-0.25, -2), (-41.875, -1), (-19.5, -1), (-23.125, -1), (-17.5, 6), (-40.375, 5)), 6)
  val r5 = r4.coalesce(7, shuffle = true)
  val r6 = r3.rightOuterJoin(r5, new HashPartitioner(1)).mapValues { case (a, b) => a.getOrElse(100) + b }
  val r7 = sc.parallelize(Seq[(Double, Int)]((-42.75, 3), (10.125, 1), (-19.5, 5), (42.375, 1), (-0.25, 6), (-26.25, 6), (10.125, 0), (-40.375, 2), (42.375, 6), (-11.5, -1), (-17.0, 3), (1.25, 5), (42.625, 0), (-1.625, 4), (-11.5, 3), (26.375, 6), (-41.875, 3), (42.625, 6), (-17.0, 1), (-47.0, 2), (-23.125, -1), (35.125, -1), (-19.5, 6), (-1.625, 1), (-1.625, 0), (-0.25, 6), (13.125, 6), (-11.5, 5), (35.125, 0), (-41.875, -2)), 1)
  val r8 = r6.fullOuterJoin(r7, new HashPartitioner(5)).mapValues { case (a, b) => a.getOrElse(100) - b.getOrElse(200) }
  println("program 295: " + r8.partitioner.map(_.numPartitions))
  r8.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r8.collectAsMap())
}
program295()

def program296(): Unit = {
  val r0 = sc.parallelize(Seq[(String, Int)](("c", 2), ("Aa", 5), ("zz A", 6), ("c", 2), ("zz A", 4), ("分 xéz", 5), ("c", 6), ("分 xéz", 3), ("zcba", 3), ("Aa", 0), ("分 xéz", -2), ("Aa", -2), ("c", -1), ("c", 4), ("c", 1)), 4)
  val r1 = sc.parallelize(Seq[(String, Int)](), 2)
  val r2 = r0.union(r1)
  val r3 = r2.glom().flatMap(_.reverse)
  val r4 = r3.zipWithUniqueId().map { case ((k, _), id) => (k, id.toInt) }
  val r5 = sc.parallelize(Seq[(String, Int)](), 1)
  val r6 = r4.subtract(r5)
  val r7 = r6.keys.map((_, 1))
  println("program 296: " + r7.partitioner.map(_.numPartitions))
  r7.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r7.toDebugString)
}
program296()

def program297(): Unit = {
  val r0 = sc.parallelize(Seq[(List[Int], Int)]((List(), 6), (List(0), 6), (List(7), 3), (List(0, 5, 6), 1), (List(), 1), (List(0), 6), (List(4, 7, 6), 1), (List(7), 5), (List(), 4), (List(0, 5, 6), 4), (List(7), 0), (List(), 1), (List(0), 2), (List(), 6), (List(0), 2)), 6)
  val r1 = r0.aggregateByKey(0, new HashPartitioner(4))(_ * 2 + _, _ - _)
  val r2 = r1.combineByKey((v: Int) => v, (c: Int, v: Int) => c + v, (a: Int, b: Int) => a * 3 + b)
  val r3 = sc.parallelize(Seq[(List[Int], Int)]((List(), -1), (List(0), 1), (List(0), 3), (List(0, 5, 6), 0), (List(), 1), (List(7), 6), (List(0), 1), (List(7), 3), (List(), 1), (List(), 0), (List(), 2), (List(4, 7, 6), 0), (List(0, 5, 6), 6), (List(0, 5, 6), 2), (List(), 2), (List(0, 5, 6), 4), (List(7), 1), (List(0, 5, 6), 6), (List(0, 5, 6), -2), (List(), 6), (List(0), 5), (List(), -1), (List(), 5), (List(4, 7, 6), 2), (List(), 6), (List(0, 5, 6), 6), (List(7), 1), (List(7), 6), (List(0, 5, 6), 2), (List(4, 7, 6), -2)), 4)
  val r4 = r3.cartesian(sc.parallelize(1 to 2, 2)).map { case ((k, v), n) => (k, v * n) }
  val r5 = r2.intersection(r4)
  val r6 = r5.reduceByKey((a: Int, b: Int) => a + b, 4)
  println("program 297: " + r6.partitioner.map(_.numPartitions))
  r6.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r6.values.treeAggregate(0)(_ + _, _ + _))
}
program297()

def program298(): Unit = {
  val r0 = sc.parallelize(Seq[(Char, Int)](('1', 2), ('Y', -2), ('Z', -2), ('f', 0), ('数', 3), ('e', 1), ('f', 5), ('c', 3), ('据', 4), ('1', 0), ('1', 2), ('X', 2), ('数', -2), ('X', -2), ('a', 3), ('e', 4), ('据', 4), ('X', 0), ('Y', 1), ('0', 1), ('Z', 1), ('X', 1), ('据', -2), ('1', 3), ('Z', 5), ('a', -2), ('0', -2), ('Y', 6), ('X', 4), ('0', 5), ('据', 6), ('e', 4), ('Z', 2), ('e', 3), ('Z', -2), ('f', 0), ('0', 0), ('数', 0), ('X', 5), ('X', 5), ('f', 1), ('数', 6), ('X', 4), ('据', -2), ('a', 6), ('c', 1), ('X', 2), ('X', -1), ('Z', 3), ('c', -1), ('a', 2), ('据', 2), ('a', 5), ('a', 5), ('c', 5), ('1', 0), ('a', 0), ('据', -2), ('Z', 0), ('a', 2), ('X', 3), ('c', -1), ('c', -1), ('X', -1), ('据', 0), ('X', -2), ('Y', 6), ('Z', 3), ('a', -2), ('X', 5), ('f', 0), ('1', 4), ('1', 1), ('X', 3), ('c', 5), ('Y', 1), ('f', -1), ('数', 3), ('Y', 0), ('c', 1), ('数', 6), ('X', -2), ('据', 3), ('1', 0), ('a', -1), ('f', 1), ('Y', 2), ('1', 1), ('c', 4), ('0', 5)), 6)
  val r1 = sc.parallelize(Seq[(Char, Int)](('Z', 6), ('X', 2), ('c', 1), ('0', 2), ('X', 2), ('c', 3), ('数', 5), ('X', 1), ('c', -1), ('c', 5), ('Z', 1), ('X', 3), ('0', 5), ('X', -2), ('Y', 1)), 6)
  val r2 = r1.foldByKey(1, 5)(_ + _)
  val r3 = r0.join(r2).mapValues { case (a, b) => a - b }
  val r4 = r3.flatMap { case (k, v) => List.fill(v.abs % 3)((k, v)) }
  val r5 = r4.repartitionAndSortWithinPartitions(new HashPartitioner(5))
  val r6 = r5.reduceByKey((a: Int, b: Int) => a + b, 5)
  r6.cache()
  println("program 298: " + r6.partitioner.map(_.numPartitions))
  r6.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r6.take(5).toList)
}
program298()

def program299(): Unit = {
  val r0 = sc.parallelize(Seq[(Boolean, Int)]((true, -1), (true, 1), (false, 4), (true, 1), (true, 2), (false, 6), (true, 3), (true, -2), (true, -2), (true, -2), (true, 3), (false, -2), (true, 6), (true, -2), (false, 2), (true, -2), (true, 3), (false, 1), (true, 0), (false, 1), (true, 2), (true, 1), (true, 5), (true, 3), (true, 2), (true, 5), (false, 3), (false, 1), (true, 2), (false, 1)), 3)
  val r1 = r0.groupBy(_._2 % 4).flatMap(_._2)
  val r2 = r1.randomSplit(Array(0.7, 0.3), 548).head
  val r3 = sc.parallelize(Seq[(Boolean, Int)]((true, -2), (false, 5), (true, -2), (true, 5), (false, 3), (false, 5), (false, -1), (true, 5)), 3)
  val r4 = r2.subtractByKey(r3, new HashPartitioner(3))
  val r5 = r4.randomSplit(Array(0.7, 0.3), 999).head
  println("program 299: " + r5.partitioner.map(_.numPartitions))
  r5.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r5.countByKey())
}
program299()
