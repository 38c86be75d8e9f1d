version: 1
steps:
  - id: merge
    script: |
      val nums = sc.parallelize(1 to 4, 2)
      val total = sc.longAccumulator("total")
      nums.foreach(n => total.add(n))
      println(total.value)
    view: cluster
    play: end
    by: task

  - id: early
    script: |
      val words = sc.parallelize(
        List("1", "x", "3", "y"), 2)
      val bad = sc.longAccumulator("bad")
      val nums = words.flatMap { w =>
        if (w.toIntOption.isEmpty) bad.add(1)
        w.toIntOption }
      println(bad.value)
    at: rdd of words
    number: last print

  - id: twice
    script: |
      val words = sc.parallelize(
        List("1", "x", "3", "y"), 2)
      val bad = sc.longAccumulator("bad")
      val nums = words.flatMap { w =>
        if (w.toIntOption.isEmpty) bad.add(1)
        w.toIntOption }
      nums.count()
      nums.collect()
      println(bad.value)
    number: last print
    by: task
    point: lines 7-8

  - id: rules
    at: end

  - id: write
    goal:
      given: |
        val nums = sc.parallelize(
          List(5, -1, 8, -3, 2), 2)
      starter: |
        val bad = sc.longAccumulator("bad")
        val good = nums.filter { n =>
          if (n < 0) bad.add(1)
          n >= 0 }
        println(good.count())
        println(good.max())
        println(bad.value)
      solution: |
        val bad = sc.longAccumulator("bad")
        val good = nums.filter { n =>
          if (n < 0) bad.add(1)
          n >= 0 }.cache()
        println(good.count())
        println(good.max())
        println(bad.value)
      other:
        - val nums = sc.parallelize(List(-4, -4, 9, -1, 30, 0, 7), 3)
      ordered: true
