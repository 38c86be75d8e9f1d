#include "core/scala/Analysis.h"
#include "core/scala/check/Check.h"
#include "core/value/Isolation.h"

#include <QTest>

namespace rddlab::scala {

namespace {

std::vector<Diagnostic> diagnosticsOf(const QString& source) {
    std::vector<Diagnostic> found;
    runWithLargeStack([&] { found = checkScript(source.toStdString()).diagnostics; });
    return found;
}

/// Takes the `‸` out of `source` and gives its place.
SourcePosition takeCaret(QString& source) {
    const qsizetype offset = source.indexOf(u'‸');
    source.remove(offset, 1);
    const QString before = source.left(offset);
    return {static_cast<int>(before.count(u'\n')) + 1, static_cast<int>(offset - before.lastIndexOf(u'\n'))};
}

const QString prelude =
    QStringLiteral("val numbers = sc.parallelize(1 to 4)\nval pairs = numbers.map(n => (n.toString, n))\n");

} // namespace

class CheckerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBuiltinIsWellFormed() {
        std::vector<std::string> mistakes;
        runWithLargeStack([&] { mistakes = mistakesInTable(); });
        for (const std::string& mistake : mistakes)
            qWarning("%s", mistake.c_str());
        QCOMPARE(mistakes.size(), std::size_t{0});
    }

    void oneMistakeGivesOneMessageAtItsPlace_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* source, const char* says) {
            QTest::newRow(source) << prelude + source << says;
        };
        row("val sums = numbers.‸reduceByKey(_ + _)\nsums.count()", "needs an RDD of pairs, and this is `RDD[Int]`");
        row("pairs.join(‸numbers.map((_, 1)))",
            "equal key types, but the keys are `String` on the left and `Int` here");
        row("pairs.join(‸numbers)", "pairs on both sides");
        row("numbers.intersection(‸pairs.keys)", "equal element types");
        row("pairs.‸reduceBykey(_ + _)", "Did you mean `reduceByKey`?");
        row("‸nubmers.count()", "Did you mean `numbers`?");
        row("numbers.filter(n => ‸n % 2)", "must return `Boolean`, but this is `Int`");
        row("numbers.flatMap(n => ‸n * 2)", "use `map`");
        row("pairs.map(‸(k, v) => k)", "{ case (k, v) => ... }");
        row("pairs.map { case ‸(a, b, c) => a }", "can never match");
        row("pairs.map(_.‸_3)", "`_1` to `_2`");
        row("‸numbers = numbers.map(_ + 1)", "is a val");
        row("numbers.‸size", "count()");
        row("pairs.collect().‸reduceByKey(_ + _)", "local collection");
        row("numbers.‸take", "needs arguments");
        row("pairs.keys.‸sum", "numbers");
        row("case class P(n: Int)\nnumbers.map(P).‸sortBy(p => p)", "has no ordering");
        row("class P(n: Int)\nnew P(1).‸n", "Write `val`");
        row("val buffer = ‸ArrayBuffer(1)", "import scala.collection.mutable.ArrayBuffer");
        row("def f(n: Int): Int = if (n > 0) 1 else ‸\"none\"", "This is `String`, but `Int` is needed");
        row("def ‸f(n: Int) = f(n - 1)", "result type must be written");
        row("class ‸Mine extends org.apache.spark.Partitioner { def numPartitions = 2 }", "getPartition");
    }
    void oneMistakeGivesOneMessageAtItsPlace() {
        QFETCH(QString, source);
        QFETCH(QString, says);
        const SourcePosition place = takeCaret(source);
        const std::vector<Diagnostic> found = diagnosticsOf(source);
        QCOMPARE(found.size(), std::size_t{1});
        const QString text = QString::fromStdString(found[0].message + " " + found[0].hint);
        QVERIFY2(text.contains(says), qPrintable(text));
        QCOMPARE(found[0].severity, Severity::Error);
        QCOMPARE(found[0].range.begin.line, place.line);
        QCOMPARE(found[0].range.begin.column, place.column);
    }

    void whatIsMissingHereIsNotTheLearnersMistake_data() {
        QTest::addColumn<QString>("source");
        for (const char* source :
             {"spark.read.csv(\"a\")", "import spark.implicits._\npairs.toDF()", "numbers.pipe(\"cat\")",
              "import org.apache.spark.streaming._\nnew StreamingContext(sc, Seconds(1))",
              "import com.alibaba.fastjson.JSON\nJSON.parseObject(\"{}\")",
              "java.sql.DriverManager.getConnection(\"\")"})
            QTest::newRow(source) << prelude + source;
    }
    void whatIsMissingHereIsNotTheLearnersMistake() {
        QFETCH(QString, source);
        const std::vector<Diagnostic> found = diagnosticsOf(source);
        QCOMPARE(found.size(), std::size_t{1});
        QVERIFY2(found[0].severity == Severity::Unsupported, found[0].message.c_str());
    }

    void hoverShowsTypes_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("signature");
        const auto row = [](const char* source, const char* signature) {
            QTest::newRow(source) << prelude + source << signature;
        };
        row("val ‸j = pairs.leftOuterJoin(pairs.mapValues(_ * 1.5))", "j: RDD[(String, (Int, Option[Double]))]");
        row("pairs.‸mapValues(_ + 1)", "mapValues[U](f: Int => U): RDD[(String, U)]");
        row("pairs.groupByKey().map { case (k, ‸vs) => vs.sum }", "vs: Iterable[Int]");
        row("val ‸m = pairs.collect().toMap.map(_.swap)", "m: Map[Int, String]");
        row("val ‸s = \"ab\".map(_.toUpper)", "s: String");
    }
    void hoverShowsTypes() {
        QFETCH(QString, source);
        QFETCH(QString, signature);
        const SourcePosition place = takeCaret(source);
        const std::optional<Hover> hover = hoverAt(source.toStdString(), place);
        QVERIFY(hover.has_value());
        QCOMPARE(QString::fromStdString(hover->info.signature), signature);
    }

    void completionFollowsTheType() {
        const auto namesAt = [](QString source) {
            source.prepend(prelude);
            const SourcePosition cursor = takeCaret(source);
            QStringList names;
            for (const NameInfo& info : completionsAt(source.toStdString(), cursor))
                names << QString::fromStdString(info.name);
            return names;
        };
        QVERIFY(namesAt("pairs.‸").contains("reduceByKey"));
        QVERIFY(namesAt("numbers.‸\nprintln(1)").contains("reduce"));
        QVERIFY(!namesAt("numbers.red‸").contains("reduceByKey"));
        QVERIFY(namesAt("pairs.map(p => { p._1.to‸").contains("toUpperCase"));
        QVERIFY(namesAt("println(pai‸)").contains("pairs"));
    }
};

} // namespace rddlab::scala

QTEST_GUILESS_MAIN(rddlab::scala::CheckerTest)
#include "CheckerTest.moc"
