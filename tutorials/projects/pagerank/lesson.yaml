version: 1
steps:
  - id: idea
    script: |
      val links = sc.parallelize(List(("a", "b"),
        ("a", "c"), ("b", "c"), ("c", "a")), 2)
        .groupByKey(2)
      val ranks = links.mapValues(_ => 1.0)
      ranks.collect().foreach(println)
    play: end
    by: stage

  - id: share
    script: |
      val links = sc.parallelize(List(("a", "b"),
        ("a", "c"), ("b", "c"), ("c", "a")), 2)
        .groupByKey(2)
      val ranks = links.mapValues(_ => 1.0)
      val shares = links.join(ranks).values
        .flatMap { case (out, r) =>
          out.map(page => (page, r / out.size)) }
      val got = shares.reduceByKey(_ + _, 2)
      println(got.lookup("c").head)
    number: last print
    by: stage
    point: lines 5-7

  - id: round
    goal:
      given: &edges |
        val edges = sc.parallelize(List(("a", "b"),
          ("a", "c"), ("b", "c"), ("c", "a")), 2)
      starter: |
        val links = edges.groupByKey(2)
        var ranks = links.mapValues(_ => 1.0)
        for (round <- 1 to 3) {
          val shares = links.join(ranks).values
            .flatMap { case (out, r) =>
              out.map(p => (p, r / out.size)) }
          // Make the new ranks from the shares.
        }
        for ((page, r) <- ranks.collect())
          println(f"$page $r%.3f")
      solution: |
        val links = edges.groupByKey(2)
        var ranks = links.mapValues(_ => 1.0)
        for (round <- 1 to 3) {
          val shares = links.join(ranks).values
            .flatMap { case (out, r) =>
              out.map(p => (p, r / out.size)) }
          ranks = shares.reduceByKey(_ + _, 2)
            .mapValues(0.15 + 0.85 * _)
        }
        for ((page, r) <- ranks.collect())
          println(f"$page $r%.3f")
      other: &other
        - |
          val edges = sc.parallelize(List(("w", "x"), ("x", "y"), ("y", "z"),
            ("z", "w"), ("z", "x"), ("z", "y")), 3)

  - id: jobs
    script: |
      val links = sc.parallelize(List(("a", "b"),
        ("a", "c"), ("b", "c"), ("c", "a")), 2)
        .groupByKey(2).cache()
      var ranks = links.mapValues(_ => 1.0)
      for (round <- 1 to 3) {
        ranks = links.join(ranks).values
          .flatMap { case (out, r) =>
            out.map(p => (p, r / out.size)) }
          .reduceByKey(_ + _, 2)
          .mapValues(0.15 + 0.85 * _)
      }
      println(ranks.count())
    view: lineage
    at: rdd of links
    number: shuffles
    by: job

  - id: loop
    at: end

  - id: write
    goal:
      given: *edges
      starter: |
        val links = edges.groupByKey(2)
          .map { case (p, out) => (p, out.toList) }
        var ranks = links.map(l => (l._1, 1.0))
        for (round <- 1 to 3) {
          ranks = links.join(ranks).values
            .flatMap { case (out, r) =>
              out.map(p => (p, r / out.size)) }
            .reduceByKey(_ + _, 2)
            .map(t => (t._1, 0.15 + 0.85 * t._2))
        }
        for ((page, r) <- ranks.collect())
          println(f"$page $r%.3f")
      solution: |
        val links = edges.groupByKey(2)
          .mapValues(_.toList).cache()
        var ranks = links.mapValues(_ => 1.0)
        for (round <- 1 to 3) {
          ranks = links.join(ranks).values
            .flatMap { case (out, r) =>
              out.map(p => (p, r / out.size)) }
            .reduceByKey(_ + _, 2)
            .mapValues(0.15 + 0.85 * _)
        }
        for ((page, r) <- ranks.collect())
          println(f"$page $r%.3f")
      other: *other
      at most: shuffles
