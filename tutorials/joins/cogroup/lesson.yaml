version: 1
steps:
  - id: meet
    script: |
      val orders = sc.parallelize(List(("ann", 30),
        ("bob", 12), ("cy", 7), ("ann", 5)), 2)
      val cities = sc.parallelize(List(("ann", "Oslo"),
        ("bob", "Lima"), ("eve", "Pune")), 2)
      val groups = orders.cogroup(cities, 3)
      groups.collect().foreach(println)
    play: second stage end
    by: task

  - id: count
    number: records of groups
    by: task

  - id: shape
    view: join
    at: end

  - id: inside
    view: lineage
    point: rdd of groups.cogroup

  - id: write
    view: join
    goal:
      given: |
        val orders = sc.parallelize(List(("ann", 30),
          ("bob", 12), ("cy", 7), ("ann", 5)), 2)
        val cities = sc.parallelize(List(("ann", "Oslo"),
          ("bob", "Lima"), ("eve", "Pune")), 2)
      starter: |
        val groups = orders.cogroup(cities)
        val result = groups.keys
        result.collect().foreach(println)
      solution: |
        val result = orders.cogroup(cities)
          .mapValues { case (os, cs) =>
            (os.sum, cs.size) }
        result.collect().foreach(println)
      other:
        - |
          val orders = sc.parallelize(List(("x", 4), ("x", 4), ("y", 1), ("q", 9), ("q", 2)), 2)
          val cities = sc.parallelize(List(("x", "Rome"), ("x", "Baku"), ("y", "Rome"), ("z", "Kyiv")), 3)
      uses: cogroup
