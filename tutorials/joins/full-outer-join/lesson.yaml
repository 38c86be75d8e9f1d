version: 1
steps:
  - id: count
    script: |
      val orders = sc.parallelize(List(("ann", 30),
        ("bob", 12), ("cy", 7), ("ann", 5)), 2)
      val cities = sc.parallelize(List(("ann", "Oslo"),
        ("bob", "Lima"), ("eve", "Pune")), 2)
      val rows = orders.fullOuterJoin(cities, 3)
      rows.collect().foreach(println)
    view: join
    at: last grouping in partition 1
    number: records of rows
    by: task

  - id: cases
    at: end

  - id: never
    script: |
      val left = sc.parallelize(
        List(("a", null: String), ("b", "x")), 1)
      val right = sc.parallelize(
        List(("b", "y")), 1)
      val rows = left.fullOuterJoin(right)
      rows.collect().foreach(println)
    choose: contents of rows with key a
    options: ["(a,(None,None))", "(a,(Some(null),None))", nothing]
    at: last grouping

  - id: write
    goal:
      given: |
        val before = sc.parallelize(List(
          ("tea", 5), ("jam", 2), ("egg", 9)), 2)
        val after = sc.parallelize(List(
          ("tea", 8), ("egg", 9), ("oil", 4)), 2)
      starter: |
        val change = before.join(after)
          .mapValues { case (b, a) => a - b }
        change.collect().foreach(println)
      solution: |
        val change = before.fullOuterJoin(after)
          .mapValues { case (b, a) =>
            a.getOrElse(0) - b.getOrElse(0) }
        change.collect().foreach(println)
      other:
        - |
          val before = sc.parallelize(List(("x", 1), ("y", 7)), 2)
          val after = sc.parallelize(List(("y", 3), ("z", 6), ("w", 2)), 3)
