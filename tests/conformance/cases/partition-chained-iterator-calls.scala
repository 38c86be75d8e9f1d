// How often coalesce and cartesian ask their parents' iterators for more.
def noisy(name: String, size: Int, slices: Int) = sc.parallelize(1 to size, slices).mapPartitions { inner =>
  new Iterator[Int] {
    def hasNext = { println(name + " hasNext"); inner.hasNext }
    def next() = { println(name + " next"); inner.next() }
  }
}
def askTwice[T](all: Iterator[T]): Unit = { while (all.hasNext && all.hasNext) println(all.next()); println(all.hasNext) }
noisy("part", 3, 2).coalesce(1).foreachPartition(askTwice(_))
noisy("left", 2, 1).cartesian(noisy("right", 2, 1)).foreachPartition(askTwice(_))
