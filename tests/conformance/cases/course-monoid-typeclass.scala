import org.apache.spark.rdd.RDD
import scala.reflect.ClassTag
trait Monoid[A] extends Serializable { def zero: A; def plus(a: A, b: A): A }
implicit val intM: Monoid[Int] = new Monoid[Int] { val zero = 0; def plus(a: Int, b: Int) = a + b }
implicit def mapM[K, V](implicit m: Monoid[V]): Monoid[Map[K, V]] = new Monoid[Map[K, V]] {
  def zero = Map.empty
  def plus(a: Map[K, V], b: Map[K, V]) = b.foldLeft(a) { case (acc, (k, v)) => acc.updated(k, m.plus(acc.getOrElse(k, m.zero), v)) }
}
def total[A: ClassTag](rdd: RDD[A])(implicit m: Monoid[A]): A = rdd.fold(m.zero)(m.plus)
println(total(sc.parallelize(1 to 5)))
println(total(sc.parallelize("a b a".split(" ").toSeq, 1).map(w => Map(w -> 1))))
def sumByKey[K: ClassTag, V: ClassTag: Numeric](r: RDD[(K, V)]) = { val n = implicitly[Numeric[V]]; r.reduceByKey(n.plus) }
println(sumByKey(sc.parallelize(Seq('a' -> 1.5, 'a' -> 2.0))).first)
