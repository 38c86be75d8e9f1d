version: 1
steps:
  - id: free
    script: |
      val pairs = sc.parallelize(List(
        ("a", 1), ("b", 2), ("a", 3)), 2)
      val sums = pairs.reduceByKey(_ + _, 2)
      val tens = sums.mapValues(_ * 10)
      val again = tens.groupByKey(2)
      again.collect()
    view: lineage
    at: end
    point: rdd of again

  - id: lost
    script: |
      val pairs = sc.parallelize(List(
        ("a", 1), ("b", 2), ("a", 3)), 2)
      val sums = pairs.reduceByKey(_ + _, 2)
      val tens = sums.map(p => (p._1, p._2 * 10))
      val again = tens.groupByKey(2)
      again.collect()
    at: rdd of sums
    number: shuffles
    by: stage
    point: line 4

  - id: flag
    point: rdd of tens

  - id: lie
    script: |
      val sums = sc.parallelize(List(
        (0, 1), (1, 1)), 2).reduceByKey(_ + _, 2)
      val same = sums.mapPartitions(
        it => it.map(p => (7, p._2)),
        preservesPartitioning = true)
      val total = same.reduceByKey(_ + _, 2)
      total.collect().foreach(println)
    view: flow
    at: rdd of sums
    choose: contents of total
    options: ["(7,2)", "(7,1) (7,1)"]
    by: stage

  - id: write
    view: lineage
    goal:
      given: |
        val sales = sc.parallelize(List(("a", 5),
          ("b", 20), ("a", 9), ("c", 1)), 2)
      starter: |
        val result = sales.reduceByKey(_ + _, 2)
          .map { case (k, v) => (k, v * 2) }
          .flatMap { case (k, v) =>
            List((k, v), (k, 20)) }
          .reduceByKey(_ min _, 2)
        result.collect().foreach(println)
      solution: |
        val result = sales.reduceByKey(_ + _, 2)
          .mapValues(_ * 2)
          .flatMapValues(v => List(v, 20))
          .reduceByKey(_ min _, 2)
        result.collect().foreach(println)
      other:
        - val sales = sc.parallelize(List(("x", 3), ("y", 50), ("x", 4)), 3)
      at most: shuffles
