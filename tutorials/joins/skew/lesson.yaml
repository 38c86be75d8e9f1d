version: 1
steps:
  - id: hot
    script: |
      val clicks = sc.parallelize(1 to 10, 2)
        .map(i => (if (i <= 8) 1 else i - 7, i))
      val pages = sc.parallelize(List(
        (1, "home"), (2, "help"), (3, "shop")), 1)
      val rows = clicks.join(pages, 3)
      println(rows.count())
    click: largest partition of rows
    by: stage

  - id: more
    script: |
      val clicks = sc.parallelize(1 to 10, 2)
        .map(i => (if (i <= 8) 1 else i - 7, i))
      val pages = sc.parallelize(List(
        (1, "home"), (2, "help"), (3, "shop")), 1)
      val rows = clicks.join(pages, 6)
      println(rows.count())
    view: partitions
    number: records of rows in partition 1
    by: stage
    point: [line 5, rdd of rows]

  - id: salt
    script: |
      val clicks = sc.parallelize(1 to 10, 2)
        .map(i => (if (i <= 8) 1 else i - 7, i))
      val salted = clicks.map { case (k, id) =>
        (k * 10 + id % 3, id) }
      val spread = salted.groupByKey(3)
      println(spread.count())
    view: flow
    play: end
    by: stage
    point: lines 3-4

  - id: copies
    script: |
      val clicks = sc.parallelize(1 to 10, 2)
        .map(i => (if (i <= 8) 1 else i - 7, i))
      val pages = sc.parallelize(List(
        (1, "home"), (2, "help"), (3, "shop")), 1)
      val left = clicks.map { case (k, id) =>
        (k * 10 + id % 3, id) }
      val right = pages.flatMap { case (k, p) =>
        (0 to 2).map(s => (k * 10 + s, p)) }
      val rows = left.join(right, 3)
      println(rows.count())
    at: second stage end
    number: records of rows
    by: stage
    point: lines 7-8

  - id: write
    goal:
      given: |
        val clicks = sc.parallelize(1 to 18, 2)
          .map(i => (if (i <= 16) 1 else 2, i))
        val pages = sc.parallelize(List(
          (1, "home"), (2, "help")), 1)
      starter: |
        val rows = clicks.join(pages, 4)
        rows.collect().foreach(println)
      solution: |
        val left = clicks.map { case (k, id) =>
          (k * 10 + id % 2, id) }
        val right = pages.flatMap { case (k, p) =>
          (0 to 1).map(s => (k * 10 + s, p)) }
        val rows = left.join(right, 2)
          .map { case (k, row) => (k / 10, row) }
        rows.collect().foreach(println)
      other:
        - |
          val clicks = sc.parallelize(1 to 30, 3).map(i => (if (i <= 26) 5 else 6, i))
          val pages = sc.parallelize(List((5, "news"), (6, "jobs")), 1)
      uses: join
      at most: largest fetch
