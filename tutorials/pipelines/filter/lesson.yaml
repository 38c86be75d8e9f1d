version: 1
steps:
  - id: keep
    script: |
      val nums = sc.parallelize(
        List(1, 2, 7, 3, 9, 4), 3)
      val big = nums.filter(_ > 5)
      big.collect().foreach(println)
    number: partitions of big
    at: rdd of nums
    by: task

  - id: ahead
    script: |
      val nums = sc.parallelize(
        List(1, 2, 7, 3, 9, 4), 1)
      val big = nums.filter(_ > 5)
      big.collect().foreach(println)
    view: pipeline
    by: call
    at: first hasNext of big
    number: calls of big until first hasNext answer of big
    play: first hasNext answer of big

  - id: held
    by: call
    play: first delivery

  - id: preserves
    script: |
      val sums = sc.parallelize(List(
        ("a", 1), ("b", 7), ("a", 2)), 2)
        .reduceByKey(_ + _, 2)
      val big = sums.filter(_._2 > 5)
      println(sums.partitioner.isDefined)
      println(big.partitioner.isDefined)
    view: lineage
    at: rdd of sums
    choose: last print
    options: ["true", "false"]

  - id: write
    view: flow
    goal:
      given: |
        val words = sc.parallelize(
          List("4", "x", "15", "", "8"), 2)
      starter: |
        val nums = words
        nums.collect().foreach(println)
      solution: |
        val nums = words
          .filter(_.matches("[0-9]+"))
          .map(_.toInt + 1)
        nums.collect().foreach(println)
      other:
        - val words = sc.parallelize(List("a1", "99", "", "no", "0"), 3)
      uses: filter
