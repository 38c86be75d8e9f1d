// An object that the driver has used goes to the task with the closure, so it must be serializable.
object Helper { def twice(n: Int) = n * 2 }
println(Helper.twice(1))
println(sc.parallelize(1 to 3).map(n => Helper.twice(n)).sum())
