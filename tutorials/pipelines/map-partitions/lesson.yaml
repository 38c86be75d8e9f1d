version: 1
steps:
  - id: once
    script: |
      val nums = sc.parallelize(1 to 6, 2)
      val tens = nums.mapPartitions { it =>
        println("connect")
        it.map(_ * 10)
      }
      tens.collect()
    number: prints
    by: task

  - id: general
    at: end
    view: lineage
    point: rdd of tens

  - id: spent
    script: |
      val nums = sc.parallelize(1 to 6, 2)
      val tens = nums.mapPartitions { it =>
        println("batch of " + it.size)
        it.map(_ * 10)
      }
      println(tens.count())
    view: flow
    number: last print
    by: task
    point: line 3

  - id: write
    goal:
      given: |
        val nums = sc.parallelize(
          List(1, 3, 2, 2, 6, 2), 3)
      starter: |
        val shares = nums.mapPartitions { it =>
          val total = it.sum
          it.map(n => 100 * n / total)
        }
        shares.collect().foreach(println)
      solution: |
        val shares = nums.mapPartitions { it =>
          val all = it.toList
          val total = all.sum
          all.iterator.map(n => 100 * n / total)
        }
        shares.collect().foreach(println)
      other:
        - val nums = sc.parallelize(List(5, 15, 30, 7, 3), 2)
      at most: jobs
