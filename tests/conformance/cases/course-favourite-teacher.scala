import java.net.URL
import org.apache.spark.Partitioner
import scala.collection.mutable
class SubjectPartitioner(sbs: Array[String]) extends Partitioner {
  val rules = new mutable.HashMap[String, Int]()
  var i = 0
  for (sb <- sbs) {
    rules.put(sb, i)
    i += 1
  }
  override def numPartitions: Int = sbs.length
  override def getPartition(key: Any): Int = {
    val subject = key.asInstanceOf[(String, String)]._1
    rules(subject)
  }
}
val lines = sc.parallelize(List("http://bigdata.edu.cn/zhang", "http://bigdata.edu.cn/zhao", "http://php.edu.cn/li", "http://bigdata.edu.cn/zhao", "http://php.edu.cn/liu", "http://php.edu.cn/li"))
val pairs = lines.map(line => {
  val index = line.lastIndexOf("/")
  val host = new URL(line.substring(0, index)).getHost
  ((host.split("[.]")(0), line.substring(index + 1)), 1)
})
val subjects = pairs.map(_._1._1).distinct().collect()
val top = pairs.reduceByKey(new SubjectPartitioner(subjects), _ + _).mapPartitions(it => {
  implicit val ord: Ordering[((String, String), Int)] = Ordering[Int].on[((String, String), Int)](t => -t._2)
  val set = new mutable.TreeSet[((String, String), Int)]()
  it.foreach(t => { set += t; if (set.size > 1) set -= set.last })
  set.iterator
})
println(top.collect().toList)
