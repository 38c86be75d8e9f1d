version: 1
steps:
  - id: nothing
    script: |
      val nums = sc.parallelize(List(1, 2, 3), 1)
      val doubled = nums.map { n =>
        println("doubling " + n)
        n * 2
      }
      println("done")
    at: rdd of nums
    number: prints

  - id: recipe
    at: end
    view: lineage
    point: rdd of doubled

  - id: twice
    script: |
      val nums = sc.parallelize(List(1, 2, 3), 1)
      val doubled = nums.map { n =>
        println("doubling " + n)
        n * 2
      }
      doubled.count()
      doubled.collect()
    view: flow
    number: calls of doubled
    by: task
    point: lines 6-7

  - id: late
    script: |
      val words = sc.parallelize(List("1", "x"), 1)
      val nums = words.map(_.toInt)
      println("defined")
      val all = nums.collect()
      println("collected")
    fails: true
    at: rdd of words
    choose: last print
    options: [none, defined, collected]

  - id: write
    goal:
      given: val nums = sc.parallelize(1 to 8, 2)
      starter: |
        val evens = nums.filter(_ % 2 == 0)
        val squares = evens.map(n => n * n)
        println(squares)
      solution: |
        val evens = nums.filter(_ % 2 == 0)
        val squares = evens.map(n => n * n)
        squares.collect().foreach(println)
      other:
        - val nums = sc.parallelize(List(10, 3, 12), 2)
      at most: jobs
