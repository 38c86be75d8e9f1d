import org.apache.spark.HashPartitioner

def program80(): Unit = {
  val r0 = sc.parallelize(Seq[(Double, Int)](), 5)
  val r1 = r0.distinct(4)
  val r2 = r1.sample(false, 0.3, 247)
  val r3 = r2.repartition(4)
  r3.cache()
  println("program 80: " + r3.partitioner.map(_.numPartitions))
  r3.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r3.values.treeAggregate(0)(_ + _, _ + _))
}
program80()

def program81(): Unit = {
  val r0 = sc.parallelize(Seq[(List[Int], Int)]((List(8), 3), (List(0, 2, 1), 4), (List(0, 2, 1), 5), (List(0, 2, 1), 5), (List(8, 6), 6), (List(8), 4), (List(0, 5, 2), 2), (List(0, 5, 2), 2)), 5)
  val r1 = r0.mapPartitionsWithIndex((i, records) => records.map { case (k, v) => (k, v + i) })
  val r2 = r1.repartition(1)
  val r3 = r2.combineByKey((v: Int) => v, (c: Int, v: Int) => c + v, (a: Int, b: Int) => a * 3 + b)
  val r4 = sc.parallelize(Seq[(List[Int], Int)]((List(0, 2, 1), -1), (List(0, 2, 1), 2), (List(3, 4), -2), (List(8, 6), 4), (List(1), 0), (List(0, 2, 1), -1), (List(3, 4), 4), (List(0, 2, 1), -2)), 5)
  val r5 = r3.union(r4)
  val r6 = r5.map { case (k, v) => (k, v * 3 + 1) }
  println("program 81: " + r6.partitioner.map(_.numPartitions))
  r6.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r6.values.countByValue())
}
program81()

def program82(): Unit = {
  val r0 = sc.parallelize(Seq[(Long, Int)](), 2)
  val r1 = r0.combineByKey((v: Int) => v, (c: Int, v: Int) => c + v, (a: Int, b: Int) => a * 3 + b, 1)
  val r2 = r1.sample(false, 0.3, 296)
  println("program 82: " + r2.partitioner.map(_.numPartitions))
  r2.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r2.takeSample(false, 4, 362).toList)
}
program82()

def program83(): Unit = {
  val r0 = sc.parallelize(Seq[(Option[Int], Int)]((None, 3), (None, 1), (None, 4), (None, 6), (None, 0), (None, 0), (None, 3), (None, 1), (None, 5), (None, -2), (None, -1), (None, 6), (None, 0), (None, 2), (None, -1), (None, -1), (None, -1), (None, 4), (None, -1), (None, 2), (None, 2), (None, 4), (None, 0), (None, 3), (None, 1), (None, 2), (None, -2), (None, 4), (None, 4), (None, -1), (None, 5), (None, 5), (None, -2), (None, 2), (None, -1), (None, 4), (None, -2), (None, 0), (None, 5), (None, -1), (None, 4), (None, 4), (None, 1), (None, -2), (None, -1), (None, 6), (None, -2), (None, -2), (None, 4), (None, -2), (None, 6), (None, 4), (None, -1), (None, 6), (None, 6), (None, 5), (None, 6), (None, 1), (None, 5), (None, 6), (None, -1), (None, 1), (None, 5), (None, 3), (None, 0), (None, 3), (None, 5), (None, 5), (None, 5), (None, 3), (None, 0), (None, 6), (None, 2), (None, 0), (None, 5), (None, 1), (None, 4), (None, -1), (None, 3), (None, 3), (None, 6), (None, 0), (None, 1), (None, 2), (None, 4), (None, 5), (None, 6), (None, -2), (None, 1), (None, -2)), 5)
  val r1 = r0.groupByKey(new HashPartitioner(5)).mapValues(_.foldLeft(0)(_ * 5 + _))
  val r2 = r1.repartition(1)
  val r3 = r2.flatMap { case (k, v) => List.fill(v.abs % 3)((k, v)) }
  println("program 83: " + r3.partitioner.map(_.numPartitions))
  r3.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r3.lookup(None).toList)
}
program83()

def program84(): Unit = {
  val r0 = sc.parallelize(Seq[(Double, Int)]((-49.5, 5), (-49.5, 0), (-49.5, 6), (-49.5, 4), (-49.5, 1), (12.5, 5), (12.5, 6), (12.5, 0)), 1)
  val r1 = sc.parallelize(Seq[(Double, Int)]((12.5, 1), (12.5, 4), (12.5, 2)), 5)
  val r2 = r1.foldByKey(1, 5)(_ + _)
  val r3 = r0.join(r2).mapValues { case (a, b) => a - b }
  val r4 = sc.parallelize(Seq[(Double, Int)]((12.5, 2), (12.5, 3), (-49.5, 6), (-49.5, 0), (-49.5, 4), (12.5, 6), (12.5, -1), (12.5, 5)), 5)
  val r5 = sc.parallelize(Seq[(Double, Int)]((12.5, 4), (-49.5, 4), (-49.5, 3)), 6)
  val r6 = r5.foldByKey(1, new HashPartitioner(7))(_ + _)
  val r7 = r3.cogroup(r4, r6).mapValues { case (a, b, c) => a.size * 100 + b.size * 10 + c.size }
  val r8 = r7.zipWithIndex().map { case ((k, v), i) => (k, v + i.toInt) }
  println("program 84: " + r8.partitioner.map(_.numPartitions))
  r8.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r8.lookup(-49.5).toList)
}
program84()

def program85(): Unit = {
  val r0 = sc.parallelize(Seq[(Char, Int)](('数', 4), ('f', -2), ('d', 6), ('b', 4), ('0', 5), ('Z', 5), ('d', 1), ('Y', 1), ('据', 4), ('9', -1), ('据', 0), ('Z', 4), ('数', 0), ('g', 6), ('X', -2), ('d', 3), ('Z', 0), ('数', 2), ('f', 4), ('d', 0), ('据', 4), ('Y', 0), ('X', 1), ('据', 0), ('Z', 2), ('据', 5), ('d', -1), ('d', -2), ('0', 2), ('数', 1), ('d', -2), ('据', 4), ('Y', 6), ('据', 0), ('据', 0), ('数', 2), ('据', 2), ('d', 6), ('9', -2), ('f', -1), ('Z', 6), ('据', 6), ('g', 6), ('g', 2), ('X', 4), ('0', 5), ('数', 1), ('X', 4), ('数', 5), ('9', 1), ('9', 5), ('d', 3), ('g', 5), ('据', 5), ('d', 2), ('d', 1), ('d', 1), ('0', 3), ('d', 3), ('b', 1), ('数', 1), ('数', 3), ('f', -2), ('数', -2), ('d', 0), ('数', 4), ('b', -2), ('Z', 0), ('f', 2), ('Y', 5), ('b', -2), ('Z', 0), ('数', -1), ('9', 0), ('数', -2), ('d', 4), ('d', 0), ('数', 0), ('9', -1), ('9', 2), ('b', 2), ('Z', 1), ('b', -1), ('0', 3), ('d', -1), ('g', -2), ('据', 5), ('9', -1), ('Z', 1), ('f', 1)), 7)
  val r1 = r0.sortByKey(false, 6)
  val r2 = r1.sortByKey(false, 5)
  val r3 = r2.flatMapValues(v => 0 until v.abs % 3)
  val r4 = r3.sample(false, 0.3, 476)
  val r5 = r4.zipWithUniqueId().map { case ((k, _), id) => (k, id.toInt) }
  println("program 85: " + r5.partitioner.map(_.numPartitions))
  r5.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r5.count())
}
program85()

def program86(): Unit = {
  val r0 = sc.parallelize(Seq[(Int, Int)]((-17, -2), (7, -2), (-17, 4)), 4)
  val r1 = sc.parallelize(Seq[(Int, Int)]((1149442989, 0), (38, -2), (-188897754, 6), (-437021490, 4), (1596515320, 1), (-1773576972, 3), (36, 0), (36, 3), (565181663, 4), (-1346383683, -2), (33, -1), (23480692, 5), (36, 2), (-188897754, 3), (1693308492, 2)), 2)
  val r2 = r0.fullOuterJoin(r1, new HashPartitioner(1)).mapValues { case (a, b) => a.getOrElse(100) - b.getOrElse(200) }
  val r3 = r2.flatMapValues(v => 0 until v.abs % 3)
  r3.cache()
  println("program 86: " + r3.partitioner.map(_.numPartitions))
  r3.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r3.values.treeAggregate(0)(_ + _, _ + _))
}
program86()

def program87(): Unit = {
  val r0 = sc.parallelize(Seq[(Long, Int)](), 3)
  val r1 = r0.keys.map((_, 1))
  val r2 = sc.parallelize(Seq[(Long, Int)](), 3)
  val r3 = r1.join(r2, new HashPartitioner(2)).mapValues { case (a, b) => a - b }
  r3.cache()
  println("program 87: " + r3.partitioner.map(_.numPartitions))
  r3.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r3.values.top(3).toList)
}
program87()

def program88(): Unit = {
  val r0 = sc.parallelize(Seq[((String, Int), Int)]((("ayAcé", 2), 4), (("ayAcé", 2), 4), (("区0", 1), 2), (("区0", 1), -1), (("ayAcé", 2), 3), (("区0", 1), 0), (("区0", 1), 5), (("区0", 1), 1)), 2)
  val r1 = r0.reduceByKey(_ * 2 - _)
  val r2 = r1.sortByKey(false, 5)
  val r3 = sc.parallelize(Seq[((String, Int), Int)]((("ayAcé", 2), 6), (("ayAcé", 2), 5), (("区0", 1), 5), (("区0", 1), 4), (("区0", 1), 0)), 2)
  val r4 = r2.join(r3, new HashPartitioner(2)).mapValues { case (a, b) => a - b }
  val r5 = sc.parallelize(Seq[((String, Int), Int)]((("ayAcé", 2), 3), (("区0", 1), 4), (("ayAcé", 2), 6), (("区0", 1), 5), (("ayAcé", 2), 3), (("ayAcé", 2), 0), (("ayAcé", 2), 2), (("ayAcé", 2), 6), (("ayAcé", 2), 4), (("ayAcé", 2), -2), (("ayAcé", 2), 4), (("区0", 1), 4), (("ayAcé", 2), -2), (("区0", 1), 3), (("区0", 1), 6), (("ayAcé", 2), 2), (("区0", 1), 6), (("区0", 1), 2), (("区0", 1), -2), (("ayAcé", 2), 6), (("区0", 1), 1), (("区0", 1), 4), (("ayAcé", 2), 0), (("ayAcé", 2), -2), (("区0", 1), 5), (("ayAcé", 2), 2), (("区0", 1), 2), (("ayAcé", 2), 1), (("ayAcé", 2), -2), (("区0", 1), 3)), 2)
  val r6 = r4.join(r5, 6).mapValues { case (a, b) => a - b }
  val r7 = sc.parallelize(Seq[((String, Int), Int)]((("区0", 1), -2), (("ayAcé", 2), 3), (("ayAcé", 2), 4), (("ayAcé", 2), 3), (("ayAcé", 2), 4), (("ayAcé", 2), 6), (("ayAcé", 2), 4), (("区0", 1), 2), (("区0", 1), 3), (("区0", 1), 2), (("ayAcé", 2), 3), (("ayAcé", 2), 6), (("ayAcé", 2), 1), (("区0", 1), 3), (("区0", 1), -2), (("区0", 1), -1), (("ayAcé", 2), 4), (("ayAcé", 2), 1), (("ayAcé", 2), 5), (("区0", 1), 5), (("区0", 1), 1), (("区0", 1), 2), (("区0", 1), 3), (("区0", 1), -1), (("ayAcé", 2), 0), (("区0", 1), 1), (("ayAcé", 2), 6), (("ayAcé", 2), 2), (("ayAcé", 2), 1), (("ayAcé", 2), 4)), 7)
  val r8 = r7.map { case (k, v) => (k, v * 3 + 1) }
  val r9 = r6.join(r8).mapValues { case (a, b) => a - b }
  println("program 88: " + r9.partitioner.map(_.numPartitions))
  r9.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r9.takeSample(false, 2, 323).toList)
}
program88()

def program89(): Unit = {
  val r0 = sc.parallelize(Seq[(String, Int)](("abyB", 6), ("区A区0", -2), ("yBc0c", 0)), 2)
  val r1 = sc.parallelize(Seq[(String, Int)](("A", 1), ("Azx", 0), ("éz区", -2), ("x", -2), ("A", 3), ("区A区0", 4), ("by分yB", 4), ("0y", 5), ("", 2), ("0", -2), ("分A", 3), ("abyB", -1), ("0", 5), (" yx分", 6), ("", 1), ("a区", 0), ("区a 分b", 0), ("é", 2), ("", 6), ("0", 1), ("éb区bz", 4), ("éz区", 2), ("", 3), ("", 3), ("0", 1), ("区A区0", -1), ("A", 1), ("0", -2), ("éz区", 4), ("", 3)), 5)
  val r2 = sc.parallelize(Seq[(String, Int)](("0", 1), ("", -1), ("区A区0", 5), ("", 1), ("é", 6), ("éa", 6), ("Azx", 0), ("a区", 0)), 2)
  val r3 = r0.cogroup(r1, r2).mapValues { case (a, b, c) => a.size * 100 + b.size * 10 + c.size }
  val r4 = sc.parallelize(Seq[(String, Int)](("区zé区", 0), ("0a区", 2), ("", 2), ("A", 4), ("é", 3)), 7)
  val r5 = sc.parallelize(Seq[(String, Int)](("", -2), ("é", 3), ("éz区", 4), ("éb区bz", 6), ("A", 5), ("分A", 6), ("分A", 4), ("éa", 1)), 1)
  val r6 = r3.cogroup(r4, r5).mapValues { case (a, b, c) => a.size * 100 + b.size * 10 + c.size }
  val r7 = sc.parallelize(Seq[(String, Int)](("分A", 6), ("0y", 0), ("0y", 4)), 5)
  val r8 = r7.zipWithIndex().map { case ((k, v), i) => (k, v + i.toInt) }
  val r9 = r6.leftOuterJoin(r8, new HashPartitioner(1)).mapValues { case (a, b) => a + b.getOrElse(100) }
  val r10 = sc.parallelize(Seq[(String, Int)](("abyB", -2), ("x", -1), ("yBc0c", 4), ("", -2), ("éz区", -2)), 5)
  val r11 = r10.coalesce(5)
  val r12 = r9.leftOuterJoin(r11, 4).mapValues { case (a, b) => a + b.getOrElse(100) }
  val r13 = r12.coalesce(1)
  println("program 89: " + r13.partitioner.map(_.numPartitions))
  r13.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r13.values.treeAggregate(0)(_ + _, _ + _))
}
program89()

def program90(): Unit = {
  val r0 = sc.parallelize(Seq[(Char, Int)](('Z', 0), ('e', 6), ('e', -2), ('1', -1), ('b', -1), ('X', 2), ('0', 1), ('Z', -1), ('1', 4), ('0', -2), ('b', -1), ('据', 0), ('b', 6), ('数', 6), ('a', -1), ('e', 3), ('a', 3), ('f', 2), ('e', 3), ('9', 5), ('X', 6), ('f', 4), ('e', 6), ('X', 5), ('X', 6), ('c', 5), ('数', 6), ('a', 0), ('1', 2), ('0', 2), ('X', 4), ('e', 0), ('Z', 6), ('Z', 6), ('e', 0), ('0', 1), ('e', 2), ('1', 1), ('1', 0), ('Y', 3), ('9', 2), ('据', -1), ('Z', -2), ('9', 5), ('Y', -2), ('数', -1), ('f', 5), ('1', 4), ('Z', -2), ('Z', 4), ('f', 6), ('0', 4), ('X', 4), ('b', -1), ('9', 6), ('0', 4), ('Z', 1), ('X', 0), ('e', -1), ('0', 3), ('e', 0), ('据', 4), ('0', -2), ('据', 0), ('e', 5), ('X', 5), ('b', 4), ('据', -1), ('f', 4), ('e', -1), ('据', 3), ('e', 4), ('X', 0), ('Y', -1), ('e', 2), ('据', 0), ('e', 3), ('e', 3), ('据', 3), ('e', 2), ('a', 6), ('X', 1), ('e', -2), ('X', 2), ('0', -1), ('e', 6), ('Z', 5), ('据', 2), ('X', 2), ('e', 1)), 4)
  val r1 = r0.zipWithUniqueId().map { case ((k, _), id) => (k, id.toInt) }
  val r2 = r1.repartition(4)
  val r3 = r2.mapPartitions(_.take(4), preservesPartitioning = true)
  println("program 90: " + r3.partitioner.map(_.numPartitions))
  r3.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r3.values.fold(0)(_ + _))
}
program90()

def program91(): Unit = {
  val r0 = sc.parallelize(Seq[(String, Int)](("分é0z", 6), ("éazc", 1), ("", 2), ("分B", 2), ("yé", 0), ("cé分 A", 0), ("分c", 4), ("", -1)), 4)
  val r1 = r0.groupByKey(7).mapValues(_.foldLeft(0)(_ * 5 + _))
  val r2 = sc.parallelize(Seq[(String, Int)](("zBxBé", 2), ("az", 0), ("  区cB", -2), ("区c", 4), ("xB", 0), ("", 6), ("éazc", 3), (" B", 5)), 4)
  val r3 = r2.reduceByKey((a: Int, b: Int) => a + b, 3)
  val r4 = r1.join(r3).mapValues { case (a, b) => a - b }
  println("program 91: " + r4.partitioner.map(_.numPartitions))
  r4.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r4.countByKey())
}
program91()

def program92(): Unit = {
  val r0 = sc.parallelize(Seq[((String, Int), Int)]((("区x0分b", 3), 5), (("y", 0), -1), (("", 0), 4), (("区abx", -3), 3), (("cB", 3), 0), (("aé 分A", -1), 4), (("", 0), -1), (("", 1), 6)), 3)
  val r1 = r0.randomSplit(Array(0.7, 0.3), 634).head
  val r2 = sc.parallelize(Seq[((String, Int), Int)]((("yBb0", -3), 1), (("区x0分b", 3), 2), (("cB", 3), 2), (("区x0分b", 3), 1), (("区x0分b", 3), -2), (("区x0分b", 3), 0), (("", 0), 4), (("", 0), 4), (("Bé分分", -2), 5), (("", 0), 5), (("区", 3), 5), (("cBé区b", 3), -1), (("B分x分", 2), 2), (("A分éB", 2), -1), (("zx", -2), 5)), 6)
  val r3 = r1.subtractByKey(r2, 6)
  val r4 = r3.zipWithUniqueId().map { case ((k, _), id) => (k, id.toInt) }
  val r5 = r4.flatMap { case (k, v) => List.fill(v.abs % 3)((k, v)) }
  val r6 = r5.randomSplit(Array(0.7, 0.3), 612).head
  r6.cache()
  println("program 92: " + r6.partitioner.map(_.numPartitions))
  r6.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r6.collectAsMap())
}
program92()

def program93(): Unit = {
  val r0 = sc.parallelize(Seq[(Option[Int], Int)]((Some(12), 4), (Some(1907394478), 1), (None, 5), (Some(1328650171), 4), (None, 5), (Some(2), -2), (None, 4), (None, -2)), 6)
  val r1 = r0.zipWithIndex().map { case ((k, v), i) => (k, v + i.toInt) }
  val r2 = r1.glom().flatMap(_.reverse)
  val r3 = r2.filter(_._2 % 3 != 0)
  val r4 = r3.mapPartitionsWithIndex((i, records) => records.map { case (k, v) => (k, v + i) })
  println("program 93: " + r4.partitioner.map(_.numPartitions))
  r4.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r4.values.fold(0)(_ + _))
}
program93()

def program94(): Unit = {
  val r0 = sc.parallelize(Seq[(List[Int], Int)]((List(4, 6), 4), (List(4, 6), 6), (List(), 4), (List(), 4), (List(4, 6), 5), (List(4, 6), 1), (List(), 4), (List(4, 6), 0), (List(4, 6), 0), (List(), 2), (List(4, 6), 2), (List(), 3), (List(4, 6), 3), (List(), 6), (List(), 2)), 1)
  val r1 = r0.filter(_._2 % 3 != 0)
  val r2 = r1.sortBy(_._2, numPartitions = 1)
  val r3 = r2.reduceByKey((a: Int, b: Int) => a + b, 1)
  val r4 = r3.repartition(6)
  println("program 94: " + r4.partitioner.map(_.numPartitions))
  r4.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r4.countByKey())
}
program94()

def program95(): Unit = {
  val r0 = sc.parallelize(Seq[(List[Int], Int)]((List(), 5), (List(4, 6), 3), (List(2, 6), 4)), 4)
  val r1 = r0.foldByKey(1)(_ + _)
  val r2 = sc.parallelize(Seq[(List[Int], Int)]((List(7), 1), (List(2, 6, 5), 5), (List(), -2)), 3)
  val r3 = r1.rightOuterJoin(r2).mapValues { case (a, b) => a.getOrElse(100) + b }
  println("program 95: " + r3.partitioner.map(_.numPartitions))
  r3.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r3.count())
}
program95()

def program96(): Unit = {
  val r0 = sc.parallelize(Seq[(Boolean, Int)]((false, 2), (true, 3), (true, 0), (true, -2), (true, 5), (true, 5), (false, 3), (true, 3), (true, 6), (true, -2), (true, -2), (false, 5), (true, 1), (true, -1), (true, -1)), 5)
  val r1 = sc.parallelize(Seq[(Boolean, Int)]((true, 1), (false, 4), (true, -2), (true, 6), (true, 4), (false, -1), (true, 1), (true, 5), (true, 1), (false, 2), (true, 1), (true, 0), (true, 4), (false, 5), (true, 0)), 2)
  val r2 = sc.parallelize(Seq[(Boolean, Int)](), 2)
  val r3 = r2.flatMap { case (k, v) => List.fill(v.abs % 3)((k, v)) }
  val r4 = r1.union(r3)
  val r5 = r0.fullOuterJoin(r4, new HashPartitioner(2)).mapValues { case (a, b) => a.getOrElse(100) - b.getOrElse(200) }
  val r6 = r5.foldByKey(1)(_ + _)
  val r7 = r6.glom().flatMap(_.reverse)
  val r8 = r7.distinct()
  println("program 96: " + r8.partitioner.map(_.numPartitions))
  r8.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r8.toDebugString)
}
program96()

def program97(): Unit = {
  val r0 = sc.parallelize(Seq[(Char, Int)](), 1)
  val r1 = r0.mapValues(_ - 7)
  val r2 = r1.foldByKey(1, 1)(_ + _)
  val r3 = r2.glom().flatMap(_.reverse)
  val r4 = r3.groupByKey(2).mapValues(_.foldLeft(0)(_ * 5 + _))
  val r5 = sc.parallelize(Seq[(Char, Int)](('9', 1), ('数', 6), ('f', -1), ('9', 0), ('9', -1), ('数', 6), ('据', -1), ('9', -2)), 1)
  val r6 = r4.leftOuterJoin(r5, new HashPartitioner(1)).mapValues { case (a, b) => a + b.getOrElse(100) }
  r6.cache()
  println("program 97: " + r6.partitioner.map(_.numPartitions))
  r6.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r6.countByKey())
}
program97()

def program98(): Unit = {
  val r0 = sc.parallelize(Seq[(Boolean, Int)]((true, 6), (true, 4), (true, -1), (false, 0), (true, 0), (true, 5), (false, 2), (false, -1)), 5)
  val r1 = r0.filter(_._2 % 3 != 0)
  val r2 = r1.sortBy(_._2, numPartitions = 6)
  val r3 = sc.parallelize(Seq[(Boolean, Int)](), 5)
  val r4 = sc.parallelize(Seq[(Boolean, Int)]((false, 1), (true, 2), (false, -1), (true, -2), (false, 4), (true, 5), (false, 4), (false, 4), (true, 2), (true, 2), (true, -2), (true, -2), (true, -1), (true, 1), (false, 4)), 5)
  val r5 = r3.leftOuterJoin(r4).mapValues { case (a, b) => a + b.getOrElse(100) }
  val r6 = r2.join(r5, new HashPartitioner(5)).mapValues { case (a, b) => a - b }
  val r7 = sc.parallelize(Seq[(Boolean, Int)]((true, 5), (false, 5), (true, 4), (true, -2), (false, -2), (false, -2), (false, 2), (false, 6), (false, 0), (true, 0), (false, 5), (false, 3), (true, -1), (true, 0), (false, 3)), 5)
  val r8 = r7.coalesce(5, shuffle = true)
  val r9 = r6.subtract(r8, new HashPartitioner(5))
  val r10 = sc.parallelize(Seq[(Boolean, Int)]((false, 0), (true, -2), (true, -1)), 5)
  val r11 = r10.partitionBy(new HashPartitioner(5))
  val r12 = r9.leftOuterJoin(r11, new HashPartitioner(3)).mapValues { case (a, b) => a + b.getOrElse(100) }
  r12.cache()
  println("program 98: " + r12.partitioner.map(_.numPartitions))
  r12.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r12.countByKey())
}
program98()

def program99(): Unit = {
  val r0 = sc.parallelize(Seq[((String, Int), Int)]((("分", 3), 3), (("B", -2), 6), (("分区", -2), -1), (("b0c ", 1), 3), (("b0c ", 1), -2), ((" A", 2), 6), (("B", -2), 4), (("b", -3), 3)), 2)
  val r1 = sc.parallelize(Seq[((String, Int), Int)]((("B", -2), 3), (("b", -3), 1), (("分区", -2), 0), (("分区", -2), 5), (("分", 3), 0)), 2)
  val r2 = r0.union(r1)
  val r3 = r2.filter(_._2 % 3 != 0)
  val r4 = r3.glom().flatMap(_.reverse)
  val r5 = r4.mapValues(_ - 7)
  r5.cache()
  println("program 99: " + r5.partitioner.map(_.numPartitions))
  r5.glom().collect().foreach(records => println(records.mkString(" ")))
  println(r5.takeSample(false, 7, 83).toList)
}
program99()
