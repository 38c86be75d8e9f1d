//# sum
val marks = sc.parallelize(
  List(6.0, 9.0, 7.5, 4.0, 8.5), 2)
println(marks.sum())

//# mean
val marks = sc.parallelize(
  List(6.0, 9.0, 7.5, 4.0, 8.5), 2)
println(marks.mean())

//# variance
val marks = sc.parallelize(
  List(6.0, 9.0, 7.5, 4.0, 8.5), 2)
println(marks.variance())

//# stdev
val marks = sc.parallelize(
  List(6.0, 9.0, 7.5, 4.0, 8.5), 2)
println(marks.stdev())

//# sampleVariance
val marks = sc.parallelize(
  List(6.0, 9.0, 7.5, 4.0, 8.5), 2)
println(marks.sampleVariance())

//# sampleStdev
val marks = sc.parallelize(
  List(6.0, 9.0, 7.5, 4.0, 8.5), 2)
println(marks.sampleStdev())

//# popVariance
val marks = sc.parallelize(
  List(6.0, 9.0, 7.5, 4.0, 8.5), 2)
println(marks.popVariance())

//# popStdev
val marks = sc.parallelize(
  List(6.0, 9.0, 7.5, 4.0, 8.5), 2)
println(marks.popStdev())

//# stats
val marks = sc.parallelize(
  List(6.0, 9.0, 7.5, 4.0, 8.5), 2)
println(marks.stats())

//# histogram
val marks = sc.parallelize(
  List(6.0, 9.0, 7.5, 4.0, 8.5), 2)
val (edges, counts) = marks.histogram(2)
println(edges.toList)
println(counts.toList)
