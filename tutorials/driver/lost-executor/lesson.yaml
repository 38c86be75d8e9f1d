version: 1
steps:
  - id: spread
    script: |
      val nums = sc.parallelize(1 to 8, 4)
      val squares = nums.map(n => n * n).cache()
      println(squares.count())
      println(squares.max())
    view: cluster
    play: first job end
    by: task

  - id: lose
    lose: {executor: 1, at: first task in job 1}
    at: first loss
    number: calls of squares in job 1
    by: task

  - id: shuffle
    script: |
      val pairs = sc.parallelize(1 to 8, 4)
        .map(n => (n % 2, n))
      val sums = pairs.reduceByKey(_ + _, 2)
      sums.collect().foreach(println)
    lose: {executor: 1, at: first task of sums}
    at: first loss
    options: [none, lost, all]
    correct: lost
    by: task

  - id: price
    at: end

  - id: write
    view: lineage
    goal:
      given: |
        sc.setCheckpointDir("checkpoints")
        val start = sc.parallelize(List(1, 2, 3), 2)
      starter: |
        val grown = start.map(_ * 2).map(_ + 1)
        println(grown.count())
        println(grown.max())
        println(grown.isCheckpointed)
      solution: |
        val grown = start.map(_ * 2).map(_ + 1)
        grown.cache()
        grown.checkpoint()
        println(grown.count())
        println(grown.max())
        println(grown.isCheckpointed)
      other:
        - |
          sc.setCheckpointDir("checkpoints")
          val start = sc.parallelize(List(10, 40), 2)
      ordered: true
      at most: calls of grown
