version: 1
steps:
  - id: product
    script: |
      val orders = sc.parallelize(List(("ann", 30),
        ("bob", 12), ("cy", 7), ("ann", 5)), 2)
      val cities = sc.parallelize(List(("ann", "Oslo"),
        ("bob", "Lima"), ("eve", "Pune")), 2)
      val rows = orders.join(cities, 3)
      rows.collect().foreach(println)
    view: join
    at: first grouping
    play: end
    by: task

  - id: inside
    view: lineage
    point: rdd of rows

  - id: times
    script: |
      val left = sc.parallelize(List(
        ("a", 1), ("a", 2), ("a", 3), ("b", 4)), 2)
      val right = sc.parallelize(List(
        ("a", "x"), ("a", "y"), ("c", "z")), 2)
      val rows = left.join(right, 2)
      rows.collect().foreach(println)
    view: join
    at: last grouping
    number: records of rows

  - id: type
    script: |
      val orders = sc.parallelize(List(("ann", 30),
        ("bob", 12), ("cy", 7), ("ann", 5)), 2)
      val cities = sc.parallelize(List(("ann", "Oslo"),
        ("bob", "Lima"), ("eve", "Pune")), 2)
      val rows = cities.join(orders, 3)
      rows.collect().foreach(println)
    view: lineage
    at: rdd of cities
    choose: type of rows
    options:
      - (String, String, Int)
      - (String, (Int, String))
      - (String, (String, Int))
    by: stage
    point: line 5

  - id: write
    view: join
    goal:
      given: |
        val orders = sc.parallelize(List(
          ("ann", 30), ("bob", 12), ("ann", 5)), 2)
        val cities = sc.parallelize(List(
          ("ann", "Oslo"), ("bob", "Lima"),
          ("ann", "Oslo")), 2)
      starter: |
        val totals = orders.join(cities)
          .map { case (_, (n, city)) => (city, n) }
          .reduceByKey(_ + _)
        totals.collect().foreach(println)
      solution: |
        val totals = orders.join(cities.distinct())
          .map { case (_, (n, city)) => (city, n) }
          .reduceByKey(_ + _)
        totals.collect().foreach(println)
      other:
        - |
          val orders = sc.parallelize(List(("x", 4), ("x", 4), ("y", 1), ("q", 9)), 2)
          val cities = sc.parallelize(List(("x", "Rome"), ("y", "Rome"), ("y", "Rome"), ("y", "Rome")), 2)
