version: 1
steps:
  - id: flatten
    script: |
      val lines = sc.parallelize(
        List("to be", "or", "not to be"), 1)
      val arrays = lines.map(_.split(" "))
      val words = lines.flatMap(_.split(" "))
      println(arrays.count())
      println(words.count())
    at: first job in job 1
    play: end
    point: line 4

  - id: inner
    view: pipeline
    by: call
    at: first task in job 1
    play: second delivery in job 1

  - id: empty
    script: |
      val lines = sc.parallelize(
        List("a,b", "", "c"), 1)
      val parts = lines.flatMap(_.split(","))
      parts.collect()
        .foreach(p => println("[" + p + "]"))
    view: flow
    number: records of parts

  - id: strings
    script: |
      val seats = sc.parallelize(
        List(("K", 7), ("M", 12)), 1)
      val out = seats.flatMap(s => s._1 + s._2)
      out.collect().foreach(println)
    at: rdd of seats
    choose: contents of out
    options: [K7 M12, K 7 M 12, K 7 M 1 2]

  - id: adjacent
    script: |
      val trips = sc.parallelize(
        List("A-B-C", "C", "A-B"), 1)
      val hops = trips.map(_.split("-")).flatMap {
        s => for (i <- 0 until s.length - 1)
          yield (s(i) + "," + s(i + 1), 1)
      }
      hops.collect().foreach(println)
    number: records of hops

  - id: write
    goal:
      given: |
        val lines = sc.parallelize(List(
          "to be or", "not to be", "be"), 2)
      starter: |
        val counts = lines.map(line => (line, 1))
          .reduceByKey(_ + _)
        counts.collect().foreach(println)
      solution: |
        val counts = lines.map(_.split(" "))
          .flatMap(w => w.zip(w.drop(1)))
          .map { case (a, b) => (a + " " + b, 1) }
          .reduceByKey(_ + _)
        counts.collect().foreach(println)
      other:
        - val lines = sc.parallelize(List("a a a b", "z", "b a b"), 3)
      uses: flatMap
