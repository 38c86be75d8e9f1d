version: 1
chapters:
  - title: {en: Pipelines, zh_CN: 流水线}
    lessons:
      - pipelines/first-look
      - pipelines/partitions
      - pipelines/lazy
      - pipelines/map
      - pipelines/filter
      - pipelines/flat-map
      - pipelines/map-partitions
  - title: {en: Shuffles, zh_CN: Shuffle 与分区}
    lessons:
      - shuffles/where-a-key-goes
      - shuffles/stages
      - shuffles/reduce-by-key
      - shuffles/keep-partitioner
      - shuffles/repartition
  - title: {en: Joins, zh_CN: 连接}
    lessons:
      - joins/cogroup
      - joins/join
      - joins/left-outer-join
      - joins/right-outer-join
      - joins/full-outer-join
      - joins/intersection
      - joins/build-your-own
      - joins/no-shuffle
      - joins/skew
  - title: {en: Driver and executors, zh_CN: Driver 与 Executor}
    lessons:
      - driver/closures
      - driver/accumulators
      - driver/fold
      - driver/caching
      - driver/lost-executor
  - title: {en: Projects, zh_CN: 实战项目}
    lessons:
      - projects/top-three
      - projects/pagerank
