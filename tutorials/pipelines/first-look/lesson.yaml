version: 1
steps:
  - id: watch
    script: |
      val votes = sc.parallelize(List(
        ("tea", 1), ("cola", 1), ("tea", 1),
        ("cola", 1), ("tea", 1), ("milk", 1)), 2)
      val groups = votes.groupByKey(2)
      val totals = groups.mapValues(_.sum)
      totals.collect().foreach(println)
    at: first task
    play: end

  - id: explore
    at: end
    point: records of totals with key tea

  - id: predict
    script: |
      val votes = sc.parallelize(List(
        ("tea", 1), ("cola", 1), ("tea", 1),
        ("cola", 1), ("tea", 1), ("milk", 1)), 3)
      val groups = votes.groupByKey(2)
      val totals = groups.mapValues(_.sum)
      totals.collect().foreach(println)
    number: records of totals
    by: task
    point: line 3

  - id: write
    goal:
      given: |
        val votes = sc.parallelize(List(
          ("tea", 4), ("cola", 2), ("tea", 5)), 2)
      starter: |
        val groups = votes.groupByKey(2)
        val best = groups.mapValues(_.sum)
        best.collect().foreach(println)
      solution: |
        val groups = votes.groupByKey(2)
        val best = groups.mapValues(_.max)
        best.collect().foreach(println)
      other:
        - val votes = sc.parallelize(List(("x", 9), ("y", 1), ("x", 3), ("y", 2)), 3)
