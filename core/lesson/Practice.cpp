#include "core/lesson/Practice.h"

#include "core/lesson/Queries.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace rddlab::lesson {
namespace {

struct Exercise {
    Step step{};
    StepText text{};
};

QString parallelized(const QString& name, const QStringList& items, int partitions) {
    QStringList lines;
    for (qsizetype i = 0; i < items.size(); i += 4) {
        lines.append(items.mid(i, 4).join(", "));
    }
    return QString("val %1 = sc.parallelize(List(\n  %2), %3)\n").arg(name, lines.join(",\n  ")).arg(partitions);
}

QString pickOne(QRandomGenerator& random, const QStringList& items) {
    return items[random.bounded(int(items.size()))];
}

Exercise keysExercise(QRandomGenerator& random) {
    const int partitions = random.bounded(2, 6);
    QList<int> keys;
    QStringList pairs;
    while (keys.size() < 4) {
        if (const int key = random.bounded(-9, 40); !keys.contains(key)) {
            pairs.append(QString("(%1, \"%2\")").arg(key).arg(QChar('a' + int(keys.size()))));
            keys.append(key);
        }
    }
    Exercise exercise;
    auto& [step, text] = exercise;
    step.script =
        "import org.apache.spark.HashPartitioner\n" + parallelized("pairs", pairs, 2) +
        QString("val placed = pairs.partitionBy(\n  new HashPartitioner(%1))\nplaced.collect()\n").arg(partitions);
    text.title = QCoreApplication::translate("Practice", "Where does the key go?");
    text.hints = {QCoreApplication::translate("Practice", "The `hashCode` of an `Int` is the number itself."),
                  QCoreApplication::translate(
                      "Practice", "Divide the key by %1 and take the remainder. If that is negative, add %1.")
                      .arg(partitions)};
    text.wrong[{}] =
        QCoreApplication::translate(
            "Practice",
            "Only the key and the number of partitions matter: the partition is `hashCode` mod %1, and never negative.")
            .arg(partitions);
    if (random.bounded(2) == 0) {
        step.question = {.kind = Question::Kind::Drag, .fact = parseFact("records of pairs", 0), .target = "placed"};
        text.question = QCoreApplication::translate("Practice", "Drag each record to its partition of `placed`.");
    } else {
        const int key = keys[random.bounded(4)];
        step.question = {.kind = Question::Kind::Click,
                         .fact = parseFact(QString("partition of placed with key %1").arg(key), 0)};
        text.question =
            QCoreApplication::translate("Practice", "Which partition of `placed` gets the key %1?").arg(key);
    }
    return exercise;
}

QStringList randomPairs(QRandomGenerator& random, const QStringList& keys, int count, int firstValue) {
    QStringList pairs;
    for (int i = 0; i < count; ++i) {
        pairs.append(QString("(\"%1\", %2)").arg(pickOne(random, keys)).arg(firstValue + i));
    }
    return pairs;
}

QString ruleOfJoin(const QString& operation) {
    if (operation == "join") {
        return QCoreApplication::translate(
            "Practice",
            "`join` gives m × n rows for a key with m left and n right values, so none if a side lacks the key. It wraps nothing in an `Option`.");
    }
    if (operation == "leftOuterJoin") {
        return QCoreApplication::translate(
            "Practice",
            "`leftOuterJoin` gives m × n rows for a key on both sides, and keeps each left record that has no match. The right value is an `Option`.");
    }
    if (operation == "rightOuterJoin") {
        return QCoreApplication::translate(
            "Practice",
            "`rightOuterJoin` gives m × n rows for a key on both sides, and keeps each right record that has no match. The left value is an `Option`.");
    }
    return QCoreApplication::translate(
        "Practice",
        "`fullOuterJoin` gives m × n rows for a key on both sides, and keeps each record that has no match. Both values are `Option`s.");
}

Exercise joinExercise(QRandomGenerator& random) {
    const QString operation = pickOne(random, {"join", "leftOuterJoin", "rightOuterJoin", "fullOuterJoin"});
    QStringList left = randomPairs(random, {"a", "b", "c"}, random.bounded(2, 5), 1);
    QStringList right = randomPairs(random, {"b", "c", "d"}, random.bounded(2, 4), 10);
    Exercise exercise;
    auto& [step, text] = exercise;
    if (random.bounded(2) == 0) {
        step.question = {.kind = Question::Kind::Number, .fact = parseFact("records of rows", 0)};
        text.question = QCoreApplication::translate("Practice", "How many records will `rows` have?");
    } else {
        // The key k is on the left, on the right, or on both sides, and at most once on each.
        const int sides = random.bounded(1, 4);
        const QString v = QString::number(random.bounded(5, 10));
        const QString w = QString::number(random.bounded(20, 30));
        const QString someV = "Some(" + v + ')';
        const QString someW = "Some(" + w + ')';
        QList<std::pair<QString, QString>> rows{{v, w}, {v, someW}, {someV, w}, {someV, someW}};
        if (sides == 1) {
            rows = {{v, "None"}, {someV, "None"}, {v, "null"}};
        } else if (sides == 2) {
            rows = {{"None", w}, {"None", someW}, {"null", w}};
        }
        if (sides & 1) {
            left.insert(random.bounded(int(left.size())), "(\"k\", " + v + ')');
        }
        if (sides & 2) {
            right.insert(random.bounded(int(right.size())), "(\"k\", " + w + ')');
        }
        step.question = {.fact = parseFact("contents of rows with key k", 0), .options = {noContents}};
        for (const auto& [first, second] : rows) {
            step.question->options.append(QString("(k,(%1,%2))").arg(first, second));
        }
        text.options[noContents] = QCoreApplication::translate("Practice", "No row");
        text.question = QCoreApplication::translate("Practice", "What will `rows` hold for the key `k`?");
    }
    step.script = parallelized("left", left, 2) + parallelized("right", right, 2) +
                  QString("val rows = left.%1(right, 2)\nrows.collect().foreach(println)\n").arg(operation);
    text.title = QCoreApplication::translate("Practice", "What does this join return?");
    text.hints = {QCoreApplication::translate(
        "Practice", "Do what `cogroup` does: for each key, list its left values and its right values.")};
    text.reveal = text.wrong[{}] = ruleOfJoin(operation);
    return exercise;
}

Exercise stagesExercise(QRandomGenerator& random) {
    const QStringList narrow{"filter(_._2 > 0)", "mapValues(_ + 1)", "map(p => (p._1, p._2 * 2))",
                             "flatMapValues(v => List(v, 1))"};
    const QStringList wide{"reduceByKey(_ + _, 2)", "reduceByKey(_ + _, 2)", "reduceByKey(_ + _, 3)",
                           "groupByKey(2).mapValues(_.sum)", "repartition(2)"};
    Exercise exercise;
    auto& [step, text] = exercise;
    step.script = parallelized("pairs", randomPairs(random, {"a", "b", "c"}, 4, 1), 2) + "val result = pairs\n";
    for (int calls = random.bounded(3, 6); calls > 0; --calls) {
        step.script += "  ." + pickOne(random, random.bounded(2) == 0 ? narrow : wide) + '\n';
    }
    step.script += "result.collect()\n";
    step.view = "lineage";
    step.grain = trace::Grain::Job;
    step.at = parseMoment("rdd of pairs", 0);
    step.question = {.kind = Question::Kind::Number, .fact = parseFact("stages", 0)};
    text.title = QCoreApplication::translate("Practice", "How many stages?");
    text.question = QCoreApplication::translate("Practice", "How many stages will the job of `collect` run?");
    text.hints = {
        QCoreApplication::translate("Practice",
                                    "In a chain like this there is one stage more than there are shuffles."),
        QCoreApplication::translate(
            "Practice",
            "Go down the chain and note the partitioner after each call. `filter`, `mapValues` and `flatMapValues` keep it; `map` and `repartition` leave none.")};
    text.reveal = text.wrong[{}] = QCoreApplication::translate(
        "Practice",
        "Each shuffle begins a new stage. `repartition` always shuffles. A by-key operator shuffles unless its input already has an equal partitioner.");
    return exercise;
}

} // namespace

Lesson practiceQuestion(PracticeTopic topic, quint32 seed) {
    QRandomGenerator random(seed);
    auto [step, text] = topic == PracticeTopic::Keys    ? keysExercise(random)
                        : topic == PracticeTopic::Joins ? joinExercise(random)
                                                        : stagesExercise(random);
    if (topic != PracticeTopic::Stages) {
        step.at = parseMoment("first job", 0);
        step.grain = trace::Grain::Stage;
    }
    step.id = "question";
    step.play = parseMoment("end", 0);
    return {.id = "practice", .steps = {step}, .texts = {{"en", {.title = text.title, .steps = {{step.id, text}}}}}};
}

} // namespace rddlab::lesson
