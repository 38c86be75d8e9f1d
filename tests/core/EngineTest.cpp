#include "core/engine/Context.h"
#include "core/engine/operations/Actions.h"
#include "core/engine/operations/PairTransformations.h"
#include "core/engine/operations/Transformations.h"
#include "core/scala/Script.h"
#include "core/trace/TraceFile.h"
#include "core/value/collections/Sequences.h"
#include "tests/core/TracedRun.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <random>

using namespace rddlab;

namespace {

using Pairs = std::vector<std::pair<int, int>>;

int keyOf(const Value& pair) {
    return asPair(pair).field(0).asInt();
}

int valueOf(const Value& pair) {
    return asPair(pair).field(1).asInt();
}

/// An RDD beside the plain list that it should hold, in any order.
struct Twin {
    engine::RddPtr rdd;
    Pairs pairs;
};

/// Random chains of operators over (Int, Int), each also done on plain vectors.
class ChainMaker {
public:
    ChainMaker(engine::Context& context, unsigned seed) : m_context(context), m_random(seed) {}

    Twin chain(int length) {
        if (length == 0)
            return source();
        const Twin input = chain(length - 1);
        switch (below(9)) {
        case 0: return rekeyed(input);
        case 1: return reduced(input);
        case 2: return grouped(input);
        case 3: return joined(input, chain(length / 2));
        case 4: return subtracted(input, chain(length / 2));
        case 5: return {engine::repartition(input.rdd, 1 + below(5)), input.pairs};
        case 6: return {engine::coalesce(input.rdd, 1 + below(3)), input.pairs};
        case 7: return {engine::sortByKey(input.rdd, naturalOrdering(), below(2) == 0, 1 + below(4)), input.pairs};
        default: return cachedAndDoubled(input);
        }
    }

private:
    int below(unsigned bound) { return static_cast<int>(m_random() % bound); }
    Ref<engine::Partitioner> partitioner() { return make<engine::HashPartitioner>(1 + below(4)); }

    Twin source() {
        Pairs pairs(below(120));
        std::vector<Value> values;
        for (auto& [key, value] : pairs) {
            key = below(100) - 50;
            value = below(10);
            values.push_back(makePair(key, value));
        }
        return {engine::parallelize(m_context, makeList(values), 1 + below(5)), pairs};
    }

    static Twin rekeyed(Twin twin) {
        for (auto& [key, value] : twin.pairs)
            key += value;
        const auto rekey = [](const Value* pair) { return makePair(keyOf(*pair) + valueOf(*pair), valueOf(*pair)); };
        return {engine::map(twin.rdd, {makeFunction(1, rekey)}), twin.pairs};
    }

    Twin reduced(const Twin& input) {
        std::map<int, int> sums;
        for (const auto& [key, value] : input.pairs)
            sums[key] += value;
        const auto add = [](const Value* two) -> Value { return two[0].asInt() + two[1].asInt(); };
        return {engine::reduceByKey(input.rdd, {makeFunction(2, add)}, partitioner()), {sums.begin(), sums.end()}};
    }

    Twin grouped(const Twin& input) {
        const Ref<Function> identity = makeFunction(1, [](const Value* group) { return *group; });
        return {engine::flatMapValues(engine::groupByKey(input.rdd, partitioner()), {identity}), input.pairs};
    }

    /// A row's value is its left value minus its right, and a missing side counts as 100.
    Twin joined(const Twin& left, const Twin& right) {
        constexpr int missing = 100;
        const engine::JoinKind kind{below(2) == 0, below(2) == 0};
        Pairs rows;
        for (const auto& [key, value] : left.pairs) {
            for (const auto& [otherKey, otherValue] : right.pairs) {
                if (key == otherKey)
                    rows.emplace_back(key, value - otherValue);
            }
        }
        for (const auto& [key, value] : kind.keepsLeft ? withoutKeysOf(left.pairs, right.pairs) : Pairs())
            rows.emplace_back(key, value - missing);
        for (const auto& [key, value] : kind.keepsRight ? withoutKeysOf(right.pairs, left.pairs) : Pairs())
            rows.emplace_back(key, missing - value);
        const auto difference = [](const Value* row) -> Value {
            const auto numberIn = [](const Value& side) {
                return side.kind() == Kind::Int ? side.asInt() : contentOf(side) ? contentOf(side)->asInt() : missing;
            };
            return numberIn(asPair(*row).field(0)) - numberIn(asPair(*row).field(1));
        };
        const engine::RddPtr rdd = engine::join(left.rdd, right.rdd, kind, partitioner());
        return {engine::mapValues(rdd, {makeFunction(1, difference)}), rows};
    }

    static Pairs withoutKeysOf(Pairs pairs, const Pairs& others) {
        const std::map<int, int> keys(others.begin(), others.end());
        std::erase_if(pairs, [&](const auto& pair) { return keys.contains(pair.first); });
        return pairs;
    }

    Twin subtracted(const Twin& left, const Twin& right) {
        return {engine::subtractByKey(left.rdd, right.rdd, partitioner()), withoutKeysOf(left.pairs, right.pairs)};
    }

    Twin cachedAndDoubled(const Twin& input) {
        input.rdd->persist(engine::StorageLevel::memoryOnly());
        Pairs twice = input.pairs;
        twice.insert(twice.end(), input.pairs.begin(), input.pairs.end());
        return {engine::unionOf(m_context, {input.rdd, input.rdd}), twice};
    }

    engine::Context& m_context;
    std::mt19937 m_random;
};

struct ChainRun {
    Pairs expected;
    Pairs collected;
    trace::Trace trace;
};

ChainRun runChain(unsigned seed, engine::Settings settings) {
    settings.seed = 1;
    settings.clock = 0;
    engine::Environment environment(std::move(settings), "", "");
    environment.context().start({});
    const engine::OperationScope scope(environment.context(), "chain");
    const Twin twin = ChainMaker(environment.context(), seed).chain(4);
    Pairs collected;
    for (const Value& pair : engine::collect(twin.rdd))
        collected.emplace_back(keyOf(pair), valueOf(pair));
    return {twin.pairs, collected, environment.takeTrace()};
}

Pairs sorted(Pairs pairs) {
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

/// Without a trace, pure functions are called on blocks of records.
std::string untracedFailureOf(const std::string& script) {
    engine::Environment environment({}, script, "script.scala");
    scala::runScript(script, environment);
    const trace::Trace trace = environment.takeTrace();
    return trace.diagnostics.empty() ? "" : trace.diagnostics.back().message;
}

constexpr engine::TraceDetail traced = engine::TraceDetail::Records;

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void chainsAgreeWithPlainCollections() {
        for (unsigned seed = 0; seed < 200; ++seed) {
            const ChainRun run = runChain(seed, {.threads = 3});
            QVERIFY2(sorted(run.collected) == sorted(run.expected), std::to_string(seed).c_str());
        }
    }

    void threadsAndTracingChangeNothing() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const ChainRun alone = runChain(seed, {.threads = 1, .detail = traced});
            const std::string bytes = trace::serialize(alone.trace);
            QVERIFY(bytes == trace::serialize(runChain(seed, {.threads = 4, .detail = traced}).trace));
            QVERIFY(bytes == trace::serialize(trace::deserialize(bytes)));
            QVERIFY(alone.collected == runChain(seed, {}).collected);
        }
    }

    void aLostExecutorChangesNoResult() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const ChainRun undisturbed = runChain(seed, {});
            for (int task = 0; task < std::ssize(undisturbed.trace.tasks); ++task) {
                engine::Settings settings{.threads = 2, .losses = {{task % 2, task}, {0, task + 3}}};
                const ChainRun run = runChain(seed, settings);
                QVERIFY(!run.trace.losses.empty());
                QVERIFY(run.collected == undisturbed.collected);
                settings.detail = traced;
                QVERIFY(!trace::deserialize(trace::serialize(runChain(seed, settings).trace)).losses.empty());
            }
        }
    }

    void onlyWhatWasLostIsRecomputed() {
        const trace::Trace trace = test::tracedRun(
            "println(sc.parallelize(1 to 8, 4).map(n => (n % 2, n)).reduceByKey(_ + _, 2).collect().toList)",
            {.losses = {{1, 5}}});
        QCOMPARE(test::driverOutputOf(trace), "List((0,20), (1,16))\n");
        std::string tasks;
        for (const trace::Task& task : trace::deserialize(trace::serialize(trace)).tasks)
            tasks += std::to_string(trace.stages[task.stage].number) + ":" + std::to_string(task.partition) + " ";
        QCOMPARE(tasks, "0:0 0:1 0:2 0:3 1:0 0:1 0:3 1:1 ");
    }

    void aJoinRowNamesItsTwoRecords() {
        const trace::Trace trace =
            test::tracedRun("val left = sc.parallelize(List((1, 'a'), (1, 'b'), (2, 'c')), 2)\n"
                            "left.leftOuterJoin(sc.parallelize(List((1, 'x'), (1, 'y')))).count()");
        std::string rows;
        for (const trace::Record& record : trace.records) {
            if (record.rdd != trace.jobs.back().rdd)
                continue;
            rows += record.text + " from";
            for (const auto& side : record.members)
                rows += side.empty() ? " nothing" : " " + trace.records[side.front()].text;
            rows += "; ";
        }
        QCOMPARE(rows, "(1,(a,Some(x))) from (1,a) (1,x); (1,(a,Some(y))) from (1,a) (1,y); "
                       "(1,(b,Some(x))) from (1,b) (1,x); (1,(b,Some(y))) from (1,b) (1,y); "
                       "(2,(c,None)) from (2,c) nothing; ");
    }

    void largeRunsAreSampledButCountedExactly() {
        const std::string script = "sc.parallelize(0 until 20000, 4).map(n => (n % 2000, n)).groupByKey().count()";
        const trace::Trace sampled = trace::deserialize(trace::serialize(test::tracedRun(script)));
        QVERIFY(sampled.sampling.isSampled);
        QVERIFY(sampled.records.size() < 1000);
        QCOMPARE(sampled.rdds[1].recordCounts, std::vector<std::int64_t>(4, 5000));
        QCOMPARE(sampled.rdds[2].recordCounts, std::vector<std::int64_t>(4, 500));

        const trace::Trace followed = test::tracedRun(script, {.followedKey = "1999"});
        QCOMPARE(followed.records.size(), 11U);
        QCOMPARE(followed.records.back().members.front().size(), 10U);
        QCOMPARE(followed.records.back().sources, trace::Sources::Exact);
    }

    void aFollowedKeyLeavesOutTheRestOfASmallSide() {
        const trace::Trace trace = test::tracedRun("val small = sc.parallelize(0 until 500).map(n => (n, n))\n"
                                                   "small.join(sc.parallelize(0 until 5000).keyBy(_ % 500)).count()",
                                                   {.followedKey = "7"});
        const auto isRow = [&](const trace::Record& record) { return record.rdd == trace.jobs.back().rdd; };
        QCOMPARE(std::count_if(trace.records.begin(), trace.records.end(), isRow), 10);
        for (const trace::Record& record : trace.records)
            QCOMPARE(record.key, "7");
    }

    void aFailureNamesPartitionAndRecord() {
        const trace::Trace trace = test::tracedRun(R"(sc.parallelize(List("1", "2", "x"), 3).map(_.toInt).sum())");
        QCOMPARE(trace.exceptionClass, "java.lang.NumberFormatException");
        QVERIFY(trace.diagnostics.back().message.starts_with(
            R"(The task for partition 2 of stage 0 failed on the record "x")"));
    }

    void blocksHideNoFailure_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("failure");
        QTest::newRow("a field of null")
            << "sc.parallelize(1 to 9, 1).map(n => if (n == 5) null else (n, 1)).reduce((a, b) => (a._1 + b._1, 1))"
            << "on the record null";
        QTest::newRow("a value that cannot be copied")
            << "val shared = sc.broadcast(1)\n"
               "val holder = Array(shared)\n"
               "val pairs = sc.parallelize(1 to 3, 1).map(n => (n, holder))\n"
               "shared.destroy()\n"
               "pairs.count()"
            << "after it was destroyed";
    }

    void blocksHideNoFailure() {
        QFETCH(QString, script);
        QFETCH(QString, failure);
        const std::string message = untracedFailureOf(script.toStdString());
        QVERIFY2(QString::fromStdString(message).contains(failure), message.c_str());
    }

    void tasksThatChangeSharedStateRunInOrder() {
        const trace::Trace trace =
            test::tracedRun("val seen = sc.broadcast(scala.collection.mutable.ArrayBuffer[Int]())\n"
                            "sc.parallelize(1 to 6, 6).foreach(n => if (n > 2) seen.value += n)\n"
                            "println(seen.value)",
                            {.threads = 4});
        QCOMPARE(test::driverOutputOf(trace), "ArrayBuffer(3, 4, 5, 6)\n");
    }

    void virtualSavesCanBeReadBack() {
        const trace::Trace trace = test::tracedRun("sc.parallelize(1 to 3, 2).saveAsTextFile(\"never-on-disk\")\n"
                                                   "println(sc.textFile(\"never-on-disk/part-*\").collect().toList)");
        QCOMPARE(test::driverOutputOf(trace), "List(1, 2, 3)\n");
        QCOMPARE(trace.savedFiles.at(1).content, "2\n3\n");
        QVERIFY(!QFile::exists("never-on-disk"));
    }

    void aSandboxHidesOtherFolders() {
        const QTemporaryDir root;
        QVERIFY(QDir(root.path()).mkdir("lesson"));
        QFile outside(root.filePath("outside.txt"));
        QVERIFY(outside.open(QIODevice::WriteOnly) && outside.write("text\n") > 0 && outside.flush());
        QVERIFY(outside.link(root.filePath("lesson/link.txt")));
        for (const std::string path : {"../outside.txt", "../*.txt", "link.txt"}) {
            const std::string script = "println(sc.textFile(\"" + path + "\").count())";
            engine::Settings settings{.dataFolders = {root.filePath("lesson").toStdString()}};
            QCOMPARE(test::driverOutputOf(test::tracedRun(script, settings)), "1\n");
            settings.isSandboxed = true;
            QCOMPARE(test::tracedRun(script, settings).exceptionClass, "java.io.IOException");
        }
    }
};

QTEST_GUILESS_MAIN(EngineTest)
#include "EngineTest.moc"
