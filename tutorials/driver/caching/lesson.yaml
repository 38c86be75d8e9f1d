version: 1
steps:
  - id: again
    script: |
      val nums = sc.parallelize(1 to 4, 2)
      val slow = nums.map(n => n * n)
      println(slow.count())
      println(slow.max())
    play: end
    by: task

  - id: cached
    script: |
      val nums = sc.parallelize(1 to 4, 2)
      val slow = nums.map(n => n * n).cache()
      println(slow.count())
      println(slow.max())
      println(slow.min())
    number: calls of slow
    by: task
    point: line 2

  - id: partly
    script: |
      val nums = sc.parallelize(1 to 6, 2)
      val slow = nums.map(n => n * n).cache()
      println(slow.first())
    number: calls of slow

  - id: levels
    view: cluster
    at: end

  - id: write
    view: flow
    goal:
      given: |
        val lines = sc.parallelize(
          List("3", "14", "15", "9"), 2)
      starter: |
        lines.cache()
        val nums = lines.map(_.toInt)
        println(nums.filter(_ > 9).count())
        println(nums.max())
      solution: |
        val nums = lines.map(_.toInt).cache()
        println(nums.filter(_ > 9).count())
        println(nums.max())
      other:
        - val lines = sc.parallelize(List("26", "5", "35", "89", "7"), 3)
      ordered: true
      at most: calls of nums
