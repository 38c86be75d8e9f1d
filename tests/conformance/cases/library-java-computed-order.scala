val words = sc.parallelize(1 to 40, 2).map(n => "w" + n * n % 29).collect()
val counts = new java.util.HashMap[String, Int]
for ((word, index) <- words.zipWithIndex) {
  counts.merge(word, 1, (a, b) => a + b)
  if (index == 11 || index == 12 || index == 39) println(counts)
}
val groups = new java.util.HashMap[Int, String]
for (n <- 1 to 14) if (n % 3 == 0) groups.put(n * 8, "put") else groups.computeIfAbsent(n * 8, _.toString)
groups.remove(16)
println(groups, groups.computeIfAbsent(8, _ => "again"))
class Adder extends ((Int, Int) => Int) { def apply(a: Int, b: Int) = a + b }
println(new Adder, List(1, 2, 3).reverseMap(_ * 2))
