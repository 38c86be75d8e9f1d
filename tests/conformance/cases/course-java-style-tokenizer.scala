// Word count written by someone who comes from Java.
import java.util
import java.util.StringTokenizer
import org.apache.spark.{SparkConf, SparkContext}
import scala.collection.JavaConverters._

object JavaStyleCount {
  def tokenize(line: String): util.List[String] = {
    val list = new util.ArrayList[String]();
    val st = new StringTokenizer(line, " ,.");
    while (st.hasMoreTokens()) {
      list.add(st.nextToken().toLowerCase());
    }
    return list;
  }
  def main(args: Array[String]): Unit = {
    val sc: SparkContext = new SparkContext(new SparkConf().setMaster("local").setAppName("count"));
    val counts = sc.parallelize(Array("One fish, two fish.", "Red fish, blue fish.")).flatMap(l => tokenize(l).asScala).map(w => new Tuple2(w, 1)).reduceByKey((a: Int, b: Int) => a + b);
    val sorted = new util.TreeMap[String, Int]();
    counts.collect().foreach(t => sorted.put(t._1, t._2));
    for (e <- sorted.entrySet().asScala) System.out.println(e.getKey() + "=" + e.getValue());
    sc.stop();
  }
}
