version: 1
steps:
  - id: test
    script: |
      val orders = sc.parallelize(List(("ann", 30),
        ("bob", 12), ("cy", 7), ("ann", 5)), 2)
      val cities = sc.parallelize(List(("ann", "Oslo"),
        ("bob", "Lima"), ("eve", "Pune")), 2)
      val rows = orders.rightOuterJoin(cities, 3)
      rows.collect().foreach(println)
    at: second stage end
    options: [left, right]
    correct: left
    play: second stage end

  - id: eve
    choose: contents of rows with key eve
    options: ["(eve,(Pune,None))", "(eve,(None,Pune))", "(eve,(None,Some(Pune)))"]
    view: join
    at: last grouping

  - id: mirror
    at: end

  - id: write
    goal:
      given: |
        val orders = sc.parallelize(List(("ann", 30),
          ("bob", 12), ("cy", 7), ("ann", 5)), 2)
        val cities = sc.parallelize(List(("ann", "Oslo"),
          ("bob", "Lima"), ("eve", "Pune")), 2)
      starter: |
        val spent = orders.join(cities)
          .mapValues { case (n, _) => n }
          .reduceByKey(_ + _)
        spent.collect().foreach(println)
      solution: |
        val spent = orders.rightOuterJoin(cities)
          .mapValues(_._1.getOrElse(0))
          .reduceByKey(_ + _)
        spent.collect().foreach(println)
      other:
        - |
          val orders = sc.parallelize(List(("x", 4), ("x", 4), ("y", 1), ("q", 9), ("q", 2)), 2)
          val cities = sc.parallelize(List(("x", "Rome"), ("y", "Rome"), ("z", "Kyiv")), 3)
      uses: rightOuterJoin
