version: 1
steps:
  - id: rule
    script: |
      import org.apache.spark.HashPartitioner
      val pairs = sc.parallelize(List(
        (4, "a"), (3, "b"), (4, "c"), (8, "d")), 2)
      val placed = pairs.partitionBy(
        new HashPartitioner(3))
      placed.collect()
    play: first shuffle write of pairs

  - id: drag
    drag: records of pairs
    to: placed
    by: task

  - id: halves
    at: first fetch
    play: end

  - id: uneven
    script: |
      import org.apache.spark.HashPartitioner
      val pairs = sc.parallelize(List(10, 20, 30,
        40, 50, 60), 2).map(id => (id, "x"))
      val placed = pairs.partitionBy(
        new HashPartitioner(4))
      placed.collect()
    number: empty partitions of placed
    by: task

  - id: counts
    script: |
      val left = sc.parallelize(
        List((1, "a"), (2, "b")), 2)
      val right = sc.parallelize(
        List((2, "x"), (1, "y")), 2)
      left.union(right).collect()
    at: rdd of right
    choose: partitioner of left
    options: [HashPartitioner(2), None]
    by: task

  - id: write
    goal:
      given: |
        import org.apache.spark.HashPartitioner
        val pairs = sc.parallelize(List(10, 20, 30,
          40, 50, 60), 2).map(id => (id, "x"))
      starter: |
        val placed = pairs.partitionBy(
          new HashPartitioner(5))
        placed.keys.collect().foreach(println)
      solution: |
        val placed = pairs.partitionBy(
          new HashPartitioner(3))
        placed.keys.collect().foreach(println)
      other:
        - |
          import org.apache.spark.HashPartitioner
          val pairs = sc.parallelize(70 to 180 by 10, 2).map(id => (id, "x"))
      uses: partitionBy
      at most: [empty partitions of placed, largest fetch]
