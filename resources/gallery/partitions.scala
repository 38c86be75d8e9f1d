//# glom
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val arrays = numbers.glom()
arrays.collect().foreach(a => println(a.toList))

//# mapPartitions
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val sums = numbers.mapPartitions(
  records => Iterator(records.sum))
sums.collect().foreach(println)

//# mapPartitionsWithIndex
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val placed = numbers.mapPartitionsWithIndex {
  (index, records) => records.map((index, _))
}
placed.collect().foreach(println)

//# partitionBy
import org.apache.spark.HashPartitioner

val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val placed =
  sales.partitionBy(new HashPartitioner(3))
placed.glom().collect()
  .foreach(p => println(p.toList))

//# repartition
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
val spread = numbers.repartition(3)
spread.glom().collect()
  .foreach(p => println(p.toList))

//# coalesce
val numbers = sc.parallelize(1 to 8, 4)
val merged = numbers.coalesce(2)
merged.glom().collect()
  .foreach(p => println(p.toList))

//# sortByKey
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val sorted = sales.sortByKey()
sorted.collect().foreach(println)

//# sortBy
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val sorted = sales.sortBy(_._2, false)
sorted.collect().foreach(println)

//# repartitionAndSortWithinPartitions
import org.apache.spark.HashPartitioner

val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val sorted = sales
  .repartitionAndSortWithinPartitions(
    new HashPartitioner(2))
sorted.glom().collect()
  .foreach(p => println(p.toList))

//# filterByRange
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val some = sales.filterByRange("a", "k")
some.collect().foreach(println)

//# getNumPartitions
val numbers = sc.parallelize(List(3, 8, 5, 2, 7, 4), 2)
println(numbers.getNumPartitions)

//# partitioner
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val totals = sales.reduceByKey(_ + _)
println(sales.partitioner.isDefined)
println(totals.partitioner.isDefined)

//# toDebugString
val sales = sc.parallelize(List(
  ("tea", 3), ("jam", 5), ("tea", 4),
  ("egg", 6), ("jam", 1), ("tea", 2)), 2)
val totals = sales.reduceByKey(_ + _)
println(totals.toDebugString)
