version: 1
steps:
  - id: keep
    script: |
      val orders = sc.parallelize(List(("ann", 30),
        ("bob", 12), ("cy", 7), ("ann", 5)), 2)
      val cities = sc.parallelize(List(("ann", "Oslo"),
        ("bob", "Lima"), ("eve", "Pune")), 2)
      val rows = orders.leftOuterJoin(cities, 3)
      rows.collect().foreach(println)
    play: second stage end
    by: task
    point: line 5

  - id: cy
    choose: contents of rows with key cy
    options: ["(cy,(7,null))", "(cy,(Some(7),None))", "(cy,(7,None))", nothing]
    view: join
    at: last grouping in partition 1
    play: last task end in partition 1

  - id: count
    number: records of rows in partition 2
    at: last grouping

  - id: branch
    at: end

  - id: write
    goal:
      given: |
        val orders = sc.parallelize(List(("ann", 30),
          ("bob", 12), ("cy", 7), ("ann", 5)), 2)
        val cities = sc.parallelize(List(("ann", "Oslo"),
          ("bob", "Lima"), ("eve", "Pune")), 2)
      starter: |
        val totals = orders.join(cities)
          .map { case (_, (n, city)) => (city, n) }
          .reduceByKey(_ + _)
        totals.collect().foreach(println)
      solution: |
        val totals = orders.leftOuterJoin(cities)
          .map { case (_, (n, city)) =>
            (city.getOrElse("unknown"), n) }
          .reduceByKey(_ + _)
        totals.collect().foreach(println)
      other:
        - |
          val orders = sc.parallelize(List(("x", 4), ("x", 4), ("y", 1), ("q", 9), ("q", 2)), 2)
          val cities = sc.parallelize(List(("x", "Rome"), ("y", "Rome"), ("z", "Kyiv")), 3)
      uses: leftOuterJoin
