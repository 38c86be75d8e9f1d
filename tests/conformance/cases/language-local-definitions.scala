// Local methods, classes, objects and lazy vals capture what is around them.
def run(n: Int): String = {
  var log = List[String]()
  def even(k: Int): Boolean = if (k == 0) true else odd(k - 1)
  def odd(k: Int): Boolean = { log ::= "odd" + k; if (k == 0) false else even(k - 1) }
  lazy val costly = { log = "costly" :: log; n * 2 }
  class Counter(step: Int) { var total = n; def bump(): Counter = { total += step + n; this }; def twin = new Counter(step + 1) }
  object Registry { log ::= "registry"; val size = costly + 1 }
  case class Tagged(name: String) { override def toString = name + "#" + n }
  val answer = even(n)
  s"$answer ${new Counter(2).bump().twin.bump().total} ${Registry.size} ${Registry.size} $costly ${Tagged("t").copy(name = "u")} ${log.reverse}"
}
println(run(3))
val makers = for (i <- 1 to 3) yield { var k = i; () => { k += 10; k } }
println(makers.map(f => f() + f()))
var fs = List[() => Int]()
for (i <- 1 to 3) { var own = i * 2; fs = (() => { own += 1; own + i }) :: fs }
println(fs.map(_()))
def sumTo(n: Int, acc: Long = 0): Long = if (n == 0) acc else sumTo(n - 1, acc + n)
println(sumTo(3000000))
def find(xs: List[Int]): Int = { xs.map(x => if (x > 2) return x * 100 else x); -1 }
println(find(List(1, 5)) + " " + find(Nil))
def guarded(n: Int): Int = { try { var i = 0; while (true) { i += 1; if (i > n) return i }; 0 } finally { println("left") } }
println(guarded(4))
def pick(n: Int): String = { val v = if (n < 0) return "negative" else n * 2; "twice " + v }
println(pick(-1) + " " + pick(2))
