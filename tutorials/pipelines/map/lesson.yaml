version: 1
steps:
  - id: order
    script: |
      val nums = sc.parallelize(List(1, 2), 1)
      val a = nums.map { n =>
        println("a" + n); n * 10 }
      val b = a.map { n =>
        println("b" + n); n + 1 }
      b.collect()
    choose: second print
    options: [a2, b10, b1]

  - id: source
    view: lineage
    point: rdd of a

  - id: pull
    view: pipeline
    by: call
    at: first task
    play: first delivery

  - id: clean
    view: lineage
    at: end
    point: lines 2-3

  - id: first
    script: |
      val nums = sc.parallelize(1 to 6, 1)
      val squares = nums.map(n => n * n)
      squares.take(2).foreach(println)
    view: pipeline
    number: calls of squares

  - id: write
    view: flow
    goal:
      given: |
        val lines = sc.parallelize(
          List("ann,30", "bob,12", "cy,7"), 2)
      starter: |
        val pairs = lines
        pairs.collect().foreach(println)
      solution: |
        val pairs = lines.map(_.split(","))
          .map(f => (f(0), f(1).toInt * 2))
        pairs.collect().foreach(println)
      other:
        - val lines = sc.parallelize(List("x,1", "yy,250"), 3)
      uses: map
