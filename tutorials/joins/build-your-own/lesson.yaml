version: 1
steps:
  - id: plan
    script: |
      val orders = sc.parallelize(List(("ann", 30),
        ("bob", 12), ("cy", 7), ("ann", 5)), 2)
      val cities = sc.parallelize(List(("ann", "Oslo"),
        ("bob", "Lima"), ("eve", "Pune")), 2)
      val rows = orders.cogroup(cities, 3)
        .flatMapValues { case (vs, ws) =>
          if (ws.isEmpty) vs else Nil }
      rows.collect().foreach(println)
    choose: contents of rows
    options: ["(eve,Pune)", "(cy,7)", "(cy,(7,None))"]
    at: second stage end
    by: task
    point: lines 5-7

  - id: inner
    goal:
      given: &data |
        val orders = sc.parallelize(List(("ann", 30),
          ("bob", 12), ("cy", 7), ("ann", 5)), 2)
        val cities = sc.parallelize(List(("ann", "Oslo"),
          ("bob", "Lima"), ("eve", "Pune")), 2)
      starter: |
        val rows = orders.cogroup(cities)
          .flatMapValues { case (vs, ws) =>
            vs.zip(ws)
          }
        rows.collect().foreach(println)
      solution: |
        val rows = orders.cogroup(cities)
          .flatMapValues { case (vs, ws) =>
            for (v <- vs; w <- ws) yield (v, w)
          }
        rows.collect().foreach(println)
      other: &other
        - |
          val orders = sc.parallelize(List(("x", 4), ("x", 4), ("y", 1), ("q", 9), ("q", 2)), 2)
          val cities = sc.parallelize(List(("x", "Rome"), ("x", "Baku"), ("y", "Rome"), ("z", "Kyiv")), 3)
      uses: cogroup
      avoids: &builtIn [join, leftOuterJoin, rightOuterJoin, fullOuterJoin, intersection]

  - id: left
    goal:
      given: *data
      starter: |
        val rows = orders.cogroup(cities)
          .flatMapValues { case (vs, ws) =>
            for (v <- vs; w <- ws) yield (v, w)
          }
        rows.collect().foreach(println)
      solution: |
        val rows = orders.cogroup(cities)
          .flatMapValues { case (vs, ws) =>
            if (ws.isEmpty) vs.map(v => (v, None))
            else for (v <- vs; w <- ws)
              yield (v, Some(w))
          }
        rows.collect().foreach(println)
      other: *other
      uses: cogroup
      avoids: *builtIn

  - id: right
    goal:
      given: *data
      starter: |
        val rows = orders.cogroup(cities)
          .flatMapValues { case (vs, ws) =>
            for (v <- vs; w <- ws) yield (v, w)
          }
        rows.collect().foreach(println)
      solution: |
        val rows = orders.cogroup(cities)
          .flatMapValues { case (vs, ws) =>
            if (vs.isEmpty) ws.map(w => (None, w))
            else for (v <- vs; w <- ws)
              yield (Some(v), w)
          }
        rows.collect().foreach(println)
      other: *other
      uses: cogroup
      avoids: *builtIn

  - id: full
    goal:
      given: *data
      starter: |
        val rows = orders.cogroup(cities)
          .flatMapValues { case (vs, ws) =>
            for (v <- vs; w <- ws) yield (v, w)
          }
        rows.collect().foreach(println)
      solution: |
        val rows = orders.cogroup(cities)
          .flatMapValues { case (vs, ws) =>
            if (ws.isEmpty)
              vs.map(v => (Some(v), None))
            else if (vs.isEmpty)
              ws.map(w => (None, Some(w)))
            else for (v <- vs; w <- ws)
              yield (Some(v), Some(w))
          }
        rows.collect().foreach(println)
      other: *other
      uses: cogroup
      avoids: *builtIn

  - id: intersection
    goal:
      given: |
        val a = sc.parallelize(List(1, 1, 2, 3), 2)
        val b = sc.parallelize(List(1, 3, 3, 4), 2)
      starter: |
        val both = a.union(b)
        both.collect().foreach(println)
      solution: |
        val both = a.map(x => (x, null))
          .cogroup(b.map(x => (x, null)))
          .filter { case (_, (l, r)) =>
            l.nonEmpty && r.nonEmpty }
          .keys
        both.collect().foreach(println)
      other:
        - |
          val a = sc.parallelize(List(7, 8, 8, 9, 5, 5), 3)
          val b = sc.parallelize(List(8, 8, 6, 6, 7), 2)
      uses: cogroup
      avoids: *builtIn
