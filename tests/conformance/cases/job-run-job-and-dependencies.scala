import org.apache.spark._
val numbers = sc.parallelize(1 to 9, 3)
sc.setLocalProperty("owner", "ada")
println(sc.runJob(numbers, (part: Iterator[Int]) => part.max).toList)
println(sc.runJob(numbers, (part: Iterator[Int]) => part.mkString, Seq(2, 1)).toList)
println(sc.runJob(numbers, (task: TaskContext, part: Iterator[Int]) => task.getLocalProperty("owner") + task.partitionId() + task.getLocalProperty("no")).toList)
println(scala.util.Try(sc.runJob(numbers, (part: Iterator[Int]) => 0, Seq(3))), sc.getLocalProperty("owner"))
val pairs = numbers.map(n => (n % 2, n))
for (rdd <- Seq(pairs.reduceByKey(_ + _, 2), pairs.groupByKey(), pairs, numbers.coalesce(2), numbers.union(numbers), numbers.cartesian(numbers)))
  println(rdd.dependencies.map {
    case wide: ShuffleDependency[_, _, _] => "wide " + wide.partitioner.numPartitions + wide.mapSideCombine
    case narrow: NarrowDependency[_] => narrow.getParents(1).toString
  }.toList)
class Piece(val index: Int) extends Partition
println(Seq[Partition](new Piece(7), numbers.partitions(1)).map(_.index), Partitioner.defaultPartitioner(pairs).numPartitions)
