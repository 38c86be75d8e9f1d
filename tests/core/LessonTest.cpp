#include "core/lesson/Check.h"
#include "core/lesson/Course.h"
#include "core/lesson/Goal.h"
#include "core/lesson/Practice.h"
#include "core/lesson/Progress.h"
#include "core/lesson/Queries.h"
#include "core/lesson/Reader.h"
#include "tests/core/TracedRun.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace rddlab;
using namespace rddlab::lesson;

namespace {

const QByteArray sampleSteps = R"(version: 1
steps:
  - id: ask
    script: |
      val pairs = sc.parallelize(List((1, 1), (2, 2), (1, 3)), 2)
      val sums = pairs.reduceByKey(_ + _, 3)
      sums.collect().foreach(println)
    at: first shuffle write of pairs
    number: records of sums
  - id: write
    goal:
      given: val nums = sc.parallelize(1 to 4, 4)
      starter: |
        nums.repartition(2).collect().foreach(println)
      solution: |
        nums.coalesce(2).collect().foreach(println)
      other: val nums = sc.parallelize(5 to 7, 3)
      avoids: glom
      at most: shuffles
)";

const QByteArray sampleText = R"(# Title
## Ask {#ask}
```
## not a heading
```
### Question
How many?
### Wrong
- `3`: Merged.
- No.
## Write {#write}
)";

trace::ReplayPtr replayOfLessonScript(const ScriptRun& run) {
    return std::make_shared<const trace::Replay>(test::tracedRun(run.script.toStdString()));
}

Lesson sampleLesson() {
    return parseLesson("x", sampleSteps, {{"en", sampleText}});
}

QString textOfProblems(const QList<Problem>& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines.append(problem.text());
    }
    return lines.join('\n');
}

void writeBytes(const QString& path, const QByteArray& bytes) {
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

QByteArray readBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void checkReportsFileAndLine_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("report");
        const auto row = [](const char* from, const char* to, const char* report) {
            QTest::newRow(report) << QByteArray(from) << QByteArray(to) << QString(report);
        };
        row("version: 1", "version: 2\nnews: 1", "x/lesson.yaml:1: This RDD Lab reads lessons of version 1 only");
        row("    at: first", "    ta: first", "x/lesson.yaml:8: \"ta\" is not one of");
        row("    number: records", "    number: a: records", "x/lesson.yaml:9: This is not valid YAML");
        row("id: write", "id: ask", "x/lesson.yaml:10: \"ask\" is there twice");
        row("pairs.reduceByKey", "pears.reduceByKey", "x/lesson.yaml:6: The script fails");
        row("first shuffle write", "9th shuffle write", "x/lesson.yaml:8: The run never reaches");
        row("records of sums", "records of sum", "x/lesson.yaml:9: The script has no RDD named sum");
        row("records of sums", "records of pairs", "x/en.md:2: \"3\" is explained as wrong");
        row("number: records of sums", "choose: jobs\n    options: [3, 4]",
            "x/lesson.yaml:9: The run's answer, \"1\", is not among");
        row("avoids: glom", "avoids: coalesce", "x/lesson.yaml:15: The solution fails its goal");
        row("at most: shuffles", "at most: jobs", "x/lesson.yaml:13: The starter already passes");
        row("5 to 7", "1 to 4", "x/lesson.yaml:15: The solution prints the same");
        row("{#write}", "{#right}", "x/lesson.yaml:10: This step has no text");
        row("### Wrong", "### Wrung", "x/en.md:8: \"Wrung\" is not one of");
    }

    void checkReportsFileAndLine() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, report);
        const Lesson lesson = parseLesson("x", QByteArray(sampleSteps).replace(from, to),
                                          {{"en", QByteArray(sampleText).replace(from, to)}});
        const QString problems = textOfProblems(checkLesson(lesson, {}, replayOfLessonScript));
        QVERIFY2(problems.contains(report), qPrintable(problems));
    }

    void checkReportsMissingTranslations() {
        QCOMPARE(textOfProblems(checkLesson(sampleLesson(), {"en"}, replayOfLessonScript)), "");
        const Lesson lesson =
            parseLesson("x", sampleSteps,
                        {{"en", sampleText}, {"zh_CN", "# 题\n## 问 {#ask}\n### Question\n几条？\n### Wrong\n- 不对"}});
        QCOMPARE(textOfProblems(checkLesson(lesson, {"en", "fr"}, replayOfLessonScript)),
                 "x/lesson.yaml:1: A translation is missing: fr.md\n"
                 "x/zh_CN.md:2: A translation is missing: ### Wrong `3`\n"
                 "x/zh_CN.md:1: A translation is missing: ## … {#write}");
        QCOMPARE(lesson.textOf(lesson.steps[0], "zh_CN").title, "问");
        QCOMPARE(lesson.textOf(lesson.steps[1], "zh_CN").title, "Write");
    }

    void checkWaitsOnceForAScriptThatNeverEnds() {
        const Lesson lesson = parseLesson("x", "version: 1\nsteps:\n- {id: a, script: s}\n- {id: b}",
                                          {{"en", "# T\n## A {#a}\n## B {#b}"}});
        int runs = 0;
        const RunScript endless = [&](const ScriptRun&) -> trace::ReplayPtr {
            ++runs;
            throw LessonError{0, "No end."};
        };
        QCOMPARE(textOfProblems(checkLesson(lesson, {}, endless)), "x/lesson.yaml:3: No end.");
        QCOMPARE(runs, 1);
    }

    void factsComeFromTheRun() {
        const trace::ReplayPtr replay = replayOfLessonScript({sampleLesson().steps[0].script});
        const QMap<QString, QString> facts{{"stages", "2"},
                                           {"tasks of sums", "3"},
                                           {"shuffle writes until first task end", "1"},
                                           {"contents of sums", "(1,4) (2,2)"},
                                           {"contents of sums in partition 0", "nothing"},
                                           {"last print", "(2,2)"},
                                           {"partition of sums with key 2", "2"},
                                           {"empty partitions of sums", "1"},
                                           {"largest partition of pairs", "1"},
                                           {"partitioner of sums", "HashPartitioner(3)"},
                                           {"type of sums", "(Int, Int)"},
                                           {"largest fetch", "2"}};
        for (const auto& [fact, value] : facts.asKeyValueRange()) {
            QCOMPARE(fact + " = " + valueOf(replay->trace(), parseFact(fact, 1)), fact + " = " + value);
        }
    }

    void answersAreJudgedAndExplained() {
        const Lesson lesson = sampleLesson();
        const Step& step = lesson.steps[0];
        const trace::ReplayPtr replay = replayOfLessonScript({step.script});
        const AnswerKey key = solve(*step.question, replay->trace());
        QVERIFY(judge(*step.question, key, {" ２ "}).isRight);
        QVERIFY(!judge(*step.question, key, {"two"}).isRight);
        QCOMPARE(explain(judge(*step.question, key, {"3.0"}), lesson.textOf(step, "en")), "Merged.");
        QCOMPARE(explain(judge(*step.question, key, {"7"}), lesson.textOf(step, "en")), "No.");

        const Question drag{.kind = Question::Kind::Drag, .fact = parseFact("records of pairs", 1), .target = "sums"};
        const AnswerKey places = solve(drag, replay->trace());
        QCOMPARE(places.values, (QStringList{"1", "2", "1"}));
        QCOMPARE(judge(drag, places, {"1", "2", "0"}).finding, "These go elsewhere: (1,3)");
    }

    void goalsRunOnOtherData_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("finding");
        QTest::newRow("another way") << "nums.collect().reverse.foreach(println)"
                                     << "";
        QTest::newRow("printing the answer") << "(1 to 4).foreach(println)"
                                             << "It works on the given data, but not on other data.";
        QTest::newRow("a line short") << "nums.take(3).foreach(println)"
                                      << "The output lacks the line “4”.";
        QTest::newRow("a shuffle") << "nums.distinct().foreach(println)"
                                   << "The output is right, but “shuffles” is 1, and 0 is enough.";
        QTest::newRow("a banned call") << "nums.glom().flatMap(a => a).foreach(println)"
                                       << "This goal is to be reached without glom.";
        QTest::newRow("a mistake") << "nums.collet()"
                                   << "The script fails";
    }

    void goalsRunOnOtherData() {
        QFETCH(QString, code);
        QFETCH(QString, finding);
        const Goal goal = *sampleLesson().steps[1].goal;
        QVERIFY(trialsFor(goal, "val nums = sc.parallelize(1 to 3, 4)\n" + code).isEmpty());
        const QList<Trial> trials = trialsFor(goal, "// mine\nval nums =\n  sc.parallelize(1 to 4,4)\n" + code);
        QCOMPARE(trials.size(), 2);
        Verdict verdict{.isRight = true};
        for (const Trial& trial : trials) {
            if (verdict.isRight) {
                verdict = judgeTrial(goal, trial, replayOfLessonScript({trial.attempt})->trace(),
                                     replayOfLessonScript({trial.solution})->trace());
            }
        }
        QCOMPARE(verdict.isRight, finding.isEmpty());
        QVERIFY2(verdict.isRight || verdict.finding.startsWith(finding), qPrintable(verdict.finding));
    }

    void everyPracticeQuestionHasAnAnswer() {
        for (const PracticeTopic topic : {PracticeTopic::Keys, PracticeTopic::Joins, PracticeTopic::Stages}) {
            QSet<QString> scripts;
            for (quint32 seed = 0; seed < 30; ++seed) {
                const Lesson question = practiceQuestion(topic, seed);
                scripts.insert(question.steps[0].script);
                QCOMPARE(textOfProblems(checkLesson(question, {}, replayOfLessonScript)), "");
            }
            QCOMPARE(scripts.size(), 30);
        }
    }

    void aCourseReadsOnlyItsOwnFolder() {
        const QTemporaryDir home;
        for (const char* folder : {"course/a", "course/b", "outside"}) {
            writeBytes(home.filePath(folder) + "/lesson.yaml", sampleSteps);
        }
        writeBytes(home.filePath("course/a/en.md"), sampleText);
        writeBytes(home.filePath("course/a/README.md"), "not a language");
        writeBytes(home.filePath("outside/en.md"), sampleText);
        QVERIFY(QFile::link(home.filePath("outside/en.md"), home.filePath("course/b/en.md")));
        const Course folders = readCourse(home.filePath("course"));
        QCOMPARE(textOfProblems(folders.find("a")->problems), "");
        QVERIFY(textOfProblems(folders.find("b")->problems).contains("leads out of its folder"));

        writeBytes(home.filePath("course/course.yaml"),
                   "version: 1\nchapters:\n  - title: One\n    lessons: [a, ../outside]");
        const Course listed = readCourse(home.filePath("course"));
        QCOMPARE(listed.lessons().size(), 1);
        QVERIFY(textOfProblems(listed.problems).endsWith("course.yaml:4: The course has no folder ../outside."));
    }

    void twoWindowsAndAnImportAddUp() {
        const QTemporaryDir home;
        ProgressStore one(home.filePath("new/progress.json"));
        ProgressStore other(home.filePath("new/progress.json"));
        one.complete("joins/join", "type");
        one.visit("joins/join", "type", 5);
        other.complete("joins/join", "write");
        QCOMPARE(other.importFrom(RDDLAB_SOURCE_DIR "/tests/core/samples/progress-1.json"), "");
        for (ProgressStore* store : {&one, &other, &one}) {
            QCOMPARE(store->sync(), "");
        }
        QVERIFY(one.progress() == other.progress());
        QCOMPARE(one.progress()["joins/join"].done, (QSet<QString>{"inside", "product", "type", "write"}));
        QCOMPARE(one.progress()["joins/join"].lastStep, "times");
    }

    void aDamagedOrNewerProgressFileIsKept() {
        const QTemporaryDir home;
        const QString path = home.filePath("progress.json");
        ProgressStore store(path);
        store.complete("a", "b");
        for (const char* kept : {".damaged", ".damaged-2"}) {
            writeBytes(path, "{\"format\": \"rddlab-pro");
            QVERIFY(store.sync().contains("damaged"));
            QCOMPARE(readBytes(path + kept), "{\"format\": \"rddlab-pro");
            QCOMPARE(store.sync(), "");
        }
        const QByteArray newer = R"({"format": "rddlab-progress", "version": 2})";
        writeBytes(path, newer);
        QVERIFY(store.sync().contains("newer"));
        QCOMPARE(readBytes(path), newer);
    }
};

QTEST_GUILESS_MAIN(LessonTest)
#include "LessonTest.moc"
