version: 1
steps:
  - id: one
    script: |
      val orders = sc.parallelize(List(("ann", 30),
        ("bob", 12), ("cy", 7), ("ann", 5)), 2)
      val cities = sc.parallelize(List(("ann", "Oslo"),
        ("bob", "Lima"), ("eve", "Pune")), 2)
      val spent = orders.reduceByKey(_ + _, 3)
      val rows = spent.join(cities)
      rows.collect().foreach(println)
    view: lineage
    at: rdd of spent
    number: shuffles of rows
    by: stage
    point: line 6

  - id: none
    script: |
      val orders = sc.parallelize(List(("ann", 30),
        ("bob", 12), ("cy", 7), ("ann", 5)), 2)
      val cities = sc.parallelize(List(("ann", "Oslo"),
        ("bob", "Lima"), ("eve", "Pune")), 2)
      val by = new org.apache.spark.HashPartitioner(3)
      val left = orders.partitionBy(by)
      val right = cities.partitionBy(by)
      val rows = left.join(right)
      rows.collect().foreach(println)
    at: end
    point: rdd of rows.cogroup

  - id: unequal
    script: |
      val orders = sc.parallelize(List(("ann", 30),
        ("bob", 12), ("cy", 7), ("ann", 5)), 2)
      val cities = sc.parallelize(List(("ann", "Oslo"),
        ("bob", "Lima"), ("eve", "Pune")), 2)
      val left = orders.repartition(3)
      val right = cities.repartition(3)
      val rows = left.join(right)
      rows.collect().foreach(println)
    at: last rdd of right
    number: shuffles of rows
    by: stage
    point: lines 5-7

  - id: broadcast
    script: |
      val orders = sc.parallelize(List(("ann", 30),
        ("bob", 12), ("cy", 7), ("ann", 5)), 2)
      val cities = sc.parallelize(List(("ann", "Oslo"),
        ("bob", "Lima"), ("eve", "Pune")), 2)
      val table = sc.broadcast(cities.collect().toMap)
      val rows = orders.flatMap { case (k, n) =>
        table.value.get(k).map(c => (k, (n, c))) }
      rows.collect().foreach(println)
    view: cluster
    at: first broadcast
    play: end
    by: task

  - id: write
    view: flow
    goal:
      given: |
        val orders = sc.parallelize(List(("ann", 30),
          ("bob", 12), ("cy", 7), ("ann", 5)), 2)
        val cities = sc.parallelize(List(("ann", "Oslo"),
          ("bob", "Lima"), ("eve", "Pune")), 2)
      starter: |
        val rows = orders.leftOuterJoin(cities)
        rows.collect().foreach(println)
      solution: |
        val table = sc.broadcast(cities.collect().toMap)
        val rows = orders.map { case (k, n) =>
          (k, (n, table.value.get(k))) }
        rows.collect().foreach(println)
      other:
        - |
          val orders = sc.parallelize(List(("x", 4), ("x", 4), ("q", 9)), 2)
          val cities = sc.parallelize(List(("x", "Rome"), ("z", "Kyiv")), 2)
      at most: shuffles
      same: broadcasts
