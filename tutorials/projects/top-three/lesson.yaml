version: 1
steps:
  - id: parse
    goal:
      given: |
        val lines = sc.parallelize(List("red,7",
          "blue,4", "oops", "red,9", "red,x"), 2)
      starter: |
        val scores = lines.map(_.split(","))
        println(scores.count())
      solution: |
        val scores = lines.map(_.split(","))
          .filter(f => f.length == 2 &&
            f(1).toIntOption.isDefined)
          .map(f => (f(0), f(1).toInt))
        scores.collect().foreach(println)
      other:
        - val lines = sc.parallelize(List("", "a,1,2", "green,12", "b,", "c,30"), 3)

  - id: simple
    goal:
      given: &scores |
        val scores = sc.parallelize(
          List(7, 2, 9, 4, 8, 1, 6, 9, 3, 5).map(
            n => (if (n == 3) "blue" else "red", n)), 2)
      starter: |
        val top = scores.groupByKey()
          .mapValues(_.toList)
        top.collect().foreach(println)
      solution: |
        val top = scores.groupByKey()
          .mapValues(_.toList.sortBy(-_).take(3))
        top.collect().foreach(println)
      other: &other
        - val scores = sc.parallelize((1 to 24).map(n => ("t" + n % 2, n * 7 % 10 - 4)), 2)

  - id: cost
    script: |
      val scores = sc.parallelize(
        List(7, 2, 9, 4, 8, 1, 6, 9, 3, 5).map(
          n => (if (n == 3) "blue" else "red", n)), 2)
      val top = scores.groupByKey()
        .mapValues(_.toList.sortBy(-_).take(3))
      top.collect().foreach(println)
    number: shuffle writes
    by: stage

  - id: idea
    at: end

  - id: write
    goal:
      given: *scores
      starter: |
        val top = scores.groupByKey()
          .mapValues(_.toList.sortBy(-_).take(3))
        top.collect().foreach(println)
      solution: |
        val top = scores.aggregateByKey(List[Int]())(
          (best, n) => (n :: best).sortBy(-_).take(3),
          (a, b) => (a ++ b).sortBy(-_).take(3))
        top.collect().foreach(println)
      other: *other
      at most: shuffle writes
