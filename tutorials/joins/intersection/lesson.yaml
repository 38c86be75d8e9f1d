version: 1
steps:
  - id: repeats
    script: |
      val a = sc.parallelize(List(1, 1, 2, 3), 2)
      val b = sc.parallelize(List(1, 1, 3, 4), 2)
      val both = a.intersection(b)
      both.collect().foreach(println)
    at: second stage end
    number: records of both
    by: task

  - id: inside
    view: lineage
    at: end
    point: rdd of both

  - id: nulls
    view: join

  - id: pairs
    script: |
      val a = sc.parallelize(
        List(("x", 1), ("y", 2)), 1)
      val b = sc.parallelize(
        List(("x", 1), ("y", 3)), 1)
      val both = a.intersection(b)
      both.collect().foreach(println)
    view: flow
    at: second stage end
    choose: contents of both
    options: ["x y", "(x,1)", "(x,1) (y,2) (y,3)"]
    by: task

  - id: versus
    view: join
    at: end

  - id: write
    goal:
      given: |
        val orders = sc.parallelize(List(("ann", 30),
          ("bob", 12), ("cy", 7), ("ann", 5)), 2)
        val cities = sc.parallelize(List(("ann", "Oslo"),
          ("bob", "Lima"), ("eve", "Pune")), 2)
      starter: |
        val names = orders.join(cities).keys
        names.collect().foreach(println)
      solution: |
        val names =
          orders.keys.intersection(cities.keys)
        names.collect().foreach(println)
      other:
        - |
          val orders = sc.parallelize(List(("x", 4), ("x", 4), ("y", 1), ("q", 9), ("q", 2)), 2)
          val cities = sc.parallelize(List(("x", "Rome"), ("x", "Baku"), ("y", "Rome"), ("z", "Kyiv")), 3)
      uses: intersection
