version: 1
steps:
  - id: group
    script: |
      val sales = sc.parallelize(List(
        ("a", 1), ("a", 2), ("a", 3),
        ("b", 4), ("a", 5), ("b", 6)), 2)
      val sums = sales.groupByKey(2)
        .mapValues(_.sum)
      sums.collect().foreach(println)
    play: end
    by: task

  - id: reduce
    script: |
      val sales = sc.parallelize(List(
        ("a", 1), ("a", 2), ("a", 3),
        ("b", 4), ("a", 5), ("b", 6)), 2)
      val sums = sales.reduceByKey(_ + _, 2)
      sums.collect().foreach(println)
    number: shuffle writes
    play: first stage end

  - id: merge
    play: end

  - id: average
    script: |
      val marks = sc.parallelize(List(
        ("a", 2), ("a", 4), ("a", 12)), 1)
      val mean = marks
        .reduceByKey((x, y) => (x + y) / 2)
      mean.values.collect().foreach(println)
    number: last print

  - id: write
    goal:
      given: |
        val marks = sc.parallelize(List(
          ("a", 2), ("a", 4), ("a", 12),
          ("b", 5), ("b", 7), ("a", 2)), 2)
      starter: |
        val means = marks.groupByKey()
          .mapValues(v => v.sum / v.size)
        means.collect().foreach(println)
      solution: |
        val means = marks.mapValues(v => (v, 1))
          .reduceByKey((x, y) =>
            (x._1 + y._1, x._2 + y._2))
          .mapValues(t => t._1 / t._2)
        means.collect().foreach(println)
      other:
        - val marks = sc.parallelize(List(("x", 1), ("x", 1), ("x", 40), ("y", 3), ("y", 8), ("y", 30)), 2)
      at most: shuffle writes
