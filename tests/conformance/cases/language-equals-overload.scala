// equals(that: Key) overloads rather than overrides, so a shuffle does not use it.
class Key(val k: Int) extends Serializable { def equals(that: Key) = k == that.k; override def hashCode = k }
class Good(val k: Int) extends Serializable { override def equals(that: Any) = that match { case g: Good => g.k == k; case _ => false }; override def hashCode() = k }
println(sc.parallelize(List(1, 1, 2)).map(new Key(_)).distinct().count())
println(sc.parallelize(List(1, 1, 2)).map(new Good(_)).distinct().count())
println(new Key(1).equals(new Key(1)) + " " + (new Key(1) == new Key(1)))
