// super[T] means T's own method, whatever else is mixed in.
trait Base { def tag(end: String = "."): String = "base" + end }
trait A extends Base { val mark = "a>"; override def tag(end: String) = mark + super.tag(end) }
trait B extends Base { override def tag(end: String) = "b>" + super.tag(end) }
class Both extends A with B { def all = List(super[A].tag("!"), super[B].tag("!"), super.tag("!")) }
class Parent(val n: Int) { def size = n }
trait Doubled extends Parent { override def size = super.size * 2 }
class Child extends Parent(3) with Doubled { override def size = super[Parent].size + super[Doubled].size }
println(new Both().all)
println(sc.parallelize(1 to 2).map(_ * new Child().size).collect().toList)
