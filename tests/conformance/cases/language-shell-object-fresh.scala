// An object that the driver has not used yet is made in each task.
object Helper { def twice(n: Int) = n * 2 }
println(sc.parallelize(1 to 3).map(n => Helper.twice(n)).sum())
