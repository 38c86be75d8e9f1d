version: 1
steps:
  - id: levels
    script: |
      val nums = sc.parallelize(1 to 4, 2)
      println(nums.fold(0)(_ + _))
    play: end

  - id: zero
    script: |
      val nums = sc.parallelize(1 to 4, 2)
      println(nums.fold(100)(_ + _))
    number: last print

  - id: aggregate
    script: |
      val words = sc.parallelize(
        List("to", "be", "or", "not"), 2)
      val letters = words.aggregate(0)(
        (n, word) => n + word.length,
        (a, b) => a + b)
      println(letters)
    play: end
    point: lines 4-5

  - id: empty
    script: |
      val nums = sc.parallelize(List(5), 3)
      println(nums.aggregate(1)(_ + _, _ * _))
    number: last print

  - id: write
    goal:
      given: |
        val nums = sc.parallelize(
          List(-7, -2, -9, -4), 3)
      starter: |
        val (top, count) = nums.aggregate((0, 1))(
          (t, n) => (t._1 max n, t._2 + 1),
          (a, b) => (a._1 max b._1, a._2 + b._2))
        println(top + " " + count)
      solution: |
        val zero = (Int.MinValue, 0)
        val (top, count) = nums.aggregate(zero)(
          (t, n) => (t._1 max n, t._2 + 1),
          (a, b) => (a._1 max b._1, a._2 + b._2))
        println(top + " " + count)
      other:
        - val nums = sc.parallelize(List(-2000000000, -1999999999), 5)
      uses: aggregate
      at most: jobs
