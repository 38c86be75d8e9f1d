import java.util._
import java.util.concurrent.ConcurrentHashMap
import scala.jdk.CollectionConverters._
val ages = new TreeMap[String, Int]
for (name <- "a b c d e f".split(" ")) ages.put(name, name.head - 'a')
println(ages.entrySet == ages.entrySet, ages.entrySet.hashCode == ages.hashCode, ages.headMap("c"), ages.tailMap("e", false), ages.subMap("b", "d").lastKey)
ages.headMap("b").clear()
ages.entrySet.removeIf(_.getValue == 5)
val entries = ages.entrySet.iterator
while (entries.hasNext) if (entries.next().getValue % 2 == 0) entries.remove()
println(ages, ages.values, scala.util.Try(ages.headMap("c").put("x", 1)))
val list = new ArrayList[Int](Arrays.asList(1, 2, 1, 2, 3))
val walk = list.iterator
var step = 0
while (walk.hasNext) { walk.next(); step += 1; if (step == 3 || step == 4) walk.remove() }
println(list, scala.util.Try(list.iterator.remove()))
val shared = new ConcurrentHashMap[Int, Int]
for (n <- 1 to 30) { shared.put(n * n * 8 % 251, n); if (n == 12 || n == 30) println(shared.keySet) }
for (key <- shared.keySet.asScala) if (key > 40) shared.remove(key)
println(shared)
val settings = new Properties
settings.setProperty("user", "root"); settings.put("driver", "none"); settings.setProperty("url", "x")
println(settings, settings.stringPropertyNames, settings.asScala("url").length, settings.getProperty("no"))
println(sc.parallelize(Seq("user", "port")).map(settings.getProperty(_, "?")).collect().toList)
println(Optional.of("a").map[Int](_.length), Optional.empty[String].orElse("b"), Optional.ofNullable(null).isPresent, scala.util.Try(Optional.empty[String].get))
println(new StringJoiner("-").add("a").add("b"), new StringJoiner(",", "[", "]"))
val bits = sc.parallelize(Seq(1, 65, 3, 1), 2).aggregate(new BitSet)((b, n) => { b.set(n); b }, (a, b) => { a.or(b); a })
println(bits, bits.cardinality, bits.length, bits.nextSetBit(4), bits.get(2), bits.hashCode)
