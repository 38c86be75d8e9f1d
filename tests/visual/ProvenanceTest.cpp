#include "tests/visual/Runs.h"

#include <QRandomGenerator>
#include <QTest>

#include <algorithm>
#include <array>
#include <map>
#include <set>

using namespace rddlab;
using namespace rddlab::trace;

namespace {

using Pairs = std::vector<std::pair<int, int>>;
using Texts = std::multiset<std::string>;

/// Few keys, and values that tell every record apart.
Pairs randomPairs(QRandomGenerator& random, int firstValue) {
    Pairs pairs(random.bounded(1, 12));
    for (auto& pair : pairs)
        pair = {random.bounded(5), firstValue++};
    return pairs;
}

std::string textOf(std::pair<int, int> pair) {
    return "(" + std::to_string(pair.first) + "," + std::to_string(pair.second) + ")";
}

std::string parallelized(const Pairs& pairs, int partitions) {
    std::string list;
    for (const auto& pair : pairs)
        list += (list.empty() ? "" : ", ") + textOf(pair);
    return "sc.parallelize(List(" + list + "), " + std::to_string(partitions) + ")";
}

std::vector<RecordId> resultsOf(const Trace& trace) {
    std::vector<RecordId> results;
    for (const Event& event : trace.events) {
        if (event.kind == EventKind::Delivered)
            results.push_back(event.record);
    }
    return results;
}

Texts originTexts(const Replay& replay, RecordId record) {
    Texts texts;
    for (const RecordId origin : replay.provenance().origins(record))
        texts.insert(replay.trace().records[origin].text);
    return texts;
}

bool areInverse(const Replay& replay) {
    std::set<std::pair<RecordId, RecordId>> upwards;
    std::set<std::pair<RecordId, RecordId>> downwards;
    for (RecordId record = 0; record < std::ssize(replay.trace().records); ++record) {
        for (const RecordId ancestor : replay.provenance().ancestors(record))
            upwards.emplace(ancestor, record);
        for (const RecordId descendant : replay.provenance().descendants(record))
            downwards.emplace(record, descendant);
    }
    return upwards == downwards;
}

RecordId firstRecord(const Replay& replay, const std::string& text) {
    const std::vector<Record>& records = replay.trace().records;
    return RecordId(std::find_if(records.begin(), records.end(), [&](const Record& r) { return r.text == text; }) -
                    records.begin());
}

} // namespace

class ProvenanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRowComesFromTheRecordsThatItPairs() {
        QRandomGenerator random(7);
        for (int round = 0; round < 24; ++round) {
            const std::string join = std::array{"join", "leftOuterJoin", "rightOuterJoin", "fullOuterJoin"}[round % 4];
            const Pairs left = randomPairs(random, 100);
            const Pairs right = randomPairs(random, 200);
            const std::string placed = round % 3 == 0 ? ".partitionBy(new org.apache.spark.HashPartitioner(3))" : "";
            const ReplayPtr replay = tests::replayOf(parallelized(left, 2) + placed + "." + join + "(" +
                                                     parallelized(right, 3) + ").collect()");

            std::multiset<Texts> expected;
            const auto lacks = [](const Pairs& side, int key) {
                return std::none_of(side.begin(), side.end(), [key](auto pair) { return pair.first == key; });
            };
            for (const auto& l : left) {
                for (const auto& r : right) {
                    if (l.first == r.first)
                        expected.insert({textOf(l), textOf(r)});
                }
                if (lacks(right, l.first) && round % 2 == 1)
                    expected.insert(Texts{textOf(l)});
            }
            for (const auto& r : right) {
                if (lacks(left, r.first) && round % 4 >= 2)
                    expected.insert(Texts{textOf(r)});
            }

            std::multiset<Texts> found;
            for (const RecordId row : resultsOf(replay->trace())) {
                found.insert(originTexts(*replay, row));
                for (const RecordId origin : replay->provenance().origins(row))
                    QVERIFY(replay->trace().records[row].value.find(replay->trace().records[origin].value) !=
                            std::string::npos);
            }
            QVERIFY2(found == expected, replay->trace().source.c_str());
            QVERIFY2(areInverse(*replay), replay->trace().source.c_str());
        }
    }

    void anAggregateComesFromAllRecordsOfItsKey() {
        QRandomGenerator random(11);
        for (const char* aggregation :
             {"reduceByKey(_ + _)", "groupByKey().mapValues(_.sum)", "aggregateByKey(0, 2)(_ + _, _ + _)",
              "foldByKey(0)(_ max _).sortByKey(true, 1)", "groupByKey(2).reduceByKey(_ ++ _)"}) {
            for (int round = 0; round < 4; ++round) {
                const Pairs pairs = randomPairs(random, 100);
                const ReplayPtr replay = tests::replayOf(parallelized(pairs, 3) + "." + aggregation + ".collect()");
                std::map<std::string, Texts> expected;
                for (const auto& pair : pairs)
                    expected[std::to_string(pair.first)].insert(textOf(pair));
                std::map<std::string, Texts> found;
                for (const RecordId result : resultsOf(replay->trace()))
                    found[replay->trace().records[result].key] = originTexts(*replay, result);
                QVERIFY2(found == expected, replay->trace().source.c_str());
                QVERIFY2(areInverse(*replay), replay->trace().source.c_str());
            }
        }
    }

    void aLineOfOutputLeadsBackToItsSources() {
        const ReplayPtr replay = tests::replayOf(tests::joinScript);
        const std::vector<OutputLine>& output = replay->trace().output;
        const auto line = std::find_if(output.begin(), output.end(),
                                       [](const OutputLine& l) { return l.text == "(bob,(12,Some(Lima)))"; });
        QVERIFY(line != output.end());
        QVERIFY(originTexts(*replay, line->record) == (Texts{"(bob,12)", "(bob,Lima)"}));
    }

    void aVanishedRecordNamesWhereAndWhy() {
        const ReplayPtr replay = tests::replayOf(tests::joinScript);
        const auto end = [&](const char* text) {
            return replay->timeline().eventAt(replay->provenance().vanishedAt(firstRecord(*replay, text)));
        };
        QVERIFY(!end("(ann,30)"));
        QCOMPARE(replay->trace().rdds[end("(dee,0)")->rdd].variable, "paid");
        QCOMPARE(DropReason(end("(dee,0)")->number), DropReason::Predicate);
        QCOMPARE(replay->trace().rdds[end("(eve,Pune)")->rdd].variable, "report");
        QCOMPARE(DropReason(end("(eve,Pune)")->number), DropReason::EmptyResult);
    }
};

QTEST_GUILESS_MAIN(ProvenanceTest)
#include "ProvenanceTest.moc"
