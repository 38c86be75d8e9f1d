version: 1
# docs/writing-lessons.md lists every key. The words are in en.md; add zh_CN.md for a translation.
steps:
  - id: watch
    script: |
      val words = sc.parallelize(
        List("to", "be", "to", "do"), 2)
      val pairs = words.map(word => (word, 1))
      val counts = pairs.reduceByKey(_ + _)
      counts.collect().foreach(println)
    view: flow
    play: first shuffle write of pairs
    point: line 3

  - id: predict
    number: records of counts
    by: task

  - id: write
    goal:
      given: |
        val words = sc.parallelize(
          List("to", "be", "to", "do"), 2)
      starter: |
        val result = words
        result.collect().foreach(println)
      solution: |
        val result = words.distinct()
        result.collect().foreach(println)
      other:
        - val words = sc.parallelize(List("a", "a", "b"), 3)
      at most: shuffles
