// A top-level def brings along the values that it uses.
class Helper { def twice(n: Int) = n * 2 }
val h = new Helper
def viaDef(n: Int) = h.twice(n)
println(sc.parallelize(1 to 3).map(n => viaDef(n)).sum())
