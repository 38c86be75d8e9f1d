val a = sc.parallelize(List("dog", "salmon", "salmon", "rat", "elephant"), 3)
val b = a.keyBy(_.length)
println(b.join(sc.parallelize(List("cat", "turkey"), 3).keyBy(_.length)).collect.toList)
val z = sc.parallelize(List("12", "23", "345", "4567"), 1)
println(z.aggregate("")((x, y) => math.max(x.length, y.length).toString, (x, y) => x + y))
def myfunc[T](iter: Iterator[T]): Iterator[(T, T)] = {
  var res = List[(T, T)]()
  var pre = iter.next
  while (iter.hasNext) { val cur = iter.next; res .::= (pre, cur); pre = cur }
  res.iterator
}
println(sc.parallelize(1 to 9, 3).mapPartitions(myfunc).collect.toList)
def label(index: Int, iter: Iterator[(Int)]): Iterator[String] = iter.toList.map(x => "[partID:" + index + ", val: " + x + "]").iterator
sc.parallelize(List(1, 2, 3), 2).mapPartitionsWithIndex(label).collect.foreach(println)
val c = sc.parallelize(List(1, 1, 2), 3).zip(sc.parallelize(List("dog", "cat", "gnu"), 3))
println(c.combineByKey(List(_), (x: List[String], y: String) => y :: x, (x: List[String], y: List[String]) => x ::: y).collect.toList)
println(sc.parallelize(1 to 10, 3).flatMap(List.fill(2)(_)).count)
