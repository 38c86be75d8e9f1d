import scala.collection.mutable.ArrayBuffer
val lists = sc.parallelize(0 until 4000000, 4).map(i => (i % 30011, i)).combineByKey((v: Int) => ArrayBuffer(v), (b: ArrayBuffer[Int], v: Int) => b += v, (a: ArrayBuffer[Int], b: ArrayBuffer[Int]) => a ++= b)
println(lists.mapValues(b => b.sorted.apply(b.size / 2).toLong).values.reduce(_ + _))
