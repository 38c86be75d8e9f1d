version: 1
steps:
  - id: coalesce
    script: |
      val nums = sc.parallelize(1 to 12, 4)
        .filter(n => n <= 6 || n == 12)
      val fewer = nums.coalesce(2)
      fewer.collect()
    number: records of fewer in partition 0
    by: task

  - id: more
    script: |
      val nums = sc.parallelize(1 to 6, 2)
      val more = nums.coalesce(4)
      more.collect()
    at: rdd of nums
    number: partitions of more
    by: task

  - id: repartition
    script: |
      val nums = sc.parallelize(1 to 12, 4)
        .filter(n => n <= 6 || n == 12)
      val even = nums.repartition(2)
      even.collect()
    play: end
    by: task

  - id: sort
    script: |
      val pairs = sc.parallelize(List((5, "e"),
        (1, "a"), (9, "i"), (3, "c")), 2)
      val sorted = pairs.sortByKey()
      sorted.collect().foreach(println)
    at: rdd of pairs
    number: jobs
    by: stage

  - id: ranges
    at: first job in job 1
    play: end
    by: task

  - id: write
    goal:
      given: |
        val nums = sc.parallelize(1 to 24, 8)
          .filter(_ % 5 == 0)
      starter: |
        val fewer = nums.repartition(2)
        fewer.collect().foreach(println)
      solution: |
        val fewer = nums.coalesce(2)
        fewer.collect().foreach(println)
      other:
        - val nums = sc.parallelize(1 to 30, 6).filter(_ % 7 == 0)
      at most: shuffles
      same: partitions of fewer
