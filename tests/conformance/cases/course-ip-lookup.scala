package cn.itcast.spark
import org.apache.spark.broadcast.Broadcast
import org.apache.spark.{SparkConf, SparkContext}
object IpLocation {
  def ip2Long(ip: String): Long = {
    val fragments = ip.split("[.]")
    var ipNum = 0L
    for (i <- 0 until fragments.length) {
      ipNum = fragments(i).toLong | ipNum << 8L
    }
    ipNum
  }
  def binarySearch(lines: Array[(Long, Long, String)], ip: Long): Int = {
    var low = 0
    var high = lines.length - 1
    while (low <= high) {
      val middle = (low + high) / 2
      if ((ip >= lines(middle)._1) && (ip <= lines(middle)._2))
        return middle
      if (ip < lines(middle)._1)
        high = middle - 1
      else {
        low = middle + 1
      }
    }
    -1
  }
  def main(args: Array[String]): Unit = {
    val conf = new SparkConf().setAppName(this.getClass.getName).setMaster("local[2]")
    val sc = new SparkContext(conf)
    val rules = sc.parallelize(List("1.0.1.0|1.0.3.255|福建", "1.0.8.0|1.0.15.255|广东", "1.1.0.0|1.1.0.255|北京")).map(line => {
      val f = line.split("\\|")
      (ip2Long(f(0)), ip2Long(f(1)), f(2))
    }).collect()
    val ref: Broadcast[Array[(Long, Long, String)]] = sc.broadcast(rules)
    val r = sc.parallelize(List("1.0.2.3", "1.0.9.9", "9.9.9.9", "1.0.1.1")).map(ip => {
      val i = binarySearch(ref.value, ip2Long(ip))
      var p = "未知"
      if (i != -1) p = ref.value(i)._3
      (p, 1)
    }).reduceByKey(_ + _)
    println(r.collect().toBuffer)
    sc.stop()
  }
}
