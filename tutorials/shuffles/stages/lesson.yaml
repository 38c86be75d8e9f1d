version: 1
steps:
  - id: jobs
    script: |
      val lines = sc.parallelize(
        List("a b", "b c", "a b"), 3)
      val words = lines.flatMap(_.split(" "))
      val pairs = words.map(w => (w, 1))
      val counts = pairs.reduceByKey(_ + _, 2)
      val often = counts.filter(_._2 > 1)
      often.collect().foreach(println)
    view: lineage
    at: before first job
    number: jobs
    by: job
    play: before first job

  - id: dependencies
    point: rdd of counts

  - id: tasks
    number: tasks
    by: task

  - id: skipped
    script: |
      val pairs = sc.parallelize(
        List(("a", 1), ("b", 1), ("a", 1)), 3)
      val counts = pairs.reduceByKey(_ + _, 2)
      println(counts.count())
      counts.collect().foreach(println)
    at: first job end
    number: tasks in job 1
    by: stage
    point: line 5

  - id: write
    goal:
      given: |
        val words = sc.parallelize(
          List("a", "b", "a", "c", "a"), 2)
      starter: |
        def counts = words.map(w => (w, 1))
          .reduceByKey(_ + _, 2)
        println(counts.count())
        println(counts.values.max())
      solution: |
        val counts = words.map(w => (w, 1))
          .reduceByKey(_ + _, 2)
        println(counts.count())
        println(counts.values.max())
      other:
        - val words = sc.parallelize(List("x", "x", "y"), 3)
      ordered: true
      at most: stages
