version: 1
steps:
  - id: pieces
    script: |
      val nums = sc.parallelize(1 to 6, 3)
      nums.collect().foreach(println)
    play: end
    by: task

  - id: uneven
    script: |
      val nums = sc.parallelize(
        List(10, 20, 30, 40, 50), 3)
      nums.collect().foreach(println)
    click: partition of nums with key 30
    by: task

  - id: tasks
    script: |
      val nums = sc.parallelize(List(1, 2), 4)
      println(nums.count())
    at: rdd of nums
    number: tasks
    by: task

  - id: glom
    script: |
      val nums = sc.parallelize(1 to 5, 2)
      val chunks = nums.glom()
      chunks.collect()
        .foreach(a => println(a.mkString(" ")))
    play: end
    by: task
    point: line 2

  - id: order
    script: |
      val nums = sc.makeRDD(1 to 6, 3)
      nums.foreach(println)
    play: end
    by: task
    point: line 2

  - id: write
    goal:
      given: val nums = sc.parallelize(1 to 7, 3)
      starter: |
        val sums = nums
        sums.collect().foreach(println)
      solution: |
        val sums = nums.glom().map(_.sum)
        sums.collect().foreach(println)
      other:
        - val nums = sc.parallelize(List(5, 8, 1), 4)
      ordered: true
