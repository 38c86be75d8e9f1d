package com.atguigu.framework
import org.apache.spark.{SparkConf, SparkContext}
object WordCountApplication extends App with TApplication {
  start("local[2]") { new Controller().dispatch() }
}
trait TApplication {
  def start(master: String = "local", app: String = "A")(op: => Unit): Unit = {
    val sc = new SparkContext(new SparkConf().setMaster(master).setAppName(app))
    EnvUtil.put(sc)
    try { op } catch { case ex: Throwable => println(ex.getMessage) }
    sc.stop()
    EnvUtil.clear()
  }
}
object EnvUtil {
  private val scLocal = new ThreadLocal[SparkContext]()
  def put(sc: SparkContext): Unit = scLocal.set(sc)
  def take(): SparkContext = scLocal.get()
  def clear(): Unit = scLocal.remove()
}
trait TService { def analysis(): Any }
class Service extends TService { def analysis() = EnvUtil.take().makeRDD(List("a b", "b")).flatMap(_.split(" ")).map((_, 1)).reduceByKey(_ + _).collect() }
class Controller { private val service = new Service(); def dispatch(): Unit = service.analysis().foreach(println) }
