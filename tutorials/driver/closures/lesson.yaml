version: 1
steps:
  - id: counter
    script: |
      val nums = sc.parallelize(1 to 4, 2)
      var total = 0
      nums.foreach(n => total += n)
      println(total)
    view: cluster
    number: last print
    by: task

  - id: copies
    script: |
      val nums = sc.parallelize(1 to 4, 2)
      var seen = 0
      val ids = nums.map { n => seen += 1; seen }
      println(ids.collect().mkString(" "))
    view: flow
    choose: last print
    options: [1 2 3 4, 1 2 1 2, 1 1 1 1]
    by: task

  - id: serialize
    script: |
      class Tax(val rate: Int)
      val tax = new Tax(20)
      val prices = sc.parallelize(List(50, 200), 2)
      println("before map")
      val due = prices.map(_ * tax.rate / 100)
      println("before collect")
      due.collect().foreach(println)
    fails: true
    at: rdd of prices
    choose: last print
    options: [before map, before collect, "40"]

  - id: cures
    at: end
    point: line 5

  - id: write
    goal:
      given: |
        val words = sc.parallelize(
          List("to", "be", "or", "not"), 2)
      starter: |
        var letters = 0
        words.foreach(w => letters += w.length)
        println(letters)
      solution: |
        val letters = words.map(_.length).reduce(_ + _)
        println(letters)
      other:
        - val words = sc.parallelize(List("spark", "rdd", "lineage"), 3)
      avoids: [collect, toLocalIterator]
