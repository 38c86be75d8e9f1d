// Patterns of the script's own, and the less common built-in ones.
object Even { def unapply(n: Int): Boolean = n % 2 == 0 }
object Half { def unapply(n: Int): Option[Int] = if (n % 2 == 0) Some(n / 2) else None }
object Email { def unapply(s: String): Option[(String, String)] = s.split("@") match { case Array(u, d) => Some((u, d)); case _ => None } }
object Words { def unapplySeq(s: String): Option[Seq[String]] = Some(s.split(" ").toSeq) }
def f(x: Any): String = x match {
  case Half(Half(q)) => "quarter " + q
  case n @ Even() => "even " + n
  case Email(u, "x.org") => "user " + u
  case Words(a, b, rest @ _*) => s"$a/$b/$rest"
  case init :+ last => s"$init then $last"
  case null => "null"
  case () => "unit"
  case _: Long | _: Double => "wide"
  case (a, b) => s"pair $a $b"
  case m: Map[_, _] => "map " + m.size
  case Some(x: Int) if x > 0 => "positive"
  case other => "other " + other
}
List(8, 6, "a@x.org", "p q r s", "p q", null, (), 1L, (1, 2), Map(1 -> 2), Some(3), Some(-3), 'c').foreach(x => println(f(x)))
sealed trait Tree[+A]
case object Leaf extends Tree[Nothing]
case class Node[A](l: Tree[A], v: A, r: Tree[A]) extends Tree[A]
def insert(t: Tree[Int], x: Int): Tree[Int] = t match {
  case Leaf => Node(Leaf, x, Leaf)
  case n @ Node(l, v, _) if x < v => n.copy(l = insert(l, x))
  case Node(l, v, r) => Node(l, v, insert(r, x))
}
val tree = List(2, 1, 3).foldLeft(Leaf: Tree[Int])(insert)
println(tree + " " + tree.hashCode)
case class Many(name: String, xs: Int*)
Many("m", 1, 2, 3) match { case Many(n, a, more @ _*) => println(n + a + more.sum) }
val h :: second :: _ = List(1, 2, 3)
val Some(v) = Option(h + second)
var (lo, hi) = (v, 10); lo += 1
println(lo + hi)
val pf: PartialFunction[Int, String] = { case 1 => "one"; case n if n > 5 => "big" }
println(pf.isDefinedAt(2) + " " + pf.lift(9) + " " + List(1, 2, 7).collect(pf orElse { case 2 => "two" }))
for (Some(x) <- List(Some(1), None, Some(3))) print(x)
println()
