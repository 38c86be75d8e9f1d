#include "core/trace/Advice.h"
#include "tests/visual/Runs.h"

#include <QTest>

using namespace rddlab;

class AdviceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void advice_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("lesson");
        const auto row = [](const char* lesson, const char* code) {
            QTest::newRow(code) << QString(code) << QString(lesson);
        };
        const char* const silent = "";

        row("pipelines/lazy", "println(nums.map(_ + 1))");
        row("pipelines/lazy", "val doubled = nums.map(_ * 2)");
        row("pipelines/lazy", "nums.map(println); nums.count()");
        row(silent, "println(nums.map(_ + 1).toDebugString)");
        row(silent, "println(nums.map(_ + 1).getNumPartitions)");

        row("pipelines/map-partitions", "nums.mapPartitions(it => Iterator((it.size, it.sum))).collect()");
        row("pipelines/map-partitions",
            "nums.mapPartitionsWithIndex { (i, it) => println(it.length); it.map(_ + i) }.count()");
        row("pipelines/map-partitions", "nums.foreachPartition { it => println(it.size); it.foreach(println) }");
        row(silent, "nums.mapPartitions { it => val all = it.toList; Iterator((all.size, all.sum)) }.collect()");
        row(silent, "nums.mapPartitions(it => if (it.isEmpty) it else Iterator(it.max)).collect()");
        row(silent, "nums.mapPartitionsWithIndex((i, it) => if (i == 0) Iterator(it.sum) else it).collect()");

        row("shuffles/reduce-by-key", "pairs.groupByKey().mapValues(_.sum).collect()");
        row("shuffles/reduce-by-key", "pairs.groupByKey().map { case (k, vs) => (k, vs.size) }.collect()");
        row(silent, "pairs.groupByKey().mapValues(_.toList.sorted.take(2).sum).collect()");
        row(silent, "pairs.groupByKey().map { case (k, vs) => (k, vs, vs.size) }.collect()");
        row(silent, "pairs.reduceByKey(_ + _).collect()");

        row("shuffles/keep-partitioner",
            "pairs.reduceByKey(_ + _).map { case (k, v) => (k, v + 1) }.join(pairs).count()");
        row(silent, "pairs.reduceByKey(_ + _).mapValues(_ + 1).join(pairs).count()");
        row(silent, "pairs.reduceByKey(_ + _).map(_.swap).groupByKey().count()");
        row(silent, "pairs.reduceByKey(_ + _).map { case (k, v) => (k, v + 1) }.sortByKey().collect()");

        row("joins/join", R"(pairs.join(sc.parallelize(List((1, "x"), (1, "y")))).collect())");
        row(silent, R"(pairs.join(sc.parallelize(List((1, "x"), (2, "y")))).collect())");
        row(silent, "pairs.join(pairs).count()");

        row("joins/skew", "sc.parallelize(1 to 100).map(n => (if (n > 10) 0 else n, n)).groupByKey(4).count()");
        row(silent, "sc.parallelize(1 to 100).map(n => (if (n > 10) 0 else n, n)).reduceByKey(_ + _, 4).count()");
        row(silent, "sc.parallelize(1 to 100).map(n => (n % 7, n)).groupByKey(4).count()");

        row("driver/closures", "var total = 0; nums.foreach(n => total += n)");
        row(silent, "var factor = 2; nums.map { n => var m = n; m *= factor; m }.count()");

        row("driver/accumulators",
            "val seen = sc.longAccumulator; val m = nums.map { n => seen.add(1); n }; m.count(); m.sum()");
        row(silent,
            "val seen = sc.longAccumulator; val m = nums.map { n => seen.add(1); n }.cache(); m.count(); m.sum()");
        row(silent, "val seen = sc.longAccumulator; nums.foreach(seen.add(_)); nums.foreach(seen.add(_))");

        row("driver/fold", "nums.fold(10)(_ + _)");
        row("driver/fold", "nums.aggregate(1)((sum, n) => sum + n, _ + _)");
        row(silent, "nums.fold(0)(_ + _); nums.fold(1)(_ * _); nums.fold(-5)(_ max _)");

        row("driver/caching", "val loud = nums.map { n => println(n); n }; loud.count(); loud.collect()");
        row(silent, "val loud = nums.map { n => println(n); n }.cache(); loud.count(); loud.collect()");
        row(silent, "val evens = nums.filter(_ % 2 == 0); evens.count(); evens.collect()");
    }

    void advice() {
        QFETCH(QString, code);
        QFETCH(QString, lesson);
        const QString data =
            QStringLiteral("val nums = sc.parallelize(1 to 9, 2); "
                           "val pairs = sc.parallelize(List((1, 5), (2, 6), (1, 7), (3, 8), (1, 9)), 2)\n");
        QStringList lessons;
        for (const trace::Advice& advice : trace::adviceFor(*tests::replayOf((data + code).toStdString()))) {
            lessons.append(QString::fromStdString(advice.lesson));
            QCOMPARE(advice.range.begin.line, 2);
        }
        QCOMPARE(lessons.join(u' '), lesson);
    }
};

QTEST_GUILESS_MAIN(AdviceTest)
#include "AdviceTest.moc"
